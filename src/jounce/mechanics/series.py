"""This element is a damper of any curve that acts through a spring, and so lags behind its stroke."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from jounce.mechanics.elements import Element, Stroke
from jounce.mechanics.system import Expr


@dataclass(frozen=True, kw_only=True)
class CurvedSeriesDamper(Element):
    """This stands for `scale` Maxwell elements, each moved through a lever of `ratio`. `stretch` is a state.

    `flow` gives the rate of the damper itself under the spring's force.
    """

    flow: Callable[[Expr], Expr]
    series_stiffness: Expr
    stretch: Expr
    ratio: Expr
    scale: Expr

    @property
    def _tension(self) -> Expr:
        return self.series_stiffness * self.stretch

    def force(self, at: Stroke) -> Expr:
        return self.scale * self.ratio * self._tension

    def stored(self, d: Expr) -> Expr:
        return self.scale * self._tension * self.stretch / 2

    def dissipated(self, at: Stroke, force: Expr) -> Expr:
        return self.scale * self._tension * self.flow(self._tension)

    def state_rates(self, at: Stroke) -> dict[Expr, Expr]:
        return {self.stretch: self.ratio * at.rate - self.flow(self._tension)}
