"""While the inputs of a linear system hold still, a step takes (x, 1) to (I + D)·(x, 1), with a fixed D.

D is found by stepping the unit vectors, so what follows from it is the method's own result, to roundoff. It
is kept apart from I, which would cost it the digits that matter at a short step. Matrices are stored column
after column, with `width` designs side by side in each entry.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import Memory, Number, dot, floats, side_by_side
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.equations import Equations, Numbers
from jounce.mechanics.layout import LEDGER_SIZE

# So long a unit vector that a constant force is lost beside it. A power of two scales without rounding.
LONG = 2.0**200
_MOST_SQUARINGS = 24


def changes(d: Memory, vector: Sequence[Number], size: int) -> list[Number]:
    """Gives D·vector, without its last entry, which is zero. A vector of `size` entries stands for (x, 1)."""
    order, rows = size + 1, range(size)
    found = [dot((d[j * order + i] for j in range(len(vector))), vector) for i in rows]
    return found if len(vector) == order else [found[i] + d[size * order + i] for i in rows]


class StepMatrices:
    """Builds the kernel functions that work on the step matrix of some equations, without the ledger."""

    def __init__(self, equations: Equations, width: int) -> None:
        self.equations, self.width = equations, width
        self.size = size = len(equations.layout.states)
        self.column = column = (size + 1) * width
        self.room = (size + 1) * column
        self.add_moved = add_moved = self.mover(width)

        @jit
        def compose(out: Vector, second: Vector, first: Vector) -> None:
            """Writes the D of one after the other. `out` may be `first`."""
            for at in range(0, (size + 1) * column, column):
                add_moved(floats(out, at), floats(second, at), second, floats(first, at))

        self.compose = compose

    def mover(self, stride: int) -> Callable[..., None]:
        """Builds move(out, base, d, vector): out = base + (I + D)·vector, whose entries lie `stride` apart."""

        def move(out: Memory, base: Memory, d: Memory, vector: Memory) -> None:
            given = vector.every(stride).read(self.size + 1)
            moved = [a + b for a, b in zip(given, changes(d.anew(), given, self.size), strict=False)]
            out.write([base[i] + value for i, value in enumerate([*moved, given[-1]])])

        emitted = side_by_side(move, self.width)
        return jit(lambda out, base, d, vector: emitted(out, base, d, vector))

    def prober(self, function: Callable[..., Numbers], strides: tuple[int, int]) -> Callable[..., None]:
        """Builds probe(out, design, u, h), which writes the matrix of function(x, u, p, h), affine in x.

        `strides` count the entries from one of its rows to the next, and one of its columns to the next.
        """
        size, (next_row, next_column) = self.size, (self.width * stride for stride in strides)

        def probe_column(out: Memory, design: Memory, u: Memory, h: Number, column: Number) -> None:
            x = [(abs(column - i) < 0.5).choose(LONG, 0.0) for i in range(size)] + [0.0] * LEDGER_SIZE
            scale = (column < size).choose(1 / LONG, 1.0)
            values = function(x, u.shared(), design.after(self.equations.kept), h)
            out.every(next_row).write(scale * value for value in values)

        emitted = side_by_side(probe_column, self.width)

        @jit
        def probe(out: Vector, design: Vector, u: Vector, h: float) -> None:
            for column in range(size + 1):
                emitted(floats(out, column * next_column), design, u, h, float(column))

        return probe

    @functools.cached_property
    def find(self) -> Callable[..., None]:
        """Builds find(d, design, u, h), which writes the D of a step of `h`."""

        def change(x: Numbers, u: Numbers, p: Memory, h: Number) -> Numbers:
            factor, slopes = self.equations.increments(x, (u, u, u), p, h).whole
            return [factor * slope for slope in slopes[: self.size]]

        room, probe = self.room, self.prober(change, (1, self.size + 1))

        @jit
        def find(d: Vector, design: Vector, u: Vector, h: float) -> None:
            for i in range(room):
                d[i] = 0.0
            probe(d, design, u, h)

        return find

    def stability_proof(self) -> Callable[[Run, int], None]:
        """Build prove(run, stride), which clears `run.proven_stable` unless it has a proof for each group.

        A step is stable if some power of I + D shortens every x. The groups lie `stride` floats apart, and `run.u`
        must be zero.
        """
        size, room, compose, find, width = self.size, self.room, self.compose, self.find, self.width

        def add_squares(sums: Memory, column: Memory, index: Number) -> None:
            entries = [column[i] + (index == i) for i in range(size)]
            sums[0] += dot(entries, entries)

        add_column = side_by_side(add_squares, width)

        @inline
        def is_stable(run: Run, designs: Vector) -> bool:
            power, spare = floats(run.matrices), floats(run.matrices, room)
            find(power, designs, run.u, run.longest_step)
            for _ in range(_MOST_SQUARINGS // 2):
                compose(spare, power, power)
                compose(power, spare, spare)
                for lane in range(width):
                    spare[lane] = 0.0
                for j in range(size):
                    add_column(spare, floats(power, j * self.column), j)
                shortens = True
                for lane in range(width):
                    shortens &= spare[lane] < 0.5
                if shortens:
                    return True
            return False

        @inline
        def prove(run: Run, stride: int) -> None:
            for index in range(run.groups):
                run.proven_stable = run.proven_stable and is_stable(run, floats(run.batch, index * stride))

        return prove
