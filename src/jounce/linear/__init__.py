"""This package linearizes a model about static equilibrium, and finds its modes and responses."""
