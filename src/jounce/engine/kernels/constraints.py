"""These kernels find the forces that hold constraints, stuck friction and resting contacts, all at once.

With J a switch's direction, the accelerations along the switches are load + G·force, where G = J·M⁻¹·Jᵀ.
"""

from __future__ import annotations

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import call, floats
from jounce.engine.kernels import Run, Vector
from jounce.engine.work import ACROSS, CONDITION, CONTACT, FRICTION, IMPACT, LIMIT, PLANE, Status
from jounce.mechanics.layout import STUCK

# A pivot this small, against its diagonal, means that the other contacts already fix this one.
_DEPENDENT = 1e-11
# Where something else holds a plane in one direction, this much compliance leaves the friction the least force.
_YIELDING = 1e-9
# The columns of `run.readings`.
DEFLECTION, RATE, SLIDING, STATIC = range(4)
GRIP = RESTITUTION = STEEPNESS = SLIDING
POSITIONS, VELOCITIES = range(2)


@inline
def modes(run: Run) -> Vector:
    return floats(run.u, 1 + 2 * run.inputs)


@inline
def holds(run: Run) -> Vector:
    return floats(run.u, 1 + 2 * run.inputs + run.switch_count)


@inline
def direction(run: Run, j: int) -> Vector:
    """Points to a switch's J, followed by M⁻¹·Jᵀ and by d̈ − J·q̈."""
    return floats(run.geometry, j * (2 * run.coordinates + 1))


@inline
def can_hold(run: Run, j: int) -> bool:
    return run.kinds[j] != CONTACT and run.kinds[j] != LIMIT and run.kinds[j] != CONDITION  # type: ignore[no-any-return]


@inline
def is_planar(run: Run, j: int) -> bool:
    return run.kinds[j] == PLANE or run.kinds[j] == ACROSS  # type: ignore[no-any-return]


@jit
def along(run: Run, j: int, x: Vector, part: int) -> float:
    """Gives J times the positions or the velocities of x."""
    lever, total = direction(run, j), 0.0
    for i in range(run.coordinates):
        total += lever[i] * x[2 * i + part]
    return total


@jit
def reach(run: Run, j: int, part: int) -> float:
    """Gives how large a switch's deflection or rate has been, for telling roundoff from motion."""
    lever, total = direction(run, j), 0.0
    for i in range(run.coordinates):
        total += abs(lever[i]) * run.peak[2 * i + part]
    return total


@jit
def couple(run: Run, x: Vector) -> None:
    """Writes the directions at x to `run.geometry`, and G to `run.coupling`."""
    call(run.constraints, x, run.u, run.constants, run.geometry)
    for j in range(run.switch_count):
        for k in range(run.switch_count):
            total = 0.0
            if run.kinds[j] != CONTACT:
                lever, response = direction(run, j), floats(direction(run, k), run.coordinates)
                for i in range(run.coordinates):
                    total += lever[i] * response[i]
            run.coupling[j, k] = total


@jit
def load_accelerations(run: Run, x: Vector) -> None:
    """Set `run.load` to d̈ along each switch with nothing holding."""
    hold = holds(run)
    for j in range(run.switch_count):
        hold[j] = 0.0
    call(run.derivative, x, run.u, run.constants, run.rate)
    for j in range(run.switch_count):
        run.load[j] = along(run, j, run.rate, VELOCITIES) + direction(run, j)[2 * run.coordinates]


@jit
def solve_free(run: Run) -> int:
    """Find the `free` switches' forces that cancel their loads, the others' being given. Returns their rank.

    A switch that depends on earlier ones carries nothing.
    """
    rank, count, has_plane = _eliminate(run, 0.0), 0, False
    for j in range(run.switch_count if run.planes else 0):
        count += run.free[j]
        has_plane |= run.free[j] != 0 and run.kinds[j] == PLANE
    return _eliminate(run, _YIELDING) if has_plane and rank < count else rank


