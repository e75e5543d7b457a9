"""This package turns the Python of `engine/kernels/` into LLVM code.

`translation` follows a kernel's statements, and `values` writes the instructions of each operation that they reach.
"""
