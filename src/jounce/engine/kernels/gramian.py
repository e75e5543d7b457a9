"""A batch of linear systems skips n steps at once, in about log n products of matrices.

With the Gramian W = Σ x·xᵀ over the steps, the sum of the squares of any channel c·x is cᵀ·W·c. That gives its RMS, and
bounds its swing. A design skips the steps only if no extreme can change on the way, and its sums are well
conditioned; the others step on.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from jounce.engine.compiler.translation import inline, jit
from jounce.engine.compiler.values import Memory, Number, dot, floats, side_by_side
from jounce.engine.kernels import Run, Vector
from jounce.engine.kernels.equations import Numbers
from jounce.engine.kernels.fixed_step import LENGTH, ROWS
from jounce.engine.kernels.parabola import greatest, least, simpson
from jounce.engine.kernels.step_matrix import StepMatrices
from jounce.engine.statistics import OVER_THE_RUN, StatisticsPlan
from jounce.engine.work import ENTRY_HEAD

_ROUNDOFF = 1e-13  # A sum is trusted to this share of the sum of its terms' sizes.
_MOST_CANCELLATION = 1e5  # This much leaves a sum ten digits.
# Skipping pays only over this many steps.
_SHORTEST = 192


class _Summary(NamedTuple):
    """Sums up a channel at one node of every piece: its `last` value, and its distances from that."""

    last: Number
    distances: Number
    squares: Number
    uncancelled: Number  # `squares`, had all its terms the same sign
    swing: Number


def _summarize(order: int, out: Memory, channel: Memory, end: Memory, w: Memory, d: Memory) -> None:
    c = channel.read(order)
    sizes = [w[i * order + i].intrinsic("sqrt") for i in range(order)]

    def squares(vector: list[Number]) -> tuple[Number, Number]:
        size = dot(map(abs, vector), sizes)
        return dot(vector, (dot(vector, w.read(order, j * order)) for j in range(order))), size * size

    moving = dot(c[:-1], end.read(order - 1))
    distance = [*c[:-1], -moving]
    change = [dot(c, d.read(order, j * order)) for j in range(order)]
    (far, far_size), (quick, quick_size) = squares(distance), squares(change)
    # The distance ends at zero, so its square is never more than the sum of the changes in its square.
    product = (far + _ROUNDOFF * far_size) * (quick + _ROUNDOFF * quick_size)
    distances = dot(distance, w.read(order, (order - 1) * order))
    swing = (2.0 * product.intrinsic("sqrt")).intrinsic("sqrt")
    out.write(_Summary(moving + c[-1], distances, far, far_size, swing))


def _totaled(
    statistic: str, totals: list[Number], nodes: list[_Summary], count: Number, h: Number
) -> tuple[list[Number], Number]:
    """Gives a statistic's totals after the skipped steps, and whether they are sure."""
    total, last = totals[0], nodes[0].last
    low, high = least(y.last - y.swing for y in nodes), greatest(y.last + y.swing for y in nodes)
    # A parabola leaves the range of its three nodes by an eighth of it at the most.
    low, high = low - 0.125 * (high - low), high + 0.125 * (high - low)
    if statistic == "final":
        return [last], last >= -math.inf
    if statistic in ("min", "lowest"):
        return totals, low >= total
    if statistic in ("max", "highest"):
        return totals, high <= total
    if statistic == "peak":
        return totals, (high <= total) & (-low <= total)
    if statistic == "share_negative":
        return totals, low >= 0.0
    origin = (total > -math.inf).choose(total, last) if statistic == "variation" else 0.0 * count
    offsets = [(y, y.last - origin) for y in nodes]
    squares = totals[-1] + simpson([y.squares + o * (2.0 * y.distances + count * o) for y, o in offsets], h)
    is_sure = simpson([y.uncancelled for y in nodes], h) <= _MOST_CANCELLATION * squares
    if statistic == "rms":
        return [squares], is_sure
    return [origin, totals[1] + simpson([y.distances + count * o for y, o in offsets], h), squares], is_sure


def _acceptor(matrices: StepMatrices, plan: StatisticsPlan) -> Callable[..., None]:
    first, fields = matrices.equations.height, len(_Summary._fields)

    def accept(
        skipped: Memory, group: Memory, end: Memory, found: Memory, count: Number, h: Number, inside: Number
    ) -> None:
        rows = dict(enumerate(end.read(matrices.size)))
        accepted = (skipped[0] <= 0.0) & (abs(dot(rows.values(), rows.values())) < math.inf)
        summaries = [
            [_Summary(*found.read(fields, (3 * source + node) * fields)) for node in range(3)]
            for source in range(len(plan.sources))
        ]
        for (statistic, source), start, stop in zip(
            plan.statistics, plan.starts, plan.starts[1:], strict=False
        ):
            totals = group.read(stop - start, first + start)
            new, is_sure = _totaled(statistic, totals, summaries[source], count, h)
            rows |= enumerate(map((inside > 0.0).choose, new, totals), first + start)
            accepted &= is_sure if statistic in OVER_THE_RUN else is_sure | (inside <= 0.0)
        for row, value in rows.items():
            skipped[1 + row] = accepted.choose(value, skipped[1 + row])
        skipped[0] = accepted.choose(1.0, skipped[0])

    return side_by_side(accept, matrices.width)


