"""This module tells how far a run can be trusted: its error, its energy ledger, and the stability of its step."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from jounce.arrays import Floats
from jounce.engine import stability
from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.engine.trace import trace
from jounce.errors import ResultWarning
from jounce.mechanics.layout import ENERGY_CHANNELS, PRESSED
from jounce.models.description import Description
from jounce.simulate.measurement import Measurement, Readings
from jounce.simulate.metric_errors import DOUBT, MetricErrors, metric_errors
from jounce.simulate.metrics import shown
from jounce.simulate.problem import finer, why_not
from jounce.simulate.refinement import TOLERABLE, percent
from jounce.study.setup import Setup

INACCURATE = 1e-3
_UNBALANCED = 0.01  # A ledger that is out by more than this share deserves a warning.
_STIFF = 10  # A step so many times past the stability limit suggests an implicit method.
_MANY_STEPS = 200_000  # So many take a noticeable time.
_ADAPTIVE_LIMIT = 3.3  # Dormand and Prince's method is stable for steps of up to so many time constants.
_COARSE = 0.05  # A rate that swings by this share of its peak between two samples deserves a warning.
# A state smaller than this share of the largest is judged against that share: it may be only roundoff.
_NEGLIGIBLE = 1e-6
# If no state ever passes this, in SI, all of them are.
_MOTIONLESS = 1e-9
_AMPLIFIED = 100  # A model that multiplies an error by this over a run needs its feedback.
UNCHECKED = ResultWarning(
    "unchecked",
    "The model is unstable without the controller that stepped it, so a rerun with the same inputs cannot "
    "estimate the errors. To check them, step it again with a shorter `solver.step` or a smaller `solver.tolerance`.",
)
COARSE_SAMPLE = ResultWarning(
    "coarse_sample",
    "The motion swings between the samples, so tables and plots miss its peaks. The metrics do not. Use a "
    "shorter `solver.sample`.",
)


@dataclass(frozen=True)
class Accuracy:
    """An accuracy states how far a run can be trusted.

    `error` estimates the largest error of any state at any sample, relative to that state's peak, and `metrics`
    the absolute error of each metric that has a value, in SI. If the check was skipped or could not finish, the
    one is None and the other empty. `energy_residual` is the ledger's largest drift, over the largest energy in
    it, or None for first-order states alone, which hold no energy. `step` is that of a fixed-step method, and
    `tolerance` that of any other, as the run used it.
    """

    error: float | None
    energy_residual: float | None
    metrics: dict[str, float] = field(repr=False, hash=False)
    step: float | None
    tolerance: float | None


def estimate(
    setup: Setup, problem: Problem, states: Floats, own: Readings, report: Callable[[int], None]
) -> tuple[float, MetricErrors]:
    """Estimates the states' error and the metrics' by running again more finely.

    `states` has a row of samples for each state. Where errors are large enough to matter, a second and still
    finer rerun guards against a chance agreement of the first.
    """
    (refined, factor), count = finer(problem), states.shape[1]
    difference, first = _rerun(setup, refined, states, lambda done: report(count + done))
    error = factor * difference
    errors = metric_errors(own, [first], error)
    if max(error, errors.worst[1], *errors.relative(shown(setup)).values()) > DOUBT:
        _, second = _rerun(setup, finer(refined)[0], states, lambda done: report(2 * count + done))
        errors = metric_errors(own, [first, second], error)
    return error, errors


def _rerun(
    setup: Setup, problem: Problem, states: Floats, report: Callable[[int], None]
) -> tuple[float, Readings]:
    """Gives how far a rerun's states lie from these, relative to their peaks, and its own readings."""
    measurement, first = Measurement(setup, problem, setup.values), problem.program.layout.recorded
    differences, peaks, done = np.zeros(len(states)), np.zeros(len(states)), 0
    for block in trace(problem, measurement.add, channels=False):
        better = replace(block, rows=block.rows[first : first + len(states)]).samples
        peaks = np.maximum(peaks, _peaks(better))
        better -= states[:, done : done + better.shape[1]]
        differences, done = np.maximum(differences, _peaks(better)), done + better.shape[1]
        report(done)
    return relative_error(differences, peaks), measurement.readings()


def is_open_loop_error(problem: Problem, rows: Floats, error: float) -> bool:
    """Tell whether a rerun strayed because it was given a controller's inputs, without its feedback."""
    if not (problem.holds and problem.holds.held and error > INACCURATE):
        return False
    growth = np.linalg.eigvals(jacobians_along(problem, rows)).real.max()
    return bool(growth * problem.grid.duration > math.log(_AMPLIFIED))


def _peaks(rows: Floats) -> Floats:
    return np.maximum(rows.max(axis=1, initial=0), -rows.min(axis=1, initial=0))  # type: ignore[no-any-return]


def relative_error(differences: Floats, peaks: Floats) -> float:
    floor = _NEGLIGIBLE * peaks.max() if peaks.max() > _MOTIONLESS else _MOTIONLESS
    scales = np.maximum(peaks, floor)
    return abs(float((differences / scales).max()))


def energy_residual(
    model: Description, extremes: Mapping[str, Sequence[float]], drift: float
) -> float | None:
    if not model.has_energy:
        return None

    def peak(names: Iterable[str]) -> float:
        return max(abs(end) for name in names for end in extremes[name])

    largest, moves = peak(ENERGY_CHANNELS), peak(state.name for state in model.states) > _MOTIONLESS
    return drift / largest if largest and moves else 0.0


