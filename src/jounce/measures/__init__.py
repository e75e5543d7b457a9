"""This package computes engineering figures from plain arrays."""
