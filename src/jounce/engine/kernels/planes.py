"""Friction in a plane is two switches in a row, whose force is in `run.force` whether it sticks or slides.

The direction of a slide settles in the time speed / (G·force), which vanishes at rest, so no step is short enough
there. Where it is below `run.turning_time`, the direction is taken one linearly implicit step ahead. That leaves
a straight slide exact, and its error vanishes with the step or the tolerance.
"""

from __future__ import annotations

import math

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.kernels import Run
from jounce.engine.kernels.constraints import RATE, SLIDING, STATIC, modes, solve_bounded, solve_free
from jounce.engine.work import PLANE
from jounce.mechanics.layout import STUCK

_SWEEPS = 200
_BISECTIONS = 56
# The least and the greatest compliance that is tried, against G.
_RIGID, _LIMP = 1e-17, 1e17


@inline
def length(first: float, second: float) -> float:
    return math.pow(first * first + second * second, 0.5)


@inline
def slides(run: Run, j: int) -> bool:
    return run.kinds[j] == PLANE and modes(run)[j] != STUCK  # type: ignore[no-any-return]


@inline
def speed(run: Run, j: int) -> float:
    return length(run.readings[j, RATE], run.readings[j + 1, RATE])


@inline
def headway(run: Run, j: int) -> float:
    """Gives the velocity along `run.heading`, the direction in which the step began."""
    return run.readings[j, RATE] * run.heading[j] + run.readings[j + 1, RATE] * run.heading[j + 1]  # type: ignore[no-any-return]


@jit
def braking(run: Run, j: int) -> float:
    """Gives a bound on the acceleration that all the sliding planes' forces can cause in this one."""
    total = 1e-300
    for k in range(run.switch_count):
        if slides(run, k):
            first = length(run.coupling[j, k], run.coupling[j, k + 1])
            second = length(run.coupling[j + 1, k], run.coupling[j + 1, k + 1])
            total += abs(run.readings[k, SLIDING]) * length(first, second)
    return total


@jit
def _acceleration(run: Run, j: int) -> float:
    total: float = run.load[j]
    for k in range(run.switch_count):
        total += run.coupling[j, k] * run.force[k]
    return total


@jit
def _oppose(run: Run, j: int, ahead: float, aside: float) -> None:
    """Sets a plane's force against a direction, which is given along its heading and to the left of it."""
    size = length(ahead, aside)
    cosine, sine = ahead / size if size > 0.0 else 1.0, aside / size if size > 0.0 else 0.0
    run.course[j] = cosine * run.heading[j] - sine * run.heading[j + 1]
    run.course[j + 1] = cosine * run.heading[j + 1] + sine * run.heading[j]
    for k in range(j, j + 2):
        run.force[k] = -run.readings[j, SLIDING] * run.course[k]


@jit
def solve_sliding(run: Run) -> None:
    """Writes the sliding planes' `force` and `course`, and then the forces of the `free` switches.

    Past a stop the force keeps its direction, as the guard needs.
    """
    is_slow = False
    for j in range(run.switch_count):
        if slides(run, j):
            run.shortfall[j] = run.turning_time * braking(run, j) - speed(run, j)
            is_slow |= run.shortfall[j] > 0.0
            _oppose(run, j, abs(headway(run, j)), 0.0 if run.shortfall[j] > 0.0 else _leeway(run, j))
    solve_free(run)
    if not is_slow:
        return
    for j in range(run.switch_count):
        run.residual[j] = _acceleration(run, j)
    for j in range(run.switch_count):
        if slides(run, j) and run.shortfall[j] > 0.0:
            swerve = run.residual[j + 1] * run.heading[j] - run.residual[j] * run.heading[j + 1]
            aside = _leeway(run, j) + run.shortfall[j] / braking(run, j) * swerve
            _oppose(run, j, abs(headway(run, j)) + run.shortfall[j], aside)
    solve_free(run)


