"""These functions put a verification's findings in tables."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sized

from jounce.analyses.verify.against import Comparison
from jounce.analyses.verify.check import Check
from jounce.analyses.verify.convergence import Convergence
from jounce.analyses.verify.equations import Pose
from jounce.analyses.verify.subject import FIXED_STEP
from jounce.analyses.verify.verification import Evidence
from jounce.analyses.verify.view.words import measure, order, size
from jounce.arrays import Floats
from jounce.display import Grid
from jounce.engine.methods import METHODS
from jounce.models.verification import Contrast
from jounce.units import pretty

Studies = Mapping[str, Evidence]

_MOST_CHANNELS = 20


def _study(studies: Sized) -> str | None:
    """Head the column of the studies' labels, which is left out if there is only one."""
    return "study" if len(studies) > 1 else None


def checks(found: Mapping[str, Iterable[Check]], failed: str = "FAILED", passed: str = "passed") -> Grid:
    rows = [
        [label, check.label, size(check.value), f"{check.limit:g}", passed if check.passed else failed]
        for label, group in found.items()
        for check in group
    ]
    return Grid.of([_study(found), "check", "value", "limit", "result"], rows, (2, 3))


def orders(studies: Studies, *, wide: bool) -> Grid:
    asked = [evidence.study.spec.verify.methods or FIXED_STEP for evidence in studies.values()]
    rows, methods = [], [method for method in FIXED_STEP if any(method in each for each in asked)]
    for label, evidence in studies.items():
        for refinement in evidence.convergence:
            found = {series.method: order(series.fit) for series in refinement.stepped}
            about = ["analytic" if refinement.is_analytic else "tight run", measure(refinement)]
            cells = (found.get(method, "–") for method in methods)
            rows.append([label, refinement.case or "this study", *about, *cells])
    rows.append(["", "in theory", "", "", *(str(METHODS[method].order) for method in methods)])
    names = [method if wide else method.removesuffix("_euler") for method in methods]
    header = [_study(studies), "observed order", "against", "error", *names]
    return Grid.of(header, rows, range(4, len(header)))


def errors_by_step(refinement: Convergence) -> Grid:
    longest = max(refinement.stepped, key=lambda series: len(series.settings))
    columns = {"step [ms]": [f"{1000 * step:.4g}" for step in longest.settings]}
    for series in refinement.stepped:
        errors = enumerate(refinement.errors(series))
        columns[series.method] = [f"{'* ' * (i in series.fit.points)}{error:.2e}" for i, error in errors]
    return Grid.of(list(columns), itertools.zip_longest(*columns.values(), fillvalue=""), range(len(columns)))


def errors_by_tolerance(studies: Studies) -> Iterator[Grid]:
    """List the errors of the methods with error control, if any was tested."""
    found = [(label, series) for label, e in studies.items() for series in e.convergence[0].controlled]
    if found:
        rows = [[label, series.method, *map(size, series.largest)] for label, series in found]
        header = [_study(studies), "largest error at tolerance", *(f"{t:.0e}" for t in found[0][1].settings)]
        yield Grid.of(header, rows, range(2, len(header)))


def drifts(studies: Studies) -> Grid:
    header, rows = [_study(studies), "largest drift", "step [ms]", *FIXED_STEP, "tight run"], []
    for label, evidence in studies.items():
        kept = evidence.conservation
        runs = {run.label: run.largest for run in (*kept.methods, kept.reference)}
        for item in kept.invariants:
            cells = [size(runs[m][item.name]) if m in runs else "–" for m in (*FIXED_STEP, "reference")]
            rows.append([label, item.label, f"{1000 * kept.step:.4g}", *cells])
    return Grid.of(header, rows, range(2, len(header)))


def schemes(evidence: Evidence, contrast: Contrast) -> Grid:
    header = ["case", "method", contrast.option, f"{contrast.label} [{contrast.unit}]"]
    header += (item.label for item in evidence.conservation.invariants)
    rows = (
        [s.case, s.method, s.choice, *map(size, [s.error.max(), *s.drifts.largest.values()])]
        for s in evidence.schemes
    )
    return Grid.of([name.lower() for name in header], rows, range(3, len(header)))


def pose(found: Pose) -> Grid:
    def written(matrix: Floats) -> str:
        return "[" + "; ".join(", ".join(f"{entry:.12g}" for entry in row) for row in matrix) + "]"

    row = (found.known.label, *map(written, (found.expected, found.derived, found.differenced)))
    return Grid(("M at", "by hand", "derived", "by differences"), (row,))


def channels(evidence: Evidence, comparison: Comparison) -> Grid:
    """List the compared channels, the worst first if there are too many to list them all."""
    known, names = evidence.study.setup.model.all_channels, list(comparison.errors)
    if len(names) > _MOST_CHANNELS:
        names = sorted(names, key=comparison.largest, reverse=True)[:_MOST_CHANNELS]
    rows = []
    for name in names:
        error, departs = comparison.largest(name), comparison.departs(name)
        unit = "" if known[name].kind.si == "1" else pretty(known[name].kind.si)
        cells = [f"{size(error * comparison.scales[name])} {unit}".strip(), size(error)]
        result = "passed" if error <= comparison.tolerance else "FAILED"
        rows.append([name, *cells, "" if departs is None else f"{departs:.6g}", result])
    if hidden := len(comparison.errors) - len(names):
        rows.append([f"{hidden} more, with less error", "", "", "", ""])
    return Grid.of(["channel", "largest error", "of its peak", "departs at [s]", "result"], rows, (1, 2, 3))
