"""This package writes SymPy expressions as plain text, LaTeX and Typst at once, so that all read alike."""
