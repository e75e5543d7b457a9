"""A scope holds the names that a model declares, and checks its expressions against them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection

from jounce import units
from jounce.errors import refusal, suggestion
from jounce.mechanics import expressions
from jounce.mechanics.dimensions import Dimension, described, dimension_of
from jounce.mechanics.expressions import Node
from jounce.mechanics.layout import ENERGY_CHANNELS

# A number on its own, or followed by a unit where an expression would have an operator.
_QUANTITY = re.compile(r"\s*[-+−]?(?>[\d.]+(?:[, ]\d+)*(?:[eE][-+]?\d+)?)\s*(?:$|[^-+−*/^·×²³\s])")


def is_quantity(text: str) -> bool:
    return bool(_QUANTITY.match(text))


class Scope:
    def __init__(self) -> None:
        self.roles = {"t": "the time", "pi": "a parameter"}
        self.kinds = {"t": units.TIME, "pi": units.NUMBER}
        self._taken = {"t": "the time", "time": "the time", "pi": "the number π"}
        self._taken |= dict.fromkeys(ENERGY_CHANNELS, "a channel of every model")
        # Numbers typed in place of an expression. They are passed in like parameters, so a change costs nothing.
        self.constants: dict[str, float] = {}

    def claim(self, name: str, role: str) -> None:
        plain = re.fullmatch(r"[^\W\d_]\w{0,59}", name) and unicodedata.normalize("NFKC", name) == name
        if not plain or not name.isidentifier():
            raise refusal(
                f"{name[:60]!r} cannot be a name", "Use letters, digits and _, starting with a letter"
            )
        if name in self._taken:
            raise refusal(f"the name '{name}' is already {self._taken[name]}", "Choose another")
        self._taken[name] = role

    def declare(self, name: str, role: str, kind: units.Kind) -> None:
        self.claim(name, role)
        self.roles[name], self.kinds[name] = role, kind

    def measured(self, text: str, roles: Collection[str], remedy: str = "") -> tuple[Node, Dimension | None]:
        """Parse an expression that uses only names in these roles, and return it with its dimension."""
        node = expressions.parse(text)
        if node.uses("sign") and "an input's rate" not in roles and "a coordinate" in roles:
            problem = "an energy or a deflection cannot jump, as `sign` does: that takes an infinite force"
            raise refusal(problem, "Use abs, min or max, or an impact for a wall")
        for name in sorted(node.names()):
            if name not in self.roles:
                raise refusal(f"unknown name '{name[:60]}'", suggestion(name, self.roles))
            if self.roles[name] not in roles:
                raise refusal(f"'{name}' is {self.roles[name]}, and cannot stand here", remedy)
        return node, dimension_of(node, {name: kind.dimension for name, kind in self.kinds.items()})

    def expression(self, text: str, roles: Collection[str], wanted: Dimension, remedy: str) -> Node:
        node, found = self.measured(text, roles, remedy)
        if found is not None and found != wanted:
            problem = f"'{text[:60]}' {described(found)}, where what is needed {described(wanted)}"
            raise refusal(problem, "Check the terms and the parameters' units; a bare number has no unit")
        return node

    def value(self, label: str, text: str, roles: Collection[str], wanted: Dimension, remedy: str) -> Node:
        """Parse an expression, or else a quantity."""
        if not is_quantity(text):
            return self.expression(text, roles, wanted, remedy)
        self.constants[label] = units.parse(text, units.kind_with(wanted))
        return Node("name", label)

    def kind_for(self, node: Node, dimension: Dimension | None) -> units.Kind:
        """Return the kind of a name in the expression that has its dimension, so that an angle stays an angle."""
        alike = [self.kinds[name] for name in sorted(node.names()) if self.kinds[name].dimension == dimension]
        if alike and (any(dimension or ()) or _is_sum_of_names(node)):
            return alike[0]
        return units.kind_with(dimension or units.NUMBER.dimension)


def _is_sum_of_names(node: Node) -> bool:
    return node.operation in ("name", "sum", "negative") and all(map(_is_sum_of_names, node.parts))
