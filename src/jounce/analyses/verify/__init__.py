"""This analysis gathers evidence that the equations and the solvers are right."""
