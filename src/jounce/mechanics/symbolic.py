"""This module converts parsed expressions to SymPy, and SymPy expressions back to text."""

from __future__ import annotations

from collections.abc import Callable, Mapping

import sympy
from sympy.printing.str import StrPrinter

from jounce.errors import refusal
from jounce.mechanics.expressions import Defined, Node
from jounce.mechanics.system import TIME, Expr, Select, greatest, least, symbol

_OPERATIONS: dict[str, Callable[..., Expr]] = {
    "sum": sympy.Add,
    "product": sympy.Mul,
    "negative": lambda x: -x,
    "inverse": lambda x: 1 / x,
    "power": sympy.Pow,
    # As selects, these differentiate to the slope of one side, and never to an impulse.
    "abs": lambda x: Select(x, -x, x),
    "sign": lambda x: Select(x, -1, Select(-x, 1, 0)),
    "min": least,
    "max": greatest,
}
# SymPy works with exact numbers of any size, and would take forever over a tower of them.
_LARGEST_EXACT = 1000


class Translator:
    """This converts a model's expressions for SymPy. Each name becomes a real symbol, unless it is `special`.

    `rate` gives the time derivative of a SymPy expression. A defined name is converted only once.
    """

    def __init__(self, special: Mapping[str, Expr], rate: Callable[[Expr], Expr]) -> None:
        self._special, self._rate = special, rate
        self._done: dict[Defined, Expr] = {}

    def __call__(self, node: Node) -> Expr:
        # What a name uses goes first, and without recursion, since a chain of definitions may be long.
        pending = _defined_in(node)
        while pending:
            if pending[-1] in self._done:
                pending.pop()
            elif missing := [used for used in _defined_in(pending[-1].parts[0]) if used not in self._done]:
                pending += missing
            else:
                defined = pending.pop()
                value = self._converted(defined.parts[0])
                self._done[defined] = self._rate(value) if defined.operation == "rate" else value
        return self._converted(node)

    def _converted(self, node: Node) -> Expr:
        if isinstance(node, Defined):
            return self._done[node]
        if node.operation == "name":
            return sympy.S(self._special.get(node.text, symbol(node.text)))
        parts = [self._converted(part) for part in node.parts]
        try:
            if node.operation == "number":
                number = float(node.text)
                return _tamed(sympy.Integer(number) if number.is_integer() else sympy.Float(number, 17))
            return _tamed((_OPERATIONS.get(node.operation) or getattr(sympy, node.operation))(*parts))
        except (ValueError, OverflowError, ZeroDivisionError):
            raise refusal(f"'{node.text[:60]}' is not a finite real number", "Mend the expression") from None


def _defined_in(node: Node) -> list[Defined]:
    return (
        [node] if isinstance(node, Defined) else [used for part in node.parts for used in _defined_in(part)]
    )


def to_sympy(node: Node, special: Mapping[str, Expr]) -> Expr:
    """Convert one expression, in which nothing but the time changes."""
    return Translator(special, lambda value: value.diff(TIME))(node)


def _tamed(value: Expr) -> Expr:
    numbers = value.atoms(sympy.Number)
    sizes = [abs(sympy.Float(number)) for number in numbers if number.is_finite and number]
    if value.has(sympy.I, sympy.zoo, sympy.nan, sympy.oo, -sympy.oo) or any(
        not 1e-300 < s < 1e300 for s in sizes
    ):
        raise ValueError(value)
    large = [n for n in numbers if n.is_Rational and max(abs(n.p), n.q) > _LARGEST_EXACT]
    return value.xreplace({number: sympy.Float(number, 17) for number in large})


def to_text(value: Expr) -> str:
    """Return a SymPy expression as the parser reads it."""
    return str(_Printer().doprint(value))


class _Printer(StrPrinter):  # type: ignore[misc]
    def _print_Float(self, value: Expr) -> str:
        return repr(float(value))

    def _print_Exp1(self, _: Expr) -> str:
        return "exp(1)"

    def _print_ImaginaryUnit(self, _: Expr) -> str:
        return "sqrt(-1)"

    def _print_Abs(self, value: Expr) -> str:
        return f"abs({self._print(value.args[0])})"

    def _print_MinMaxBase(self, value: Expr) -> str:
        first, *rest = value.args
        return f"{type(value).__name__.lower()}({self._print(first)}, {self._print(value.func(*rest))})"
