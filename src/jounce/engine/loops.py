"""This module evaluates a system's constraints with NumPy, for many states at once."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from jounce.arrays import Floats
from jounce.engine.program import Program


@dataclass(frozen=True, eq=False)
class Loops:
    """The arrays go by state and switch: the deflection, its rate, J = ∂d/∂q, and M⁻¹·Jᵀ."""

    gaps: Floats
    rates: Floats
    levers: Floats
    responses: Floats

    @classmethod
    def at(cls, program: Program, x: Floats, u: Floats, p: Floats, count: int | None = None) -> Loops:
        """Evaluates the first `count` switches, by default the constraints, at each column of x."""
        layout, size = program.layout, program.layout.coordinates
        count = layout.constraints if count is None else count

        def rows(function: str, width: int) -> Floats:
            values = program.evaluate(function, x, u, p)[: count * width].reshape(count, width, -1)
            return np.broadcast_to(values, (count, width, x.shape[1])).transpose(2, 0, 1).astype(float)

        readings, geometry = rows("switches", 4), rows("constraints", 2 * size + 1)
        return cls(readings[..., 0], readings[..., 1], geometry[..., :size], geometry[..., size:-1])

    def forces(self, accelerations: Floats) -> Floats:
        """Gives the forces that cancel accelerations along the constraints, by state, constraint and case."""
        return -pseudo_inverse(self.levers @ self.responses.transpose(0, 2, 1)) @ accelerations

    @property
    def projector(self) -> Floats:
        """Gives the matrices that take from an acceleration what the constraints forbid."""
        return np.eye(self.levers.shape[2]) + self.responses.transpose(0, 2, 1) @ self.forces(self.levers)


def unit_rows(matrices: Floats) -> tuple[Floats, Floats]:
    """Gives matrices with rows of length 1, or 0, and the lengths that they had. What is not finite counts as 0."""
    matrices = np.where(np.isfinite(matrices), matrices, 0.0)
    lengths = np.linalg.norm(matrices, axis=-1, keepdims=True)
    lengths = np.where(lengths > 0, lengths, 1.0)
    return matrices / lengths, lengths


def pseudo_inverse(matrices: Floats) -> Floats:
    """Inverts matrices whose rows have different units."""
    rows, lengths = unit_rows(matrices)
    return np.asarray(np.linalg.pinv(rows, rcond=1e-13) / lengths.swapaxes(-1, -2))
