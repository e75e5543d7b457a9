"""Users' expressions are parsed into a tree here. Nothing in them is ever evaluated as code."""

from __future__ import annotations

import functools
import hashlib
import math
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from jounce.errors import InputError, refusal, suggestion

MAX_LENGTH = 10_000
_MAX_DEPTH = 40
_MAX_EXPONENT = 100


def _sign(x: float) -> float:
    return (x > 0) - (x < 0)


_ONE_ARGUMENT = "sin cos tan asin acos atan sinh cosh tanh exp log sqrt"
FUNCTIONS: dict[str, tuple[int, Callable[..., float]]] = {
    **{name: (1, getattr(math, name)) for name in _ONE_ARGUMENT.split()},
    "abs": (1, math.fabs),
    "sign": (1, _sign),
    "atan2": (2, math.atan2),
    "min": (2, min),
    "max": (2, max),
}
_OPERATIONS: dict[str, Callable[..., float]] = {
    "sum": lambda *terms: sum(terms),
    "product": lambda *factors: math.prod(factors),
    "negative": operator.neg,
    "inverse": functools.partial(operator.truediv, 1),
    "power": math.pow,
    "<": operator.lt,
    "<=": operator.le,
    "and": lambda *conditions: all(conditions),
    "or": lambda *conditions: any(conditions),
    "where": lambda condition, then, otherwise: then if condition else otherwise,
    **{name: function for name, (_, function) in FUNCTIONS.items()},
}
_TYPOGRAPHY = str.maketrans(
    dict(zip("−–·⋅∙×÷", "--****/", strict=True)) | {"²": "^2", "³": "^3", "≤": "<=", "≥": ">="}
)
_TOKEN = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[^\W\d]\w*|\*\*|[<>]=|\S")
COMPARISONS = ("<", "<=")


@dataclass(frozen=True)
class Node:
    """A node is a "number", a "name", or an operation on `parts`. `value` is known if it holds only numbers."""

    operation: str
    text: str
    parts: tuple[Node, ...] = ()
    value: float | None = None

    def names(self) -> set[str]:
        return {self.text} if self.operation == "name" else set().union(*(p.names() for p in self.parts))

    def form(self) -> object:
        """Return plain data that is the same however the expression was spaced."""
        if self.parts:
            return (self.operation, *(part.form() for part in self.parts))
        return self.value if self.operation == "number" else self.text


@dataclass(frozen=True)
class Signature:
    """A signature is what equations need to know of a table. `dimensions` are its arguments', then its value's."""

    name: str
    dimensions: tuple[tuple[Fraction, ...], ...]
    degree: int


@dataclass(frozen=True, kw_only=True)
class TableCall(Node):
    """This is a table's value at its `parts`."""

    table: Signature

    def form(self) -> object:
        return (self.table.name, self.table.degree, super().form())


@dataclass(frozen=True, eq=False, repr=False)
class Defined(Node):
    """This stands for a "defined" name, or for the "rate" of one. Its one part is what the name means.

    `leaves` are the declared names that it depends on. It answers from what it has noted, and never walks its part
    a second time: definitions that use each other twice would double the work at every level.
    """

    leaves: frozenset[str] = frozenset()
    _digest: str = field(init=False)
    __eq__, __hash__ = object.__eq__, object.__hash__

    def __post_init__(self) -> None:
        object.__setattr__(self, "_digest", hashlib.sha256(repr(super().form()).encode()).hexdigest())

    def names(self) -> set[str]:
        return set(self.leaves)

    def form(self) -> object:
        return self._digest

    def __repr__(self) -> str:
        return f"Defined({self.text!r}, {self._digest})"


def walk(node: Node, parts: Callable[[Node], Iterable[Node]] = lambda node: node.parts) -> Iterator[Node]:
    """Yield an expression's nodes, with those of each defined name once. `parts` picks those to go on with."""
    pending, seen = [node], set[int]()
    while pending:
        if id(part := pending.pop()) not in seen:
            seen.add(id(part))
            pending += parts(part)
            yield part


def parse(
    text: str,
    defined: Mapping[str, Node] | None = None,
    tables: Mapping[str, Signature] | None = None,
) -> Node:
    """Parse an expression. A name that is `defined` is replaced by its node."""
    if len(text) > MAX_LENGTH:
        problem = f"the expression has {len(text):,} characters, past the limit of {MAX_LENGTH:,}"
        raise refusal(problem, "Simplify it, or move terms into elements of their own")
    return _Parser(text.translate(_TYPOGRAPHY), defined or {}, tables or {}).whole()


