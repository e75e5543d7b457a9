"""The printer writes expressions as a textbook does: parameters before variables, and a positive term first."""

from __future__ import annotations

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass

import sympy

from jounce.derivation.tidying import size
from jounce.display import Equation
from jounce.mechanics.system import Area, Blended, Expr, Interpolated, Lookup, Select
from jounce.report.mathematics import pieces

# In names and functions. Past the first, an expression is not written out.
LONGEST, _LONGEST_FRACTION = 1_000, 16
_FUNCTION_NAMES = {"asin": "arcsin", "acos": "arccos", "atan": "arctan", "log": "ln", "sign": "sgn"}


@dataclass(frozen=True)
class Printer:
    """A printer typesets expressions. Its `symbols` are in the order of a product, the `varying` ones last."""

    symbols: Mapping[str, Equation]
    varying: frozenset[str]

    def __call__(self, value: Expr) -> Equation:
        value = sympy.S(value)
        if size(value) > LONGEST:
            return pieces.word(f"[too long to print: {size(value):,} symbols]")
        return self._sum(value)

    def in_turn(self, first: Expr, *others: Expr) -> Equation:
        """Typeset the sum of several expressions, with the terms of each kept together."""
        if size(whole := sympy.Add(first, *others)) > LONGEST:
            return self(whole)
        return pieces.row(self._sum(first), *(self._sum(part, follows=True) for part in others if part != 0))

    def quotient(self, above: Expr, below: Expr) -> Equation:
        if size(above) <= _LONGEST_FRACTION:
            return self(above / below)
        return pieces.row(self(1 / below), pieces.TIMES, pieces.bracketed(self(above)))

    def _sum(self, value: Expr, *, follows: bool = False) -> Equation:
        varying = {name for name in value.free_symbols if name.name in self.varying}
        ordered = sorted(sympy.Add.make_args(value), key=self._place_in_sum)
        terms = [_with_fewer_signs(term, varying) for term in ordered]
        terms.insert(0, terms.pop(next((i for i, term in enumerate(terms) if not _is_negative(term)), 0)))
        parts = []
        for index, term in enumerate(terms, follows):
            if _is_negative(term):
                parts.append(pieces.MINUS if index else pieces.NEGATIVE)
            elif index:
                parts.append(pieces.PLUS)
            parts.append(self._product(term))
        return pieces.row(*parts)

    def _product(self, value: Expr) -> Equation:
        """Typeset a product without its sign."""
        coefficient, rest = value.as_coeff_Mul()
        coefficient = abs(coefficient)
        top, bottom = (coefficient.p, coefficient.q) if coefficient.is_Rational else (coefficient, 1)
        factors = sorted((f for f in sympy.Mul.make_args(rest) if f != 1), key=self._place_in_product)
        above = [sympy.S(top)] * (float(top) != 1) + [f for f in factors if not _is_reciprocal(f)]
        below = [sympy.S(bottom)] * (bottom != 1) + [f.base**-f.exp for f in factors if _is_reciprocal(f)]
        if not below:
            return self._factors(above)
        # A fraction cannot be broken across lines, so a long numerator stands behind it, as does m·v² behind ½.
        if above and (below == [bottom] or sum(map(size, above)) > _LONGEST_FRACTION) and rest != 1:
            numbers = [factor for factor in above if factor.is_Number]
            share = pieces.fraction(self._alone(numbers), self._alone(below))
            return pieces.row(share, pieces.TIMES, self._factors(above[len(numbers) :]))
        return pieces.fraction(self._alone(above), self._alone(below))

    def _alone(self, factors: list[Expr]) -> Equation:
        return self._sum(factors[0]) if len(factors) == 1 and factors[0].is_Add else self._factors(factors)

    def _factors(self, factors: list[Expr]) -> Equation:
        written = [self._factor(factor) for factor in factors] or [pieces.number(1)]
        written[:-1] = [pieces.bracketed(w) if w.text.startswith("{") else w for w in written[:-1]]
        has_words = any(self._is_word(factor.as_base_exp()[0]) for factor in factors)
        return pieces.joined(pieces.DOT if has_words else pieces.TIMES, written)

    def _is_word(self, value: Expr) -> bool:
        return bool(value.is_Symbol and re.match(r"[^\W_]{2}", self._factor(value).text))

    def _factor(self, value: Expr) -> Equation:
        if value.is_Symbol:
            return self.symbols.get(value.name) or pieces.word(value.name)
        if value is sympy.pi:
            return pieces.letter("π")
        if value is sympy.E:
            return self._call("exp", sympy.S.One)
        if value.is_Number and value >= 0 and (value.is_Integer or value.is_Float):
            return pieces.number(float(value))
        if value.is_Add or value.is_Mul or value.is_Number or _is_reciprocal(value):
            return pieces.bracketed(self._sum(value))
        if value.is_Pow:
            return self._power(*value.args)
        if isinstance(value, Select):
            return self._select(value)
        if isinstance(value, Blended):
            return self._interpolated(Interpolated(value.args[0], 1, 0, 0, *value.args[1:]))
        if isinstance(value, Interpolated):
            return self._interpolated(value)
        if isinstance(value, Lookup | Area):
            table, at = value.args
            written = pieces.row(self._factor(table), pieces.bracketed(self._sum(at)))
            return written if isinstance(value, Lookup) else self._call("area", table, at)
        if isinstance(value, sympy.Abs):
            return pieces.magnitude(self._sum(value.args[0]))
        name = _FUNCTION_NAMES.get(type(value).__name__, type(value).__name__)
        return self._call(name, *value.args) if value.args else pieces.word(str(value))

    def _interpolated(self, value: Expr) -> Equation:
        """Write f(x), f′(x), or for a surface ∂₁f(x, y)."""
        name, orders = self._factor(value.args[0]), list(map(int, value.orders))
        if len(orders) > 1:
            slopes = (pieces.indexed(pieces.PARTIAL, pieces.number(axis)) for axis in (1, 2))
            name = pieces.row(
                *(slope for slope, order in zip(slopes, orders, strict=True) for _ in range(order)), name
            )
        else:
            name = pieces.primed(name, orders[0])
        return pieces.row(name, pieces.bracketed(pieces.joined(pieces.COMMA, map(self._sum, value.point))))

    def _power(self, base: Expr, exponent: Expr) -> Equation:
        if exponent == sympy.S.Half:
            return pieces.root(self._sum(base))
        if isinstance(base, sympy.sin | sympy.cos | sympy.tan) and exponent.is_Integer:
            name = pieces.raised(pieces.function(type(base).__name__), self._sum(exponent))
            return pieces.row(name, pieces.bracketed(self._sum(base.args[0])))
        is_simple = base.is_Symbol or base.is_Add or base.is_Integer or base is sympy.pi
        written = self._factor(base) if is_simple else pieces.bracketed(self._sum(base))
        return pieces.raised(written, self._sum(exponent))

    def _call(self, name: str, *arguments: Expr) -> Equation:
        inside = pieces.joined(pieces.COMMA, map(self._sum, arguments))
        return pieces.row(pieces.function(name), pieces.bracketed(inside))

    def _select(self, value: Expr) -> Equation:
        test, negative, otherwise = value.args
        if (negative, otherwise) == (-test, test):
            return pieces.magnitude(self._sum(test))
        if (negative, otherwise) == (-1, Select(-test, 1, 0)):
            return self._call("sgn", test)
        for name, difference in (("min", negative - otherwise), ("max", otherwise - negative)):
            if test == difference:
                return self._call(name, negative, otherwise)
        tests = [test]
        while isinstance(negative, Select) and negative.args[2] == otherwise:
            inner, negative, _ = negative.args
            tests.append(inner)
        condition = pieces.joined(pieces.phrase("and"), map(self._below_zero, tests))
        return pieces.cases([(self._sum(negative), condition)], self._sum(otherwise))

    def _below_zero(self, test: Expr) -> Equation:
        constant = sympy.Add(*(term for term in sympy.Add.make_args(test) if not self._varies(term)))
        constant, rest = (constant, test - constant) if self._varies(test) else test.as_coeff_Add()
        if all(map(_is_negative, sympy.Add.make_args(rest))):
            return pieces.row(self._sum(-rest), pieces.GREATER, self._sum(constant))
        return pieces.row(self._sum(rest), pieces.LESS, self._sum(-constant))

    def _ranks(self, value: Expr) -> list[int]:
        names = {symbol.name for symbol in value.free_symbols}
        return [rank for rank, name in enumerate(self.symbols) if name in names]

    def _varies(self, value: Expr) -> bool:
        return any(symbol.name in self.varying for symbol in value.free_symbols)

    def _place_in_product(self, factor: Expr) -> tuple[object, ...]:
        base = factor.as_base_exp()[0]
        # Sums of parameters lead, sums of variables follow the bare ones, and an acceleration ends it.
        shape = 2 if base.is_Function else int(base.is_Add == self._varies(base))
        shape += 3 * (base.is_Symbol and base.name.endswith(".rate"))
        rank = self._ranks(base), sympy.default_sort_key(factor)
        return not factor.is_number, self._varies(base), shape, *rank

    def _place_in_sum(self, term: Expr) -> tuple[object, ...]:
        """Rank a term by the variables that stand bare in it, a square counting twice; constants come last."""
        powers = (factor.as_base_exp() for factor in sympy.Mul.make_args(term))
        bare = [(base, power) for base, power in powers if base.is_Symbol and self._varies(base)]
        leading = sorted(rank for base, power in bare for rank in self._ranks(base) * (1 + (power != 1)))
        ranks = self._ranks(term)
        variables = [rank for rank in ranks if rank >= len(self.symbols) - len(self.varying)]
        return not variables, leading or variables, ranks, sympy.default_sort_key(term)


