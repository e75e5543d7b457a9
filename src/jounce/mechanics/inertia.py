"""This module solves linear systems with the mass matrix, as straight-line code."""

from __future__ import annotations

from collections.abc import Sequence

from jounce.mechanics.system import Definitions, Expr


class Inertia:
    """This factors a mass matrix as L·D·Lᵀ. Every entry is a definition, so nothing swells; zeros drop out."""

    def __init__(self, matrix: Sequence[Sequence[Expr]], definitions: Definitions) -> None:
        self._name = definitions.name
        self.matrix = [[self._name("mass", entry) for entry in row] for row in matrix]
        self._lower: list[list[Expr]] = []
        self._inverse_pivots: list[Expr] = []
        for i, row in enumerate(self.matrix):
            scaled = self._forward(row[:i])
            lower = [self._name("factor", a * b) for a, b in zip(scaled, self._inverse_pivots, strict=True)]
            pivot = row[i] - dot(lower, scaled)
            self._lower.append(lower)
            self._inverse_pivots.append(self._name("inverse_pivot", 1 / pivot))

    def solve(self, loads: Sequence[Expr], label: str) -> list[Expr]:
        """Return M⁻¹·loads."""
        solution = self._forward(loads)
        for i in reversed(range(len(solution))):
            coupled = dot([row[i] for row in self._lower[i + 1 :]], solution[i + 1 :])
            solution[i] = self._name(label, solution[i] * self._inverse_pivots[i] - coupled)
        return solution

    def _forward(self, loads: Sequence[Expr]) -> list[Expr]:
        solved: list[Expr] = []
        for load, lower in zip(loads, self._lower, strict=True):
            solved.append(self._name("load", load - dot(lower, solved)))
        return solved


def dot(left: Sequence[Expr], right: Sequence[Expr]) -> Expr:
    return sum(a * b for a, b in zip(left, right, strict=True))
