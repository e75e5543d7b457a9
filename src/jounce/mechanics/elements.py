"""A force element acts along one deflection d(q, u) with a force F, which is positive in tension.

Its generalized force is −F·∂d/∂q, and its power balances: F·ḋ = rate of `stored` + `dissipated` − `supplied`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

import sympy

from jounce.mechanics.layout import SwitchKind
from jounce.mechanics.system import Expr, Select, least


@dataclass(frozen=True)
class Stroke:
    """A stroke is an element's deflection `d` and its `rate`. `mode` is None when events are off.

    `hold` is the push, along d, that keeps the element from moving.
    """

    d: Expr
    rate: Expr
    mode: Expr | None = None
    hold: Expr = 0


@dataclass(frozen=True, kw_only=True)
class Element:
    along: Expr
    name: str
    switch: ClassVar[SwitchKind | None] = None

    def force(self, at: Stroke) -> Expr:
        raise NotImplementedError

    def stored(self, d: Expr) -> Expr:
        return 0

    def dissipated(self, at: Stroke, force: Expr) -> Expr:
        return 0

    def supplied(self, at: Stroke) -> Expr:
        return 0

    def impulse(self, before: Expr, after: Expr) -> Expr:
        """Return ∫F dt while the deflection jumps."""
        return 0

    def state_rates(self, at: Stroke) -> dict[Expr, Expr]:
        """Return the rate of each internal state that it has."""
        return {}

    def state_jumps(self, before: Expr, after: Expr) -> dict[Expr, Expr]:
        """Return how far its internal states jump with the deflection."""
        return {}

    def watched(self, at: Stroke) -> tuple[Expr, Expr]:
        """Return what the engine needs, beside d and its rate, to choose a switch's mode."""
        return 0, 0

    def rated(self, at: Stroke) -> tuple[Expr, Expr]:
        """Return a switch's own values, for checking that they make sense."""
        return self.watched(at)


@dataclass(frozen=True, kw_only=True)
class Spring(Element):
    stiffness: Expr

    def force(self, at: Stroke) -> Expr:
        return self.stiffness * at.d

    def stored(self, d: Expr) -> Expr:
        return self.stiffness * d**2 / 2


class Dissipative(Element):
    """A dissipative element turns all the work that is done on it into heat."""

    def dissipated(self, at: Stroke, force: Expr) -> Expr:
        return force * at.rate


@dataclass(frozen=True, kw_only=True)
class Damper(Dissipative):
    damping: Expr

    def force(self, at: Stroke) -> Expr:
        return self.damping * at.rate

    def impulse(self, before: Expr, after: Expr) -> Expr:
        return self.damping * (after - before)


@dataclass(frozen=True, kw_only=True)
class SeriesDamper(Element):
    """A damper acts through a spring of `series_stiffness`, whose `stretch` is a state: a Maxwell element."""

    damping: Expr
    series_stiffness: Expr
    stretch: Expr

    def force(self, at: Stroke) -> Expr:
        return self.series_stiffness * self.stretch

    def flow(self, force: Expr) -> Expr:
        """Return the rate of the damper itself under a force."""
        return force / self.damping

    def stored(self, d: Expr) -> Expr:
        return self.series_stiffness * self.stretch**2 / 2

    def dissipated(self, at: Stroke, force: Expr) -> Expr:
        return force * self.flow(force)

    def state_rates(self, at: Stroke) -> dict[Expr, Expr]:
        return {self.stretch: at.rate - self.flow(self.force(at))}

    def state_jumps(self, before: Expr, after: Expr) -> dict[Expr, Expr]:
        return {self.stretch: after - before}


@dataclass(frozen=True, kw_only=True)
class Force(Element):
    """An applied force is positive along the deflection."""

    value: Expr

    def force(self, at: Stroke) -> Expr:
        return -self.value

    def supplied(self, at: Stroke) -> Expr:
        return self.value * at.rate


@dataclass(frozen=True, kw_only=True)
class Friction(Dissipative):
    """Coulomb friction has a `sliding` and a `static` force."""

    sliding: Expr
    static: Expr
    switch = "friction"

    def force(self, at: Stroke) -> Expr:
        if at.mode is None:
            opposing = Select(at.hold, self.sliding, -self.sliding)
            at_rest = Select(self.static - Select(at.hold, -at.hold, at.hold), opposing, -at.hold)
            return Select(at.rate, -self.sliding, Select(-at.rate, self.sliding, at_rest))
        return at.mode * Select(at.mode**2 - 2, self.sliding, self.static / 2) - at.hold

    def watched(self, at: Stroke) -> tuple[Expr, Expr]:
        return self.sliding, self.static


@dataclass(frozen=True, kw_only=True)
class Contact(Element):
    """A contact is a spring and damper that act while d < 0, and push but never pull."""

    stiffness: Expr
    damping: Expr
    switch = "contact"

    def law(self, at: Stroke) -> Expr:
        return self.stiffness * at.d + self.damping * at.rate

    def grip(self, at: Stroke) -> Expr:
        """Return a force that is positive while the law applies to a compressed contact."""
        return -self.law(at)

    def force(self, at: Stroke) -> Expr:
        if at.mode is None:
            return Select(at.d, Select(-self.grip(at), self.law(at), 0), 0)
        return Select(at.mode * (at.mode - 2), self.law(at), 0)

    def stored(self, d: Expr) -> Expr:
        return self.stiffness * least(d, 0) ** 2 / 2

    def dissipated(self, at: Stroke, force: Expr) -> Expr:
        # A clamped contact springs back on its own, and what it stored is lost.
        compressed = at.d if at.mode is None else -at.mode
        return Select(compressed, (force - self.stiffness * at.d) * at.rate, 0)

    def impulse(self, before: Expr, after: Expr) -> Expr:
        return least(self.damper_impulse(least(before, 0), least(after, 0)), 0)

    def damper_impulse(self, before: Expr, after: Expr) -> Expr:
        return self.damping * (after - before)

    def watched(self, at: Stroke) -> tuple[Expr, Expr]:
        return self.grip(at), 0

    def rated(self, at: Stroke) -> tuple[Expr, Expr]:
        return self.stiffness, self.damping


class KelvinVoigt(Contact):
    """This is the classic contact, whose damper pulls as the body leaves."""

    def grip(self, at: Stroke) -> Expr:
        return sympy.S.One

    def impulse(self, before: Expr, after: Expr) -> Expr:
        return self.damper_impulse(least(before, 0), least(after, 0))


class HuntCrossley(Contact):
    """The force is k·depth·(1 + α·the depth's rate), with `damping` as α, and so starts from zero."""

    def law(self, at: Stroke) -> Expr:
        return self.stiffness * at.d * self.grip(at)

    def grip(self, at: Stroke) -> Expr:
        return 1 - self.damping * at.rate

    def damper_impulse(self, before: Expr, after: Expr) -> Expr:
        return self.stiffness * self.damping * (before**2 - after**2) / 2


CONTACT_LAWS: dict[str, type[Contact]] = {
    "push_only": Contact,
    "kelvin_voigt": KelvinVoigt,
    "hunt_crossley": HuntCrossley,
}


@dataclass(frozen=True, kw_only=True)
class Impact(Element):
    """An impact is a rigid stop that keeps d ≥ 0."""

    restitution: Expr
    switch = "impact"

    def force(self, at: Stroke) -> Expr:
        return -at.hold

    def watched(self, at: Stroke) -> tuple[Expr, Expr]:
        return self.restitution, 0
