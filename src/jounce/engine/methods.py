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
