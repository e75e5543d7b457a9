"""These functions find Pareto fronts. `costs` has a row a design and a column an objective; less is better."""

from __future__ import annotations

import heapq

import numpy as np

from jounce.arrays import Floats, Rows

# An objective that hardly changes along a front is judged against this share of its size.
_LEAST_SPREAD = 1e-3
# A gain in one objective is a trifle if it is less than this share of the loss in the others.
_WORST_TRADE = 2e-3


def front(costs: Floats) -> Rows:
    """Return the rows that no other dominates, in rising order of cost, without those that win by a trifle.

    Those are the rows that are dominated once each cost has a little of the others added (α-dominance).
    """
    rows = _undominated(costs)
    shares = _shares(costs[rows])
    return rows[np.sort(_undominated(shares + _WORST_TRADE * shares.sum(axis=1, keepdims=True)))]


def _shares(costs: Floats) -> Floats:
    """Return the loss against the best of each objective, as a share of that objective's size."""
    sizes = np.abs(costs).max(axis=0)
    return (costs - costs.min(axis=0)) / np.where(sizes > 0, sizes, 1)  # type: ignore[no-any-return]


def _undominated(costs: Floats) -> Rows:
    """Find the rows that no other dominates. Of equal rows, only the first counts."""
    from pymoo.util.nds.non_dominated_sorting import NonDominatedSorting

    distinct, first = np.unique(costs, axis=0, return_index=True)
    if len(first) < 2 or costs.shape[1] == 1:
        return first[:1]
    return first[np.sort(NonDominatedSorting().do(distinct, only_non_dominated_front=True))]  # type: ignore[no-any-return]


def scaled(costs: Floats) -> Floats:
    """Scale each objective from 0 for its best to 1 for its worst."""
    spread = np.maximum(np.ptp(costs, axis=0), _LEAST_SPREAD * np.abs(costs).max(axis=0))
    return (costs - costs.min(axis=0)) / np.where(spread > 0, spread, 1)  # type: ignore[no-any-return]


def spread_out(costs: Floats, most: int) -> Rows:
    """Choose the best in each objective, and then always the row farthest from those taken."""
    if len(costs) <= most:
        return np.arange(len(costs))
    points, ends = scaled(costs), list(dict.fromkeys(costs.argmin(axis=0).tolist()))
    taken, gaps = list[int](), np.full(len(costs), np.inf)
    while len(taken) < most:
        taken.append(ends.pop() if ends else int(gaps.argmax()))
        gaps = np.minimum(gaps, np.square(points - points[taken[-1]]).sum(axis=1))
        gaps[taken[-1]] = -1
    return np.sort(taken)


def finalists(costs: Floats, most: int) -> Rows:
    """Choose the best in each of three objectives, and then always the row that adds most to the hypervolume.

    There a row that lags behind is often dominated by no other, and `spread_out` would favor just such rows.
    """
    if costs.shape[1] < 3 or len(costs) <= most:
        return spread_out(costs, most)
    points, taken = scaled(costs), list(dict.fromkeys(costs.argmin(axis=0).tolist()))
    # What a row adds can only shrink as others are taken, so only the leader needs another look.
    waiting = [(-np.inf, row) for row in range(len(costs)) if row not in taken]
    while len(taken) < most:
        held, renewed = _volume(points[taken]), set[int]()
        while (row := waiting[0][1]) not in renewed:
            heapq.heapreplace(waiting, (held - _volume(points[[*taken, row]]), row))
            renewed.add(row)
        taken.append(heapq.heappop(waiting)[1])
    return np.sort(taken)


def balanced(costs: Floats) -> int:
    """Find the row whose largest loss against an objective's best, as a share of that one's size, is least.

    As a share of its range, a trifling gain in one objective would be worth a large loss in another.
    """
    return int(_shares(costs).max(axis=1).argmin())


def gain(before: Floats, after: Floats) -> float:
    """Return the share by which one front dominates more of the objectives' space (hypervolume) than another."""
    points = scaled(np.vstack([before, after]))
    return 1 - _volume(points[: len(before)]) / _volume(points[len(before) :])


def _volume(points: Floats) -> float:
    from pymoo.indicators.hv import HV

    return float(HV(ref_point=np.full(points.shape[1], 1.1))(points))
