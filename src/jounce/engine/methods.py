"""This module lists the integration methods, and the systems that each applies to."""

from __future__ import annotations

from dataclasses import dataclass

from jounce.engine import work

# Raise it when a method's samples change by more than roundoff: saved studies record it.
SOLVER_VERSION = 1


@dataclass(frozen=True)
class Method:
    code: int
    order: int
    fixed_step: bool = True
    needs_coordinates: bool = False
    has_fast_path: bool = False


METHODS = {
    "euler": Method(work.EULER, 1, has_fast_path=True),
    "semi_implicit_euler": Method(work.SEMI_IMPLICIT_EULER, 1, needs_coordinates=True, has_fast_path=True),
    "verlet": Method(work.VERLET, 2, needs_coordinates=True),
    "rk4": Method(work.RK4, 4, has_fast_path=True),
    "adaptive": Method(work.ADAPTIVE, 5, fixed_step=False),
    "stiff": Method(work.STIFF, 5, fixed_step=False),
}


def unsuited(method: str, *, has_coordinates: bool, has_states: bool, has_constraints: bool) -> str | None:
    """Tell why a method cannot solve a model of this kind, if it cannot. `has_states` means first-order ones."""
    if METHODS[method].needs_coordinates and not has_coordinates:
        return "it steps positions and velocities in turn, and this model's states are not such pairs"
    if method == "verlet" and has_states:
        return "it steps positions and momenta, and a first-order state is neither"
    if method == "verlet" and has_constraints:
        return "putting the states back on a constraint would undo the conservation that it is chosen for"
    return None
