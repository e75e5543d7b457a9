"""This analysis rates a road's roughness."""
