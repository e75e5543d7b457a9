"""This package makes tables of designs, and scores them on threads or a cluster."""
