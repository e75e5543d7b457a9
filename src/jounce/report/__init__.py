"""What the analyses' views share: names, tables, plots, mathematics and motion."""
