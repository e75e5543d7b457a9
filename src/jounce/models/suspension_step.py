"""`suspension_step` runs a classroom recurrence on the engine: the oscillator, by semi-implicit Euler."""

from __future__ import annotations

import numpy as np

from jounce import units
from jounce.engine.grid import TimeGrid
from jounce.engine.problem import Problem
from jounce.engine.trace import trace
from jounce.fields import SPAN, Faults, Quantity, whole_number
from jounce.models.oscillator import DESCRIPTION
from jounce.models.programs import program_of


def suspension_step(m: float, c: float, k: float, F: float, dt: float, n: int) -> list[float]:
    """Step a mass on a spring and a damper from rest, under a constant force.

    Each step is v += dt·(F − c·v − k·x)/m, and then x += dt·v.

    Args:
        m: The mass, in kg.
        c: The damping, in N·s/m.
        k: The stiffness, in N/m.
        F: The force, in N.
        dt: The step, in s.
        n: The number of steps.

    Returns:
        The n + 1 positions, in m, of which the first is 0.

    Raises:
        InputError: An argument is out of range.
        SimulationError: The positions overflow, as they do when the step is far too long.

    Example:
        >>> import jounce
        >>> jounce.suspension_step(m=1, c=0, k=1, F=1, dt=0.5, n=2)
        [0.0, 0.25, 0.6875]
    """
    faults, values = Faults(), {}
    for argument, value, parameter in zip("mckF", (m, c, k, F), DESCRIPTION.parameters, strict=True):
        with faults.under(argument):
            values[parameter.name] = Quantity(parameter.kind, parameter.allowed).parse(value)
    with faults.under("dt"):
        step = Quantity(units.TIME, SPAN).parse(dt)
    with faults.under("n"):
        count = whole_number(n, 0, 10**8)
    faults.check()
    if count == 0:
        return [0.0]
    program, grid = program_of(DESCRIPTION, {}), TimeGrid(count * step, step, step)
    problem = Problem(program, program.constants(values), np.zeros(2), (), grid, "semi_implicit_euler", 0.0)
    position = program.layout.rows["position"]
    return [x for block in trace(problem, channels=False) for x in block.rows[position].tolist()]
