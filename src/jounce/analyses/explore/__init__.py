"""Sweeps and tolerance studies."""
