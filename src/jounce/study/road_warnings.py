"""These warnings about a study's road and inputs are known before it is run."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from jounce import units
from jounce.engine.grid import TimeGrid
from jounce.engine.methods import METHODS
from jounce.errors import ResultWarning
from jounce.models.car.chassis import ACCELERATIONS
from jounce.models.description import Description
from jounce.signals import Polyline, Signal, Wave
from jounce.study.context import Context
from jounce.study.profiles import FAR
from jounce.study.road import Road
from jounce.study.shape import TimedSignal
from jounce.study.speed import ADDRESS

# Samples may miss this share of a road's height, or of the variance of its slope.
_MAY_MISS = 0.2
# With fewer slopes, a line is a few corners typed by hand, whose sharpness is meant.
_SAMPLED = 20
# A duration that was rounded down by this share still counts as the whole.
_MAY_STOP_SHORT = 1e-3
# A logger's slowest channels, such as a satellite's speed, are this far apart, in seconds.
_SLOWEST_CHANNEL = 1.0


@dataclass(frozen=True, eq=False)
class Experiment:
    """An experiment is the part of a `Setup` that says what a model is put through, and when it is sampled."""

    model: Description
    values: Mapping[str, float]
    inputs: Mapping[str, Signal]
    road: Road | None
    grid: TimeGrid
    window: tuple[float, float]
    method: str
    context: Context
    timed_inputs: Mapping[str, TimedSignal]


def cut_short(setup: Experiment) -> list[ResultWarning]:
    """Return the warning for a run that ends while its road or an input, such as a sweep, still goes on."""
    duration, road, ends = setup.grid.duration, setup.road, dict[float, str]()
    lags = {wheel.input: road.delay_of(wheel, setup.values) for wheel in setup.model.wheels if road}
    lags = {name: lag - min(lags.values()) for name, lag in lags.items()}  # One may be ahead of the front.
    lap = setup.timed_inputs.get(ADDRESS, TimedSignal())
    is_lap_over = lap.runs_out * (1 - _MAY_STOP_SHORT) <= duration
    for name, timed in setup.timed_inputs.items():
        if is_lap_over and (name in lags or timed.runs_out <= duration + _SLOWEST_CHANNEL):
            continue
        if setup.context.trace and lags.get(name):  # Its lag changes, and the leading wheel tells as much.
            continue
        # A wheel that follows another need not finish what that one has finished.
        end = timed.runs_out if timed.runs_out < math.inf else timed.should_reach
        # Nor is anything missed where a road only lies level.
        end = min(end, max((term.end for term in timed.signal.terms), default=end)) - lags.get(name, 0.0)
        if timed.begins < duration < end * (1 - _MAY_STOP_SHORT):
            ends[end] = "the road" if name in lags else f"the input {name}"
    if not ends:
        return []
    is_road_over = any(setup.timed_inputs[name].runs_out <= duration * (1 + 1e-9) for name in lags)
    remedy = "Lengthen the road" if is_road_over and setup.context.trace else "Leave out `duration`"
    remedy = "Lengthen `road.speed`" if is_lap_over else remedy
    message = (
        f"The run stops at {duration:.4g} s, but {ends[max(ends)]} goes on until {max(ends):.4g} s, so the results "
        f"cover only its beginning. {remedy} to run to the end."
    )
    return [ResultWarning("cut_short", message)]


def acceleration_mismatch(setup: Experiment) -> list[ResultWarning]:
    """Return the warning for a forward acceleration that follows the speed's changes with the wrong sign or size."""
    name, trace = ACCELERATIONS["x"], setup.context.trace
    if not trace or name not in setup.inputs:
        return []
    # Means over half a second each, which a logger's noise and delay hardly affect.
    edges = np.linspace(0, setup.grid.duration, int(np.clip(2 * setup.grid.duration, 4, 2000)) + 1)
    within = edges[:-1, None] + edges[1] * np.linspace(0.025, 0.975, 20)
    given = setup.inputs[name].at(within.ravel()).reshape(within.shape).mean(axis=1)
    implied = np.diff(trace.at(edges)) / edges[1]
    if abs(product := float(given @ implied)) <= 0.7 * np.linalg.norm(given) * np.linalg.norm(implied):
        return []
    if 1 / 3 < (factor := product / float(implied @ implied)) < 3:
        return []
    remedy = "It is positive forward; `scale: -1` turns it" if factor < 0 else "Check the units of both"
    message = (
        f"The input {name} is about {factor:.2g} times the rate at which `road.speed` changes. {remedy}."
    )
    return [ResultWarning("acceleration_mismatch", message)]


def idle_inputs(setup: Experiment) -> list[ResultWarning]:
    """Return the warning for a road or an input, or a part of one, that begins only after the run has ended."""
    duration, late = setup.grid.duration, dict[str, float]()
    for name, signal in setup.inputs.items():
        onsets = [
            onset for term in signal.terms if duration * (1 - 1e-12) <= (onset := term.onset) < math.inf
        ]
        late |= {name: min(onsets)} if onsets else {}
    if not late:
        return []
    first = min(late, key=late.__getitem__)
    is_idle = all(term.onset >= late[first] for term in setup.inputs[first].terms)
    others = f" (and later on {', '.join(name for name in late if name != first)})" * (len(late) > 1)
    message = (
        f"{'The' if is_idle else 'A part of the'} input {first} begins at {late[first]:.4g} s{others}, but the run "
        f"ends at {duration:.4g} s, so it never acts. Lengthen the `duration`, or start it earlier."
    )
    return [ResultWarning("idle_input", message)]


