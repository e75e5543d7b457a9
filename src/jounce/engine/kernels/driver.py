"""The general solver takes the steps of every method, and locates events.

It reaches a system's functions through their addresses, so it is compiled once and serves every model.
"""

from __future__ import annotations

import math

from jounce.engine.compiler.translation import jit
from jounce.engine.compiler.values import call, floats
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.guards import arm_guards, find_crossing
from jounce.engine.kernels.holds import pass_hold
from jounce.engine.kernels.inputs import end_of_step, pass_corner, pass_ticks, read_inputs
from jounce.engine.kernels.loops import check_loops, remove_drift
from jounce.engine.kernels.modes import choose_modes
from jounce.engine.kernels.planes import follow_course, longest_slide
from jounce.engine.kernels.radau import radau
from jounce.engine.kernels.recording import note_rate_swings, record_pieces, record_sample, record_samples
from jounce.engine.kernels.slopes import copy, flowing, observe, slope
from jounce.engine.kernels.steppers import (
    dormand_prince,
    fit_interpolant,
    fixed_step,
    set_scale,
    state_within,
)
from jounce.engine.work import ADAPTIVE, EVENT_ROOM, MAX_PARTS, MAX_PIECES, STIFF, Status

_SAFETY = 0.9  # Aiming below the tolerance saves rejected steps.
_MOST_SHRINKING = 0.2  # One wild estimate must not shrink the step by more than this,
_MOST_GROWTH = 6.0  # nor one lucky estimate lengthen it by more than this.
# So many steps in a row of the least length, none of them accurate, mean that the solution has ended.
_MOST_FORCED = 100


@jit
def drive(run: Run) -> None:
    """Advances `run.t` and `run.x` through `run.times`, and writes `run.rows`, `run.pieces` and `run.events`.

    It returns early when short of room or out of `run.steps`, to be called again. A failure sets `run.status`.
    """
    times = floats(run.times)
    if not run.started:
        _note_peaks(run, run.x)
    while run.reached < run.time_count and run.steps > 0 and run.status == Status.RUNNING:
        if (
            run.piece_count + MAX_PARTS + 2 > MAX_PIECES
            or run.event_count + 8 * run.switch_count > EVENT_ROOM
        ):
            return
        if run.corner <= run.t + run.instant:
            _pass_corner(run, pass_corner(run))
        elif run.next_tick <= run.t + run.instant:
            _pass_ticks(run)
        elif run.next_hold <= run.t + run.instant:  # Last, as a program has read this instant by then.
            _pass_corner(run, pass_hold(run))
        elif times[run.reached] <= run.t + run.instant:
            record_sample(run, times[run.reached], run.x)
        else:
            goal = min(times[run.time_count - 1 if run.method >= ADAPTIVE else run.reached], run.next_hold)
            _advance(run, end_of_step(run, goal))


@jit
def _pass_corner(run: Run, jumped: bool) -> None:
    if jumped:
        read_inputs(run, run.t)
        call(run.jump, run.x, run.u, run.constants, run.x)
    _restart(run)
    run.started = True


@jit
def _pass_ticks(run: Run) -> None:
    """Controllers read the forces as they are once any delayed outputs have arrived."""
    pass_ticks(run)
    if run.deliver:
        call(run.deliver, run.x, run.u, run.constants, run.x)
        _restart(run)
    observe(run, run.t, run.x)
    call(run.update, run.x, run.u, run.constants, run.x)
    _restart(run)


@jit
def _restart(run: Run) -> None:
    run.has_start, run.pieces_left = False, run.substeps
    if run.switch_count:
        logged = run.event_count
        choose_modes(run)
        arm_guards(run)
        if run.event_count > logged:
            run.factored_h, run.has_recorded = 0.0, True


