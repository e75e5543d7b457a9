"""This module converts parsed expressions to SymPy, and SymPy expressions back to text."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping

import sympy
from sympy.core.function import AppliedUndef
from sympy.printing.str import StrPrinter

from jounce.errors import refusal
from jounce.mechanics.expressions import Defined, Node, TableCall
from jounce.mechanics.system import TIME, Expr, Interpolated, Select, greatest, least, symbol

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
        self.conditions: list[Expr] = []  # the test of each comparison so far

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
        if node.operation == "where":
            return self._chosen(node.parts[0], *map(self._converted, node.parts[1:]))
        parts = [self._converted(part) for part in node.parts]
        if isinstance(node, TableCall):
            return Interpolated(symbol(node.table.name), node.table.degree, *[0] * len(parts), *parts)
        try:
            if node.operation == "number":
                number = float(node.text)
                return _tamed(sympy.Integer(number) if number.is_integer() else sympy.Float(number, 17))
            return _tamed((_OPERATIONS.get(node.operation) or getattr(sympy, node.operation))(*parts))
        except (ValueError, OverflowError, ZeroDivisionError):
            raise refusal(f"'{node.text[:60]}' is not a finite real number", "Mend the expression") from None

    def _chosen(self, condition: Node, *branches: Expr) -> Expr:
        then, otherwise = branches
        if condition.operation in ("and", "or"):
            for part in reversed(condition.parts):
                chosen = self._chosen(part, then, otherwise)
                then, otherwise = (chosen, otherwise) if condition.operation == "and" else (then, chosen)
            return chosen
        left, right = map(self._converted, condition.parts)
        if condition.operation == "<=":
            left, right, then, otherwise = right, left, otherwise, then
        self.conditions.append(left - right)
        return Select(left - right, then, otherwise)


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


def to_text(value: Expr, tables: Collection[str] = ()) -> str:
    """Return a SymPy expression as the parser reads it. A function of time, x(t), is `x` unless it is a table."""
    return str(_Printer(tables).doprint(value))


class _Printer(StrPrinter):  # type: ignore[misc]
    def __init__(self, tables: Collection[str]) -> None:
        super().__init__()
        self._tables = tables

    def _is_variable(self, value: Expr) -> bool:
        is_of_time = isinstance(value, AppliedUndef) and list(map(str, value.args)) == ["t"]
        return is_of_time and value.name not in self._tables

    def _print_Function(self, value: Expr) -> str:
        return str(value.name if self._is_variable(value) else super()._print_Function(value))

    def _print_Derivative(self, value: Expr) -> str:
        if (worked_out := value.doit()) != value:
            return f"({self._print(worked_out)})"
        if not self._is_variable(value.expr) or value.derivative_count > 2:
            problem = f"the derivative {sympy.sstr(value)[:60]} has no name"
            raise refusal(problem, "Name what it differentiates in `define`, and write NAME_rate")
        return f"{value.expr.name}_{'rate' if value.derivative_count == 1 else 'acceleration'}"

    def _print_Piecewise(self, value: Expr) -> str:
        *cases, (last, condition) = value.args
        if condition != sympy.true:
            raise refusal(
                "a Piecewise has no value where none of its conditions holds", "End it with (value, True)"
            )
        text = self._print(last)
        for then, condition in reversed(cases):
            text = f"where({self._condition(condition)}, {self._print(then)}, {text})"
        return str(text)

    def _condition(self, condition: Expr) -> str:
        """Write a condition without brackets, so as alternatives that each need all of their comparisons."""
        alternatives = map(sympy.And.make_args, sympy.Or.make_args(sympy.to_dnf(sympy.to_nnf(condition))))
        return " or ".join(
            " and ".join(map(self._print, sympy.ordered(each)))
            for each in sorted(alternatives, key=sympy.default_sort_key)
        )

    def _print_Heaviside(self, value: Expr) -> str:
        return self._print_Piecewise(sympy.Piecewise((0, value.args[0] < 0), (1, True), evaluate=False))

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
