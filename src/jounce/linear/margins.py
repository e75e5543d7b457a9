"""This module finds the stability margins of each loop, opened at its actuator while the others stay closed.

They follow from the sensitivity S, by which a signal added there comes out: the loop's gain is L = 1/S − 1.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.arrays import Complex, Floats, Mask
from jounce.errors import ResultWarning
from jounce.linear.linearize import Linear
from jounce.linear.modes import Spectrum
from jounce.linear.transfer import Drive, evaluated
from jounce.measures.family import Family
from jounce.mechanics.feedback import Controller
from jounce.models.description import Values
from jounce.study.setup import Setup

FAMILIES = (
    Family("gain_margin", "Gain margin", "."),
    Family("phase_margin", "Phase margin", "."),
    Family("delay_margin", "Delay margin", "."),
    Family("stability_margin", "Stability margin", "."),
)
KINDS = dict(
    zip((f.stem for f in FAMILIES), (units.NUMBER, units.ANGLE, units.TIME, units.NUMBER), strict=True)
)

_BEYOND = 1e4  # The search reaches this far past the slowest and the fastest pole,
_A_DECADE = 50  # with so many frequencies in a decade, and these beside each resonance, in half-widths.
_BESIDE_POLE = np.array([-8, -3, -1, -0.3, 0.3, 1, 3, 8])
_PARTS, _ROUNDS, _MOST_POINTS = 16, 9, 20_000
_IDLE = 1e-6  # A loop whose gain is never more than this does nothing.
_ROUNDOFF = 1e-8  # An L that is smaller than this, or larger than its inverse, has no phase to speak of.


@dataclass(frozen=True)
class Margins:
    """These are the margins of one loop, each None if the loop has no such crossing. Frequencies are in Hz.

    `gain_margin` is the factor nearest to 1 that puts the loop on the edge of stability, at `phase_crossover`.
    `phase_margin` is the smallest such lag, in radians, at `gain_crossover`; and `delay_margin` the least further
    delay. `stability_margin` is the least distance of L from −1.
    """

    gain_margin: float | None
    phase_crossover: float | None
    phase_margin: float | None
    gain_crossover: float | None
    delay_margin: float | None
    stability_margin: float


def margins_of(
    linear: Linear, found: Spectrum, controllers: Sequence[Controller], design: int = 0
) -> dict[str, Margins]:
    """Return the margins by driven input, or by output where a sampled controller shares its input with another."""
    poles = np.concatenate([found.poles[design].ravel(), found.real_poles[design]])
    poles, margins = poles[abs(poles) > 0], {}
    for name, sensitivity, nyquist in _loops(linear.of_designs(np.array([design])), controllers):
        omega = _first_grid(poles, nyquist, max(linear.sampling.delays.values()) if linear.sampling else 0.0)
        margins[name] = _margins(*_refined(sensitivity, omega), ends_real=nyquist < math.inf)
    return margins


def margin_metrics(margins: Mapping[str, Margins], *, is_stable: bool) -> dict[str, float]:
    """Return the worst of each margin, or NaN if no loop has it. An unstable system has only a distance of zero."""
    worst = dict.fromkeys(KINDS, math.nan)
    if not is_stable:
        return worst | {"stability_margin": 0.0}
    for key in KINDS:
        if values := [abs(value) for loop in margins.values() if (value := getattr(loop, key)) is not None]:
            worst[key] = min(
                values, key=(lambda gain: abs(math.log(gain))) if key == "gain_margin" else float
            )
    return worst


def idle_loops(
    linear: Linear, setup: Setup, values: Values, *, even_unused: bool = False
) -> Iterator[tuple[ResultWarning, Mask]]:
    """Warn of feedback that has no gain at the equilibrium, so that the responses are those without it."""
    for form in setup.model.controllers:
        gains = [abs(at(np.geomspace(0.01, min(top, 1e4), 8)) - 1) for _, at, top in _loops(linear, [form])]
        is_meant = sum(is_used for name, is_used in form.uses(values).items() if name not in setup.inputs) > 0
        message = (
            f"The controller {form.name} has no effect on small motions, so these results leave it out. It may "
            "be at its limit at rest, or act only on what moves, as a semi-active damper does. Use `jounce run`."
        )
        yield (
            ResultWarning("idle_controller", message),
            (np.max(gains, axis=(0, 2)) < _IDLE) & (is_meant | even_unused),
        )


def _loops(
    linear: Linear, controllers: Sequence[Controller]
) -> Iterator[tuple[str, Callable[[Floats], Complex], float]]:
    """Yield each loop's name, its sensitivity by design and angular frequency, and the highest of those that it has."""
    driven, inputs = [name for c in controllers for name in c.drives], [c.name for c in linear.inputs]

    def continuous(name: str) -> Callable[[Floats], Complex]:
        drive = Drive(np.eye(len(inputs))[inputs.index(name)], np.zeros(len(inputs)))
        return lambda omega: evaluated(linear, drive, [name], 1j * omega)[0][:, 0]

    def sampled(output: str) -> Callable[[Floats], Complex]:
        index, sampling = linear.states.index(output), linear.sampling
        added = np.eye(len(linear.states), dtype=complex)[:, [index]]
        assert sampling
        return lambda omega: sampling.readings(linear.A, 1j * omega, added)[:, :, index, 0]

    for controller in controllers:
        for name, output in zip(controller.drives, controller.outputs, strict=True):
            if linear.sampling and controller.is_sampled:
                yield name if driven.count(name) == 1 else output, sampled(output), linear.sampling.nyquist
            else:
                yield name, continuous(name), math.inf


