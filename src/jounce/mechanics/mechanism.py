"""A mechanism is a system written as energies and elements. It derives its own Lagrange's equations."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import sympy

from jounce.mechanics.elements import Element, Stroke
from jounce.mechanics.inertia import dot
from jounce.mechanics.system import TIME, Expr, symbol


def input_rate(value: Expr) -> Expr:
    return symbol(f"{value.name}_rate")


def acceleration(velocity: Expr) -> Expr:
    """Return the symbol that stands for the rate of a velocity, in a channel."""
    return symbol(f"{velocity.name}.rate")


def push(element: str) -> Expr:
    """Return the symbol that stands for the named element's force along its deflection, −F, in a channel."""
    return symbol(f"{element}_force")


@dataclass(frozen=True, kw_only=True)
class Mechanism:
    """M(q)·q̈ + coriolis(q, q̇) + gravity(q) = the elements' forces.

    `coordinates` maps each position to its velocity. `limits` maps the reason to stop a run to a value that
    must not turn negative. `terms` names what a derivation writes out only once: an element's deflection or one
    of its values, or the tension of all the elements along one deflection.

    `states` maps each first-order state to its rate. They hold no energy, and drive the mechanism as inputs do.
    A rate may hold accelerations and elements' forces, unless its state is in a deflection.
    """

    coordinates: Mapping[Expr, Expr]
    kinetic: Expr
    potential: Expr = sympy.S.Zero
    elements: Sequence[Element] = ()
    inputs: Sequence[Expr] = ()
    states: Mapping[Expr, Expr] = field(default_factory=dict)
    channels: Mapping[str, Expr] = field(default_factory=dict)
    limits: Mapping[str, Expr] = field(default_factory=dict)
    terms: Mapping[str, Expr] = field(default_factory=dict)
    conditions: Sequence[Expr] = ()  # the tests of those `Select`s at which a force may jump

    @cached_property
    def internal_rates(self) -> dict[Expr, Expr]:
        """Return the rates of all the internal states: its own `states`, and then those of its elements."""
        rates = dict(self.states)
        for element in self.elements:
            if element.state_rates(Stroke(element.along, sympy.S.Zero)):
                rates |= element.state_rates(Stroke(element.along, self.rate(element.along)))
        return {state: sympy.S(rate) for state, rate in rates.items()}

    @cached_property
    def momenta(self) -> list[Expr]:
        return _slopes(self.kinetic, self.coordinates.values())

    @cached_property
    def mass_matrix(self) -> list[list[Expr]]:
        velocities = list(self.coordinates.values())
        lower = [_slopes(p, velocities[: i + 1]) for i, p in enumerate(self.momenta)]
        return [[lower[max(i, j)][min(i, j)] for j in range(len(lower))] for i in range(len(lower))]

    @cached_property
    def coriolis(self) -> list[Expr]:
        """Return what d/dt(∂T/∂q̇) − ∂T/∂q holds beside M·q̈."""
        slopes = self.gradient(self.kinetic)
        return [self.rate(momentum) - slope for momentum, slope in zip(self.momenta, slopes, strict=True)]

    @cached_property
    def gravity(self) -> list[Expr]:
        return self.gradient(self.potential)

    def gradient(self, value: Expr) -> list[Expr]:
        return _slopes(value, self.coordinates)

    def rate(self, value: Expr) -> Expr:
        """Return the time derivative of a value, with the velocities held."""
        return _chain(value, self.coordinates) + self.driven_rate(value)

    def total_rate(self, value: Expr) -> Expr:
        """Return the whole time derivative of a value, which holds accelerations if the value holds velocities."""
        return self.rate(value) + _chain(value, {v: acceleration(v) for v in self.coordinates.values()})

    def driven_rate(self, value: Expr) -> Expr:
        """Return the part of `rate` that time, the inputs and the first-order states cause."""
        rates = {TIME: 1, **self.states}
        for signal in self.inputs:
            rates |= {signal: input_rate(signal), input_rate(signal): acceleration(input_rate(signal))}
        return _chain(value, rates)


class _Power(sympy.Function):  # type: ignore[misc]
    """SymPy differentiates bⁿ to n·bⁿ/b, which has no value at b = 0, where a contact begins."""

    def fdiff(self, argindex: int = 1) -> Expr:
        base, exponent = self.args
        return exponent * _Power(base, exponent - 1) if argindex == 1 else self * sympy.log(base)


@lru_cache(maxsize=4096)
def _slope(value: Expr, variable: Expr) -> Expr:
    if all(power.exp.is_number for power in sympy.S(value).atoms(sympy.Pow)):
        return sympy.diff(value, variable)
    guarded = value.replace(
        lambda part: part.is_Pow and not part.exp.is_number, lambda part: _Power(*part.args)
    )
    return guarded.diff(variable).replace(_Power, sympy.Pow)


def _slopes(value: Expr, variables: Iterable[Expr]) -> list[Expr]:
    """Differentiate only the terms that hold each variable, so that the work grows as a large model does."""
    terms: dict[Expr, list[Expr]] = {}
    for term in sympy.Add.make_args(sympy.S(value)):
        for name in term.free_symbols:
            terms.setdefault(name, []).append(term)
    zero = sympy.S.Zero
    return [
        sympy.Add(*(_slope(t, name) for t in terms[name])) if name in terms else zero for name in variables
    ]


def _chain(value: Expr, rates: Mapping[Expr, Expr]) -> Expr:
    return dot(_slopes(value, rates), list(rates.values()))
