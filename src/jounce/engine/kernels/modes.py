"""These kernels choose each switch's mode: at the start, at an input's corner, and where a guard has crossed zero."""

from __future__ import annotations

import math

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import call, floats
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
    can_hold,
    couple,
    free_the_stuck,
    is_planar,
    load_accelerations,
    modes,
    project,
    reach,
    read_switches,
    solve_bounded,
    solve_free,
)
from jounce.engine.kernels.inputs import read_inputs
from jounce.engine.kernels.planes import (
    has_stopped,
    load_with_slides,
    release_planes,
    solve_within_circles,
    speed,
    start_limits,
)
from jounce.engine.work import (
    ACROSS,
    BOUNCE,
    CONDITION,
    CONSTRAINT,
    CONTACT,
    EULER,
    FRICTION,
    IMPACT,
    LIMIT,
    PLANE,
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
    _choose_conditions(run)
    couple(run, run.x)
    if _is_out_of_bounds(run):
        return
    mode = modes(run)
    for j in range(run.switch_count):
        run.old_mode[j] = mode[j]
    _collide(run)
    for j in range(run.switch_count):
        run.candidate[j] = _may_hold(run, j)
    for j in range(run.switch_count):
        run.free[j], run.force[j], run.load[j] = run.candidate[j], 0.0, run.readings[j, RATE]
        mode[j] = STUCK if run.candidate[j] else _moving_mode(run, j)
    project(run, run.x, VELOCITIES)
    _hold_what_can_be_held(run)
    for j in range(run.switch_count if run.started else 0):
        _log_change(run, j)


@inline
def _choose_conditions(run: Run) -> None:
    """These come first, since the forces that decide the other modes may depend on them."""
    mode, has_any = modes(run), False
    for j in range(run.switch_count):
        if run.kinds[j] == CONDITION:
            mode[j], has_any = _moving_mode(run, j), True
    if has_any:
        read_switches(run, run.x)


@jit
def _may_hold(run: Run, j: int) -> bool:
    if is_planar(run, j):
        first = j if run.kinds[j] == PLANE else j - 1
        return is_still(run, first) or (run.started != 0 and has_stopped(run, first))
    return run.kinds[j] == CONSTRAINT or (can_hold(run, j) and is_still(run, j) and _is_touching(run, j))


@jit
def _is_out_of_bounds(run: Run) -> bool:
    for j in range(run.switch_count):
        is_friction = run.kinds[j] == FRICTION or run.kinds[j] == PLANE
        if is_friction and friction_margin(run, j, is_still(run, j)) < 0.0:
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
    if run.kinds[j] == PLANE:
        return speed(run, j) <= _STILL * (reach(run, j, VELOCITIES) + reach(run, j + 1, VELOCITIES) + 1e-4)
    return abs(run.readings[j, RATE]) <= _STILL * (reach(run, j, VELOCITIES) + 1e-4)  # type: ignore[no-any-return]


@jit
def _is_touching(run: Run, j: int) -> bool:
    gap: float = run.readings[j, DEFLECTION] if run.kinds[j] == IMPACT else 0.0
    return gap <= ROUNDOFF * reach(run, j, POSITIONS)


@jit
def _moving_mode(run: Run, j: int) -> float:
    if is_planar(run, j):
        run.heading[j] = run.readings[j, RATE] / speed(run, j if run.kinds[j] == PLANE else j - 1)
        return 1.0
    if run.kinds[j] == FRICTION:
        return 1.0 if run.readings[j, RATE] > 0.0 else -1.0
    if run.kinds[j] == CONDITION:
        return -1.0 if run.readings[j, DEFLECTION] < 0.0 else 1.0
    if run.kinds[j] != CONTACT:
        return FREE
    if run.readings[j, DEFLECTION] >= 0.0:
        return AIRBORNE
    return PRESSED if run.readings[j, GRIP] >= 0.0 else CLAMPED


@jit
def _collide(run: Run) -> None:
    """Applies Newton's law of restitution to all touching stops at once. Finite friction takes no impulse.

    Constraints take theirs with the stops, and also where the rate of an input that drives them has jumped.
    """
    approaching = False
    for j in range(run.switch_count):
        run.candidate[j] = run.free[j] = j < run.loops or (run.kinds[j] == IMPACT and _is_touching(run, j))
        run.force[j], run.load[j] = 0.0, run.readings[j, DEFLECTION]
        is_resisted = j < run.loops or run.readings[j, RATE] < 0.0
        approaching |= run.candidate[j] != 0 and is_resisted and not is_still(run, j)
    project(run, run.x, POSITIONS)
    if approaching:
        load_accelerations(run, run.x)
        for j in range(run.switch_count):
            bounces = (
                j >= run.loops
                and run.candidate[j]
                and run.readings[j, RATE] < 0.0
                and not _is_last_bounce(run, j)
            )
            run.lower[j] = run.readings[j, RESTITUTION] if bounces else 0.0
        for j in range(run.switch_count):
            run.load[j] = run.readings[j, RATE] * (1.0 + run.lower[j])
            run.lower[j], run.upper[j] = 0.0, math.inf
        solve_bounded(run)
        _book_impulses(run)
        if not run.is_ambiguous and _depends_on_order(run):
            run.is_ambiguous, run.ambiguous_time = True, run.t
    read_switches(run, run.x)


@jit
def _depends_on_order(run: Run) -> bool:
    """Tells whether the stops, struck in turn in either order, would part otherwise than they do together."""
    count, rates, closing, touching = run.switch_count, run.in_turn, 0.0, 0
    for j in range(run.loops, count):
        touching += run.candidate[j]
        if run.candidate[j] and -run.readings[j, RATE] > max(closing, _SLOW * reach(run, j, VELOCITIES)):
            closing = -run.readings[j, RATE]
    if touching < 2 or closing == 0.0:
        return False
    # The stops feel each other through the constraints, which are therefore eliminated first.
    for j in range(count):
        run.residual[j] = run.readings[j, RATE]
        for k in range(count):
            run.factors[j, k] = run.coupling[j, k]
    for j in range(run.loops):
        for k in range(j + 1, count):
            ratio = run.factors[k, j] / run.factors[j, j]
            run.residual[k] -= ratio * run.residual[j]
            for i in range(j + 1, count):
                run.factors[k, i] -= ratio * run.factors[j, i]
    for order in range(2):
        for j in range(count):
            rates[j] = run.residual[j]
        for turn in range(_MOST_TURNS * count):
            j = count - 1 - turn % count if order else turn % count
            if j >= run.loops and run.candidate[j] and rates[j] < 0.0 and run.factors[j, j] > 0.0:
                impulse = -(1.0 + run.readings[j, RESTITUTION]) * rates[j] / run.factors[j, j]
                for k in range(run.loops, count):
                    rates[k] += run.factors[k, j] * impulse * run.candidate[k]
        for j in range(run.loops, count):
            together = run.readings[j, RATE]
            for k in range(count):
                together += run.coupling[j, k] * run.force[k]
            if run.candidate[j] and abs(rates[j] - together) > _SLOW * closing:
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
    pull, closing = -run.load[j], -run.readings[j, RATE]
    for k in range(run.switch_count):
        pull -= run.coupling[j, k] * run.force[k]
    rebound = run.readings[j, RESTITUTION] * closing
    # Euler adds speed to every flight, and would go on bouncing at the size where that makes up the loss.
    if run.method == EULER and closing - rebound < 2.0 * pull * run.longest_step:
        return rebound < 50.0 * pull * run.longest_step  # type: ignore[no-any-return]
    return rebound * rebound < 2.0 * pull * ROUNDOFF * reach(run, j, POSITIONS)  # type: ignore[no-any-return]


@jit
def _book_impulses(run: Run) -> None:
    """An impulse does work at its mean rate: along the gap that is the loss, and along a moving stop, input."""
    ledger = floats(run.x, run.size - 2)
    net = ledger[1] - ledger[0]
    for j in range(run.loops, run.switch_count):
        if run.candidate[j]:
            rate, change = run.readings[j, RATE], 0.0
            for k in range(run.switch_count):
                change += run.coupling[j, k] * run.force[k]
            ledger[0] -= run.force[j] * (rate + 0.5 * change)
            ledger[1] += run.force[j] * (along(run, j, run.x, VELOCITIES) - rate)
            if rate < 0.0 and not is_still(run, j):
                _log(run, j, BOUNCE)
                run.old_mode[j] = FREE
    if not run.loops:
        apply_forces(run, run.x, VELOCITIES)
        return
    # A constraint loses nothing, so whatever else the kinetic energy gains was put in.
    call(run.momenta, run.x, run.u, run.constants, run.momentum)
    for i in range(run.coordinates):
        run.stage[i] = run.x[2 * i + 1]
    apply_forces(run, run.x, VELOCITIES)
    call(run.momenta, run.x, run.u, run.constants, run.spare)
    for i in range(run.coordinates):
        net += 0.5 * (run.momentum[i] + run.spare[i]) * (run.x[2 * i + 1] - run.stage[i])
    ledger[1] = net + ledger[0]


@jit
def _hold_what_can_be_held(run: Run) -> None:
    """A friction that gives way drops to its sliding force, which may overload the others in turn."""
    count, mode = run.switch_count, modes(run)
    load_accelerations(run, run.x)
    load_with_slides(run)
    start_limits(run)
    for j in range(count):
        run.upper[j] = run.readings[j, STATIC] if run.kinds[j] == FRICTION else math.inf
        run.lower[j] = -run.upper[j] if run.kinds[j] == FRICTION else 0.0
    weakened = True
    while weakened:
        solve_within_circles(run)
        weakened = release_planes(run)
        rank = solve_free(run)
        for j in range(count):
            if not run.candidate[j] or is_planar(run, j):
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
    run.holding = run.planes > 0
    for j in range(count):
        run.holding |= run.candidate[j] != 0 and mode[j] == STUCK
        run.anchor[j] = run.readings[j, DEFLECTION] if run.kinds[j] == FRICTION or is_planar(run, j) else 0.0


@jit
def _log_change(run: Run, j: int) -> None:
    old, new = run.old_mode[j], modes(run)[j]
    if old == new or run.kinds[j] == ACROSS or run.kinds[j] == CONSTRAINT or run.kinds[j] == CONDITION:
        return
    if run.kinds[j] == FRICTION or run.kinds[j] == PLANE:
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
