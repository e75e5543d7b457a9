"""This module gives many designs' responses to the independent sources of a random road."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np

from jounce.arrays import Complex, Floats, Rows
from jounce.linear.linearize import Linear
from jounce.linear.transfer import Drive, evaluated

# Partial fractions may lose this factor in accuracy. Past it, as at a repeated pole, each frequency is solved.
_WORST_CONDITION = 1e6
# So many of the images that a hold makes are followed on each side of a frequency.
_IMAGES = 12


class Responses:
    """It holds the designs' `poles`, and gives the responses of some `outputs` to the `inputs` that a road drives."""

    def __init__(self, linear: Linear, inputs: Sequence[str], outputs: Sequence[str]) -> None:
        self._linear, self._outputs, self._rows = linear, outputs, linear.rows(outputs)
        self._columns = [[channel.name for channel in linear.inputs].index(name) for name in inputs]
        self._is_modal = np.zeros(len(linear.A), bool)
        if linear.sampling:
            self.poles = linear.sampling.poles(linear.A)[0]
        else:
            self.poles, vectors = (part.astype(complex) for part in np.linalg.eig(linear.A))
            self._expand(vectors)

    def _matrices(self) -> tuple[list[Floats], Floats, list[Floats]]:
        """Return B, C and D for these inputs and outputs. B and D are lists, by the power of s."""
        linear, rows, columns = self._linear, self._rows, self._columns
        B = [m[..., columns] for m in (linear.B, linear.B_rate, linear.B_acceleration)]
        D = [m[:, rows][..., columns] for m in (linear.D, linear.D_rate, linear.D_acceleration)]
        return B, linear.C[:, rows], D

    def _expand(self, vectors: Complex) -> None:
        """Find each response's coefficients of 1/(s − pole) for each pole, and then of 1, s and s²."""
        (B, C, D), A, poles = self._matrices(), self._linear.A, self.poles[..., None]
        vectors[np.linalg.slogdet(vectors)[1] < -600] = np.nan  # A singular matrix would stop them all.
        with np.errstate(all="ignore"):
            inverse = np.linalg.inv(vectors)
            self._is_modal = (abs(vectors) @ abs(inverse).sum(axis=2, keepdims=True)).max(
                axis=(1, 2)
            ) < _WORST_CONDITION
            driven = inverse @ B[0] + poles * (inverse @ B[1] + poles * (inverse @ B[2]))
            residues = (C @ vectors).transpose(0, 2, 1)[:, :, None] * driven[..., None]
        powers = np.stack([D[0] + C @ (B[1] + A @ B[2]), D[1] + C @ B[2], D[2]], axis=1).swapaxes(2, 3)
        self._terms = np.concatenate([residues, powers], axis=1).reshape(len(A), A.shape[1] + 3, -1)

    def at(self, designs: Rows, omega: Floats, factor: Complex) -> Iterator[tuple[float, Complex]]:
        """Yield the responses by panel, frequency, source and output, after the rad/s by which they are shifted.

        Each panel has a design, a row of `omega`, and the inputs by frequency, input and source. The first shift is
        zero, and a sampled controller adds others.
        """
        s, is_modal = 1j * omega, self._is_modal[designs]
        if is_modal.all():
            gains = self._summed(designs, s)
        else:
            gains = self._solved(designs, s)
            if is_modal.any():
                gains[is_modal] = self._summed(designs[is_modal], s[is_modal])
        values = factor[:, :, 0, :, None] * gains[:, :, 0, None]
        for index in range(1, len(self._columns)):
            values += factor[:, :, index, :, None] * gains[:, :, index, None]
        yield 0.0, values
        if self._linear.sampling:
            yield from self._images(designs, s, factor)

    def _summed(self, designs: Rows, s: Complex) -> Complex:
        basis = np.empty((*s.shape, self._terms.shape[1]), complex)
        np.reciprocal(s[..., None] - self.poles[designs, None], out=basis[..., :-3])
        basis[..., -3], basis[..., -2], basis[..., -1] = 1, s, s * s
        return np.asarray(basis @ self._terms[designs]).reshape(*s.shape, len(self._columns), -1)

    def _solved(self, designs: Rows, s: Complex) -> Complex:
        linear, each = self._linear.of_designs(designs), np.eye(len(self._linear.inputs))[self._columns]
        gains = [evaluated(linear, Drive(one, 0 * one), self._outputs, s)[0] for one in each]
        return np.stack(gains, axis=1).transpose(0, 3, 1, 2)

    def _images(self, designs: Rows, s: Complex, factor: Complex) -> Iterator[tuple[float, Complex]]:
        """Yield what the steps of held outputs add, at whole multiples of the sampling frequency from s."""
        sampling, A, (B, C, _) = self._linear.sampling, self._linear.A[designs], self._matrices()
        assert sampling
        held, flowing, C, each = (
            list(sampling.delays),
            sampling.flowing(A),
            C[designs, None],
            s[..., None, None],
        )
        loads = sum(matrix[designs, None] @ factor * each**power for power, matrix in enumerate(B))
        sources = np.split(np.asarray(loads), factor.shape[-1], axis=-1)
        readings = np.concatenate([sampling.readings(A, s, one)[..., held, :] for one in sources], axis=-1)
        delays, rates = np.array([*sampling.delays.values()])[:, None], A[:, None, flowing]
        cycles = each.imag * sampling.period / math.tau
        orders = [k for k in range(-_IMAGES, _IMAGES + 1) if k]
        # The images' shares of a step's power add up to one. The outermost two stand for all beyond them.
        beyond = np.maximum(0, 1 - sum(np.sinc(cycles + k) ** 2 for k in (0, *orders))) / 2
        for order in orders:
            shift = order * math.tau / sampling.period
            share = np.sinc(cycles + order) ** 2 + beyond * (abs(order) == _IMAGES)
            steps = readings * np.sqrt(share) * np.exp(-(each + 1j * shift) * delays)
            moved = np.linalg.solve(
                (each + 1j * shift) * np.eye(len(flowing)) - rates[..., flowing], rates[..., held] @ steps
            )
            yield shift, (C[..., flowing] @ moved + C[..., held] @ steps).swapaxes(2, 3)
