"""This module writes LLVM assembly, a line at a time."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

# LLVM may call no library function of its own choice, such as memset. It may use the widest vectors, and keeps a frame
# pointer, without which they spill across two cache lines.
_ATTRIBUTES = 'nounwind "no-builtins" "prefer-vector-width"="512" "frame-pointer"="all"'

_current: ContextVar[Function] = ContextVar("function")


class Module:
    """A module holds the definitions of one object file. `calls` notes how to call those that kernels share."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}
        self.calls: dict[object, tuple[str, Any]] = {}
        self.numbers = itertools.count()

    def __str__(self) -> str:
        return "\n".join(self.definitions.values())


class Function:
    """A function collects instructions, in blocks that each end with a branch."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._variables: list[str] = []
        self._lines: list[str] = []
        self._numbers = itertools.count()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Make this the function that `current` gives."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)

    def name(self) -> str:
        """Return an unused name for a value or a block."""
        return f"%v{next(self._numbers)}"

    def write(self, instruction: str) -> None:
        self._lines.append(instruction)

    def compute(self, instruction: str) -> str:
        """Write an instruction, and return the name of its result."""
        name = self.name()
        self._lines.append(f"{name} = {instruction}")
        return name

    def allocate(self, kind: str) -> str:
        """Return the address of a new variable, which LLVM will keep in a register."""
        name = self.name()
        self._variables.append(f"{name} = alloca {kind}")
        return name

    def branch(self, target: str, following: str | None = None) -> None:
        """End the block by going to `target`, and begin the block `following`, or one that nothing reaches."""
        self._lines += [f"br label {target}", f"{(following or self.name())[1:]}:"]

    def branch_unless(self, condition: str, target: str) -> None:
        following = self.name()
        self._lines += [f"br i1 {condition}, label {following}, label {target}", f"{following[1:]}:"]

    def define(self, name: str, head: str) -> None:
        """Add the finished function to its module."""
        body = "\n".join([*self._variables, *self._lines])
        self.module.definitions[name] = f"define {head} {_ATTRIBUTES} {{\n{body}\n}}"


def current() -> Function:
    """Return the function that is being written."""
    return _current.get()
