"""This module gives the figures that a run would have on a generated road of endless length."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.arrays import Floats, Mask
from jounce.engine.problem import Problem
from jounce.errors import ResultWarning
from jounce.linear.expected import doubts
from jounce.linear.expected.variances import ROUNDOFF_SHARE, Spectra, Variances, Weighted, variances
from jounce.linear.linearize import Linear
from jounce.measures.meter import Formula, Statistic
from jounce.measures.ride import EXPECTED, TOTAL
from jounce.models.description import Description
from jounce.simulate.equilibrium import Statics
from jounce.simulate.metrics import formulas
from jounce.study import Study
from jounce.study.random_road import RandomRoad
from jounce.study.setup import Setup

ACCURACY = 2e-4  # A figure that may be off by more than this share draws a warning.
_INACCURATE = ResultWarning(
    "inaccurate_metric",
    f"An expected figure may be off by more than {100 * ACCURACY:g} %. Look for an extreme value or delay.",
)
NO_SPECTRUM = ResultWarning("no_expected_ride", "There are no expected figures: the road is not `iso8608`.")
_UNSTABLE = ResultWarning("no_expected_ride", "There are no expected figures: a mode grows without limit.")
_UNDAMPED = ResultWarning(
    "no_expected_ride",
    "There are no expected figures: a mode has no damping, or nothing holds it, so the motion never becomes steady.",
)


@dataclass(frozen=True, eq=False)
class ExpectedRide:
    """`metrics` and their absolute `errors` have a value for each design, and `warnings` say which they apply to.

    A single design that has figures also has `spectra`.
    """

    road: RandomRoad
    metrics: Mapping[str, Floats]
    errors: Mapping[str, Floats]
    warnings: Mapping[ResultWarning, Mask]
    spectra: Spectra | None
    is_linear: bool

    @property
    def first_errors(self) -> dict[str, float]:
        """Return the error of each figure that the first design has."""
        return {name: float(error[0]) for name, error in self.errors.items() if np.isfinite(error[0])}


@functools.lru_cache(maxsize=64)
def expected_formulas(model: Description) -> Mapping[str, Formula]:
    """Return those of a run's formulas that follow from spectra, by their expected figures' names.

    Energies and powers are products of motions, which a linearization loses.
    """
    products = (units.ENERGY.si, units.POWER.si)

    def has_spectrum(statistic: Statistic) -> bool:
        return (
            statistic.name in ("rms", "variation")
            and model.all_channels[statistic.channel].kind.si not in products
        )

    found = (f for f in formulas(model).values() if f.statistics and all(map(has_spectrum, f.statistics)))
    return {EXPECTED.name(formula.name): formula for formula in found}


def expected_kinds(setup: Setup) -> dict[str, units.Kind]:
    """Return the kind of each expected figure. A study that is on no generated road has none."""
    known = expected_formulas(setup.model) if setup.context.bands else {}
    return {name: formula.kind for name, formula in known.items()}


def shown_channels(study: Study) -> list[str]:
    """Return the channels whose RMS is shown: the study's choice, or else those that a run's summary names."""
    model = study.setup.model
    named = (name.partition(".")[2] for name in model.headline)
    names = dict.fromkeys([*(study.spec.frequency.channels or named), *study.spec.extra_channels])
    return [name for name in names if f"expected.rms.{name}" in expected_formulas(model)]


def shown_metrics(study: Study) -> list[str]:
    """Return the expected figures that a summary shows."""
    formulas = expected_formulas(study.setup.model)
    rated = [name for name, formula in formulas.items() if formula.headline or formula.name == TOTAL.stem]
    return [*rated, *(f"expected.rms.{name}" for name in shown_channels(study))]


def weighted(statistic: Statistic) -> Weighted:
    return statistic.channel, statistic.weighting


def expected_ride(
    model: Description,
    road: RandomRoad,
    problem: Problem,
    linear: Linear,
    names: Sequence[str],
    poll: Callable[[], None] = lambda: None,
) -> ExpectedRide:
    """Return some expected figures of a `static_problem` and its linearization."""
    layout = problem.program.layout
    chosen = {name: expected_formulas(model)[name] for name in names}
    needs = list(dict.fromkeys(weighted(s) for formula in chosen.values() for s in formula.statistics))
    wanted = list(dict.fromkeys([*needs, *((name, ()) for name in model.clearances)]))
    statics = Statics(problem.program, problem.constants.reshape(-1, len(linear.A)))
    is_linear = layout.linear and not (layout.kinked or layout.switches or model.surrogates)
    # A user's channels may be nonlinear where the motion is not.
    is_probed = not is_linear or model.structure
    found = variances(linear, road, wanted, layout.states if is_probed else (), poll)
    columns = {key: column for column, key in enumerate(wanted)}

    def read(formula: Formula, variance: Floats) -> Floats:
        values = (
            _statistic(s, variance[:, columns[weighted(s)]], levels[s.channel]) for s in formula.statistics
        )
        return np.asarray(formula.function(*values))

    with np.errstate(all="ignore"):
        levels, most = _levels(statics, linear), found.values + found.errors
        metrics = {name: read(formula, found.values) for name, formula in chosen.items()}
        errors = {name: abs(read(formula, most) - metrics[name]) for name, formula in chosen.items()}
        warnings = dict(_warnings(road, found))
        reasons = []
        for name in model.clearances:
            is_reached = levels[name] < doubts.OFTEN * np.sqrt(found.values[:, columns[name, ()]])
            reason = f"on this road {_reached(name)} for more than 1 % of the time"
            reasons.append((doubts.doubtful(reason), is_reached))
        if is_probed:
            channels = list(dict.fromkeys(name for name, _ in needs))
            reasons += doubts.departures(statics, linear, road.inputs, found.covariance, channels)
    kinked = [which for warning, which in linear.warnings.items() if warning.code == "no_single_slope"]
    reasons += ((doubts.doubtful("a force has no single slope at rest"), which) for which in kinked)
    is_untold = ~(found.is_unstable | found.is_undamped)
    for warning, which in reasons:  # A design is told the first reason only.
        warnings[warning] = warnings.get(warning, False) | (which & is_untold)
        is_untold = is_untold & ~which
    applying = {warning: which for warning, which in warnings.items() if which.any()}
    return ExpectedRide(road, metrics, errors, applying, found.spectra, is_linear)


def _statistic(statistic: Statistic, variance: Floats, level: Floats) -> Floats:
    """Return a statistic as a run has it: an RMS counts the value at rest, unless a weighting takes that out."""
    if statistic.name == "variation":
        return np.sqrt(variance) / np.where(level > 0, level, np.nan)
    return np.sqrt(variance if statistic.weighting else variance + level**2)


def _levels(statics: Statics, linear: Linear) -> dict[str, Floats]:
    """Return every output's value in equilibrium, by design."""
    layout, (x, u) = statics.layout, statics.point(linear.rest, 1e-10)
    rows = (*x[: len(layout.states)], *u[1 : 1 + len(layout.inputs)], *statics.values("channels", x, u))
    return dict(zip(linear.outputs, rows, strict=False))


def _reached(clearance: str) -> str:
    return "a wheel would be on a stop" if clearance.startswith("stop") else "a tire would leave the ground"


def _warnings(road: RandomRoad, found: Variances) -> Iterator[tuple[ResultWarning, Mask]]:
    yield _UNSTABLE, found.is_unstable
    yield _UNDAMPED, found.is_undamped
    has_figures = ~(found.is_unstable | found.is_undamped)
    noise = 100 * ROUNDOFF_SHARE * found.values.max(axis=1, keepdims=True, initial=0)
    yield _INACCURATE, (found.errors > 2 * ACCURACY * found.values + noise).any(axis=1)
    if road.other:
        message = f"The expected figures count only the generated road, and no other signal on {', '.join(road.other)}."
        yield ResultWarning("expected_road_only", message), has_figures
