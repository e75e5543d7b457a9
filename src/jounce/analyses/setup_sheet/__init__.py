"""A car's setup sheet."""
