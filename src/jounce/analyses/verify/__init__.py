"""Evidence that the equations and the solvers are right."""