@jit
def _eliminate(run: Run, yielding: float) -> int:
    count, rank = run.switch_count, 0
    for j in range(count):
        run.residual[j] = -run.load[j]
        for k in range(count):
            run.factors[j, k] = run.coupling[j, k]
            if not run.free[k]:
                run.residual[j] -= run.coupling[j, k] * run.force[k]
        if is_planar(run, j):
            first = j if run.kinds[j] == PLANE else j - 1
            size = run.coupling[first, first] + run.coupling[first + 1, first + 1]
            run.factors[j, j] += run.compliance[j] + yielding * size
    for j in range(count):
        run.dependent[j] = not run.factors[j, j] > _DEPENDENT * run.coupling[j, j]
        if run.free[j] and not run.dependent[j]:
            rank += 1
            for k in range(j + 1, count):
                ratio = run.factors[k, j] / run.factors[j, j]
                run.residual[k] -= ratio * run.residual[j]
                for i in range(j + 1, count):
                    run.factors[k, i] -= ratio * run.factors[j, i]
    for j in range(count - 1, -1, -1):
        if run.free[j]:
            total = run.residual[j]
            for k in range(j + 1, count):
                if run.free[k]:
                    total -= run.factors[j, k] * run.force[k]
            run.force[j] = 0.0 if run.dependent[j] else total / run.factors[j, j]
    return rank


@jit
def solve_bounded(run: Run) -> None:
    """Writes the `candidate` switches' `force` between `lower` and `upper`, by Murty's least-index pivoting.

    A force inside its bounds (`side` 0) cancels its load; one at a bound (`side` ±1) gives way.
    """
    count = run.switch_count
    for j in range(count):
        run.side[j] = 0
    for _ in range(1000 * count):
        for j in range(count):
            run.free[j] = run.candidate[j] and run.side[j] == 0
            run.force[j] = 0.0 if run.side[j] == 0 else run.upper[j] if run.side[j] > 0 else run.lower[j]
        solve_free(run)
        if not _pivot(run):
            return
    run.status = Status.NO_CONSISTENT_MODES


@jit
def _pivot(run: Run) -> bool:
    for j in range(run.switch_count):
        if not run.candidate[j] or (run.kinds[j] != FRICTION and run.kinds[j] != IMPACT):
            continue
        left, noise = run.load[j], abs(run.load[j])
        for k in range(run.switch_count):
            left += run.coupling[j, k] * run.force[k]
            noise += abs(run.coupling[j, k] * run.force[k])
        noise *= 1e-10
        side = run.side[j]
        if side:
            side = 0 if side * left > noise else side
        elif run.force[j] > run.upper[j] or (run.dependent[j] and left < -noise and run.upper[j] < 1e300):
            side = 1
        elif run.force[j] < run.lower[j] or (run.dependent[j] and left > noise):
            side = -1
        if side != run.side[j]:
            run.side[j] = side
            return True
    return False


@jit
def free_the_stuck(run: Run) -> None:
    mode = modes(run)
    for j in range(run.switch_count):
        run.free[j] = can_hold(run, j) and mode[j] == STUCK
        run.force[j] = 0.0


@jit
def only_coordinate(run: Run, j: int) -> int:
    """Gives the one coordinate that a free switch acts on, or −1. Such a switch can be held without roundoff."""
    lever, found = direction(run, j), -1
    for i in range(run.coordinates if run.free[j] else 0):
        if lever[i] != 0.0:
            if found >= 0:
                return -1
            found = i
    return found


@jit
def apply_forces(run: Run, x: Vector, part: int) -> None:
    """Add M⁻¹·Jᵀ·force to the positions or the velocities of x."""
    for j in range(run.switch_count):
        response = floats(direction(run, j), run.coordinates)
        for i in range(run.coordinates):
            x[2 * i + part] += response[i] * run.force[j]


@jit
def project(run: Run, x: Vector, part: int) -> None:
    """Take the free switches' `load` out of the positions or the velocities, by the least change."""
    solve_free(run)
    for i in range(run.size):
        run.spare[i] = x[i]
    apply_forces(run, x, part)
    for j in range(run.switch_count):
        i = only_coordinate(run, j)
        if i >= 0:
            x[2 * i + part] = run.spare[2 * i + part] - run.load[j] / direction(run, j)[i]


@jit
def read_switches(run: Run, x: Vector) -> None:
    call(run.switches, x, run.u, run.constants, run.readings)
