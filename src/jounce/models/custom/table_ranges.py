"""This module has a run keep track of where it looks up a model's tables, and warn if that is far beyond their ends."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping

import numpy as np

from jounce import units
from jounce.engine.table import LINEAR, Table
from jounce.mechanics.expressions import Node, TableCall, walk
from jounce.models.custom.equations import Equations
from jounce.models.custom.scope import GEOMETRY, Scope
from jounce.models.variables import TableArgument, Watch

_FAR = 0.1  # of an axis's span


def table_arguments(equations: Equations, scope: Scope) -> dict[TableArgument, Node]:
    """Return each argument of each table's call. A call in a `where` may not be used, and is left out."""
    nodes = (
        node for whole in (*equations.motion, *equations.channels.values()) for node in _always_used(whole)
    )
    calls = {(node.table.name, node.text): node for node in nodes if isinstance(node, TableCall)}
    found: dict[TableArgument, Node] = {}
    for call in calls.values():
        for axis, (part, dimension) in enumerate(zip(call.parts, call.table.dimensions, strict=False)):
            # A dot keeps the name apart from any that a user can choose.
            name, kind = f"{call.table.name}.{len(found)}", units.kind_with(dimension)
            is_geometric = all(scope.roles[leaf] in GEOMETRY for leaf in part.names())
            found[TableArgument(name, kind, part.text[:60], call.table.name, axis, is_geometric)] = part
    return found


def _always_used(whole: Node) -> Iterator[Node]:
    return walk(whole, lambda node: node.parts[:1] if node.operation == "where" else node.parts)


def range_watches(arguments: Mapping[TableArgument, Node], tables: Mapping[str, Table]) -> Iterator[Watch]:
    """Yield a watch for each argument. Two points are meant as a straight line, and a level end as a limit."""
    for argument in arguments:
        table = tables[argument.table]
        points, values = table.axes[argument.axis], np.moveaxis(table.values, argument.axis, 0)
        low, high = (
            beyond if table.degree == LINEAR and (values[end] == values[inner]).all() else float(points[end])
            for end, inner, beyond in ((0, 1, -math.inf), (-1, -2, math.inf))
        )
        if len(points) > 2 and (low, high) != (-math.inf, math.inf):
            first, last = (units.show(end, argument.kind) for end in points[[0, -1]].tolist())
            problem = f"'{argument.label}' leaves the table '{argument.table}'"
            remedy = f"Its points go from {first} to {last}, and beyond them it goes on straight. Add points"
            slack = _FAR * float(np.ptp(points))
            yield Watch(argument.name, "table_extrapolated", problem, remedy, low, high, slack=slack)