def inaccuracy(
    problem: Problem,
    error: float,
    errors: MetricErrors,
    judged: Mapping[str, float],
    subject: str,
    allowed: float,
) -> list[ResultWarning]:
    """Warns of what the `judged` figures do not show: the error of the curves, and of the other metrics.

    If those figures are within what is `allowed`, it says so, and calls each of them the `subject`.
    """
    worst, (name, share) = max(judged.values(), default=0.0), errors.worst
    is_good = worst <= allowed
    if error <= INACCURATE and not (is_good and share > TOLERABLE):
        return []
    size = f"{100 * error:.2g} % of" if error < 1 else "larger than"
    parts = [f"The curves' estimated error is {size} each state's peak"] * (error > INACCURATE)
    if is_good and share > TOLERABLE:
        parts.append(f"`{name}` may be off by {percent(min(share, 0.99))} of its channel's peak")
    is_fixed, layout = METHODS[problem.method].fixed_step, problem.program.layout
    remedy = "a shorter `solver.step`" if is_fixed else "a smaller `solver.tolerance`"
    may_be_chaotic = (
        error > 10 * TOLERABLE and not layout.linear and (len(layout.states) > 2 or layout.inputs)
    )
    chaos = " If that does not help, the motion may be chaotic: shorten the run." if may_be_chaotic else ""
    found = ", and ".join(parts)
    if is_good and judged:
        good = f"Every {subject} is good to {percent(worst)}."
        return [ResultWarning("inaccurate", f"{good} {found}. If that matters, use {remedy}.")]
    return [ResultWarning("inaccurate", f"{found}. Use {remedy}.{chaos}")]


def other_warnings(stated: Accuracy, unseen: float, found: list[ResultWarning]) -> list[ResultWarning]:
    warnings, residual = [], stated.energy_residual or 0.0
    # An energy goes with the square of the states, and its error adds up.
    is_explained = residual < 10 * (stated.error or 0) or any(
        warning.code == "unstable_step" for warning in found
    )
    if residual > _UNBALANCED and not is_explained:
        message = (
            f"The energy ledger is out by {100 * residual:.3g} % of its largest entry. Try a shorter step; if "
            "that does not help, something in the model jumps, such as a stop that steps into a body."
        )
        warnings.append(ResultWarning("energy_drift", message))
    return warnings + [COARSE_SAMPLE] * is_coarse(unseen)


def is_coarse(unseen: float) -> bool:
    """Tells whether so large a swing of a rate between two samples deserves a warning."""
    return unseen > _COARSE


def starting_jacobians(problem: Problem) -> Floats:
    """Gives each design's Jacobian at the start, with every contact pressed, where it is stiffest."""
    layout, u = problem.program.layout, problem.external()
    u[layout.first_mode : layout.first_mode + len(layout.switches)] = [
        PRESSED * (s.kind != "condition") for s in layout.switches
    ]
    return stability.jacobians(problem, problem.start.reshape(layout.size, -1), u[:, None])


def jacobians_along(problem: Problem, rows: Floats) -> Floats:
    """Gives the Jacobians at the columns of a trace where some state is least or greatest."""
    layout = problem.program.layout
    x = rows[layout.recorded : layout.recorded + layout.size]
    states = x[: len(layout.states)]
    columns = np.unique([states.argmin(axis=1), states.argmax(axis=1)])
    u = np.zeros((layout.external_size, len(columns)))
    u[: layout.recorded] = rows[: layout.recorded, columns]
    return stability.jacobians(problem, x[:, columns], u)


def unstable(problem: Problem, jacobians: Floats) -> np.ndarray:
    step = min(problem.grid.step, problem.grid.duration)
    # The slopes of a nonlinear system hold only for a moment.
    lasting = (
        problem.grid.duration if problem.program.layout.linear else min(10 * step, problem.grid.duration)
    )
    return stability.is_unstable(problem, jacobians, step, lasting)


def instability(problem: Problem, jacobians: Floats) -> list[ResultWarning]:
    culprits = jacobians[unstable(problem, jacobians)]
    if not len(culprits):
        return []
    method, step = problem.method, problem.grid.step
    limit = stability.largest_stable_step(problem, culprits, step)
    if limit is None:
        message = f"{method} makes undamped motion grow at any step, so no step is stable here. Use rk4."
    else:
        message = (
            f"A step of {1000 * step:.4g} ms is past the stability limit of {method}, so errors grow without "
            f"bound. The largest stable step is {_rounded_down(1000 * limit):.4g} ms; accuracy needs less."
        )
        if limit < step / _STIFF and not why_not("stiff", problem):
            message += " For so fast a motion, the method `stiff` may do with far fewer steps."
    return [ResultWarning("unstable_step", message)]


def stiffness(problem: Problem, pieces: int) -> list[ResultWarning]:
    """Warns where `adaptive` took its many steps only to stay stable."""
    steps = pieces // 3  # A short step is measured in three pieces.
    if problem.method != "adaptive" or steps < _MANY_STEPS:
        return []
    decay = -np.linalg.eigvals(starting_jacobians(problem)).real.min()
    if not 0.5 < decay * problem.grid.duration / _ADAPTIVE_LIMIT / steps < 2:
        return []
    message = (
        f"A time constant of {1 / decay:.2g} s forced about {steps:.0e} steps. The method `stiff` may do with "
        "far fewer."
    )
    return [ResultWarning("stiff_model", message)]


def _rounded_down(value: float) -> float:
    unit = 10.0 ** (math.floor(math.log10(value)) - 3)
    return math.floor(value / unit) * unit
