"""These kernels give the inputs at any time up to their next corner."""

from __future__ import annotations

import math

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import floats, record_at
from jounce.engine.kernels import Run
from jounce.engine.work import TERM


@jit
def pass_corner(run: Run) -> bool:
    """Writes the inputs' `level` and `incline` from `run.t` on, and the next `run.corner`.

    It tells whether an input jumped, or a rate that masses may have to follow; `run.u` then says by how much.
    """
    if run.recorded == run.first_acceleration:
        return _pass_terms(run)
    rates, jumps = floats(run.u, 1 + run.inputs), floats(run.u, run.recorded + run.inputs)
    read_inputs(run, run.t)
    for i in range(run.inputs):
        jumps[i] = rates[i]
    jumped = _pass_terms(run)
    read_inputs(run, run.t)
    for i in range(run.inputs):
        # The initial velocities are those that go with the inputs' first rates.
        jumps[i] = rates[i] - jumps[i] if run.t > 0.0 else 0.0
        jumped |= jumps[i] != 0.0
    return jumped


@inline
def _pass_terms(run: Run) -> bool:
    jumps = run.first_acceleration + run.inputs
    for i in range(run.inputs):
        run.level[i], run.incline[i], run.u[jumps + i] = run.held[i], 0.0, 0.0
    run.since, run.corner, run.waves = run.t, math.inf, 0
    jumped = False
    for index in range(run.term_count):
        term = record_at(run.terms, index, TERM)
        times, values, i = floats(term.times), floats(term.values), term.input
        first = passed = term.passed
        while passed < term.points and times[passed] <= min(run.t + run.instant, run.last_corner):
            passed += 1
        term.passed = passed
        if passed < term.points and times[passed] < min(run.corner, run.last_corner):
            run.corner = times[passed]
        if run.is_held[i]:
            continue
        if term.values == 0:
            run.waves += passed == 1
            run.level[i] += term.final if passed == 2 else 0.0
            continue
        last = passed - 1 if passed else 0
        while first < last and times[first] < run.t - run.instant:
            first += 1  # what came before the run is no jump
        if last > first and values[last] != values[first]:
            run.u[jumps + i] += values[last] - values[first]
            jumped = True
        run.level[i] += values[last]
        if 0 < passed < term.points:
            incline = (values[passed] - values[last]) / (times[passed] - times[last])
            run.incline[i] += incline
            run.level[i] += incline * (run.t - times[last])
            run.waves += term.curvatures != 0
    return jumped


@jit
def pass_ticks(run: Run) -> None:
    """Write to `run.u` which clocks tick at `run.t`, and set `run.next_tick`."""
    ticking = floats(run.u, run.recorded + 2 * run.inputs)
    run.next_tick = math.inf
    for i in range(run.clock_count):
        is_due = run.clock_start[i] + run.ticks[i] * run.clock_period[i] <= run.t + run.instant
        ticking[i] = 1.0 if is_due else 0.0
        run.ticks[i] += ticking[i]
        run.next_tick = min(run.next_tick, run.clock_start[i] + run.ticks[i] * run.clock_period[i])


@inline
def end_of_step(run: Run, goal: float) -> float:
    """Gives `goal`, or a corner or a tick that comes before it."""
    corner: float = min(run.corner, run.next_tick)
    return goal if corner >= goal - run.instant else corner


@inline
def end_of_piece(run: Run, start: float, stop: float) -> float:
    """Gives `stop`, or an end of the window that comes before it."""
    for edge in (run.window_start, run.window_end):
        if start + run.instant < edge < stop - run.instant:
            return edge  # type: ignore[no-any-return]
    return stop


@inline
def read_inputs(run: Run, t: float) -> None:
    """Set the time, and each input's value, rate and acceleration, in `run.u`."""
    count, accelerations = run.inputs, run.first_acceleration
    elapsed = t - run.since
    run.u[0] = t
    for i in range(count):
        run.u[1 + i] = run.level[i] + run.incline[i] * elapsed
        run.u[1 + count + i] = run.incline[i]
        run.u[accelerations + i] = 0.0
    if run.waves:
        _add_waves(run, t)
        _add_bows(run, t)


@jit
def _add_bows(run: Run, t: float) -> None:
    """Add what each spline differs by from the straight line between the points on either side."""
    for index in range(run.term_count):
        term = record_at(run.terms, index, TERM)
        if term.curvatures == 0 or term.passed == 0 or term.passed == term.points or run.is_held[term.input]:
            continue
        times, curvatures = floats(term.times, term.passed - 1), floats(term.curvatures, term.passed - 1)
        behind, ahead, span = t - times[0], times[1] - t, times[1] - times[0]
        first, second = curvatures[0] / span, curvatures[1] / span
        run.u[1 + term.input] -= (
            behind * ahead * (first * (span + ahead) + second * (span + behind)) * (1 / 6)
        )
        run.u[1 + run.inputs + term.input] += 0.5 * (second * behind * behind - first * ahead * ahead) - (
            second - first
        ) * span * span * (1 / 6)
        run.u[run.first_acceleration + term.input] += first * ahead + second * behind


@jit
def _add_waves(run: Run, t: float) -> None:
    for index in range(run.term_count):
        wave = record_at(run.terms, index, TERM)
        if wave.values != 0 or wave.passed != 1 or run.is_held[wave.input]:
            continue
        elapsed = t - wave.start
        omega = wave.omega + wave.chirp * elapsed
        angle = wave.phase + 0.5 * (wave.omega + omega) * elapsed
        sine, cosine = wave.amplitude * math.sin(angle), wave.amplitude * math.cos(angle)
        value, rate, acceleration = (
            sine - wave.offset,
            omega * cosine,
            wave.chirp * cosine - omega * omega * sine,
        )
        if wave.even_velocity:
            value /= omega
            rate = (rate - wave.chirp * value) / omega
            acceleration = (acceleration - 2.0 * wave.chirp * rate) / omega
        run.u[1 + wave.input] += value
        run.u[1 + run.inputs + wave.input] += rate
        run.u[run.first_acceleration + wave.input] += acceleration
