"""Writing SymPy expressions as plain text, LaTeX and typst at once, so that all three read alike."""