def _summer(matrices: StepMatrices) -> Callable[..., Vector]:
    """Builds sum_up(w, d, first, zeros, spare, count), which writes W from the state `first` on.

    It returns the D of all the steps together.
    """
    order, width, column, room = matrices.size + 1, matrices.width, matrices.column, matrices.room
    add_moved, add_moved_row, compose = matrices.add_moved, matrices.mover(column), matrices.compose

    def add_square_of(w: Memory, vector: Memory) -> None:
        x = vector.read(order)
        w.write([w[j * order + i] + x[i] * x[j] for j in range(order) for i in range(order)])

    add_square = side_by_side(add_square_of, width)

    @inline
    def sum_up(w: Vector, d: Vector, first: Vector, zeros: Vector, spare: Vector, count: int) -> Vector:
        power, spare = spare, floats(spare, room)
        for i in range(room):
            w[i] = power[i] = 0.0
        top = 1
        while 2 * top <= count:
            top *= 2
        bit = top
        while bit:
            if bit < top:  # Twice as many steps: W += P·W·Pᵀ.
                for j in range(order):
                    add_moved(floats(spare, j * column), zeros, power, floats(w, j * column))
                for j in range(order):
                    add_moved_row(
                        floats(w, j * column), floats(w, j * column), power, floats(spare, j * width)
                    )
                compose(spare, power, power)
                power, spare = spare, power
            if count & bit:  # And one more.
                add_moved(spare, zeros, power, first)
                add_square(w, spare)
                compose(power, d, power)
            bit //= 2
        return power

    return sum_up


def _skip_attempt(matrices: StepMatrices, plan: StatisticsPlan) -> Callable[..., bool]:
    """Builds try_skip(skipped, group, d, u, count, h, inside), which tells whether the whole group has skipped.

    It writes `skipped`, and works in the room that follows D.
    """
    equations = matrices.equations

    def sources(x: Numbers, u: Memory, p: Memory, h: Number) -> Numbers:
        nodes = [equations.trace_row(states, u, p) for states in equations.piece(x, (u, u, u), p, h)]
        return [values[source.row] for source in plan.sources for values in nodes]

    size, width, column, room = matrices.size, matrices.width, matrices.column, matrices.room
    add_moved, sum_up, accept = matrices.add_moved, _summer(matrices), _acceptor(matrices, plan)
    node_count, summary = 3 * len(plan.sources), len(_Summary._fields) * width
    probe = matrices.prober(sources, (size + 1, 1))
    summarize = side_by_side(lambda *memory: _summarize(size + 1, *memory), width)

    @jit
    def try_skip(
        skipped: Vector, group: Vector, d: Vector, u: Vector, count: int, h: float, inside: bool
    ) -> bool:
        w, spare, zeros = floats(d, room), floats(d, 2 * room), floats(d, 4 * room)
        now, end, channels = floats(zeros, column), floats(zeros, 2 * column), floats(zeros, 3 * column)
        found = floats(channels, node_count * column)
        for i in range(column):
            zeros[i], now[i] = 0.0, group[i] if i < size * width else 1.0
        add_moved(end, zeros, sum_up(w, d, now, zeros, spare, count), now)
        probe(channels, group, u, h)
        for node in range(node_count):
            summarize(floats(found, node * summary), floats(channels, node * column), end, w, d)
        accept(skipped, group, end, found, float(count), h, 1.0 if inside else 0.0)
        everyone = True
        for lane in range(width):
            everyone &= skipped[lane] > 0.0
        return everyone

    return try_skip


def batch_skipper(
    matrices: StepMatrices, plan: StatisticsPlan, step: Callable[..., None]
) -> Callable[..., None]:
    """Build skip(run, group, entry). step(run, group, entry) takes a plain step.

    `run.matrices` starts with a row that says which designs have skipped to the end, and their rows there.
    """
    first, size, width = matrices.equations.height, matrices.size, matrices.width
    aside, find, try_skip = 1 + first + plan.starts[-1], matrices.find, _skip_attempt(matrices, plan)

    def collect_skipped(group: Memory, skipped: Memory) -> None:
        for row in (*range(size), *range(first + plan.starts[0], aside - 1)):
            group[row] = (skipped[0] > 0.0).choose(skipped[1 + row], group[row])

    collect = side_by_side(collect_skipped, width)

    @jit
    def skip(run: Run, group: Vector, entry: Vector) -> None:
        skipped, d, u = floats(run.matrices), floats(run.matrices, aside * width), floats(entry, ENTRY_HEAD)
        h, count, attempt = entry[LENGTH], int(entry[ROWS]) * run.substeps, 0
        inside = run.window_start <= u[0] + 0.5 * h <= run.window_end
        for lane in range(width):
            skipped[lane] = 0.0
        find(d, group, u, h)
        for done in range(count):
            if done == attempt and count - done >= _SHORTEST:
                if try_skip(skipped, group, d, u, count - done, h, inside):
                    run.skipped_steps += count - done
                    break
                # After one step the extremes have a value to be judged against.
                attempt += attempt + _SHORTEST if u[0] > 0.0 or done else 1
            step(run, group, entry)
        collect(group, skipped)

    return skip
