"""This module makes expressions short enough to read, with a bounded amount of work.

The bound counts multiplications and not seconds, so the outcome is the same on every machine.
"""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Collection

import sympy

from jounce.mechanics.system import Expr

# Products of two terms that may be formed for one expression, and for all of a model's.
_EACH, _IN_ALL = 4_000, 12_000
_LARGEST = 10_000


@functools.lru_cache(maxsize=2**14)
def size(value: Expr) -> int:
    """Count the names and functions that it takes to write an expression."""
    return int(value.is_Symbol or value.is_Function) + sum(map(size, value.args))


class _TooMuchWork(Exception):
    pass


class Tidier:
    """This multiplies out, turns products of sines and cosines into sums, and gathers the terms by `variables`."""

    def __init__(self, variables: Collection[Expr]) -> None:
        self._variables = frozenset(variables)
        self._work = self._limit = 0

    def __call__(self, value: Expr) -> Expr:
        """Return the shortest form found, which may be the one given."""
        return self.shortest(sympy.S(value), self.expansions(value))

    def shortest(self, value: Expr, gathered: list[Expr]) -> Expr:
        shortest = min([value, *gathered], key=size)
        # Only where it pays well, since the terms are easier to recognize apart.
        return min(
            [shortest, *map(self._regathered, gathered)],
            key=lambda v: size(v) * (1 if v is shortest else 1.3),
        )

    def expansions(self, value: Expr) -> list[Expr]:
        """Return an expression's forms when multiplied out and gathered, or none if that is too much work."""
        value = sympy.S(value)
        if value.is_Atom or size(value) > _LARGEST:
            return []
        self._limit = min(self._work + _EACH, _IN_ALL)
        try:
            flat = self._flat(value)
            forms = [flat, *(self._flat(form, join_waves=False) for form in _with_squares(flat))]
        except _TooMuchWork:
            return []
        return list(map(self._gathered, forms))

    def _flat(self, value: Expr, *, join_waves: bool = True) -> Expr:
        if value.is_Add:
            return sympy.Add(*(self._flat(term, join_waves=join_waves) for term in value.args))
        if value.is_Mul:
            factors = [self._flat(factor, join_waves=join_waves) for factor in value.args]
        elif value.is_Pow and value.exp.is_Integer and 1 < value.exp <= 8:
            factors = [self._flat(value.base, join_waves=join_waves)] * int(value.exp)
        else:
            return value
        product, *others = sorted(factors, key=lambda factor: len(sympy.Add.make_args(factor)))
        for factor in others:
            left, right = sympy.Add.make_args(product), sympy.Add.make_args(factor)
            if self._work + len(left) * len(right) > self._limit:
                raise _TooMuchWork
            self._work += len(left) * len(right)
            product = sympy.Add(*(_times(a, b) if join_waves else a * b for a in left for b in right))
        return product

    def _gathered(self, flat: Expr) -> Expr:
        coefficients = defaultdict(list)
        for term in sympy.Add.make_args(flat):
            factors = sympy.Mul.make_args(term)
            varying = [factor for factor in factors if factor.free_symbols & self._variables]
            coefficients[sympy.Mul(*varying)].append(sympy.Mul(*(f for f in factors if f not in varying)))
        return sympy.Add(*(sympy.Mul(*_factors(terms), varying) for varying, terms in coefficients.items()))

    def _regathered(self, gathered: Expr) -> Expr:
        """Join terms that differ only in their bare variables, as in a·sin(x)·(2·u·v + v²)."""
        bare = defaultdict(list)
        for term in sympy.Add.make_args(gathered):
            factors = sympy.Mul.make_args(term)
            own = [f for f in factors if f.is_Number or f.as_base_exp()[0] in self._variables]
            bare[sympy.Mul(*(f for f in factors if f not in own))].append(sympy.Mul(*own))
        return sympy.Add(*(sympy.Mul(*_factors(terms), shared) for shared, terms in bare.items()))


def _factors(terms: list[Expr]) -> tuple[Expr, ...]:
    """Split a sum of terms into what they share and the rest."""
    if len(terms) == 1:
        return (terms[0],)
    return tuple(sympy.Mul.make_args(sympy.gcd_terms(terms, fraction=False)))


def _times(left: Expr, right: Expr) -> Expr:
    """Multiply two terms, each with at most one sine or cosine, into a sum of such terms."""
    first, second = _wave(left), _wave(right)
    if first is None or second is None:
        return left * right
    half = left / first * (right / second) / 2
    if first.func is sympy.cos:
        first, second = second, first
    (a,), (b,) = first.args, second.args
    if first.func is not second.func:
        return half * sympy.sin(a - b) + half * sympy.sin(a + b)
    return half * sympy.cos(a - b) + (1 if first.func is sympy.cos else -1) * half * sympy.cos(a + b)


def _wave(term: Expr) -> Expr | None:
    return next((f for f in sympy.Mul.make_args(term) if isinstance(f, sympy.sin | sympy.cos)), None)


def _with_squares(flat: Expr) -> list[Expr]:
    """Rewrite each cos 2a as a square of sin a, and of cos a, which may cancel a constant beside it."""
    halves = {w: w.args[0] / 2 for w in flat.atoms(sympy.cos) if w.args[0].as_content_primitive()[0] == 2}
    if not halves:
        return []
    return [
        flat.xreplace({wave: 1 - 2 * sympy.sin(angle) ** 2 for wave, angle in halves.items()}),
        flat.xreplace({wave: 2 * sympy.cos(angle) ** 2 - 1 for wave, angle in halves.items()}),
    ]
