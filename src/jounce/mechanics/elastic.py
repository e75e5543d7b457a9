"""This element is a spring of any law."""

from __future__ import annotations

from dataclasses import dataclass

from jounce.mechanics.elements import Element, Stroke
from jounce.mechanics.system import Expr


@dataclass(frozen=True, kw_only=True)
class Elastic(Element):
    """Its `tension` is the slope of its `energy` along its deflection. Both hold coordinates, and no input."""

    tension: Expr
    energy: Expr

    def force(self, at: Stroke) -> Expr:
        return self.tension

    def stored(self, d: Expr) -> Expr:
        return self.energy
