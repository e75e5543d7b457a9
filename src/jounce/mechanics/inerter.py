"""An inerter's force is its inertance times its deflection's acceleration, so it is a term of the kinetic energy."""

from __future__ import annotations

from dataclasses import dataclass, replace

import sympy

from jounce.mechanics.elements import Element
from jounce.mechanics.mechanism import Mechanism, push
from jounce.mechanics.system import Expr


@dataclass(frozen=True, kw_only=True)
class Inerter(Element):
    inertance: Expr


def absorb_inerters(mechanism: Mechanism) -> Mechanism:
    """Return the mechanism with its inerters moved into the kinetic energy, and their forces written out."""
    inerters = [element for element in mechanism.elements if isinstance(element, Inerter)]
    if not inerters:
        return mechanism
    rates = [(inerter, mechanism.rate(inerter.along)) for inerter in inerters]
    forces = {push(each.name): -each.inertance * mechanism.total_rate(rate) for each, rate in rates}
    return replace(
        mechanism,
        kinetic=sympy.Add(mechanism.kinetic, *(each.inertance * rate**2 / 2 for each, rate in rates)),
        elements=[element for element in mechanism.elements if element not in inerters],
        channels={name: sympy.S(value).xreplace(forces) for name, value in mechanism.channels.items()},
    )
