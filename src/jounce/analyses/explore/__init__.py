"""This analysis runs sweeps and tolerance studies."""
