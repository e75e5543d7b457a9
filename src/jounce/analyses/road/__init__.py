"""The rating of a road's roughness."""
