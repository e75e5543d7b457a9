"""This view shows each metric's mean and spread over the road's seeds."""

from __future__ import annotations

from jounce.analyses.explore.seeds import over_seeds
from jounce.analyses.explore.sweep import Sweep
from jounce.display import Block, Grid, Text
from jounce.report import common
from jounce.report.names import metric_name
from jounce.units.kinds import suited

_MOST_ROWS = 40


def seed_blocks(sweep: Sweep) -> list[Block]:
    found, rows = over_seeds(sweep), []
    shown = found[: max(1, _MOST_ROWS // len(sweep.kinds))]
    for name, usual in sweep.kinds.items():
        kind, error = suited(usual, *(entry.mean[name] for entry in shown)), sweep.check.metrics.get(name)
        for entry in shown:
            used = (pair for pair in sweep.designs.used(entry.row) if pair[0].name in entry.design)
            which = ", ".join(
                axis.shown(index) if axis.kind else str(entry.design[axis.name]) for axis, index in used
            )
            mean, std = (
                common.number(v[name], kind, error, most)[0] for v, most in ((entry.mean, 4), (entry.std, 2))
            )
            rows.append(
                (metric_name(sweep.study.setup.model, name), which, mean, std, kind.display, str(entry.count))
            )
    if not rows:
        return []
    header = ("over the seeds", "design" if shown[0].design else None, "mean", "std", "unit", "seeds")
    more = Text(f"These are the first {len(shown)} of {len(found):,} designs; `--json` has them all.", "note")
    return [Grid.of(header, rows, (2, 3, 5)), *[more] * (len(shown) < len(found))]