@jit
def _advance(run: Run, stop: float) -> None:
    """Take one step, to `stop` or short of it, ending it at an event if there is one."""
    run.steps -= 1
    if not run.has_start:
        slope(run, run.t, run.x)
        copy(run, run.rate, run.start)
    if run.method >= ADAPTIVE:
        note_rate_swings(run)
        # A finer rerun must differ also where the corners, not the tolerance, set the steps.
        _controlled_step(run, (stop - run.t) / run.pieces_left)
        run.pieces_left = 1
    else:
        run.h = (stop - run.t) / run.pieces_left
        longest = longest_slide(run) if run.planes else math.inf
        if longest < run.h:
            run.h = min(longest, 0.5 * run.h)
        else:
            run.pieces_left = run.pieces_left - 1 if run.pieces_left > 1 else run.substeps
        fixed_step(run, run.h, run.end)
        fit_interpolant(run, run.h)
    _note_peaks(run, run.end)
    if run.status != Status.RUNNING:
        return
    arrival = stop if run.h == stop - run.t else run.t + run.h
    if run.switch_count > run.loops:
        find_crossing(run)
    crossed = run.crossed
    run.crossings += crossed
    if crossed and run.t + run.after * run.h < arrival:
        arrival = run.t + run.after * run.h
    if run.method >= ADAPTIVE:
        record_samples(run, arrival - run.instant)
    reach = run.before if crossed else 1.0
    if crossed and run.method < ADAPTIVE:
        state_within(run, reach)
        copy(run, run.trial, run.end)
        fit_interpolant(run, reach * run.h)
        reach = 1.0
    if run.pieces:
        record_pieces(run, arrival, reach)
    if crossed:
        state_within(run, run.after)
    copy(run, run.trial if crossed else run.end, run.x)
    run.t = arrival
    _finish_step(run)
    if crossed:
        _restart(run)
    elif run.planes:
        observe(run, run.t, run.x)
        follow_course(run)


@jit
def _finish_step(run: Run) -> None:
    run.has_start = run.method == ADAPTIVE
    if run.has_start:
        for i in range(run.size):
            run.start[i] = run.stages[6, i]
    if run.after_step or run.holding:
        run.has_start = False
        read_inputs(run, run.t)
        if run.after_step:
            call(run.after_step, run.x, run.u, run.constants, run.x)
        if run.holding:
            remove_drift(run, run.x)
        if run.loops:
            check_loops(run)


@jit
def _controlled_step(run: Run, room: float) -> None:
    """Takes the longest step within `room` that meets the tolerance, and writes `run.h` and `run.proposal`."""
    shortest, growth = 0.01 * run.instant, _MOST_GROWTH
    while True:
        h = run.proposal if run.proposal < run.longest_step else run.longest_step
        h = run.h = room if 1.01 * h >= room else h
        if run.method == STIFF:
            radau(run, h)
        else:
            dormand_prince(run, h)
        set_scale(run)
        error = 1e-30
        for k in range(run.size - run.discrete):
            i = flowing(run, k)
            share = abs(run.trial[i]) / run.scale[i]
            error = error if share <= error else share if share < math.inf else math.inf
        factor = _SAFETY * math.pow(error, -0.25 if run.method == STIFF else -0.2)
        factor = _MOST_SHRINKING if factor < _MOST_SHRINKING else growth if factor > growth else factor
        # A step cut short by a corner says nothing against a longer one.
        if factor < 1.0 or h * factor > run.proposal:
            run.proposal = h * factor if h * factor > shortest else shortest
        if error <= 1.0:
            run.forced = 0
            return
        if h <= 1.01 * shortest:
            # A force that jumps cannot be stepped over accurately, only quickly.
            run.forced += 1
            run.status = Status.STALLED if run.forced > _MOST_FORCED else run.status
            return
        growth = 1.0


@jit
def _note_peaks(run: Run, x: Vector) -> None:
    for i in range(run.size):
        if not abs(x[i]) < math.inf and run.status == Status.RUNNING:
            run.status = Status.OVERFLOW
        if abs(x[i]) > run.peak[i]:
            run.peak[i] = abs(x[i])
