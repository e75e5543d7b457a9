"""The engine generates a model's code, compiles and caches it, and runs it with the solvers.

Importing this package does not load SymPy: `codegen`, `compiler` and `kernels` are used on a cache miss only.
"""
