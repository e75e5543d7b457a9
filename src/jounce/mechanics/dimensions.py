"""This module works out an expression's dimension, as exponents of kg, m, s and A."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from jounce import units
from jounce.errors import refusal
from jounce.mechanics.expressions import COMPARISONS, Defined, Node, TableCall

Dimension = tuple[Fraction, ...]
NONE: Dimension = units.NUMBER.dimension
CHECK_UNITS = (
    "Check the terms and the parameters' units; a bare number has no unit. `units: none` skips this check"
)
_POWERS = {"inverse": Fraction(-1), "sqrt": Fraction(1, 2), "sign": Fraction(0)}


def combined(*powers: tuple[Dimension, Fraction | int]) -> Dimension:
    return tuple(
        sum((dimension[i] * power for dimension, power in powers), Fraction()) for i in range(len(NONE))
    )


def described(dimension: Dimension) -> str:
    return f"is in {units.kind_with(dimension).display}" if any(dimension) else "has no unit"


def dimension_of(node: Node, known: Mapping[str, Dimension | None]) -> Dimension | None:
    """Return an expression's dimension, or None for a plain zero. Terms that do not fit are refused."""
    if node.value is not None:
        return NONE if node.value else None
    if node.operation == "name" or isinstance(node, Defined):
        return known[node.text]
    found = [dimension_of(part, known) for part in node.parts]
    if isinstance(node, TableCall):
        return _of_table(node, found)
    if node.operation == "where":
        return _common(node.parts[1:], found[1:])
    if node.operation in ("sum", "min", "max", "atan2", "negative", "abs", *COMPARISONS):
        common = _common(node.parts, found)
        return NONE if node.operation in ("atan2", *COMPARISONS) else common
    parts = [dimension or NONE for dimension in found]
    if node.operation == "product":
        return None if None in found else combined(*((part, 1) for part in parts))
    if node.operation in _POWERS:
        return combined((parts[0], _POWERS[node.operation]))
    if node.operation == "power" and node.parts[1].value is not None:
        return combined((parts[0], Fraction(node.parts[1].value).limit_denominator(1000)))
    for part, dimension in zip(node.parts, parts, strict=True):
        if any(dimension):
            problem = f"'{node.text[:60]}' needs pure numbers, but '{part.text[:60]}' {described(dimension)}"
            unit = units.kind_with(dimension).display
            remedy = (
                f"A bare number has no unit, so divide by a parameter that has one: add `scale: 1 {unit}` to "
                "`parameters`, with the size that you mean, and divide by `scale`"
            )
            raise refusal(problem, remedy)
    return NONE


def _of_table(node: TableCall, found: list[Dimension | None]) -> Dimension:
    *wanted, value = node.table.dimensions
    for axis, part, given, needed in zip("xy", node.parts, found, wanted, strict=False):
        if given not in (None, needed):
            table = f"the {axis} of '{node.table.name}' {described(needed)}"
            problem = f"'{part.text[:60]}' {described(given or NONE)}, but {table}"
            raise refusal(problem, "Check the units of the table and of its argument")
    return value


def _common(parts: tuple[Node, ...], found: list[Dimension | None]) -> Dimension | None:
    terms = [(part.text[:60], dimension) for part, dimension in zip(parts, found, strict=True) if dimension]
    for text, dimension in terms:
        if dimension != terms[0][1]:
            problem = f"'{terms[0][0]}' {described(terms[0][1])}, but '{text}' {described(dimension)}"
            raise refusal(problem, CHECK_UNITS)
    return terms[0][1] if terms else None
