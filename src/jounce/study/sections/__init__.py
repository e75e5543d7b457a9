"""Each of these sections of a study belongs to one analysis."""
