"""These kernels bring a plan's filters and totals up to date with one more piece, for one design or many."""

from __future__ import annotations

import math
from collections.abc import Callable

from jounce.engine.compiler.translation import inline
from jounce.engine.compiler.values import Memory, Number, dot, floats, side_by_side
from jounce.engine.kernels import Values, Vector, parabola
from jounce.engine.kernels.filters import filtered, write_coefficients
from jounce.engine.kernels.parabola import greatest, least, simpson
from jounce.engine.statistics import EMPTY, OVER_THE_RUN, StatisticsPlan
from jounce.engine.work import MARKS, NODE_STRIDE


def _totaled(
    statistic: str, totals: list[Number], y: list[Number], h: Number, before: Number | None
) -> list[Number]:
    kept, squares = totals[0], [value * value for value in y]
    if statistic == "final":
        return [y[2]]
    if statistic == "rms":
        return [kept + simpson(squares, h)]
    if statistic == "dose":
        return [kept + simpson([square * square for square in squares], h)]
    if statistic == "share_negative":
        return [kept + h * parabola.share_negative(y)]
    if statistic == "variation":
        origin = (kept > -math.inf).choose(kept, y[0])
        apart = [value - origin for value in y]
        return [origin, totals[1] + simpson(apart, h), totals[2] + simpson([d * d for d in apart], h)]
    if statistic == "running_rms":
        return [kept, totals[1] + simpson(squares, h), *(h * square for square in squares)]
    if statistic in OVER_THE_RUN:
        return [(least if statistic == "lowest" else greatest)([kept, *y])]
    low, high = parabola.extremes(y, h, before)
    found = {"min": [low], "max": [high], "peak": [-low, high]}[statistic]
    # Zero times a NaN carries it into the total, where it stays.
    return [(least if statistic == "min" else greatest)([kept, *found]) + 0.0 * (y[0] + y[1] + y[2])]


def updater(
    plan: StatisticsPlan, width: int, read: Callable[[Memory, int], list[Number]]
) -> Callable[..., None]:
    """Builds update(memory, nodes, coefficients, start, h, window), which takes in a piece of length `h`.

    read(nodes, source) gives a source's three values. Filters run from the start, and most totals only within
    the window.
    """

    def update(inside: bool, memory: Memory, nodes: Memory, coefficients: Memory, h: Number) -> None:
        count = len(plan.sources)
        states, new, sources = iter(memory.read(plan.starts[0] - count, count)), [], []
        for source, (_, fractions, _) in enumerate(plan.sources):
            y = read(nodes, source)
            if fractions:
                own = coefficients.shared().after(plan.first_coefficient(fractions))
                y, after = filtered(fractions, own, states, y, h)
                new += after
            sources.append(y)
        memory.write(new, count)
        with_extremes = {
            source for statistic, source in plan.statistics if statistic in ("min", "max", "peak")
        }
        curvatures = {
            source: memory[source] for source in with_extremes if not plan.sources[source].is_smooth
        }
        for source in curvatures:
            memory[source] = parabola.curvature(sources[source], h)
        for (statistic, source), start in zip(plan.statistics, plan.starts, strict=False):
            if inside or statistic in OVER_THE_RUN:
                totals = memory.read(len(EMPTY[statistic]), start)
                memory.write(_totaled(statistic, totals, sources[source], h, curvatures.get(source)), start)

    within = side_by_side(lambda *given: update(True, *given), width)
    without, slide = side_by_side(lambda *given: update(False, *given), width), _slider(plan, width)

    @inline
    def update_piece(
        memory: Vector, nodes: Vector, coefficients: Vector, start: float, h: float, window: Values
    ) -> None:
        if window[0] <= start + 0.5 * h <= window[1]:
            within(memory, nodes, coefficients, h)
            slide(memory, start - window[0], h)
        else:
            without(memory, nodes, coefficients, h)

    return update_piece


def _slider(plan: StatisticsPlan, width: int) -> Callable[[Vector, float, float], None]:
    """Builds slide(memory, start, h), which takes in the second that ends at each mark in a piece.

    Marks and `start` count from the start of the window.
    """
    history = plan.starts[-1]

    def take_second(memory: Memory, earlier: Memory, weights: list[Number]) -> None:
        for index, start in enumerate(plan.running):
            integral = memory[start + 1] - dot(weights, memory.read(3, start + 2))
            memory[start] = greatest([memory[start], integral - earlier[index * MARKS]])
            earlier[index * MARKS] = integral

    take = side_by_side(take_second, width)

    @inline
    def slide(memory: Vector, start: float, h: float) -> None:
        for mark in range(int(start * MARKS + 1e-6) + 1, int((start + h) * MARKS + 1e-6) + 1):
            # The integral of the parabola over the share of the piece that is left after the mark.
            left = min(max(1.0 - (mark / MARKS - start) / h, 0.0), 1.0)
            square, cube = left * left, 2.0 / 3.0 * left * left * left
            weights = cube - 0.5 * square, 2.0 * (square - cube), left - 1.5 * square + cube
            take(memory, floats(memory, (history + mark % MARKS) * width), weights)

    return slide if plan.running else lambda memory, start, h: None


def statistics_kernel(plan: StatisticsPlan) -> Callable[[int, int, int, int], None]:
    """Builds the kernel that updates one design's statistics from a table of pieces."""
    update = updater(
        plan, 1, lambda nodes, source: nodes.every(NODE_STRIDE).read(3, 3 * plan.sources[source].row)
    )

    @inline
    def add_pieces(memory: int, pieces: int, count: int, shared: int) -> None:
        """`shared` holds the window, the length of piece that the coefficients are for, and then those."""
        times, given = floats(pieces), floats(shared)
        window, coefficients = (given[0], given[1]), floats(shared, 3)
        for piece in range(count):
            h = times[2 * NODE_STRIDE + piece] - times[piece]
            if abs(h - given[2]) > 1e-10 * h:
                given[2] = h
                write_coefficients(plan, coefficients, h)
            update(floats(memory), floats(pieces, piece), coefficients, times[piece], h, window)

    return add_pieces