def _first_grid(poles: Complex, nyquist: float, delay: float) -> Floats:
    high = nyquist if nyquist < math.inf else _BEYOND * abs(poles).max(initial=1.0)
    low = min(abs(poles).min(initial=high), 1.0) / _BEYOND
    spread = np.geomspace(low, high, math.ceil(_A_DECADE * math.log10(high / low)))
    ripples = np.arange(0, min(high, _MOST_POINTS / 8 / delay), 0.5 / delay) if delay else np.empty(0)
    widths = np.maximum(abs(poles.real), 1e-7 * abs(poles))
    points = np.concatenate(
        [spread, ripples, (abs(poles.imag)[:, None] + widths[:, None] * _BESIDE_POLE).ravel()]
    )
    return np.unique([low, high, *points[(points > 1.01 * low) & (points < high)]])


def _crossings(values: Complex) -> tuple[Mask, Mask]:
    """Mark the intervals in which |L| passes 1, and those in which L crosses the negative real axis."""
    is_clear = (abs(values) > _ROUNDOFF) & (abs(1 - values) > _ROUNDOFF)
    is_negative = is_clear & ((values.real < 0) | (values.real > 1))
    return np.diff(values.real < 0.5), np.diff(values.imag < 0) & (is_negative[1:] | is_negative[:-1])


def _refined(sensitivity: Callable[[Floats], Complex], omega: Floats) -> tuple[Floats, Complex]:
    """Add frequencies at every crossing, at the peak, and wherever the sensitivity turns quickly."""
    values = sensitivity(omega)[0]
    for _ in range(_ROUNDS):
        is_rough = abs(np.diff(values)) > 0.3 * abs(values[1:] + values[:-1]) + _ROUNDOFF
        is_peak = abs(values) == abs(values).max()
        chosen = np.flatnonzero(is_rough | np.any(_crossings(values), axis=0) | np.diff(is_peak))
        if not len(chosen) or len(omega) + _PARTS * len(chosen) > _MOST_POINTS:
            break
        added = (omega[chosen, None] + np.diff(omega)[chosen, None] * np.arange(1, _PARTS) / _PARTS).ravel()
        omega, order = np.unique(np.concatenate([omega, added]), return_index=True)
        values = np.concatenate([values, sensitivity(added)[0]])[order]
    return omega, values


def _margins(omega: Floats, values: Complex, *, ends_real: bool) -> Margins:
    unit, real = map(np.flatnonzero, _crossings(values))
    with np.errstate(all="ignore"):
        loop = 1 / values - 1
        later = loop[np.searchsorted(omega, 2 * omega[0])]
        # L is real at the Nyquist frequency, and at zero if it has settled to a value there.
        ends = [0] * bool(abs(later / loop[0] - 1) < 0.01) + [len(omega) - 1] * ends_real
        is_finite = (
            (-loop.real > _ROUNDOFF) & (-loop.real < 1 / _ROUNDOFF) & (abs(loop.imag) < 0.1 * abs(loop))
        )
    gains = [(-1 / loop[i].real, omega[i] / math.tau * bool(i)) for i in (*real, *ends) if is_finite[i]]
    phases = [(np.angle(-loop[i]), omega[i] / math.tau) for i in unit]
    gain = min(np.array(gains).tolist(), key=lambda pair: abs(math.log(pair[0])), default=(None, None))
    phase = min(np.array(phases).tolist(), key=lambda pair: abs(pair[0]), default=(None, None))
    delay = min((float(lag % math.tau / (math.tau * hertz)) for lag, hertz in phases), default=None)
    return Margins(gain[0], gain[1], phase[0], phase[1], delay, float(1 / abs(values).max()))
