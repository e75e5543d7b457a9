"""The analyses' views share these names, tables, plots, equations and animations."""
