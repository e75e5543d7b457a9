"""This module works out a parsed expression's value with NumPy, for what is no part of the equations."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from jounce.arrays import Floats
from jounce.mechanics.expressions import Node, TableCall

# The other operations have NumPy's names.
_OPERATIONS: dict[str, Callable[..., Any]] = {
    "defined": lambda value: value,
    "sum": lambda *terms: functools.reduce(np.add, terms),
    "product": lambda *factors: functools.reduce(np.multiply, factors),
    "inverse": functools.partial(np.divide, 1.0),
    "<": np.less,
    "<=": np.less_equal,
    "and": lambda *conditions: functools.reduce(np.logical_and, conditions),
    "or": lambda *conditions: functools.reduce(np.logical_or, conditions),
    "min": np.minimum,
    "max": np.maximum,
    **{name: getattr(np, f"arc{name[1:]}") for name in ("asin", "acos", "atan", "atan2")},
}


def evaluated(node: Node, names: Mapping[str, Any]) -> Floats:
    """Return an expression's value, given that of each name: numbers, or arrays of one shape.

    A table is given as a function. The rate of a defined name is given as a name is.
    """
    known: dict[int, Floats] = {}  # A defined name may be used many times over.

    def value(part: Node) -> Floats:
        if part.value is not None:
            return np.asarray(part.value, float)
        if part.operation in ("name", "rate"):
            return np.asarray(np.pi if part.text == "pi" else names[part.text], float)
        if id(part) not in known:
            table = isinstance(part, TableCall) and names[part.table.name]
            operation = table or _OPERATIONS.get(part.operation) or getattr(np, part.operation)
            known[id(part)] = np.asarray(operation(*map(value, part.parts)))
        return known[id(part)]

    return value(node)
