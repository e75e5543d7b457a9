"""This module finds the modes, and the steady response to a sine, about static equilibrium."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.arrays import Complex, Floats
from jounce.errors import Fault, InputError, ResultWarning, suggestion
from jounce.fields import Faults, quoted
from jounce.linear import at_speed, transfer
from jounce.linear.excitation import Excitation, excitation_of
from jounce.linear.expected.ride import ExpectedRide, expected_kinds, expected_ride
from jounce.linear.linearize import Linear, linearized, static_problem
from jounce.linear.margins import Margins, idle_loops, margin_metrics, margins_of
from jounce.linear.metrics import (
    UNBOUNDED,
    UNSTABLE,
    gain_metrics,
    largest_gains,
    metric_kinds,
    modal_metrics,
    resonates,
)
from jounce.linear.modes import Mode, Spectrum, is_unresolved, modes_of, real_poles_of, spectrum, undamped
from jounce.linear.poles import RealPole
from jounce.models.response import response_plots
from jounce.simulate.problem import Progress
from jounce.study import Study
from jounce.study.random_road import RandomRoad, random_road

_UNRESOLVED = ResultWarning(
    "modes_unresolved",
    "The modes are so far apart that the slowest are lost in roundoff, and stand as 0 Hz. "
    "Look for a mass or a stiffness with a wrong exponent.",
)
_LOST = ResultWarning(
    "ill_conditioned",
    "Roundoff swamps part of a response, so a phase may be off by whole turns. Look for an extreme value.",
)


@dataclass(frozen=True, eq=False)
class FrequencyResponse:
    """This records a frequency study. `responses` are in SI per unit of the input, and `phases` in radians.

    `plots` groups their channels under titles. `centers` are by mode label, and `peaks` has the frequency of
    each channel's largest gain. Only a study on a generated road has an `expected` ride.
    """

    study: Study
    excitation: Excitation
    linear: Linear
    undamped: tuple[float | None, ...]
    modes: tuple[Mode, ...]
    real_poles: tuple[RealPole, ...]
    centers: Mapping[str, float | None]
    plots: Mapping[str, tuple[str, ...]]
    responses: Mapping[str, Complex]
    phases: Mapping[str, Floats]
    peaks: Mapping[str, float]
    metrics: Mapping[str, float | None]
    warnings: tuple[ResultWarning, ...]
    is_stable: bool
    margins: Mapping[str, Margins]
    expected: ExpectedRide | None

    @property
    def kinds(self) -> dict[str, units.Kind]:
        """Return each metric's kind of quantity."""
        setup = self.study.setup
        return metric_kinds(setup.model, self.excitation.input, list(self.responses)) | expected_kinds(setup)


def frequency(
    study: Study,
    progress: Progress | None = None,
    excitation: Excitation | None = None,
    road: RandomRoad | None = None,
) -> FrequencyResponse:
    """Compute the modes and responses. An `excitation` and a `road` take the place of the study's own."""
    model, faults = study.setup.model, Faults()
    with faults.under():
        plots = response_plots(model, chosen_channels(study))
    with faults.under():
        excitation = excitation or excitation_of(study)
    if faults or excitation is None:
        raise study.source.located(InputError(*faults))
    linear = linearized(study)
    plotted = [name for group in plots.values() for name in group]
    names = list(dict.fromkeys([*plotted, *study.spec.extra_channels]))
    found, drive = spectrum(linear), excitation.drive(linear)
    values = transfer.responses(linear, drive, names, excitation.hertz)
    phases, is_followed = transfer.phases(linear, found, drive, names, excitation.hertz, values[0])
    gains, places = largest_gains(linear, found, excitation, names)
    metrics = modal_metrics(found) | gain_metrics(names, gains)
    margins, is_stable = margins_of(linear, found, model.controllers), not found.is_unstable[0]
    if margins:
        metrics |= {
            key: np.array([value]) for key, value in margin_metrics(margins, is_stable=is_stable).items()
        }
    values.flags.writeable = phases.flags.writeable = excitation.hertz.flags.writeable = False
    frequencies, centers = undamped(linear, model.response)
    warnings = [*excitation.warnings, *linear.warnings]
    warnings += [told for told, which in idle_loops(linear, study.setup, study.setup.values) if which[0]]
    warnings += [told for key, told in study.setup.changes_since_saved.items() if key == "model"]
    warnings += [UNSTABLE, *at_speed.porpoising(study.setup, found.poles[0])] if found.is_unstable[0] else []
    warnings += [_UNRESOLVED] if is_unresolved(linear, found) else []
    warnings += [] if is_followed else [_LOST]
    warnings += _resonances(found, excitation.hertz) or [UNBOUNDED] * bool(resonates(found, gains, places)[0])
    expected = None
    if road := road or random_road(study.setup):
        problem = static_problem(study.setup)
        expected = expected_ride(model, road, problem, linear, list(expected_kinds(study.setup)))
        metrics, warnings = {**metrics, **expected.metrics}, [*warnings, *expected.warnings]
    if progress:
        progress(1, 1)
    return FrequencyResponse(
        study,
        excitation,
        linear,
        frequencies,
        modes_of(linear, found, model.response),
        real_poles_of(linear, found),
        centers,
        plots,
        dict(zip(names, values[0], strict=True)),
        dict(zip(names, phases, strict=True)),
        dict(zip(names, places[0].tolist(), strict=True)),
        {name: None if np.isnan(value[0]) else float(value[0]) for name, value in metrics.items()},
        tuple(warnings),
        is_stable,
        margins,
        expected,
    )


def _resonances(found: Spectrum, hertz: Floats) -> list[ResultWarning]:
    """Return the frequencies that fall on a mode with no damping."""
    poles = found.poles[0].ravel() / math.tau
    hit = {f"{abs(pole):.6g}": None for pole in poles if (np.abs(1j * hertz - pole) < 1e-9 * hertz).any()}
    message = "A mode with no damping is driven at its own {} Hz. It grows without limit, so that point means nothing."
    return [ResultWarning("undamped_resonance", message.format(value)) for value in hit]


def chosen_channels(study: Study) -> tuple[str, ...]:
    known = study.setup.model.all_channels
    faults = [
        Fault(f"{quoted(name)} is not a channel", suggestion(name, known), ("frequency", "channels", index))
        for index, name in enumerate(study.spec.frequency.channels)
        if name not in known
    ]
    if faults:
        raise study.source.located(InputError(*faults))
    return study.spec.frequency.channels