def _with_fewer_signs(term: Expr, varying: Set[Expr]) -> Expr:
    """Rewrite −(a − b)·x as (b − a)·x and (−a − b)·x as −(a + b)·x, and move a minus into cases."""
    coefficient, rest = term.as_coeff_Mul()
    factors = list(sympy.Mul.make_args(rest))
    for index, factor in enumerate(factors):
        if factor.is_Add and all(map(_is_negative, factor.args)):
            coefficient, factors[index] = -coefficient, -factor
    if coefficient == -1 and isinstance(rest, Select):
        return _negated(rest)
    for index, factor in enumerate(factors):
        is_difference = factor.is_Add and len(factor.args) == 2 and any(map(_is_negative, factor.args))
        if coefficient < 0 and is_difference and not factor.free_symbols & varying:
            coefficient, factors[index] = -coefficient, -factor
    return sympy.Mul(coefficient, *factors, evaluate=False) if term.is_Mul else term


def _negated(value: Expr) -> Expr:
    return Select(value.args[0], *map(_negated, value.args[1:])) if isinstance(value, Select) else -value


def _is_negative(term: Expr) -> bool:
    return bool(term.as_coeff_Mul()[0].is_negative)


def _is_reciprocal(factor: Expr) -> bool:
    return bool(factor.is_Pow and factor.exp.is_Number and factor.exp < 0)
