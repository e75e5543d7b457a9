"""Choosing every switch's mode: at the start, at a corner of an input, and where a guard has crossed zero."""

from __future__ import annotations

import math

from jounce.engine.compiler.translation import jit
from jounce.engine.compiler.values import floats
from jounce.engine.kernels import Run
from jounce.engine.kernels.constraints import (
    DEFLECTION,
    GRIP,
    POSITIONS,
    RATE,
    RESTITUTION,
    SLIDING,
    STATIC,
    VELOCITIES,
    along,
    apply_forces,
    couple,
    free_the_stuck,
    is_constraint,
    load_accelerations,
    modes,
    project,
    reach,
    read_switches,
    solve_bounded,
    solve_free,
)
from jounce.engine.kernels.inputs import read_inputs
from jounce.engine.work import (
    BOUNCE,
    CONTACT,
    EULER,
    FRICTION,
    IMPACT,
    LIMIT,
    RELEASE,
    REVERSE,
    SLIP,
    STICK,
    TOUCHDOWN,
    Status,
)
from jounce.mechanics.layout import AIRBORNE, CLAMPED, FREE, HELD, PRESSED, RESTING, STUCK

# Shares of a switch's reach below which a gap is closed, and a rate is rest.
ROUNDOFF = 1e-14
_STILL = 1e-10
# A speed below this share of another does not matter to the outcome of an impact.
_SLOW = 0.01
# Impacts that follow each other have died down after so many rounds.
_MOST_TURNS = 200


@jit
def choose_modes(run: Run) -> None:
    """Writes every switch's mode to `run.u`, applies any impacts to `run.x`, and logs the events."""
    read_inputs(run, run.t)
    read_switches(run, run.x)
    couple(run, run.x)
    if _is_out_of_bounds(run):
        return
    mode = modes(run)
    for j in range(run.switch_count):
        run.old_mode[j] = mode[j]
    _collide(run)
    for j in range(run.switch_count):
        run.candidate[j] = is_constraint(run, j) and is_still(run, j) and _is_touching(run, j)
        run.free[j], run.force[j], run.load[j] = run.candidate[j], 0.0, run.readings[j, RATE]
        mode[j] = STUCK if run.candidate[j] else _moving_mode(run, j)
    project(run, VELOCITIES)
    _hold_what_can_be_held(run)
    for j in range(run.switch_count if run.started else 0):
        _log_change(run, j)


@jit
def _is_out_of_bounds(run: Run) -> bool:
    for j in range(run.switch_count):
        if run.kinds[j] == FRICTION and friction_margin(run, j, is_still(run, j)) < 0.0:
            run.status, run.culprit = Status.BAD_FRICTION, j
        # Limits come last, and so win: they say more than the friction that they spoil.
        if run.kinds[j] == LIMIT and run.readings[j, DEFLECTION] < 0.0:
            run.status, run.culprit = Status.PAST_LIMIT, j
    return run.status != Status.RUNNING  # type: ignore[no-any-return]


@jit
def friction_margin(run: Run, j: int, at_rest: bool) -> float:
    """Gives a number that is negative unless 0 ≤ sliding, and at rest also sliding ≤ static."""
    sliding: float = run.readings[j, SLIDING]
    spare: float = run.readings[j, STATIC] - sliding + ROUNDOFF * abs(sliding)
    return spare if at_rest and spare < 0.0 else sliding


@jit
def is_still(run: Run, j: int) -> bool:
    return abs(run.readings[j, RATE]) <= _STILL * (reach(run, j, VELOCITIES) + 1e-4)  # type: ignore[no-any-return]


@jit
def _is_touching(run: Run, j: int) -> bool:
    gap: float = run.readings[j, DEFLECTION] if run.kinds[j] == IMPACT else 0.0
    return gap <= ROUNDOFF * reach(run, j, POSITIONS)


@jit
def _moving_mode(run: Run, j: int) -> float:
    if run.kinds[j] == FRICTION:
        return 1.0 if run.readings[j, RATE] > 0.0 else -1.0
    if run.kinds[j] != CONTACT:
        return FREE
    if run.readings[j, DEFLECTION] >= 0.0:
        return AIRBORNE
    return PRESSED if run.readings[j, GRIP] >= 0.0 else CLAMPED


@jit
def _collide(run: Run) -> None:
    """Applies Newton's law of restitution to all touching stops at once. Finite friction takes no impulse."""
    approaching = False
    for j in range(run.switch_count):
        run.candidate[j] = run.free[j] = run.kinds[j] == IMPACT and _is_touching(run, j)
        run.force[j], run.load[j] = 0.0, run.readings[j, DEFLECTION]
        approaching |= run.candidate[j] != 0 and run.readings[j, RATE] < 0.0 and not is_still(run, j)
    project(run, POSITIONS)
    if approaching:
        load_accelerations(run, run.x)
        for j in range(run.switch_count):
            bounces = run.candidate[j] and run.readings[j, RATE] < 0.0 and not _is_last_bounce(run, j)
            run.lower[j] = run.readings[j, RESTITUTION] if bounces else 0.0
        for j in range(run.switch_count):
            run.load[j] = run.readings[j, RATE] * (1.0 + run.lower[j])
            run.lower[j], run.upper[j] = 0.0, math.inf
        solve_bounded(run)
        if not run.is_ambiguous and _depends_on_order(run):
            run.is_ambiguous, run.ambiguous_time = True, run.t
        _book_impulses(run)
    read_switches(run, run.x)


