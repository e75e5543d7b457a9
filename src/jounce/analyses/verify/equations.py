"""This module checks the equations against finite differences of the energies, without the derivation.

It evaluates the generated energies and nothing symbolic. It does so at random states, so it also finds a
fault that the study's own motion would never show.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from jounce.analyses.verify.check import Check
from jounce.analyses.verify.invariants import LEDGER, conserved
from jounce.analyses.verify.reference import Reference
from jounce.analyses.verify.subject import Subject
from jounce.arrays import Floats
from jounce.engine.program import Program
from jounce.models.verification import NO_CORIOLIS, Invariant, KnownMass, Mistake

LIMIT = 1e-6
POINTS = 48
_STEPS = 0.1 * 4.0 ** -np.arange(9)
_POWERS = ("kinetic_energy", "gravity_energy", "elastic_energy", "dissipated_energy", "input_work")


@dataclass(frozen=True, eq=False)
class Pose:
    """This holds a mass matrix known by hand, beside the one that runs and the one from differences."""

    known: KnownMass
    expected: Floats
    derived: Floats
    differenced: Floats


@dataclass(frozen=True)
class Equations:
    """This holds the checks of the equations. `unchecked` labels what the differences resolved at no state."""

    checks: tuple[Check, ...]
    poses: tuple[Pose, ...]
    unchecked: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class _Points:
    """`z` has a column for each random state, with u below x. `spread` is the size of each random part."""

    program: Program
    constants: Floats
    z: Floats
    spread: Floats

    def call(self, function: str, z: Floats) -> Floats:
        size = self.program.layout.size
        values = self.program.evaluate(function, z[:size], z[size:], self.constants)
        return np.array([np.broadcast_to(value, z.shape[1:]) for value in values])

    def channels(self, z: Floats) -> dict[str, Floats]:
        layout = self.program.layout
        if layout.hidden and not layout.clocks:  # they reach the states only at the end of a step
            z = np.concatenate([self.call("after_step", z), z[layout.size :]])
        return dict(zip(layout.channels, self.call("channels", z), strict=True))

    @property
    def mass(self) -> Floats:
        count = self.program.layout.coordinates
        return self.call("mass", self.z).reshape(count, count, -1)

    def flow(self, x_rate: Floats) -> Floats:
        """Return the rate of z, as time passes and the inputs move at their rates."""
        size, inputs = self.program.layout.size, len(self.program.layout.inputs)
        rate = np.zeros_like(self.z)
        rate[:size], rate[size] = x_rate, 1
        rate[size + 1 : size + 1 + inputs] = self.z[size + 1 + inputs : size + 1 + 2 * inputs]
        return rate

    def pace(self, direction: Floats) -> Floats:
        """Return how many spreads a second the fastest entry moves."""
        return np.asarray((np.abs(direction) / self.spread).max(axis=0))

    def slope(self, function: Callable[[Floats], Floats], direction: Floats) -> tuple[Floats, Floats]:
        """Return a directional derivative and its uncertainty, by extrapolated central differences at the best step."""
        steps = _STEPS[:, None] / self.pace(direction)
        ahead, behind = (function(self.z[:, None] + sign * steps * direction[:, None]) for sign in (1, -1))
        central = (ahead - behind) / (2 * steps)
        better = (16 * central[:, 1:] - central[:, :-1]) / 15
        roundoff = 4e-16 * (np.abs(ahead) + np.abs(behind)) / steps
        noise = np.nan_to_num(np.abs(np.diff(better, axis=1)) + roundoff[:, 2:], nan=np.inf)
        best = noise.argmin(axis=1)[:, None]
        return np.take_along_axis(better[:, 1:], best, 1)[:, 0], noise.min(axis=1)


def _scattered(reference: Reference, program: Program) -> _Points:
    """Scatter states about the motion: half as widely as it ranges, and half by at least one SI unit."""
    layout, motion, random = program.layout, reference.motion, np.random.default_rng(0)
    columns = random.integers(len(motion.time), size=POINTS)
    driving = 1 + 2 * len(layout.inputs)
    z = np.zeros((layout.size + layout.external_size, POINTS))
    spread = np.full(z.shape, np.inf)
    rows = [*range(len(layout.states)), *range(layout.size, layout.size + driving)]
    values = np.concatenate([motion.states, motion.rows[:driving]])
    peaks = np.abs(values).max(axis=1, keepdims=True)
    spread[rows] = np.maximum(np.where(peaks, peaks, 1e-3), np.arange(POINTS) % 2)
    z[rows] = values[:, columns] + spread[rows] * random.uniform(-0.5, 0.5, (len(rows), POINTS))
    z[layout.size] = motion.time[columns]
    return _Points(program, program.constants(reference.subject.setup.values), z, spread)


def _worst(residual: Floats, noise: Floats | float, size: Floats) -> float | None:
    """Return the largest relative residual, where the differences are good enough to judge it."""
    judged = (noise < 0.1 * LIMIT * size) & np.isfinite(residual) & np.isfinite(size)
    return float((np.abs(residual) / size)[judged].max()) if judged.any() else None


class _Lagrange:
    """This works out M and c from the kinetic and potential energies of a mechanism without its elements."""

    def __init__(self, points: _Points) -> None:
        self.points, self.count = points, points.program.layout.coordinates
        self.kinetic = np.abs(points.channels(points.z)["kinetic_energy"])
        self.diagonal = np.abs(np.einsum("iip->ip", points.mass))
        # T is quadratic in the velocities, so any step is exact. These keep the roundoff even.
        self.increments = np.sqrt(np.where(self.kinetic, self.kinetic, 1) / self.diagonal)

    def _by_velocity(self, function: Callable[[Floats], Floats], z: Floats) -> Floats:
        def slope(index: int) -> Floats:
            ahead, behind = z.copy(), z.copy()
            ahead[2 * index + 1] += self.increments[index]
            behind[2 * index + 1] -= self.increments[index]
            return np.asarray((function(ahead) - function(behind)) / (2 * self.increments[index]))

        return np.array([slope(index) for index in range(self.count)])

    def momenta(self, z: Floats) -> Floats:
        return self._by_velocity(lambda z: self.points.channels(z)["kinetic_energy"], z)

    def mass(self) -> Floats:
        return self._by_velocity(self.momenta, self.points.z)

    def mass_residual(self) -> float | None:
        return _worst(self.mass() - self.points.mass, 0.0, np.sqrt(self.diagonal * self.diagonal[:, None]))

    def bias_residual(self) -> float | None:
        """Compare c = d/dt(∂T/∂q̇) − ∂(T − V)/∂q at zero acceleration with the −M·q̈ that the solver is given."""
        points, positions = self.points, slice(0, 2 * self.count, 2)

        def lagrangian(z: Floats) -> Floats:
            channels = points.channels(z)
            return np.asarray(channels["kinetic_energy"] - channels["gravity_energy"])[None]

        unforced = np.zeros((points.program.layout.size, POINTS))
        unforced[positions] = points.z[1 : 2 * self.count : 2]
        inertial, noise = points.slope(self.momenta, points.flow(unforced))
        units = np.eye(len(points.z))[positions, :, None] + np.zeros(POINTS)
        slopes, noises = np.concatenate([points.slope(lagrangian, unit) for unit in units], axis=1)
        accelerations = points.call("derivative", points.z)[1 : 2 * self.count : 2]
        derived = -np.einsum("ijp,jp->ip", points.mass, accelerations)
        natural = np.abs(self.momenta(points.z)) * points.pace(points.flow(unforced))
        size = np.abs(inertial) + np.abs(slopes) + natural + self.kinetic / points.spread[positions]
        return _worst(inertial - slopes - derived, noise + noises, size)


def _rate_residual(points: _Points, invariant: Invariant) -> float | None:
    """Measure the invariant's rate along the state equations. For the ledger that is the power balance."""
    flow = points.flow(points.call("derivative", points.z))
    rate, noise = points.slope(lambda z: conserved(invariant, points.channels(z)), flow)
    if invariant is not LEDGER:
        size = np.linalg.norm(conserved(invariant, points.channels(points.z)), axis=0)
        return _worst(rate, noise, size * points.pace(flow))
    powers, _ = points.slope(lambda z: np.array([points.channels(z)[name] for name in _POWERS]), flow)
    kinetic = np.abs(points.channels(points.z)["kinetic_energy"])
    return _worst(rate, noise, np.abs(powers).sum(axis=0) + kinetic * points.pace(flow))