def passed_obstacles(setup: Experiment) -> list[ResultWarning]:
    """Return a warning for each wheel that is so far ahead that it reaches a bump or a step before the run starts."""
    road, warnings = setup.road, []
    for wheel in setup.model.wheels if road and not setup.context.has_profile else ():
        lines = [term for term in setup.inputs[wheel.input].terms if term.end < math.inf]
        onset = min((term.onset for term in lines), default=0.0)
        if road and road.delay_of(wheel, setup.values) < 0 and onset < -1e-9:
            message = (
                f"The input {wheel.input} is ahead, and meets a part of the road {-onset:.4g} s before the run "
                "begins. Give that part a later `start`."
            )
            warnings.append(ResultWarning("idle_input", message))
    return warnings


def ended_logs(setup: Experiment) -> list[ResultWarning]:
    """Return a warning for each measured input that ends before the run does. A road that does so is refused."""
    duration = setup.grid.duration
    return [
        ResultWarning(
            "input_ended",
            f"The input {name} ends at {timed.runs_out:.6g} s, and keeps its last value until the run ends at "
            f"{duration:.6g} s. Shorten the run, or add a point at the end.",
        )
        for name, timed in setup.timed_inputs.items()
        if timed.runs_out < duration * (1 - _MAY_STOP_SHORT)
    ]


def far_ends(setup: Experiment) -> list[ResultWarning]:
    """Return the warning for metrics that are taken mostly on the way from a road's far first point, or to its last."""
    speed, (first, last) = setup.context.speed or 0.0, setup.window
    for times in setup.context.measured_times.values():
        ends = (times[:2], times[-2:]) if len(times) > 3 else ()
        spent = sum(np.ptp(end.clip(first, last)) for end in ends if np.ptp(end) * speed > FAR)
        if spent > (last - first) / 2:
            message = (
                f"For {spent:.4g} s of {last - first:.4g} s the road is a straight line to a far first or last "
                "point, which dilutes every RMS. Leave that out with the road's `skip` and with `duration`."
            )
            return [ResultWarning("far_ends", message)]
    return []


def road_warnings(setup: Experiment) -> list[ResultWarning]:
    step = setup.grid.step
    terms = [term for wheel in setup.model.wheels for term in setup.inputs[wheel.input].terms]
    # Wheels that follow each other share their heights.
    distinct = {id(term.values if isinstance(term, Polyline) else term): term for term in reversed(terms)}
    enough = min((_step_for(term, step, setup.grid.duration) for term in distinct.values()), default=step)
    if enough >= step or setup.road is None:
        return list(setup.context.warnings)
    key = "step" if METHODS[setup.method].fixed_step else "sample"
    size = 10.0 ** math.floor(math.log10(enough))
    travel = f" ({units.show(step * setup.road.speed, units.LENGTH)} of road)" * setup.context.uses_speed
    travel = "" if setup.context.trace else travel
    message = (
        f"A {key} of {1000 * step:.4g} ms{travel} is too coarse for the road's detail, so tables and plots miss "
        f"part of it. Set `solver.{key}` to {1000 * size * math.floor(enough / size + 1e-9):.4g} ms or less"
    )
    smoothing = ", or smooth the road with `contact_length`." if setup.context.has_profile else "."
    return [*setup.context.warnings, ResultWarning("coarse_step", message + smoothing)]


def _step_for(term: Polyline | Wave, step: float, duration: float) -> float:
    """Return a step that is short enough to show this term, which is `step` itself if that will do."""
    if isinstance(term, Wave):
        is_met = term.start < duration and term.amplitude
        return math.pi / 2 / term.highest_omega if is_met and term.highest_omega * step > math.pi else step
    end = int(np.searchsorted(term.times, duration, "right"))
    times, heights = term.times[:end], term.values[:end]
    spans, rises = np.diff(times), np.diff(heights)
    sloped = (spans > 0) & (rises != 0)
    if not sloped.any() or (usual := float(np.median(spans[sloped]))) >= step * (1 - 1e-6):
        return step
    # Between corners the line is straight, so the samples next to them tell all.
    samples = step * np.unique(np.floor(times / step))
    samples = np.union1d(samples, samples + step)
    seen = term.at(samples)
    is_coarse = np.ptp(seen) < (1 - _MAY_MISS) * np.ptp(heights)
    if np.count_nonzero(sloped) >= _SAMPLED:
        grade = (heights[-1] - heights[0]) ** 2 / (times[-1] - times[0])
        whole = (rises[sloped] ** 2 / spans[sloped]).sum() - grade
        kept = (np.diff(seen) ** 2 / np.maximum(np.diff(samples), step)).sum() - grade
        is_coarse |= whole > 1e-3 * grade and kept < (1 - _MAY_MISS) * whole
    return usual if is_coarse else step
