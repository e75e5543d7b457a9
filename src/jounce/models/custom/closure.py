"""This module finds what is wrong with a model's constraints, or its friction in a plane, once it is assembled."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats
from jounce.engine.assembly import assembled, is_open, loops_at
from jounce.engine.loops import unit_rows
from jounce.engine.problem import Problem
from jounce.errors import Address, Fault

# A direction this near to those before it adds nothing to them.
_PARALLEL = 1e-6


def closure_faults(problem: Problem, addresses: Mapping[str, Address]) -> Iterator[Fault]:
    """Yield the first fault, if there is one. `addresses` has each element's place, by name."""
    layout = problem.program.layout
    if layout.needs_events and layout.switches:
        with np.errstate(all="ignore"):
            found = (layout.constraints and _loop_fault(problem)) or _plane_fault(problem)
        if found:
            name = layout.switches[found[0]].name
            yield Fault(f"'{name}' {found[1]}", found[2], addresses.get(name, ("model",)))


def _loop_fault(problem: Problem) -> tuple[int, str, str] | None:
    layout, x = problem.program.layout, problem.start[:, None]
    loops = loops_at(problem, x, problem.constants)
    if (unclosed := is_open(loops.gaps, loops.levers, x[layout.positions].T)[0]).any():
        worst = int(np.where(unclosed, np.nan_to_num(np.abs(loops.gaps[0]), nan=np.inf), -1).argmax())
        gap = loops.gaps[0, worst]
        how = f"`along` stays at {gap:.3g} in SI" if np.isfinite(gap) else "`along` has no value"
        remedy = "Check the lengths, or give fewer coordinates in `initial`: those that are given are kept"
        return worst, f"cannot close at the start: {how}", remedy
    if (index := _first_dependent(loops.levers[0])) is not None:
        if _first_dependent(_levers_nearby(problem)) is None:
            where = "starts at a dead center, where the linkage locks or could go on in two ways"
            return index, where, "Start from another pose, with `initial`"
        cause = "the constraints before it already keep it, so their forces cannot be told apart"
        return (
            index,
            f"is redundant: {cause if index else 'it has no slope where it is zero'}",
            ("Remove it" if index else "Write `along` so that it changes sign, without a square around it"),
        )
    if (moving := is_open(loops.rates, loops.levers, x[layout.velocities].T)[0]).any():
        cause = "cannot hold with the rates in `initial`: they contradict it, or drive it at a dead center"
        return int(moving.argmax()), cause, "Give fewer rates, or those of other coordinates"
    return None


def _levers_nearby(problem: Problem) -> Floats:
    """Return J at another pose that closes the loops. A dead center is gone there, and a redundancy is not."""
    initial, rows = problem.initial.copy(), problem.program.layout.positions
    initial[rows] += 0.05 * np.cos(np.arange(1.0, 1 + len(initial[rows])) ** 2)
    nearby = assembled(replace(problem, initial=initial), ())
    return np.asarray(loops_at(nearby, nearby.start[:, None], problem.constants).levers[0])


def _plane_fault(problem: Problem) -> tuple[int, str, str] | None:
    layout = problem.program.layout
    kinds = [switch.kind for switch in layout.switches]
    if "plane" not in kinds:
        return None
    levers = loops_at(problem, problem.start[:, None], problem.constants, len(kinds)).levers[0]

    def rank(rows: Sequence[int]) -> int:
        return _rank(levers[[*range(layout.constraints), *rows]]) - layout.constraints

    frictions = [index for index, kind in enumerate(kinds) if kind in ("friction", "plane", "across")]
    for index in (index for index, kind in enumerate(kinds) if kind == "plane"):
        own = [index, index + 1]
        if _rank(levers[own]) < 2:
            return index, "has two directions that are one and the same", "Give `along` as one expression"
        if rank(frictions) < rank(own) + rank([other for other in frictions if other not in own]):
            cause = (
                "resists a motion that another friction resists too, so their shares at rest cannot be told"
            )
            return (
                index,
                cause,
                "Write them as one friction, or give each a body of its own on a stiff spring",
            )
    return None


def _rank(levers: Floats) -> int:
    rows = unit_rows(np.where(np.abs(levers) < 1e-12, 0.0, levers))[0]
    return int((np.linalg.svd(rows, compute_uv=False) > _PARALLEL).sum()) if len(rows) else 0


def _first_dependent(levers: Floats) -> int | None:
    return next((index for index in range(len(levers)) if _rank(levers[: index + 1]) <= index), None)
