"""This kernel holds inputs at given values, in place of their signals."""

from __future__ import annotations

import math

from jounce.engine.compiler.translation import jit
from jounce.engine.compiler.values import floats
from jounce.engine.kernels import Run
from jounce.engine.kernels.inputs import pass_corner, read_inputs


@jit
def pass_hold(run: Run) -> bool:
    """Take up the next row of `run.holds`, and tell whether an input jumped; `run.u` then says by how much."""
    values = floats(run.holds, run.holds_passed * (1 + run.inputs) + 1)
    run.holds_passed += 1
    run.next_hold = values[run.inputs] if run.holds_passed < run.hold_count else math.inf
    read_inputs(run, run.t)
    for i in range(run.inputs):
        is_held = values[i] == values[i]
        run.before_hold[i] = run.u[1 + i] if is_held or run.is_held[i] else math.nan
        run.is_held[i], run.held[i] = is_held, values[i] if is_held else 0.0
    pass_corner(run)
    read_inputs(run, run.t)
    jumps, jumped = floats(run.u, run.first_acceleration + run.inputs), False
    for i in range(run.inputs):
        jump = run.u[1 + i] - run.before_hold[i]
        jumps[i] = jump if jump == jump else 0.0
        jumped |= jumps[i] != 0.0
    return jumped
