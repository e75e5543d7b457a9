"""This module closes sampled loops round a linearization, exactly, with any delay.

See Åström and Wittenmark, Computer-Controlled Systems, sections 2.3 (a delay of part of a sample) and 7.7
(the response at the driving frequency).
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from jounce.arrays import Complex, Floats
from jounce.linear.poles import solved, sorted_poles

_WHOLE = 1e-9  # A delay this close to a whole number of samples is one.
_DEAD = 1e-9  # A pole that leaves this share after a sample is only a stored value being replaced.


@dataclass(frozen=True, eq=False)
class Sampling:
    """The states that have `delays`, by index, are held. Their rows of A and B give their change at each sample.

    A new value takes effect after its delay. The others flow. Arrays have designs along their first axis.
    """

    period: float
    delays: Mapping[int, float]

    @property
    def nyquist(self) -> float:
        """Return half the sampling frequency, in rad/s."""
        return math.pi / self.period

    def flowing(self, matrix: Floats) -> list[int]:
        return [index for index in range(matrix.shape[1]) if index not in self.delays]

    def _lags(self, index: int) -> tuple[int, float, int]:
        """Return a delay's whole samples and remaining share, and the age of the value that a reading finds."""
        samples = self.delays[index] / self.period
        whole = math.floor(samples + _WHOLE)
        share = samples - whole if samples - whole > _WHOLE else 0.0
        return whole, share, max(1, whole + bool(share))

    def _flow(self, A: Floats, B: Floats, share: float = 1.0) -> tuple[Floats, Floats]:
        """Return how the flowing states move in a share of a sample: with themselves, and with columns of B held."""
        from scipy.linalg import expm

        rows, count = self.flowing(A), A.shape[1] - len(self.delays)
        both = np.concatenate([A[:, rows][..., rows], B[:, rows]], axis=2)
        moved = expm(np.pad(both, ((0, 0), (0, B.shape[2]), (0, 0))) * share * self.period)
        return moved[:, :count, :count], moved[:, :count, count:]

    def _pushes(self, A: Floats, index: int) -> list[tuple[int, Floats]]:
        """Return, by its age in samples, how far each value of a held state moves the others in one sample."""
        (whole, share, _), column = self._lags(index), A[..., [index]]
        newer = self._flow(A, column, 1 - share)[1]
        return [(whole, newer), *([(whole + 1, self._flow(A, column)[1] - newer)] if share else [])]

    def discrete(self, A: Floats, B: Floats) -> tuple[Floats, Floats, list[tuple[int, int]]]:
        """Return two matrices that act on a discrete state followed by inputs that are held for the sample.

        One gives the next discrete state, and the other x just after the sample. Last comes each entry of the
        discrete state, as an index of x and an age in samples. The first ones follow the order of x.
        """
        count, flowing = A.shape[1], self.flowing(A)
        entries = [(index, int(index in self.delays)) for index in range(count)]
        entries += [(index, age) for index in self.delays for age in range(2, self._lags(index)[2] + 1)]
        unit = np.tile(np.eye(len(entries) + B.shape[2]), (len(A), 1, 1))
        rows, inputs = dict(zip(entries, unit.swapaxes(0, 1), strict=False)), unit[:, len(entries) :]
        ages = [self._lags(index)[2] if index in self.delays else 0 for index in range(count)]
        found = np.stack([rows[entry] for entry in enumerate(ages)], axis=1)
        read = found + A @ found + B @ inputs
        rows |= {(index, 0): read[:, index] for index in self.delays}
        free, forced = self._flow(A, B)
        moved = free @ unit[:, flowing] + forced @ inputs
        for index in self.delays:
            moved += sum(push * rows[index, age][:, None] for age, push in self._pushes(A, index))
        following = [
            rows[index, age - 1] if age else moved[:, flowing.index(index)] for index, age in entries
        ]
        after = [rows[index, age if self.delays.get(index) else 0] for index, age in enumerate(ages)]
        return np.stack(following, axis=1), np.stack(after, axis=1), entries

    def poles(self, A: Floats) -> tuple[Complex, Complex]:
        """Return the poles log(z)/period, and their vectors, as `sorted_poles` does.

        A delay adds poles, and only as many are kept as there are states: those that last longest. NaN fills up.
        """
        count, step = A.shape[1], self.discrete(A, A[..., :0])[0]
        changes, vectors = sorted_poles((step - np.eye(step.shape[1])) / self.period)
        z = 1 + self.period * changes
        is_kept = abs(z) > _DEAD
        with np.errstate(all="ignore"):
            roots = np.where(is_kept, np.log(z + 0j) / self.period, complex(np.nan, np.nan))
        lasting = np.lexsort((-z.imag, -abs(z)), axis=1)[:, :count]
        kept = np.take_along_axis(roots, lasting, axis=1)
        order = np.take_along_axis(lasting, np.lexsort((abs(kept), -np.sign(kept.imag)), axis=1), axis=1)
        vectors = vectors[:, :count] * is_kept[:, None]
        return np.take_along_axis(roots, order, axis=1), np.take_along_axis(vectors, order[:, None], axis=2)

    def readings(self, A: Floats, s: Complex, loads: Complex) -> Complex:
        """Return the held states' new values under loads that go as exp(s·t), and the other states' samples of them.

        `s` is by design and frequency, and `loads` by those, state and one column; so is the result.
        """
        count, flowing, held = A.shape[1], self.flowing(A), list(self.delays)
        z = np.exp(s * self.period)[..., None, None]
        matrices = np.zeros((len(A), s.shape[-1], count, count), complex)
        rows, update = np.array(flowing)[:, None], (A + np.eye(count))[:, None, held]
        matrices[..., rows, flowing] = z * np.eye(len(flowing)) - self._flow(A, A[..., :0])[0][:, None]
        matrices[..., held, :] = np.eye(count)[held] - update * z ** -np.array(
            [self._lags(index)[2] if index in held else 0 for index in range(count)], float
        )
        for index in held:
            matrices[..., rows, [index]] = -sum(
                push[:, None] * z**-age for age, push in self._pushes(A, index)
            )
        read = np.zeros((*matrices.shape[:3], 1), complex)
        read[..., held, :] = loads[..., held, :]
        if loads[..., flowing, :].any():
            read[..., held, :] += update[..., flowing] @ self._flowing_response(A, s, loads)
        return solved(matrices, read)

    def amplitudes(self, A: Floats, s: Complex, loads: Complex) -> Complex:
        """Return the part of each state that goes as exp(s·t). Sampling adds other frequencies, which are left out."""
        held, turn = list(self.delays), (s * self.period)[..., None, None]
        delays = np.array(list(self.delays.values()))[:, None] / self.period
        states = self.readings(A, s, loads)
        states[..., held, :] *= -np.expm1(-turn) / turn * np.exp(-turn * delays)
        pushed = loads + A[:, None][..., held] @ states[..., held, :]
        states[..., self.flowing(A), :] = self._flowing_response(A, s, pushed)
        return states

    def _flowing_response(self, A: Floats, s: Complex, loads: Complex) -> Complex:
        rows = self.flowing(A)
        return solved(
            s[..., None, None] * np.eye(len(rows)) - A[:, None, rows][..., rows], loads[..., rows, :]
        )
