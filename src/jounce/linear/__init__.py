"""The linearization about static equilibrium, with its modes and responses."""
