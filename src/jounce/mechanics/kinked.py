"""These elements' forces are piecewise linear. Solvers step across their kinks, which are not events."""

from __future__ import annotations

from dataclasses import dataclass

from jounce.mechanics.elements import Dissipative, Element, Stroke
from jounce.mechanics.system import Area, Blended, Expr, Lookup, Select, greatest, least


@dataclass(frozen=True, kw_only=True)
class Stop(Element):
    """A stop is a spring that acts beyond `gap`, on the side of zero that `sign` gives."""

    gap: Expr
    sign: int
    stiffness: Expr

    def _beyond(self, d: Expr) -> Expr:
        return least(d + self.gap, 0) if self.sign < 0 else greatest(d - self.gap, 0)

    def clearance(self, d: Expr) -> Expr:
        """Return how far it is from acting, which is negative while it does."""
        return self.gap - self.sign * d

    def force(self, at: Stroke) -> Expr:
        return self.stiffness * self._beyond(at.d)

    def stored(self, d: Expr) -> Expr:
        return self.stiffness * self._beyond(d) ** 2 / 2


@dataclass(frozen=True, kw_only=True)
class TableStop(Stop):
    """The size of its force is `stiffness` times a table of how far it is pressed in."""

    table: Expr

    def force(self, at: Stroke) -> Expr:
        return self.sign * self.stiffness * Lookup(self.table, self.sign * self._beyond(at.d))

    def stored(self, d: Expr) -> Expr:
        return self.stiffness * Area(self.table, self.sign * self._beyond(d))


@dataclass(frozen=True, kw_only=True)
class TableSpring(Element):
    """This stands for `scale` springs that follow a table, each moved through a lever of `ratio`."""

    table: Expr
    ratio: Expr
    scale: Expr

    def force(self, at: Stroke) -> Expr:
        return self.scale * self.ratio * Lookup(self.table, self.ratio * at.d)

    def stored(self, d: Expr) -> Expr:
        return self.scale * Area(self.table, self.ratio * d)


@dataclass(frozen=True, kw_only=True)
class TableDamper(Dissipative):
    table: Expr
    ratio: Expr
    scale: Expr

    def force(self, at: Stroke) -> Expr:
        return self.scale * self.ratio * Lookup(self.table, self.ratio * at.rate)


@dataclass(frozen=True, kw_only=True)
class AdjustableDamper(TableDamper):
    """Its table is a stack of curves, and it has one place among them for `closing` and one for `opening`."""

    closing: Expr
    opening: Expr

    def force(self, at: Stroke) -> Expr:
        setting = Select(at.rate, self.closing, self.opening)
        return self.scale * self.ratio * Blended(self.table, self.ratio * at.rate, setting)


@dataclass(frozen=True, kw_only=True)
class KneeDamper(Dissipative):
    """`closing` and `opening` each hold the slopes below and above the speed `knee`."""

    closing: tuple[Expr, ...]
    opening: tuple[Expr, ...]
    knee: Expr
    scale: Expr

    def force(self, at: Stroke) -> Expr:
        def one_way(slopes: tuple[Expr, ...], up_to_the_knee: Expr) -> Expr:
            return slopes[1] * at.rate + (slopes[0] - slopes[1]) * up_to_the_knee

        closing = one_way(self.closing, greatest(at.rate, -self.knee))
        return self.scale * Select(at.rate, closing, one_way(self.opening, least(at.rate, self.knee)))


@dataclass(frozen=True, kw_only=True)
class Skyhook(Dissipative):
    """The force is `scale` times the nearest to `wanted` that a rate between `least` and `most` can give."""

    wanted: Expr
    least: Expr
    most: Expr
    scale: Expr

    def force(self, at: Stroke) -> Expr:
        soft, firm = self.least * at.rate, self.most * at.rate
        closing = least(greatest(self.wanted, firm), soft)
        return self.scale * Select(at.rate, closing, least(greatest(self.wanted, soft), firm))


@dataclass(frozen=True, kw_only=True)
class PreloadedContact(Element):
    """A spring and damper push with `preload` at d = 0, and never pull. The force is counted from there."""

    stiffness: Expr
    damping: Expr
    preload: Expr

    def _compressed(self, d: Expr) -> Expr:
        return least(d, self.preload / self.stiffness)

    def grip(self, at: Stroke) -> Expr:
        """Return a force that is positive while it pushes. Unlike the push, it goes on smoothly below zero."""
        return self.preload - self.stiffness * at.d - greatest(self.damping * at.rate, 0)

    def force(self, at: Stroke) -> Expr:
        elastic = self.stiffness * at.d
        return Select(
            elastic - self.preload, least(elastic + self.damping * at.rate, self.preload), self.preload
        )

    def stored(self, d: Expr) -> Expr:
        return self.stiffness * self._compressed(d) ** 2 / 2 + self.preload * (d - self._compressed(d))

    def dissipated(self, at: Stroke, force: Expr) -> Expr:
        return (force - least(self.stiffness * at.d, self.preload)) * at.rate

    def impulse(self, before: Expr, after: Expr) -> Expr:
        return self.damping * least(self._compressed(after) - self._compressed(before), 0)