@jit
def _depends_on_order(run: Run) -> bool:
    """Tells whether the stops, struck in turn in either order, would part otherwise than they do together."""
    count, rates, speed, touching = run.switch_count, run.in_turn, 0.0, 0
    for j in range(count):
        touching += run.candidate[j]
        if run.candidate[j] and -run.readings[j, RATE] > max(speed, _SLOW * reach(run, j, VELOCITIES)):
            speed = -run.readings[j, RATE]
    for order in range(2 if touching > 1 and speed > 0.0 else 0):
        for j in range(count):
            rates[j] = run.readings[j, RATE]
        for turn in range(_MOST_TURNS * count):
            j = count - 1 - turn % count if order else turn % count
            if run.candidate[j] and rates[j] < 0.0 and run.coupling[j, j] > 0.0:
                impulse = -(1.0 + run.readings[j, RESTITUTION]) * rates[j] / run.coupling[j, j]
                for k in range(count):
                    rates[k] += run.coupling[k, j] * impulse * run.candidate[k]
        for j in range(count):
            together = run.readings[j, RATE]
            for k in range(count):
                together += run.coupling[j, k] * run.force[k]
            if run.candidate[j] and abs(rates[j] - together) > _SLOW * speed:
                return True
    return False


@jit
def _is_last_bounce(run: Run, j: int) -> bool:
    """Tells whether the next flight would be too small to resolve. `run.load` holds the accelerations."""
    # A body that lands on another is pulled to it only because that one is held.
    free_the_stuck(run)
    for k in range(run.switch_count):
        run.free[k] = k != j and (run.free[k] != 0 or run.candidate[k] != 0)
    solve_free(run)
    pull, speed = -run.load[j], -run.readings[j, RATE]
    for k in range(run.switch_count):
        pull -= run.coupling[j, k] * run.force[k]
    rebound = run.readings[j, RESTITUTION] * speed
    # Euler adds speed to every flight, and would go on bouncing at the size where that makes up the loss.
    if run.method == EULER and speed - rebound < 2.0 * pull * run.longest_step:
        return rebound < 50.0 * pull * run.longest_step  # type: ignore[no-any-return]
    return rebound * rebound < 2.0 * pull * ROUNDOFF * reach(run, j, POSITIONS)  # type: ignore[no-any-return]


@jit
def _book_impulses(run: Run) -> None:
    """An impulse does work at its mean rate: along the gap that is the loss, and along a moving stop, input."""
    ledger = floats(run.x, run.size - 2)
    for j in range(run.switch_count):
        if run.candidate[j]:
            rate, change = run.readings[j, RATE], 0.0
            for k in range(run.switch_count):
                change += run.coupling[j, k] * run.force[k]
            ledger[0] -= run.force[j] * (rate + 0.5 * change)
            ledger[1] += run.force[j] * (along(run, j, run.x, VELOCITIES) - rate)
            if rate < 0.0 and not is_still(run, j):
                _log(run, j, BOUNCE)
                run.old_mode[j] = FREE
    apply_forces(run, VELOCITIES)


@jit
def _hold_what_can_be_held(run: Run) -> None:
    """A friction that gives way drops to its sliding force, which may overload the others in turn."""
    count, mode = run.switch_count, modes(run)
    load_accelerations(run, run.x)
    for j in range(count):
        run.upper[j] = run.readings[j, STATIC] if run.kinds[j] == FRICTION else math.inf
        run.lower[j] = -run.upper[j] if run.kinds[j] == FRICTION else 0.0
    weakened = True
    while weakened:
        weakened = False
        solve_bounded(run)
        rank = solve_free(run)
        for j in range(count):
            if not run.candidate[j]:
                continue
            if run.side[j] == 0:
                mode[j] = STUCK
            elif run.kinds[j] == IMPACT:
                mode[j] = FREE
            else:
                run.free[j] = True
                held = solve_free(run) == rank
                run.free[j] = False
                mode[j] = -run.side[j] * (HELD if held else 1.0)
                if not held and run.upper[j] > run.readings[j, SLIDING]:
                    run.upper[j], run.lower[j] = run.readings[j, SLIDING], -run.readings[j, SLIDING]
                    weakened = True
    run.holding = False
    for j in range(count):
        run.holding |= run.candidate[j] != 0 and mode[j] == STUCK
        run.anchor[j] = run.readings[j, DEFLECTION] if run.kinds[j] == FRICTION else 0.0


@jit
def _log_change(run: Run, j: int) -> None:
    old, new = run.old_mode[j], modes(run)[j]
    if old == new:
        return
    if run.kinds[j] == FRICTION:
        if abs(old) == 1.0 or abs(new) == 1.0:
            _log(run, j, STICK if abs(new) != 1.0 else REVERSE if abs(old) == 1.0 else SLIP)
    elif run.kinds[j] == IMPACT:
        _log(run, j, STICK if new == RESTING else RELEASE)
    elif old == PRESSED or new == PRESSED:
        _log(run, j, TOUCHDOWN if new == PRESSED else RELEASE)


@jit
def _log(run: Run, j: int, kind: int) -> None:
    entry = floats(run.events, 3 * run.event_count)
    entry[0], entry[1], entry[2] = run.t, j, kind
    run.event_count += 1
