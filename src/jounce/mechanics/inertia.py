"""This module solves linear systems with the mass matrix, as straight-line code."""

from __future__ import annotations

from collections.abc import Sequence

import sympy

from jounce.mechanics.system import Definitions, Expr


class Inertia:
    """This factors a mass matrix as L·D·Lᵀ. Every entry is a definition, so nothing swells; zeros drop out."""

    def __init__(self, matrix: Sequence[Sequence[Expr]], definitions: Definitions) -> None:
        self._name = definitions.name
        self.matrix = [[self._name("mass", entry) for entry in row] for row in matrix]
        self._lower: list[dict[int, Expr]] = []  # each row's entries that are not zero
        self._inverse_pivots: list[Expr] = []
        for i, row in enumerate(self.matrix):
            scaled = self._forward(row[:i])
            pairs = zip(scaled, self._inverse_pivots, strict=True)
            lower = [a if a is sympy.S.Zero else self._name("factor", a * b) for a, b in pairs]
            pivot = row[i] - dot(lower, scaled)
            self._lower.append({j: factor for j, factor in enumerate(lower) if factor is not sympy.S.Zero})
            self._inverse_pivots.append(self._name("inverse_pivot", 1 / pivot))

    def solve(self, loads: Sequence[Expr], label: str) -> list[Expr]:
        """Return M⁻¹·loads."""
        solution = self._forward(loads)
        for i in reversed(range(len(solution))):
            coupled = sympy.Add(*(row[i] * solution[j] for j, row in enumerate(self._lower) if i in row))
            solution[i] = self._name(label, solution[i] * self._inverse_pivots[i] - coupled)
        return solution

    def _forward(self, loads: Sequence[Expr]) -> list[Expr]:
        solved: list[Expr] = []
        for load, lower in zip(loads, self._lower, strict=True):
            coupled = [factor * solved[j] for j, factor in lower.items()]
            solved.append(self._name("load", load - sympy.Add(*coupled) if coupled else load))
        return solved


def dot(left: Sequence[Expr], right: Sequence[Expr]) -> Expr:
    zero = sympy.S.Zero
    return sympy.Add(*(a * b for a, b in zip(left, right, strict=True) if a is not zero and b is not zero))
