"""These kernels find the first instant in a step at which a mode ends: where one of its guards turns negative."""

from __future__ import annotations

from jounce.engine.compiler.translation import jit
from jounce.engine.compiler.values import floats
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.constraints import (
    DEFLECTION,
    GRIP,
    POSITIONS,
    RATE,
    STATIC,
    STEEPNESS,
    VELOCITIES,
    holds,
    modes,
    reach,
    read_switches,
)
from jounce.engine.kernels.loops import close_loops
from jounce.engine.kernels.modes import ROUNDOFF, friction_margin, is_still
from jounce.engine.kernels.planes import headway, length
from jounce.engine.kernels.slopes import copy, observe
from jounce.engine.kernels.steppers import state_within
from jounce.engine.work import (
    ACROSS,
    ADAPTIVE,
    CONDITION,
    CONSTRAINT,
    CONTACT,
    FRICTION,
    GUARDS_PER_SWITCH,
    IMPACT,
    PLANE,
)
from jounce.mechanics.layout import AIRBORNE, PRESSED, RESTING, STUCK

_WIDEST = 2.0**-2  # A step is searched in parts of at most this share of it,
_NARROWEST = 2.0**-12  # and of at least this share, so that a search ends.
# A guard further from zero than this many of its recent steps needs no search.
_SAFE_STEPS = 4.0


@jit
def _measure(run: Run, t: float, x: Vector, out: Vector) -> bool:
    """Writes the guards at (t, x) to `out`, and tells whether any is negative."""
    observe(run, t, x)
    read_switches(run, x)
    mode, hold = modes(run), holds(run)
    for j in range(run.switch_count):
        first, second, third = run.readings[j, DEFLECTION], 1.0, 1.0
        if run.kinds[j] == FRICTION:
            third = friction_margin(run, j, abs(mode[j]) != 1.0)
            first = mode[j] * run.readings[j, RATE] if abs(mode[j]) == 1.0 else 1.0
            if mode[j] == STUCK:
                # Just past the limit, so that the choice of modes cannot round the other way.
                limit = run.readings[j, STATIC] * (1.0 + 100.0 * ROUNDOFF)
                first, second = limit - hold[j], limit + hold[j]
        elif run.kinds[j] == PLANE:
            third = friction_margin(run, j, mode[j] == STUCK)
            limit = run.readings[j, STATIC] * (1.0 + 100.0 * ROUNDOFF)
            first = limit - length(hold[j], hold[j + 1]) if mode[j] == STUCK else headway(run, j)
        elif run.kinds[j] == CONSTRAINT or run.kinds[j] == ACROSS:
            first = 1.0
        elif run.kinds[j] == CONTACT and mode[j] != AIRBORNE:
            first, second = -first, run.readings[j, GRIP] if mode[j] == PRESSED else -run.readings[j, GRIP]
        elif run.kinds[j] == CONDITION:
            first *= mode[j]
        elif run.kinds[j] == IMPACT and mode[j] == RESTING:
            first = hold[j]
        guard = floats(out, GUARDS_PER_SWITCH * j)
        guard[0], guard[1], guard[2] = first, second, third
    crossed = False
    for i in range(GUARDS_PER_SWITCH * run.switch_count):
        out[i] += run.slack[i]
        crossed |= out[i] < 0.0
    return crossed


@jit
def _measure_within(run: Run, share: float, out: Vector) -> bool:
    state_within(run, share)
    close_loops(run, run.t + share * run.h, run.trial)
    return _measure(run, run.t + share * run.h, run.trial, out)


@jit
def arm_guards(run: Run) -> None:
    """Writes `run.guards_start` for new modes. A guard on zero gets slack, so that roundoff cannot trip it."""
    count = GUARDS_PER_SWITCH * run.switch_count
    for i in range(count):
        run.slack[i] = run.pace[i] = 0.0
    _measure(run, run.t, run.x, run.guards_start)
    mode = modes(run)
    for j in range(run.switch_count):
        if run.candidate[j] and mode[j] != STUCK and is_still(run, j):
            part = POSITIONS if run.kinds[j] == IMPACT else VELOCITIES
            run.slack[GUARDS_PER_SWITCH * j] = 0.1 * ROUNDOFF * reach(run, j, part)
        elif run.kinds[j] == CONDITION:
            # A stop or a constraint may keep putting the motion back onto this very condition.
            slack = 10.0 * ROUNDOFF * run.readings[j, STEEPNESS] * _furthest(run)
            run.slack[GUARDS_PER_SWITCH * j] = (
                slack if abs(run.readings[j, DEFLECTION]) < slack < 1.0 else 0.0
            )
    for i in range(count):
        if run.guards_start[i] < 0.0:
            run.slack[i] -= run.guards_start[i]
        run.guards_start[i] += run.slack[i]
    run.careful_steps = 2


@jit
def _furthest(run: Run) -> float:
    furthest = 0.0
    for i in range(run.coordinates):
        furthest = max(furthest, run.peak[2 * i])
    return furthest


@jit
def find_crossing(run: Run) -> None:
    """Set whether a guard has `crossed` in the step just taken, between the shares `before` and `after` of it."""
    count = GUARDS_PER_SWITCH * run.switch_count
    copy(run, run.end, run.trial)
    close_loops(run, run.t + run.h, run.trial)
    suspect = _measure(run, run.t + run.h, run.trial, run.guards_end)
    suspect |= run.method >= ADAPTIVE or run.careful_steps > 0
    run.careful_steps -= 1
    for i in range(count):
        start, end = run.guards_start[i], run.guards_end[i]
        change, recent = abs(end - start), 0.7 * run.pace[i]
        run.pace[i] = change if change > recent else recent
        suspect |= start < _SAFE_STEPS * run.pace[i] or end < _SAFE_STEPS * run.pace[i]
        run.guards_left[i] = start
    run.crossed = suspect and _scan(run)
    if run.crossed:
        _bisect(run)
        return
    for i in range(count):
        run.guards_start[i] = run.guards_end[i]
        if run.guards_end[i] > 1000.0 * run.slack[i]:
            run.slack[i] = 0.0


@jit
def _scan(run: Run) -> bool:
    """Skip the step in pieces so small that each guard is monotonic, or too straight to dip to zero unseen."""
    count = GUARDS_PER_SWITCH * run.switch_count
    left, width = 0.0, _WIDEST
    while left < 1.0:
        width = width if left + width < 1.0 else 1.0 - left
        at_middle = _measure_within(run, left + 0.5 * width, run.guards_middle)
        at_right = _measure_within(run, left + width, run.guards_right)
        resolved = True
        for i in range(count):
            a, b, c = run.guards_left[i], run.guards_middle[i], run.guards_right[i]
            bend = abs(a - 2.0 * b + c)
            resolved &= not (4.0 * bend > abs(c - a) and (a < bend or b < bend or c < bend))
        if not resolved and width > _NARROWEST:
            width *= 0.5
        elif at_middle or at_right:
            run.before, run.after = left, left + (0.5 * width if at_middle else width)
            return True
        else:
            left += width
            width = 2.0 * width if width < _WIDEST else width
            for i in range(count):
                run.guards_left[i] = run.guards_right[i]
    return False


@jit
def _bisect(run: Run) -> None:
    """Narrows `run.before` and `run.after` to the crossing. A secant would be drawn to the last event's zero."""
    for _ in range(56):
        middle = 0.5 * (run.before + run.after)
        if _measure_within(run, middle, run.guards_middle):
            run.after = middle
        else:
            run.before = middle
