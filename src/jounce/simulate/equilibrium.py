"""This module finds where nothing accelerates, at rest and with every input zero, for many designs at once.

Contacts press where they are closed. Friction and rigid stops exert nothing. Constraints hold, and the search
moves along them.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from jounce.arrays import Floats, Mask
from jounce.engine.loops import Loops
from jounce.engine.program import Program
from jounce.mechanics.layout import AIRBORNE, PRESSED

# A start this close to an equilibrium, in SI, is taken to mean it even if it is unstable: 3.14 for π.
_NEAR = 5e-3
_CONVERGED = 1e-10
_FAR = 1e6  # in SI
_NEWTON_STEPS = 80  # Where the stiffness vanishes, Newton's method converges only linearly.
_CLOSING_STEPS = 30
_SETTLING_STEPS = 400  # Continuation starts with short steps, and so needs more.


class Statics:
    """Positions are (designs, `Layout.resting`), so they end with any internal states.

    Accelerations likewise end with those states' rates. `constants` has a column per design.
    The inputs are zero, unless they are held at `levels`.
    """

    def __init__(self, program: Program, constants: Floats, levels: Sequence[float] = ()) -> None:
        self.program, self.layout, self.constants = program, program.layout, constants
        self._quiet = np.zeros(self.layout.external_size)
        self._quiet[1 : 1 + len(levels)] = levels

    def equilibrium(self, start: Floats) -> tuple[Floats, Mask]:
        """Finds the equilibrium at `start`, or else the one that it sinks into, or else any; and if there is one."""
        with np.errstate(all="ignore"):
            if self.layout.linear:
                return self.newton(np.zeros_like(start))
            nearest, found = self.newton(start)
            meant = found & (np.abs(nearest - start).max(axis=1) <= _NEAR)
            if meant.all():
                return nearest, found
            stable, settled = self.newton(self._settled(start), start)
        return np.where((settled & ~meant)[:, None], stable, nearest), found | settled

    def point(self, positions: Floats, touching: float = 0.0) -> tuple[Floats, Floats]:
        """Gives the x and u of the generated functions. A contact with a gap of `touching` or less is pressed."""
        layout = self.layout
        x, u = (
            np.zeros((layout.size, len(positions))),
            np.repeat(self._quiet[:, None], len(positions), axis=1),
        )
        x[layout.resting] = positions.T
        for index, (switch, gap) in enumerate(zip(layout.switches, self.gaps(x, u), strict=True)):
            if switch.kind == "contact":
                u[layout.first_mode + index] = np.where(gap <= touching, PRESSED, AIRBORNE)
        if layout.constraints:
            loops, free = self._loops(x, u), self.values("derivative", x, u)[layout.velocities].T
            u[layout.constraint_forces] = loops.forces(loops.levers @ free[..., None])[..., 0].T
        return x, u

    def _loops(self, x: Floats, u: Floats) -> Loops:
        return Loops.at(self.program, x, u, self.constants)

    def closed(self, positions: Floats) -> Floats:
        """Gives the positions put back on the constraints, or NaN where they are too far off for that."""
        layout = self.layout
        if not layout.constraints:
            return positions
        x, u = np.zeros((layout.size, len(positions))), self._quiet
        x[layout.resting] = positions.T
        for _ in range(_CLOSING_STEPS):
            loops = self._loops(x, u)
            step = (loops.responses.transpose(0, 2, 1) @ loops.forces(loops.gaps[..., None]))[..., 0]
            x[layout.positions] += step.T
            moving = _largest(step) > 1e-12 * _largest(x.T)
            if not moving.any():
                break
        return np.where(moving, np.nan, x[layout.resting]).T

    def gaps(self, x: Floats, u: Floats) -> Floats:
        """Gives each switch's deflection."""
        return self.values("switches", x, u)[::4] if self.layout.switches else np.empty((0, x.shape[1]))

    def mass(self, positions: Floats) -> Floats:
        count = self.layout.coordinates
        return self.values("mass", *self.point(positions)).T.reshape(len(positions), count, count)

    def values(self, function: str, x: Floats, u: Floats) -> Floats:
        values = self.program.evaluate(function, x, u, self.constants)
        return np.broadcast_to(values if values.ndim > 1 else values[:, None], (len(values), x.shape[1]))

    def accelerations(self, positions: Floats) -> Floats:
        x, u = self.point(positions)
        accelerations = self.values("derivative", x, u)[self.layout.balanced].T
        if not self.layout.constraints:
            return accelerations
        # What the constraints carry leaves roundoff, which nothing could balance on level ground.
        u[self.layout.constraint_forces] = 0
        carried = _largest(self.values("derivative", x, u)[self.layout.velocities].T)
        return np.where(np.abs(accelerations) <= 1e-14 * carried[:, None], 0.0, accelerations)

    def slopes(self, positions: Floats) -> Floats:
        count = len(self.layout.states)
        x, u = self.point(positions)
        slopes = self.program.slopes("derivative", x, u, self.constants, count=count)
        slopes = np.nan_to_num(slopes[:, self.layout.balanced][..., self.layout.resting], posinf=0, neginf=0)
        if not self.layout.constraints:
            return slopes
        identity, pairs = np.eye(slopes.shape[1]), self.layout.coordinates
        allowed = np.tile(identity, (len(slopes), 1, 1))
        allowed[:, :pairs, :pairs] = np.nan_to_num(self._loops(x, u).projector)
        # Any stiffness across the constraints keeps a step along them.
        across = np.abs(slopes).max(axis=(1, 2), keepdims=True)
        return np.asarray(allowed @ slopes @ allowed - across * (identity - allowed))

    def newton(self, positions: Floats, origin: Floats | None = None) -> tuple[Floats, Mask]:
        """Solves by Newton's method. Its pseudo-inverse leaves a coordinate that nothing holds where it is."""
        origin = positions if origin is None else origin
        accelerations = self.accelerations(positions)
        if not accelerations.any():
            return positions, np.ones(len(positions), bool)
        load = _largest(accelerations if origin is positions else self.accelerations(origin))
        moving = np.ones(len(positions), bool)
        for _ in range(_NEWTON_STEPS):
            slopes = self.slopes(positions)
            step = -(np.linalg.pinv(slopes, rcond=1e-13) @ accelerations[..., None])[..., 0]
            positions = np.where(moving[:, None], self.closed(positions + step), positions)
            accelerations = self.accelerations(positions)
            size = np.maximum(_largest(positions), _largest(origin))
            moving &= _largest(step) > _CONVERGED * size
            if not moving.any():
                break
        # Where the stiffness vanishes the steps only creep up on an answer of zero.
        rounded = self.closed(np.where(np.abs(positions) < 1e-6 * size[:, None], 0.0, positions))
        is_no_worse = _largest(self.accelerations(rounded)) <= _largest(accelerations)
        forces = load + _largest((np.abs(slopes) @ np.abs(positions)[..., None])[..., 0])
        found = ~moving & np.isfinite(forces) & (_largest(accelerations) <= _CONVERGED * forces)
        # A body that tips over falls so far that its whole weight would pass for roundoff.
        fallen = np.abs(positions[:, : self.layout.coordinates]).max(axis=1, initial=0) > _FAR
        found &= ~fallen | (_largest(accelerations) <= _CONVERGED * load)
        return np.where(is_no_worse[:, None], rounded, positions), found

    def _settled(self, positions: Floats) -> Floats:
        """Let it sink as if through honey, in implicit steps that lengthen while their linear model holds.

        This is pseudo-transient continuation. `drag` is one over the step.
        """
        masses, weights = np.diagonal(self.mass(positions), axis1=1, axis2=2), np.ones_like(positions)
        weights[:, : self.layout.coordinates] = np.sqrt(np.abs(masses))
        accelerations, identity = self.accelerations(positions), np.eye(positions.shape[1])
        load, drag = _largest(weights * accelerations), 100 * _largest(accelerations)
        for _ in range(_SETTLING_STEPS):
            residual = _largest(weights * accelerations)
            moving = (residual > 1e-8 * load) & (_largest(positions) < 1e12)
            if not moving.any():
                break
            slopes = self.slopes(positions)
            # Enough drag that a step leads away from a summit, where Newton's would climb it.
            drag = np.maximum(drag, 2 * np.linalg.eigvals(slopes).real.max(axis=1))
            matrices = np.nan_to_num(drag[:, None, None] * identity - slopes, posinf=0)
            step = (np.linalg.pinv(matrices) @ accelerations[..., None])[..., 0]
            moved = self.closed(positions + step)
            reached = self.accelerations(moved)
            holds = moving & (_largest(weights * (reached - drag[:, None] * step)) <= residual / 2)
            positions = np.where(holds[:, None], moved, positions)
            accelerations = np.where(holds[:, None], reached, accelerations)
            drag = np.where(holds, drag / 2, drag * 4)
        return positions


def only_equilibrium(program: Program, constants: Floats) -> Floats:
    """Finds the equilibrium of a system that has at most one, as a car has. It is NaN where there is none."""
    count = constants.shape[1]
    with np.errstate(all="ignore"):
        # Designs often differ only in what does not move it, and then the first one's will do for all.
        first, found = Statics(program, constants[:, :1]).newton(np.zeros((1, len(program.layout.resting))))
        statics, positions = Statics(program, constants), np.repeat(first * found[0], count, axis=0)
        if found[0] and (count == 1 or not np.ptp(statics.accelerations(positions), axis=0).any()):
            return positions
        positions, found = statics.newton(positions, np.zeros_like(positions))
    if not found.all():
        others = Statics(program, constants[:, ~found])
        settled, exists = others.equilibrium(np.zeros_like(positions[~found]))
        positions[~found] = np.where(exists[:, None], settled, np.nan)
    return positions


def _largest(rows: Floats) -> Floats:
    return np.abs(rows).max(axis=1)  # type: ignore[no-any-return]
