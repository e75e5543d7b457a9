"""The solvers are written in the subset of Python that `engine/compiler/` translates.

They allocate nothing and raise nothing. `run` is always the shared record of `engine.work`.
"""

from typing import Any, TypeAlias

Run: TypeAlias = Any  # a WORK record
Vector: TypeAlias = Any  # floats to index: a field of the record, or a pointer
Values: TypeAlias = tuple[float, ...]  # floats in registers
