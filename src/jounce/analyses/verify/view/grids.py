"""The findings in tables to read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from jounce.analyses.verify.against import Comparison
from jounce.analyses.verify.check import Check
from jounce.analyses.verify.convergence import Convergence
from jounce.analyses.verify.equations import Pose
from jounce.analyses.verify.evidence import Evidence
from jounce.analyses.verify.subject import FIXED_STEP
from jounce.analyses.verify.view.words import measure, order, size
from jounce.arrays import Floats
from jounce.display import Grid
from jounce.engine.methods import METHODS
from jounce.units import pretty

Studies = Mapping[str, Evidence]

_MOST_CHANNELS = 20


def _grid(header: Iterable[str], rows: Iterable[Iterable[str]], words: int, *, last: bool = False) -> Grid:
    """Make a grid whose first `words` columns hold words, as the `last` may. The others hold numbers."""
    header = tuple(header)
    return Grid(header, tuple(map(tuple, rows)), tuple(range(words, len(header) - last)))


def _by_study(
    studies: Studies, header: list[str], rows: list[list[str]], words: int, *, last: bool = False
) -> Grid:
    """Make a grid whose rows start with their study's label, unless there is only one study."""
    skip = len(studies) == 1
    return _grid(["study", *header][skip:], (row[skip:] for row in rows), words + 1 - skip, last=last)


def checks(found: Mapping[str, Iterable[Check]], failed: str = "FAILED", passed: str = "passed") -> Grid:
    rows = [
        [label, check.label, size(check.value), f"{check.limit:g}", passed if check.passed else failed]
        for label, group in found.items()
        for check in group
    ]
    skip = len(found) == 1
    return _grid(
        ["study", "check", "value", "limit", "result"][skip:], (r[skip:] for r in rows), 2 - skip, last=True
    )


def orders(studies: Studies, *, wide: bool) -> Grid:
    asked = [evidence.study.spec.verify.methods or FIXED_STEP for evidence in studies.values()]
    rows, methods = [], [method for method in FIXED_STEP if any(method in each for each in asked)]
    for label, evidence in studies.items():
        for refinement in evidence.convergence:
            found = {series.method: order(series.fit) for series in refinement.stepped}
            about = ["analytic" if refinement.is_analytic else "tight run", measure(refinement)]
            cells = [
                refinement.case or "this study",
                *about,
                *(found.get(method, "–") for method in methods),
            ]
            rows.append([label, *cells])
    rows.append(["", "in theory", "", "", *(str(METHODS[method].order) for method in methods)])
    names = [method if wide else method.removesuffix("_euler") for method in methods]
    return _by_study(studies, ["observed order", "against", "error", *names], rows, 3)


def errors_by_step(refinement: Convergence) -> Grid:
    longest = max(refinement.stepped, key=lambda series: len(series.settings))
    rows = [[f"{1000 * step:.4g}"] for step in longest.settings]
    for series in refinement.stepped:
        cells = [
            f"{'* ' * (i in series.fit.points)}{error:.2e}"
            for i, error in enumerate(refinement.errors(series))
        ]
        for index, row in enumerate(rows):
            row.append(cells[index] if index < len(cells) else "")
    return _grid(["step [ms]", *(series.method for series in refinement.stepped)], rows, 0)


def errors_by_tolerance(studies: Studies) -> Iterator[Grid]:
    """List the errors of the methods with error control, if any was tested."""
    found = [(label, series) for label, e in studies.items() for series in e.convergence[0].controlled]
    if found:
        rows = [[label, series.method, *map(size, series.largest)] for label, series in found]
        tolerances = (f"{value:.0e}" for value in found[0][1].settings)
        yield _by_study(studies, ["largest error at tolerance", *tolerances], rows, 1)


def drifts(studies: Studies) -> Grid:
    rows = []
    for label, evidence in studies.items():
        kept = evidence.conservation
        runs = {run.label: run for run in kept.methods}
        for item in kept.invariants:
            cells = [size(runs[m].largest(item.name)) if m in runs else "–" for m in FIXED_STEP]
            rows.append(
                [
                    label,
                    item.label,
                    f"{1000 * kept.step:.4g}",
                    *cells,
                    size(kept.reference.largest(item.name)),
                ]
            )
    return _by_study(studies, ["largest drift", "step [ms]", *FIXED_STEP, "tight run"], rows, 1)


def schemes(evidence: Evidence) -> Grid:
    contrast, invariants = evidence.reference.subject.offers.contrast, evidence.conservation.invariants
    assert contrast
    header = [
        "case",
        "method",
        contrast.option,
        f"{contrast.label} [{contrast.unit}]",
        *(i.label for i in invariants),
    ]
    rows = (
        [
            s.case,
            s.method,
            s.choice,
            size(float(s.error.max())),
            *(size(s.drifts.largest(i.name)) for i in invariants),
        ]
        for s in evidence.schemes
    )
    return _grid((name.lower() for name in header), rows, 3)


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
    return _grid(["channel", "largest error", "of its peak", "departs at [s]", "result"], rows, 1, last=True)
