"""This analysis draws comfort against tire load, over a grid of springs and dampers."""
