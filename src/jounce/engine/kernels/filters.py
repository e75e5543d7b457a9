"""A linear filter crosses a piece by Hermite–Simpson collocation, which is of fourth order and always stable.

The filter is a sum of partial fractions. Each has a complex state q, with q' = pole·q + residue·y, and the
output is the sum of their real parts.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from jounce.engine.compiler.values import Memory, Number, total
from jounce.engine.kernels import Vector
from jounce.engine.statistics import StatisticsPlan
from jounce.measures.meter import PartialFractions

Complex = tuple[Any, Any]  # the real and the imaginary part


def _product(a: Complex, b: Complex) -> Complex:
    return a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]


def _coefficients(pole: complex, residue: complex, h: Number) -> Iterator[Number]:
    """Yields the complex factors of the state and of the three nodes, in the state at the end of the piece."""
    z = h * pole.real, h * pole.imag
    square = _product(z, z)
    even, odd = (1.0 + square[0] / 12.0, square[1] / 12.0), (0.5 * z[0], 0.5 * z[1])
    real, imaginary = even[0] - odd[0], even[1] - odd[1]
    size = 1.0 / (real * real + imaginary * imaginary)
    inverse = real * size, -imaginary * size
    yield from _product((even[0] + odd[0], even[1] + odd[1]), inverse)
    gain = _product((h * (residue.real / 6), h * (residue.imag / 6)), inverse)
    for weight in ((1.0 + odd[0], odd[1]), (4.0, 0.0), (1.0 - odd[0], -odd[1])):
        yield from _product(gain, weight)


def write_coefficients(plan: StatisticsPlan, out: Vector, h: Any) -> None:
    """Write the coefficients of the plan's filters for a piece of length `h`."""
    out.write(c for fractions in plan.filters for term in fractions for c in _coefficients(*term, h))


def filtered(
    fractions: PartialFractions,
    coefficients: Memory,
    states: Iterator[Number],
    y: Sequence[Number],
    h: Number,
) -> tuple[list[Number], list[Number]]:
    """Gives the output at the three nodes, and the states at the end."""
    before, after = list[Number](), list[Number]()
    slowing = [sum(residue.real for _, residue in fractions) * (y[0] - y[2])]
    for index, (pole, _) in enumerate(fractions):
        c, q = coefficients.read(8, 8 * index), (next(states), next(states))
        driven = [total(c[2 + 2 * node + part] * y[node] for node in range(3)) for part in (0, 1)]
        end = driven[0] + c[0] * q[0] - c[1] * q[1], driven[1] + c[0] * q[1] + c[1] * q[0]
        before += q
        after += end
        slowing.append(pole.real * (q[0] - end[0]) - pole.imag * (q[1] - end[1]))
    first, last = total(before[::2]), total(after[::2])
    return [first, 0.5 * (first + last) + 0.125 * h * total(slowing), last], after