class _Parser:
    def __init__(self, text: str, defined: Mapping[str, Node], tables: Mapping[str, Signature]) -> None:
        self.text, self.defined, self.tables = text, defined, tables
        self.tokens = list(_TOKEN.finditer(text))
        self.index = self.depth = 0

    def whole(self) -> Node:
        node = self._sum()
        if self._peek():
            raise self._unexpected("Join terms with + - * / or ^; a product needs its *")
        return node

    def _peek(self) -> str:
        return self.tokens[self.index].group() if self.index < len(self.tokens) else ""

    def _take(self, *wanted: str) -> str:
        token = self._peek()
        if token not in wanted:
            return ""
        self.index += 1
        return token

    def _unexpected(self, remedy: str) -> InputError:
        if not self._peek():
            return refusal(f"the expression ends too soon, after '{self.text[-30:]}'", remedy)
        start = self.tokens[self.index].start()
        if self._peek()[0] in "<>=":
            remedy = "Compare with < <= > or >=, and only as in where(a < b, then, otherwise)"
        elif re.search(r"(?<![\w.])[\d.]+(e[-+]?\d+)?\s*$", self.text[:start]) and self._peek()[0].isalpha():
            remedy += (
                ". A number takes no unit here: put it in `parameters`, as `v0: 1 mm/s`, and use its name"
            )
        near = self.text[max(0, start - 20) : start + 20]
        return refusal(f"unexpected {self._peek()[:30]!r} at character {start + 1}, in {near!r}", remedy)

    def _since(self, first: int) -> str:
        return self.text[self.tokens[first].start() : self.tokens[self.index - 1].end()]

    def _node(self, operation: str, first: int, *parts: Node) -> Node:
        text, values = self._since(first), [part.value for part in parts]
        if operation == "inverse" and values[0] == 0:
            raise refusal(f"'{text[:60]}' divides by zero", "Mend the expression")
        if operation == "power" and values[0] is None and abs(values[1] or 0) > _MAX_EXPONENT:
            raise refusal(f"the exponent in '{text[:60]}' is too large", f"Keep it within ±{_MAX_EXPONENT}")
        if None in values:
            return Node(operation, text, parts)
        try:
            value = float(text) if operation == "number" else float(_OPERATIONS[operation](*values))
        except (OverflowError, ValueError):
            value = math.nan
        if not math.isfinite(value):
            raise refusal(f"'{text[:60]}' is not a finite real number", "Mend the expression")
        return Node(operation, text, parts, value)

    def _chain(self, operation: str, signs: tuple[str, str], undo: str, part: Callable[[], Node]) -> Node:
        first, parts = self.index, [part()]
        while sign := self._take(*signs):
            start, node = self.index - 1, part()
            parts.append(node if sign == signs[0] else self._node(undo, start, node))
        return parts[0] if len(parts) == 1 else self._node(operation, first, *parts)

    def _sum(self) -> Node:
        return self._chain("sum", ("+", "-"), "negative", self._product)

    def _product(self) -> Node:
        return self._chain("product", ("*", "/"), "inverse", self._factor)

    def _factor(self) -> Node:
        first, self.depth = self.index, self.depth + 1
        if self.depth > _MAX_DEPTH:
            raise refusal(f"the expression is nested more than {_MAX_DEPTH} deep", "Simplify it")
        if sign := self._take("+", "-"):
            node = self._factor()
            node = node if sign == "+" else self._node("negative", first, node)
        else:
            node = self._atom()
            if self._take("^", "**"):
                node = self._node("power", first, node, self._factor())
        self.depth -= 1
        return node

    def _atom(self) -> Node:
        first, token = self.index, self._peek()
        if self._take("("):
            return self._bracketed()[0]
        if token.lstrip(".")[:1] in tuple("0123456789"):
            self.index += 1
            return self._node("number", first)
        if not token.isidentifier():
            raise self._unexpected("A number, a name or an opening bracket belongs here")
        self.index += 1
        if not self._take("("):
            if token in self.tables:
                at = ", ".join("xy"[: len(self.tables[token].dimensions) - 1])
                raise refusal(f"'{token}' is a table", f"Say where to read it, as in {token}({at})")
            return self.defined.get(token) or Node("name", token)
        if table := self.tables.get(token):
            parts = self._bracketed(len(table.dimensions) - 1)
            return TableCall("table", self._since(first), tuple(parts), table=table)
        if token.lower() == "where":
            condition = self._joined("or", lambda: self._joined("and", self._comparison))
            if not self._take(","):
                raise self._unexpected("Write where(a < b, then, otherwise)")
            return self._node("where", first, condition, *self._bracketed(2, after=1))
        if token.lower() not in FUNCTIONS:
            known = (*self.tables, *FUNCTIONS, "where")
            raise refusal(f"'{token[:60]}' is not a known function", suggestion(token, known))
        return self._node(token.lower(), first, *self._bracketed(FUNCTIONS[token.lower()][0]))

    def _joined(self, word: str, part: Callable[[], Node]) -> Node:
        first, parts = self.index, [part()]
        while self._take(word):
            parts.append(part())
        return parts[0] if len(parts) == 1 else self._node(word, first, *parts)

    def _comparison(self) -> Node:
        """Parse `a < b`, or a chain such as `a < x <= b`. A comparison with > is turned round."""
        first, left, links = self.index, self._sum(), list[Node]()
        while sign := self._take("<", "<=", ">", ">="):
            right = self._sum()
            sides = (left, right) if sign in COMPARISONS else (right, left)
            links.append(self._node(sign.replace(">", "<"), first, *sides))
            left = right
        if not links:
            raise self._unexpected("A comparison belongs here, as in where(a < b, then, otherwise)")
        return links[0] if len(links) == 1 else self._node("and", first, *links)

    def _bracketed(self, count: int = 1, after: int = 0) -> list[Node]:
        """Parse so many arguments, `after` those that a function has had, and the closing bracket."""
        parts = [self._sum()]
        while len(parts) < count:
            if not self._take(","):
                raise self._unexpected(f"This function takes {count + after} arguments")
            parts.append(self._sum())
        if not self._take(")"):
            raise self._unexpected(
                "A closing bracket belongs here; decimals take a point, and a product its *"
            )
        return parts
