"""A scope holds the names that a model declares, and checks its expressions against them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping

from jounce import units
from jounce.engine.table import LINEAR, Table
from jounce.errors import refusal, suggestion
from jounce.mechanics import expressions
from jounce.mechanics.dimensions import CHECK_UNITS, NONE, Dimension, described, dimension_of
from jounce.mechanics.expressions import Defined, Node, Signature, TableCall
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models.custom.tables import TypedTable, table_of

# A number on its own, or followed by a unit where an expression would have an operator.
_QUANTITY = re.compile(r"\s*[-+−]?(?>[\d.]+(?:[, ]\d+)*(?:[eE][-+]?\d+)?)\s*(?:$|[^-+−*/^·×²³\s])")


def is_quantity(text: str) -> bool:
    return bool(_QUANTITY.match(text))


# The roles that a name may have in each kind of expression.
FIXED = ("a parameter",)
GEOMETRY = (*FIXED, "the time", "a coordinate", "an input")
DRIVEN = (*GEOMETRY, "a state")
MOTION = (*DRIVEN, "a rate", "an input's rate")
STRETCH = "the stretch of a series spring"
ANYTHING = (*MOTION, "an acceleration", "an element's force", "a state's rate", STRETCH)


class Scope:
    """A name is either declared, with a role, or defined by an expression, and then stands wherever that could.

    `rates` gives, for each declared name that changes, the name of its rate. From it follows `NAME_rate` for
    every defined name.
    """

    def __init__(self, *, has_units: bool = True) -> None:
        self.has_units = has_units
        self.roles = {"t": "the time", "pi": "a parameter"}
        self.kinds = {"t": units.TIME, "pi": units.NUMBER}
        self.rates = {"t": "t"}
        self.defined: dict[str, Defined] = {}
        self._taken = {"t": "the time", "time": "the time", "pi": "the number π"}
        self._taken |= dict.fromkeys(ENERGY_CHANNELS, "a channel of every model")
        # Why each of these names, which a user may well expect to work, cannot be used.
        self._refused: dict[str, str] = {}
        # Numbers typed in place of an expression. They are passed in like parameters, so a change costs nothing.
        self.constants: dict[str, float] = {}
        self.tables: dict[str, Table] = {}
        self._signatures: dict[str, Signature] = {}
        # Called with an unknown name, which it may yet declare as `optional`: one that the study must bring.
        self.on_unknown: Callable[[str], None] = lambda name: None
        self.optional: set[str] = set()

    def claim(self, name: str, role: str) -> None:
        plain = re.fullmatch(r"[^\W\d_]\w{0,59}", name) and unicodedata.normalize("NFKC", name) == name
        if not plain or not name.isidentifier():
            raise refusal(
                f"{name[:60]!r} cannot be a name", "Use letters, digits and _, starting with a letter"
            )
        if name in self._taken:
            raise refusal(f"the name '{name}' is already {self._taken[name]}", "Choose another")
        self._taken[name] = role

    def release(self, name: str) -> None:
        self._taken.pop(name, None)

    @property
    def claimed(self) -> set[str]:
        return set(self._taken)

    def declare(self, name: str, role: str, kind: units.Kind, rate_of: str | None = None) -> None:
        self.claim(name, role)
        is_plain = role == "an element's force" or (rate_of and self.kinds[rate_of].si == units.NUMBER.si)
        self.roles[name], self.kinds[name] = role, units.NUMBER if is_plain and not self.has_units else kind
        if rate_of:
            self.rates[rate_of] = name

    def declare_input(self, name: str, kind: units.Kind) -> None:
        self.declare(name, "an input", kind)
        self.declare(f"{name}_rate", "an input's rate", units.rate_of(kind), name)

    def add_table(self, name: str, typed: TypedTable) -> None:
        self.claim(name, "a table")
        self.tables[name], self._signatures[name], self.kinds[name] = table_of(name, typed)

    def parse(self, text: str, defined: Mapping[str, Node] | None = None) -> Node:
        return expressions.parse(text, defined, self._signatures)

    def define(self, name: str, node: Node, kind: units.Kind, leaves: Iterable[str] | None = None) -> None:
        """Let a claimed name stand for an expression, and `NAME_rate` for its rate unless that name is taken.

        Another model's channel is defined as `Node("name", name)`, with the declared names that it depends on
        as `leaves`, and is given to the `Translator` as a special name.
        """
        used = frozenset(node.names() if leaves is None else leaves)
        self.defined[name], self.kinds[name] = Defined("defined", name, (node,), node.value, used), kind
        if (rate := f"{name}_rate") in self._taken:
            return
        changing = sorted(leaf for leaf in used if self.roles[leaf] not in FIXED)
        if lacking := [leaf for leaf in changing if leaf not in self.rates]:
            self._refused[rate] = f"'{name}' depends on '{lacking[0]}', whose rate is not known"
        else:
            used = used.union(*(self._leaves(self.rates[leaf]) for leaf in changing))
            self.defined[rate] = Defined("rate", rate, (self.defined[name],), None, used)
            self.kinds[rate] = units.rate_of(kind) if self.has_units else units.NUMBER

    def refuse(self, name: str, cause: str) -> None:
        """Say why a name and its rate cannot be used yet."""
        self._refused |= dict.fromkeys((name, f"{name}_rate"), cause)

    def _leaves(self, name: str) -> set[str]:
        return self.defined[name].names() if name in self.defined else {name}

    def usable(self, roles: Collection[str]) -> list[str]:
        """List the names that may stand in an expression that allows these roles."""
        names = (*self.roles, *self.defined)
        return [name for name in names if all(self.roles[leaf] in roles for leaf in self._leaves(name))]

    def _offered(self, roles: Collection[str]) -> list[str]:
        """List the usable names but for those that may jump where nothing must, and the rates of constants."""
        may_jump, names = set(MOTION) <= set(roles), []
        for name in self.usable(roles):
            node = self.defined.get(name, Node("name", name))
            is_rate, parts = node.operation == "rate", list(expressions.walk(node))
            jumps = any(part.operation in ("where", "sign") for part in parts)
            is_idle = is_rate and all(self.roles[leaf] in FIXED for leaf in node.names())
            if is_rate and not may_jump:
                jumps |= any(map(_has_corners, parts))
            if not is_idle and (not jumps or (may_jump and not is_rate)):
                names.append(name)
        return names

    def measured(self, text: str, roles: Collection[str], remedy: str = "") -> tuple[Node, Dimension | None]:
        """Parse an expression that uses only names in these roles, and return it with its dimension."""
        typed = self.parse(text).names()
        for name in sorted(typed):
            self._check(name, roles, remedy)
        node = self.parse(text, self.defined)
        if not self.has_units:
            return node, NONE
        return node, dimension_of(node, {name: self.kinds[name].dimension for name in typed})

    def _check(self, name: str, roles: Collection[str], remedy: str) -> None:
        if name not in self.roles and name not in self.defined:
            if name in self._refused:
                raise refusal(f"'{name}' cannot stand here: {self._refused[name]}")
            self.on_unknown(name)
        if name not in self.roles and name not in self.defined:
            raise refusal(f"unknown name '{name[:60]}'", suggestion(name, self._offered(roles)))
        for leaf in sorted(self._leaves(name)):
            if (role := self.roles[leaf]) not in roles:
                what = f"is {role}" if leaf == name else f"depends on '{leaf}', which is {role}"
                raise refusal(f"'{name}' {what}, and cannot stand here", remedy)

    def expression(self, text: str, roles: Collection[str], wanted: Dimension, remedy: str) -> Node:
        node, found = self.measured(text, roles, remedy)
        if self.has_units and found is not None and found != wanted:
            problem = f"'{text[:60]}' {described(found)}, where what is needed {described(wanted)}"
            raise refusal(problem, CHECK_UNITS)
        return node

    def value(self, label: str, text: str, roles: Collection[str], wanted: Dimension, remedy: str) -> Node:
        """Parse an expression, or else a quantity."""
        if not is_quantity(text):
            return self.expression(text, roles, wanted, remedy)
        self.constants[label] = (
            units.parse(text, units.kind_with(wanted)) if self.has_units else units.parse_free(text)[0]
        )
        return Node("name", label)

    def kind_for(self, node: Node, dimension: Dimension | None) -> units.Kind:
        """Return the kind of a name in the expression that has its dimension, so that an angle stays an angle."""
        if not self.has_units:
            return units.NUMBER
        names = [node.table.name] if isinstance(node, TableCall) else sorted(self.parse(node.text).names())
        alike = [self.kinds[name] for name in names if self.kinds[name].dimension == dimension]
        if alike and (any(dimension or ()) or _is_sum_of_names(node)):
            return alike[0]
        return units.kind_with(dimension or units.NUMBER.dimension)


def _has_corners(node: Node) -> bool:
    return (
        node.table.degree == LINEAR
        if isinstance(node, TableCall)
        else node.operation in ("abs", "min", "max")
    )


def _is_sum_of_names(node: Node) -> bool:
    is_sum = node.operation in ("name", "sum", "negative")
    return isinstance(node, Defined | TableCall) or (is_sum and all(map(_is_sum_of_names, node.parts)))
