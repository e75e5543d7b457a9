"""A system holds first-order equations in SymPy, from which code is generated."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import sympy

from jounce.mechanics.layout import ENERGY_CHANNELS, Layout

Expr: TypeAlias = Any  # SymPy has no usable type information


def symbol(name: str) -> Expr:
    return sympy.Symbol(name, real=True)


def symbols(names: str) -> tuple[Expr, ...]:
    return tuple(symbol(name) for name in names.split())


# A dot keeps these apart from any name that a user can choose.
TIME = symbol("t")
DISSIPATED, WORK = symbols("ledger.dissipated ledger.work")


class Select(sympy.Function):  # type: ignore[misc]
    """Select(test, a, b) is a where test < 0, else b: a kink, which solvers step across."""

    is_real = True

    @classmethod
    def eval(cls, test: Expr, negative: Expr, otherwise: Expr) -> Expr:
        if test.is_number:
            return negative if test < 0 else otherwise
        return negative if negative == otherwise else None

    def _eval_derivative(self, variable: Expr) -> Expr:
        test, negative, otherwise = self.args
        return Select(test, negative.diff(variable), otherwise.diff(variable))

    def _eval_rewrite_as_Piecewise(self, test: Expr, negative: Expr, otherwise: Expr, **_: object) -> Expr:
        return sympy.Piecewise((negative, test < 0), (otherwise, True))


def least(a: Expr, b: Expr) -> Expr:
    return Select(a - b, a, b)


def greatest(a: Expr, b: Expr) -> Expr:
    return Select(a - b, b, a)


class Lookup(sympy.Function):  # type: ignore[misc]
    """Lookup(table, x) is a table's value at x. Its points are joined by straight lines, so it has kinks."""

    is_real = True


class Interpolated(Lookup):
    """Interpolated(table, degree, *orders, *point) is a table's value at a point, or a derivative of it.

    The table is a polynomial of this degree between its points. `orders` counts the derivatives along each axis.
    """

    @classmethod
    def eval(cls, table: Expr, degree: Expr, *rest: Expr) -> Expr:
        return sympy.S.Zero if max(rest[: len(rest) // 2]) > degree else None

    @property
    def orders(self) -> tuple[Expr, ...]:
        return tuple(self.args[2 : 1 + len(self.args) // 2])

    @property
    def point(self) -> tuple[Expr, ...]:
        return tuple(self.args[1 + len(self.args) // 2 :])

    def fdiff(self, argindex: int = 1) -> Expr:
        axis = argindex - 3 - len(self.orders)
        orders = (order + int(index == axis) for index, order in enumerate(self.orders))
        return Interpolated(*self.args[:2], *orders, *self.point) if axis >= 0 else sympy.S.Zero


class Blended(Lookup):
    """Blended(stack, x, place) is the value at x of a stack of curves, at a place among them counted from zero."""


class Area(sympy.Function):  # type: ignore[misc]
    """Area(table, x) is the integral of Lookup(table, ·) from zero to x."""

    is_real = True

    def fdiff(self, argindex: int = 2) -> Expr:
        return Lookup(*self.args) if argindex == 2 else sympy.S.Zero


class Definitions:
    """Definitions name intermediate values, which keeps expressions small and the generated source readable."""

    def __init__(self) -> None:
        self.values: dict[Expr, Expr] = {}
        self._names: dict[Expr, Expr] = {}

    def name(self, label: str, value: Expr) -> Expr:
        value = sympy.S(value)
        if value.is_Atom:
            return value
        if value not in self._names:
            self._names[value] = symbol(f"{label}.{len(self.values)}")
            self.values[self._names[value]] = value
        return self._names[value]


@dataclass(frozen=True)
class System:
    """`states` and `external` are the x and u of `layout`; any other symbol is a definition or a parameter.

    Every system has the functions `derivative` and `channels`. The engine also uses, where present:

        jump            x just after the inputs have jumped
        after_step      x as corrected at the end of each step
        clocks          per clock: the time of its first tick, and its period. Both depend on parameters alone
        deliver         x once the delayed outputs of sampled controllers have arrived
        update          x once sampled controllers have taken their readings
        switches        per switch: deflection, its rate, and two values that depend on the kind
        constraints     per switch: J = ∂d/∂q, M⁻¹Jᵀ, and d̈ − J·q̈
        ratings         per such element, also when events are off: deflection, and two values to check
        mass            M, row by row
        momenta, velocities, momentum_rates      for stepping in canonical coordinates

    Where any clock ticks, a step ends, and x passes through `jump`, `deliver` and `update` in that order. The ticks
    are the last entries of u. Between ticks the states that those two change have a rate of zero.
    """

    layout: Layout
    states: tuple[Expr, ...]
    external: tuple[Expr, ...]
    definitions: Mapping[Expr, Expr]
    functions: Mapping[str, Sequence[Expr]]


def energy_channels(kinetic: Expr, gravity: Expr, elastic: Expr) -> dict[str, Expr]:
    mechanical = kinetic + gravity + elastic
    total = mechanical + DISSIPATED - WORK
    values = (kinetic, gravity + elastic, gravity, elastic, mechanical, DISSIPATED, WORK, total)
    return dict(zip(ENERGY_CHANNELS, values, strict=True))


def first_order(
    *,
    rates: Mapping[Expr, Expr],
    kinetic: Expr,
    channels: Mapping[str, Expr],
    hidden: int = 0,
    after_step: Mapping[Expr, Expr] | None = None,
) -> System:
    """Return an unforced, conservative system given as each state's rate. The last `hidden` states start at zero."""
    states = (*rates, DISSIPATED, WORK)
    outputs = {**channels, **energy_channels(kinetic, 0, 0)}
    functions = {"derivative": [*rates.values(), 0, 0], "channels": list(outputs.values())}
    if after_step:
        functions["after_step"] = [after_step.get(state, state) for state in states]
    layout = Layout(
        states=tuple(state.name for state in states[: len(rates) - hidden]),
        hidden=hidden,
        coordinates=0,
        inputs=(),
        switches=(),
        channels=tuple(outputs),
        linear=False,
        kinked=False,
    )
    return System(layout, states, (TIME,), {}, functions)
