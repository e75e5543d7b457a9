"""An energy or a deflection must not jump, since that takes an infinite force, which Lagrange's equations would miss.

Whether the two sides of a `where` meet depends on the parameters, so it is tried with their values.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from jounce.arrays import Floats
from jounce.engine.table import LINEAR
from jounce.errors import Address, refusal
from jounce.mechanics.evaluation import evaluated
from jounce.mechanics.expressions import COMPARISONS, Node, TableCall, walk
from jounce.models.custom.equations import Equations
from jounce.models.custom.scope import FIXED, Scope
from jounce.models.description import Rule, Values

MAY_JUMP, CONTINUOUS, SMOOTH = -1, 0, 1
# Each variable is scanned over these values, with the others scattered at each of these scales.
_SCAN = np.concatenate([-np.geomspace(1.1e4, 1.3e-7, 100), np.geomspace(1.7e-7, 1.3e4, 100)])
_SCALES = np.repeat([0.01, 0.3, 3.0], 3)
_MOST_CROSSINGS = 64
_BISECTIONS = 60
_TRIED_FIRST = 8  # designs of a sweep, beside those with a parameter's extremes


def continuity_rules(equations: Equations, scope: Scope, defined: Collection[str]) -> tuple[Rule, ...]:
    """Return a rule for each expression that could jump, or have a corner, where it must not."""
    rules, fixed = list[Rule](), {*scope.usable(FIXED), *scope.constants} - scope.defined.keys()
    for address, whole, least in _expressions(equations, defined):
        for node, order in _demands(whole, least):
            if order >= SMOOTH:
                _refuse_linear_tables(node, fixed, address)
            if seams := tuple(seam for seam in _seams(node, order) if not seam.names() <= fixed):
                check = _Check(node, order, seams, sorted(_leaves(node) & fixed - {"pi"}), scope.tables)
                what = "jumps" if order == CONTINUOUS else "jumps or has a corner"
                problem = f"'{node.text[:60]}' {what} where it changes its form, which takes an infinite force or rate"
                remedy = (
                    "Make the two sides meet there. A wall is an `impact`, and a force that jumps a `force`"
                    if order == CONTINUOUS
                    else "A mass must follow it, so make the two sides meet there with the same slope"
                )
                rules.append(Rule(("model", *address), check, problem, remedy))
    return tuple(rules)


def _expressions(equations: Equations, defined: Collection[str]) -> Iterator[tuple[Address, Node, int]]:
    yield ("kinetic",), equations.kinetic, CONTINUOUS
    yield ("potential",), equations.potential, CONTINUOUS
    for index, part in enumerate(equations.parts):
        order = SMOOTH if part.kind in ("constraint", "inerter") else CONTINUOUS
        yield ("elements", index, "along"), part.along, order
        for key, node in part.values.items():
            is_along = key == "across"
            yield ("elements", index, "along" if is_along else key), node, order if is_along else MAY_JUMP
    for name, node in equations.states.items():
        yield ("states", name, "rate"), node, MAY_JUMP
    for name, node in equations.channels.items():
        yield ("define" if name in defined else "channels", name), node, MAY_JUMP


def _demands(whole: Node, order: int) -> Iterator[tuple[Node, int]]:
    """A name whose rate is used must be smoother by one order."""
    if order >= CONTINUOUS:
        yield whole, order
    yield from ((node.parts[0], min(order + 1, SMOOTH)) for node in walk(whole) if node.operation == "rate")


def _refuse_linear_tables(whole: Node, fixed: set[str], address: Address) -> None:
    for node in walk(whole):
        if isinstance(node, TableCall) and node.table.degree == LINEAR and not node.names() <= fixed:
            problem = f"the table '{node.table.name}' has corners, and a mass cannot follow those"
            raise refusal(problem, "Give the table `interpolation: smooth`", *address)


def _seams(whole: Node, order: int) -> Iterator[Node]:
    """Yield expressions that change their sign where this one may jump, or have a corner if that matters."""
    kinks = ("abs", "min", "max") if order >= SMOOTH else ()
    for node in walk(whole):
        if node.operation in (*COMPARISONS, "sign", *kinks):
            first, *others = node.parts
            yield Node("sum", node.text, (first, *(Node("negative", "", (other,)) for other in others)))


def _leaves(whole: Node) -> set[str]:
    return {node.text for node in walk(whole) if node.operation in ("name", "rate")}


@dataclass(frozen=True)
class _Check:
    node: Node
    order: int
    seams: tuple[Node, ...]
    parameters: list[str]
    tables: Mapping[str, Callable[..., Any]]
    _known: dict[tuple[float, ...], bool] = field(default_factory=dict)

    def __call__(self, values: Values) -> Any:
        """Tell for each design whether it holds. Two sides mostly meet by their form, so a few stand for all."""
        shape, names = np.broadcast_shapes(*map(np.shape, values.values())), self.parameters
        rows = np.array([np.broadcast_to(values[name], shape).ravel() for name in names])
        rows = rows.reshape(len(names), int(np.prod(shape))).T
        some = [*rows[:_TRIED_FIRST], *rows[rows.argmin(axis=0)], *rows[rows.argmax(axis=0)]]
        if all(map(self._holds, some)):
            return np.ones(shape, bool)
        return np.reshape(list(map(self._holds, rows)), shape)

    def _holds(self, row: Floats) -> bool:
        if (key := tuple(row.tolist())) not in self._known:
            fixed = {**self.tables, **dict(zip(self.parameters, key, strict=True))}
            scans = ((seam, name) for seam in self.seams for name in _leaves(seam) - {*fixed, "pi"})
            with np.errstate(all="ignore"):
                self._known[key] = not any(self._is_broken(seam, name, fixed) for seam, name in scans)
        return self._known[key]

    def _is_broken(self, seam: Node, name: str, fixed: Mapping[str, Any]) -> bool:
        """Move one variable across each place where the seam changes its sign."""
        random, variables = np.random.default_rng(0), sorted(_leaves(self.node) - fixed.keys())
        others = {variable: _SCALES * random.normal(size=len(_SCALES)) for variable in variables}
        others["t"] = np.abs(others.get("t", _SCALES))
        scan = _SCAN[_SCAN > 0] if name == "t" else _SCAN

        def value(node: Node, at: Floats) -> Floats:
            return evaluated(node, {**fixed, **others, name: at}) + 0 * at

        is_below = value(seam, scan[:, None] + 0 * _SCALES) < 0
        steps, draws = np.nonzero(is_below[1:] != is_below[:-1])
        nearest = np.abs(scan[steps]).argsort()[:_MOST_CROSSINGS]
        steps, draws = steps[nearest], draws[nearest]
        others = {variable: column[draws] for variable, column in others.items()}
        low, high = scan[steps], scan[steps + 1]
        for _ in range(_BISECTIONS * bool(len(steps))):
            middle = (low + high) / 2
            is_low = (value(seam, middle) < 0) == is_below[steps, draws]
            low, high = np.where(is_low, middle, low), np.where(is_low, high, middle)
        unit = np.maximum(np.abs(low), 1e-3)
        return _breaks(lambda share: value(self.node, low + share * unit), self.order)


def _breaks(beside: Callable[[float], Floats], order: int) -> bool:
    """The difference between the two sides of a place shrinks with their distance, unless there is a break."""

    def in_value(step: float) -> Floats:
        return np.abs(beside(step) - beside(-step))

    def in_slope(step: float) -> Floats:
        return np.abs(beside(2 * step) - beside(step) - beside(-step) + beside(-2 * step)) / step

    here = beside(1e-10)
    swing = np.fmax(np.abs(beside(0.5) - here), np.abs(beside(-0.5) - here))
    jumps = in_value(1e-10) > np.fmax(in_value(1e-7) / 2, 1e-6 * swing + 1e-13 * np.abs(here))
    corners = in_slope(1e-6) > np.fmax(in_slope(1e-4) / 2, 1e-5 * swing + 1e-8 * np.abs(here))
    return bool((jumps | (corners & (order >= SMOOTH))).any())