@inline
def _leeway(run: Run, j: int) -> float:
    return run.readings[j + 1, RATE] * run.heading[j] - run.readings[j, RATE] * run.heading[j + 1]  # type: ignore[no-any-return]


@jit
def follow_course(run: Run) -> None:
    """Makes the direction of the last force each sliding plane's heading."""
    for j in range(run.switch_count):
        if slides(run, j):
            run.heading[j], run.heading[j + 1] = run.course[j], run.course[j + 1]


@jit
def longest_slide(run: Run) -> float:
    """Gives the longest fixed step that follows every slide's turning. It comes straight after `solve_sliding`."""
    longest = math.inf
    for j in range(run.switch_count):
        if slides(run, j):
            change = braking(run, j) + length(_acceleration(run, j), _acceleration(run, j + 1))
            longest = min(longest, max(speed(run, j) / change, run.turning_time))
    return longest


@jit
def start_limits(run: Run) -> None:
    for j in range(run.switch_count):
        run.radius[j], run.compliance[j] = run.readings[j, STATIC], 0.0


@jit
def solve_within_circles(run: Run) -> None:
    """Does as `solve_bounded`, and keeps each `candidate` plane's force within its `radius`.

    One that cannot hold gets the `compliance` that puts its force on the circle, and so accelerates against that
    force. The compliances are the multipliers of a convex problem, and are found in turn.
    """
    solve_bounded(run)
    for _ in range(_SWEEPS):
        is_settled = True
        for j in range(run.switch_count):
            if run.kinds[j] == PLANE and run.candidate[j]:
                before = run.compliance[j]
                _fit_circle(run, j)
                is_settled &= abs(run.compliance[j] - before) <= 1e-12 * (before + run.coupling[j, j])
        if is_settled:
            return


@jit
def _fit_circle(run: Run, j: int) -> None:
    if _is_within(run, j, 0.0):
        return
    size = run.coupling[j, j] + run.coupling[j + 1, j + 1]
    low, high = _RIGID * size, _LIMP * size
    for _ in range(_BISECTIONS):
        middle = math.pow(low * high, 0.5)
        if _is_within(run, j, middle):
            high = middle
        else:
            low = middle
    _is_within(run, j, high)


@jit
def _is_within(run: Run, j: int, compliance: float) -> bool:
    run.compliance[j] = run.compliance[j + 1] = compliance
    solve_bounded(run)
    return length(run.force[j], run.force[j + 1]) <= run.radius[j]  # type: ignore[no-any-return]


@jit
def release_planes(run: Run) -> bool:
    """Sets the modes of the `candidate` planes, and tells whether one has just dropped to its sliding force."""
    mode, weakened = modes(run), False
    for j in range(run.switch_count):
        if run.kinds[j] == PLANE and run.candidate[j]:
            slips, size = run.compliance[j] > 0.0, length(run.force[j], run.force[j + 1])
            for k in range(j, j + 2):
                mode[k], run.free[k] = 1.0 if slips else STUCK, not slips
                run.heading[k], run.compliance[k] = -run.force[k] / size if slips else 0.0, 0.0
            if slips and run.radius[j] > run.readings[j, SLIDING]:
                run.radius[j], weakened = run.readings[j, SLIDING], True
    return weakened


@jit
def has_stopped(run: Run, j: int) -> bool:
    """Tells whether a slide has lost its headway, with no more speed left than its direction can resolve."""
    return (
        slides(run, j)
        and headway(run, j) <= 0.0
        and speed(run, j) <= 2.0 * run.turning_time * braking(run, j)
    )


@jit
def load_with_slides(run: Run) -> None:
    """Adds to `run.load` what the planes that are under way exert."""
    for k in range(run.switch_count):
        if slides(run, k):
            _oppose(run, k, 1.0, 0.0)
            for j in range(run.switch_count):
                run.load[j] += run.coupling[j, k] * run.force[k] + run.coupling[j, k + 1] * run.force[k + 1]
