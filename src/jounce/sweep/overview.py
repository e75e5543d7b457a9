"""An overview gathers what a summary says of a sweep's rows, a page at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from jounce.arrays import Rows
from jounce.errors import ResultWarning
from jounce.sweep.scores import OK, Scores

# A cause may quote a design's values, and so be different for each.
_MOST_CAUSES = 1000
# So may a warning. Past so many wordings of one code, the last stands for the rest.
_MOST_WORDINGS = 8
# These have one remedy, whatever their reason, so the first wording stands for all.
_TOLD_ONCE = ("expected_doubtful",)
_MOST_ROWS = 4096  # So many of a warning's rows are kept, so that memory is flat.
_MOST_RUNS = 6  # So many runs of them are named, so that the message stays short.


@dataclass(frozen=True)
class Extremes:
    least: float
    row: int  # of the least
    greatest: float
    row_of_greatest: int


@dataclass
class Affected:
    """Counts how many designs a warning applies to, and the first of their rows."""

    count: int = 0
    rows: Rows = field(default_factory=lambda: np.empty(0, np.intp))
    is_worded_alike: bool = True


@dataclass
class Overview:
    """`extremes` has an entry for each metric, by its number, that has a value in some row."""

    extremes: dict[int, Extremes] = field(default_factory=dict)
    failed: int = 0
    first_failure: tuple[int, str] | None = None
    causes: Counter[str] = field(default_factory=Counter)
    touching: int = 0
    touching_by_kind: Counter[int] = field(default_factory=Counter)  # by each bit of `Scores.touches`
    warnings: dict[ResultWarning, Affected] = field(default_factory=dict)


def overview_of(pages: Iterable[tuple[Rows, Scores]]) -> Overview:
    whole = Overview()
    for rows, page in pages:
        bits = (1 << kind for kind in range(int(page.touches.max(initial=0)).bit_length()))
        whole.touching += int(np.count_nonzero(page.touches))
        whole.touching_by_kind += Counter({bit: int(np.count_nonzero(page.touches & bit)) for bit in bits})
        _add_warnings(whole.warnings, rows, page)
        if len(failed := np.flatnonzero(page.status != OK)):
            whole.failed += len(failed)
            whole.first_failure = whole.first_failure or (int(rows[failed[0]]), page.status[failed[0]])
            whole.causes.update(page.status[failed].tolist())
            whole.causes = Counter(dict(whole.causes.most_common(_MOST_CAUSES)))
        for number, values in enumerate(page.metrics):
            if not np.isnan(values).all():
                ends = (int(np.nanargmin(values)), int(np.nanargmax(values)))
                low, high = ((float(values[end]), int(rows[end])) for end in ends)
                if old := whole.extremes.get(number):
                    low = low if low[0] < old.least else (old.least, old.row)
                    high = high if high[0] > old.greatest else (old.greatest, old.row_of_greatest)
                whole.extremes[number] = Extremes(*low, *high)
    return whole


def _add_warnings(known: dict[ResultWarning, Affected], rows: Rows, page: Scores) -> None:
    parts: dict[ResultWarning, list[Rows]] = {}
    # In the order of the rows, and not of the jobs, which depends on the number of threads.
    for warning, columns in sorted(page.warnings, key=lambda warning: warning[1][0]):
        wordings = [other for other in known if other.code == warning.code]
        if warning not in known and len(wordings) == (1 if warning.code in _TOLD_ONCE else _MOST_WORDINGS):
            warning = wordings[-1]
            known[warning].is_worded_alike = False
        known.setdefault(warning, Affected())
        parts.setdefault(warning, []).append(columns)
    for warning, found in parts.items():
        own, affected = rows[np.unique(np.concatenate(found))], known[warning]
        affected.count += len(own)
        affected.rows = np.concatenate([affected.rows, own])[:_MOST_ROWS]


def in_rows(first: Sequence[int], count: int, total: int) -> str:
    """Names the `first` of so many rows, such as " (rows 3 to 5, 9)", unless they are all of the `total`."""
    if count == total:
        return ""
    runs = np.split(np.array(first), np.flatnonzero(np.diff(first) > 1) + 1)[:_MOST_RUNS]
    named = ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)
    left = count - sum(map(len, runs))
    return f" (row{'s' * (count > 1)} {named}{f' and {left:,} more' * bool(left)})"
