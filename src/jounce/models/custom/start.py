"""This module finds the faults of a user's model that show only at its initial state."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats, Mask
from jounce.engine.problem import Problem
from jounce.errors import Fault
from jounce.models.custom.closure import closure_faults
from jounce.models.custom.equations import Equations, Part

_ALWAYS_ON = ("spring", "damper", "inerter", "force")
_SURE = 1e-9  # A scaled mass matrix whose least eigenvalue is this large is far from singular.


def check_start(equations: Equations, problem: Problem) -> Iterator[Fault]:
    program, point = problem.program, (problem.start, problem.external(), problem.constants)
    coordinates = program.layout.states[program.layout.positions]
    count = len(coordinates)
    places = {part.name: ("model", "elements", index, "along") for index, part in enumerate(equations.parts)}
    if faults := list(closure_faults(problem, places)):
        yield from faults
        return
    if fault := _mass_fault(program.evaluate("mass", *point).reshape(count, count), coordinates):
        yield fault
    elif not np.isfinite(program.evaluate("derivative", *point)).all():
        remedy = "Look for a division by zero, or the root or logarithm of a negative number"
        if any("series_stiffness" in part.values for part in equations.parts):
            remedy += ". With `series_stiffness`, the damping cannot be zero"
        yield Fault("the forces are not finite at the initial state", remedy, ("model",))
    yield from _jump_faults(equations, problem)
    if not (
        switching := [(i, part) for i, part in enumerate(equations.parts) if part.kind not in _ALWAYS_ON]
    ):
        return
    # Those of a model that it extends come first.
    ratings = program.evaluate("ratings", *point).reshape(-1, 3).tolist()[-len(switching) :]
    for (index, part), (gap, first, second) in zip(switching, ratings, strict=True):
        for fault in _rating_faults(part, gap, first, second, np.abs(problem.initial).max()):
            yield replace(fault, address=("model", "elements", index, *fault.address))


def suspects(equations: Equations, problem: Problem) -> Mask:
    """Tell, for a whole batch at once, in which designs `check_start` may find a fault. In the others it finds none."""
    program, point = problem.program, (problem.start, problem.external(), problem.constants)
    count, designs = program.layout.coordinates, problem.initial.shape[1]
    if program.layout.needs_events or any(_jump_faults(equations, problem)):
        return np.ones(designs, bool)

    def rows(function: str) -> Floats:
        values = program.evaluate(function, *point)
        return np.broadcast_to(values if values.ndim > 1 else values[:, None], (len(values), designs))

    is_sound = np.isfinite(rows("derivative")).all(axis=0)
    mass = rows("mass").reshape(count, count, designs)
    with np.errstate(all="ignore"):
        roots = np.sqrt(mass[np.arange(count), np.arange(count)])
        scaled = mass / roots / roots[:, None]
        # Gershgorin's bound spares most designs their eigenvalues.
        least = 2 - np.abs(scaled).sum(axis=1).max(axis=0, initial=1)
        if (coupled := np.isfinite(least) & (least < _SURE)).any():
            least[coupled] = np.linalg.eigvalsh(scaled[..., coupled].T)[:, 0]
    is_sound &= least >= _SURE
    if kinds := [part.kind for part in equations.parts if part.kind not in _ALWAYS_ON]:
        ratings = rows("ratings").reshape(-1, 3, designs)[-len(kinds) :]
        for kind, (gap, first, second) in zip(kinds, ratings, strict=True):
            fits = {"friction": second >= first, "impact": (first <= 1) & (gap >= 0)}.get(kind, second >= 0)
            is_sound &= (first >= 0) & fits
    return np.asarray(~is_sound)


def _rating_faults(part: Part, gap: float, first: float, second: float, reach: float) -> Iterator[Fault]:
    """Check the two values that `Element.rated` gives for a friction, an impact or a contact."""
    if part.kind == "friction":
        # One that grows with speed may pass the static force, which counts only at rest.
        follows_speed = any(name.endswith("_rate") for name in part.values["sliding"].names())
        if first < 0:
            yield Fault(f"the sliding force is {first:g}", "Give its size, not its sign", ("sliding",))
        elif second < first * (1 - 1e-14) and not follows_speed:
            remedy = "Make it at least as large, or leave it out"
            yield Fault(
                f"static friction {second:g} is below sliding friction {first:g}", remedy, ("static",)
            )
    elif part.kind == "impact":
        if not 0 <= first <= 1:
            yield Fault(f"the restitution is {first:g}", "Give a value from 0 to 1", ("restitution",))
        elif gap < -1e-12 * reach:
            remedy = "Set `initial` so that it is zero or more"
            yield Fault(f"'{part.along.text[:60]}' starts at {gap:g}, beyond the stop", remedy, ("along",))
    elif min(first, second) < 0:
        key, value = ("stiffness", first) if first < 0 else ("damping", second)
        yield Fault(f"the contact's {key} is {value:g}", "Give its size, not its sign", (key,))


def _jump_faults(equations: Equations, problem: Problem) -> Iterator[Fault]:
    """Refuse an input that jumps where only a linear damper would know what impulse it takes."""
    used = {name for part in equations.parts for value in part.values.values() for name in value.names()}
    used.update(*(rate.names() for rate in equations.states.values()))
    for name, signal in zip(problem.program.layout.inputs, problem.inputs, strict=True):
        if not signal.jumps:
            continue
        if {name, f"{name}_rate"}.intersection(problem.program.layout.inertial):
            driven = (p for p in equations.parts if p.kind == "constraint" and name in p.along.names())
            follower = next((f"the constraint '{part.name}'" for part in driven), "a mass")
            cause = f"it jumps, which {follower} could follow only with an infinite force"
            yield Fault(cause, "Use a ramp or a bump", ("inputs", name))
        elif f"{name}_rate" in used:
            remedy = f"Use a short ramp, or a damper along a deflection with {name} in it"
            yield Fault(
                f"it jumps, so {name}_rate, which the model uses, is infinite", remedy, ("inputs", name)
            )


def _mass_fault(mass: Floats, coordinates: tuple[str, ...]) -> Fault | None:
    diagonal = np.diag(mass)
    if not coordinates:
        return None
    if not np.isfinite(mass).all():
        cause = "it is not finite"
    elif (diagonal <= 0).any():
        cause = f"the inertia of '{coordinates[int(diagonal.argmin())]}' is {diagonal.min():g}"
    else:
        sizes, shapes = np.linalg.eigh(mass / np.sqrt(np.outer(diagonal, diagonal)))
        if sizes[0] > 1e-12:
            return None
        involved = [name for name, share in zip(coordinates, shapes[:, 0], strict=True) if abs(share) > 0.01]
        cause = f"a motion of {' and '.join(involved)} together has no inertia"
    problem = f"the mass matrix is singular or negative at the initial state: {cause}"
    remedy = "Check the masses, and that every motion has kinetic energy, or start from another pose"
    remedy += ". What has no mass belongs under `states`, or in a damper's `series_stiffness`"
    return Fault(problem, remedy, ("model", "kinetic"))