def _pose(subject: Subject, known: KnownMass) -> Pose:
    posed = subject.varied(known.values).own
    z = np.concatenate([posed.start, posed.external()])[:, None]
    points = _Points(posed.program, posed.constants, z, np.ones_like(z))
    expected = np.array(known.matrix(subject.setup.options), dtype=float)
    return Pose(known, expected, points.mass[..., 0], _Lagrange(points).mass()[..., 0])


def check_equations(reference: Reference) -> Equations:
    subject, layout = reference.subject, reference.motion.problem.program.layout
    found: dict[tuple[str, str], float | None] = {}
    with np.errstate(all="ignore"):
        if layout.coordinates:
            lagrange = _Lagrange(_scattered(reference, subject.program(bare=True)))
            found["mass_matrix", "Mass matrix M"] = lagrange.mass_residual()
            found["bias", "Bias terms c"] = lagrange.bias_residual()
        # With events off the elements need no modes, so any state will do.
        points = _scattered(reference, subject.program(events=not layout.switches))
        if subject.setup.model.has_energy:
            found["power_balance", "Power balance"] = _rate_residual(points, LEDGER)
        for item in subject.verification.invariants:
            found[f"rate.{item.name}", f"{item.label}: rate"] = _rate_residual(points, item)
    poses = tuple(_pose(subject, known) for known in subject.verification.known)
    for pose in poses:
        worst = max(np.abs(matrix - pose.expected).max() for matrix in (pose.derived, pose.differenced))
        found[pose.known.name, f"M at {pose.known.label}"] = float(worst / np.abs(pose.expected).max())
    return Equations(
        tuple(Check("equations", *key, value, LIMIT) for key, value in found.items() if value is not None),
        poses,
        tuple(label for (_, label), value in found.items() if value is None),
    )


def possible_mistakes(subject: Subject) -> dict[str, Mistake]:
    """Return those of the model's mistakes, and `no_coriolis`, that would change this study's equations."""
    right = replace(subject, mistake=None)
    has_lagrangian = bool(right.own.program.layout.coordinates)
    random, program = np.random.default_rng(0), right.program(bare=has_lagrangian)
    z = random.uniform(-1, 1, (program.layout.size + program.layout.external_size, POINTS))
    z *= np.logspace(-6, 0, POINTS)
    z[: program.layout.size] += right.own.start[:, None]

    def outputs(mistake: Mistake | None) -> Floats:
        program = replace(subject, mistake=mistake).program(bare=has_lagrangian)
        points = _Points(program, program.constants(subject.setup.values), z, z)
        return np.array([*points.call("derivative", z), *points.channels(z).values()])

    candidates = [*subject.verification.mistakes, *[NO_CORIOLIS] * has_lagrangian]
    return {
        mistake.name: mistake
        for mistake in candidates
        if not np.allclose(outputs(mistake), outputs(None), rtol=1e-12, atol=1e-12, equal_nan=True)
    }
