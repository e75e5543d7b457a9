"""This module writes a program's generated functions, and the fixed steps made of them, into a kernel."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from jounce.engine.compiler.values import Memory, Number, library, number
from jounce.engine.kernels.curve import area, lookup
from jounce.engine.kernels.fixed_step import LENGTH
from jounce.engine.kernels.table import interpolated
from jounce.engine.native import MATH_LIBRARY
from jounce.engine.program import ON_ARRAYS, Program
from jounce.engine.work import ENTRY_HEAD

Numbers: TypeAlias = Any  # A list of them, or Memory


def _elementary(name: str) -> Callable[..., Number | float]:
    def apply(*arguments: Any) -> Number | float:
        if not any(isinstance(argument, Number) for argument in arguments):
            return float(ON_ARRAYS[name](*arguments))
        return number(arguments[0]).intrinsic(name) if name == "sqrt" else library(name, *arguments)

    return apply


def _where(test: Number | bool, chosen: Any, otherwise: Any) -> Any:
    return test.choose(chosen, otherwise) if isinstance(test, Number) else chosen if test else otherwise


_MATHEMATICS: dict[str, Any] = {name: _elementary(name) for name in (*MATH_LIBRARY, "sqrt")}
_MATHEMATICS |= {"where": _where, "lookup": lookup, "area": area, "interpolated": interpolated}
_MATHEMATICS |= {"inf": math.inf, "nan": math.nan}


def moved(x: Numbers, h: Number | float, slopes: Numbers) -> list[Any]:
    return [value + h * slope for value, slope in zip(x, slopes, strict=True)]


class Increments(NamedTuple):
    """Holds the change of x up to the middle of a step and up to its end, each as a factor and a vector."""

    halfway: tuple[Number, Numbers]
    whole: tuple[Number, Numbers]


class Equations:
    """Builds formulas for the first `kept` entries of x.

    A design's memory holds those, its constants, and room for a copy of x.
    """

    def __init__(self, program: Program, method: str = "rk4", kept: int | None = None) -> None:
        self.program, self.layout, self.method = program, program.layout, method
        self.kept = program.layout.size if kept is None else kept
        self.height = 2 * self.kept + program.sizes["constants"]
        self.functions = program.bound_to(_MATHEMATICS)

    def state(self, memory: Memory) -> list[Number]:
        """Gives the whole of x."""
        return [*memory.read(self.kept), *[number(0.0)] * (self.layout.size - self.kept)]

    def evaluate(self, name: str, x: Numbers, u: Numbers, p: Memory) -> list[Number]:
        """Emits one generated function. One that the program lacks leaves x alone."""
        if name not in self.program.sizes:
            return list(x)
        out = [0.0] * self.program.sizes[name]
        self.functions[name](x, u, p, out)
        return list(map(number, out))

    def trace_row(self, x: Numbers, u: Memory, p: Memory) -> list[Number]:
        return [*u.read(self.layout.recorded), *x, *self.evaluate("channels", x, u, p)]

    def moved(self, x: Numbers, h: Number | float, slopes: Numbers) -> list[Any]:
        """Gives x further on. LLVM cannot know that adding h·0 leaves the discrete states alone."""
        return [x[i] if i in self.layout.discrete else value for i, value in enumerate(moved(x, h, slopes))]

    def increments(self, x: Numbers, inputs: Sequence[Numbers], p: Memory, h: Number) -> Increments:
        """Gives what a step adds to x. `inputs` are u at its start, middle and end."""
        start, middle, end = inputs
        k1 = self.evaluate("derivative", x, start, p)
        if self.method == "semi_implicit_euler":
            positions, ahead = range(0, 2 * self.layout.coordinates, 2), moved(x, h, k1)
            k1 = [ahead[i + 1] if i in positions else slope for i, slope in enumerate(k1)]
        if self.method != "rk4":
            return Increments((0.5 * h, k1), (h, k1))
        k2 = self.evaluate("derivative", self.moved(x, 0.5 * h, k1), middle, p.anew())
        total = moved(k1, 2.0, k2)
        k3 = self.evaluate("derivative", self.moved(x, 0.5 * h, k2), middle, p.anew())
        total = moved(total, 2.0, k3)
        k4 = self.evaluate("derivative", self.moved(x, h, k3), end, p.anew())
        # RK4's own cubic interpolant, at the middle: (5·k1 + 4·k2 + 4·k3 − k4)·h/24.
        halfway = moved(moved(total, 1.5, k1), -0.5, k4)
        return Increments((h / 12.0, halfway), (h / 6.0, moved(total, 1.0, k4)))

    def piece(self, x: Numbers, inputs: Sequence[Numbers], p: Memory, h: Number) -> list[list[Number]]:
        """Gives the whole of x at the start, the middle and the end of a step."""
        later = zip(self.increments(x, inputs, p, h), inputs[1:], strict=True)
        return [list(x), *(self.evaluate("after_step", self.moved(x, *change), u, p) for change, u in later)]

    def inputs(self, entry: Memory, node: int = 0) -> Memory:
        """Return the u that an entry of the queue has for the start, the middle or the end of its step."""
        return entry.shared().after(ENTRY_HEAD + node * self.layout.external_size)

    def take_step(self, design: Memory, entry: Memory) -> list[list[Number]]:
        """Move the design on, and return the `piece`."""
        inputs = [self.inputs(entry, node) for node in range(3)]
        nodes = self.piece(self.state(design), inputs, design.after(self.kept), entry.shared()[LENGTH])
        design.write(nodes[-1][: self.kept])
        return nodes

    def keep(self, design: Memory) -> None:
        """Copies the state to the rows after the constants."""
        design.write(design.read(self.kept), self.height - self.kept)

    def restore(self, design: Memory) -> None:
        design.write(design.read(self.kept, self.height - self.kept))

    def take_jump(self, design: Memory, entry: Memory) -> None:
        u = self.inputs(entry)
        design.write(self.evaluate("jump", self.state(design), u, design.after(self.kept))[: self.kept])

    def take_tick(self, design: Memory, entry: Memory) -> None:
        if self.layout.clocks:
            x, u, p = self.state(design), self.inputs(entry), design.after(self.kept)
            design.write(self.evaluate("update", self.evaluate("deliver", x, u, p), u, p)[: self.kept])
