"""These functions plot a verification's findings. A method keeps its color throughout."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import numpy as np

from jounce.analyses.verify.convergence import Convergence
from jounce.analyses.verify.invariants import DRIFT_LIMIT, Drifts
from jounce.analyses.verify.reference import PERTURBATION
from jounce.analyses.verify.subject import FIXED_STEP
from jounce.analyses.verify.verification import Evidence
from jounce.analyses.verify.view.words import milliseconds, order
from jounce.arrays import Floats
from jounce.display import Axis, Curve, Mark, Plot, Style
from jounce.models.verification import Invariant
from jounce.report import common
from jounce.simulate.accuracy import INACCURATE

_DRIFT = Axis("Relative drift", log=True)
_ERROR = Axis("Error / peak", log=True)
# A logarithmic axis has no zero, and a run that blows up must not flatten the others.
_LEAST, _MOST = 1e-16, 1e3
_STYLES: tuple[Style, ...] = ("solid", "dashed", "dotted")
_MOST_CHANNELS = 4


def _shown(values: Floats) -> Floats:
    return np.where(values <= _MOST, np.maximum(values, _LEAST), np.nan)


def _so_far(label: str, time: Floats, values: Floats, color: int | None, style: Style = "solid") -> Curve:
    return Curve(label, time[1:], _shown(np.maximum.accumulate(values))[1:], style, color)


def _method(name: str) -> tuple[str, int]:
    """Return a method's short name and its color."""
    return name.replace("semi_implicit_euler", "semi-implicit"), FIXED_STEP.index(name)


def convergence(refinement: Convergence, title: str) -> Plot:
    curves = []
    for series in refinement.stepped:
        (name, color), errors = _method(series.method), _shown(refinement.errors(series))
        curves.append(
            Curve(f"{name}: {order(series.fit)}", series.settings, errors, "line_and_points", color)
        )
    y = Axis("Largest error / peak" if refinement.uses_largest else "Final error / peak", log=True)
    return Plot(title, Axis("Step", "s", log=True), y, tuple(curves))


def drift(evidence: Evidence, invariant: Invariant, prefix: str = "") -> Plot:
    kept = evidence.conservation
    runs = [*((run, *_method(run.label)) for run in kept.methods), (kept.reference, "tight run", None)]
    curves = tuple(_so_far(name, run.time, run.of[invariant.name], color) for run, name, color in runs)
    title = f"{prefix}{invariant.label.lower() if prefix else invariant.label}"
    limit = Mark("tight run's limit", "y", (DRIFT_LIMIT,))
    return Plot(f"{title} ({milliseconds(kept.step)})", common.TIME_AXIS, _DRIFT, curves, (limit,))


def invariants(title: str, items: Iterable[Invariant], run: Drifts, limit: float = DRIFT_LIMIT) -> Plot:
    curves = tuple(_so_far(i.label.lower(), run.time, run.of[i.name], color) for color, i in enumerate(items))
    return Plot(title, common.TIME_AXIS, _DRIFT, curves, (Mark("limit", "y", (limit,)),))


def schemes(evidence: Evidence) -> list[Plot]:
    """Plot each case by the simplest method, where the choice of scheme matters most."""
    if not ((contrast := evidence.contrast) and evidence.schemes):
        return []
    method, plots = evidence.schemes[0].method, []
    for case in contrast.cases:
        runs = [s for s in evidence.schemes if (s.case, s.method) == (case.label, method)]
        curves = tuple(
            _so_far(run.choice, run.drifts.time, run.error, color, _STYLES[color % len(_STYLES)])
            for color, run in enumerate(runs)
        )
        title = f"{case.label.capitalize()}: {method} at {milliseconds(evidence.conservation.step)}"
        plots.append(Plot(title, common.TIME_AXIS, Axis(contrast.label, contrast.unit, log=True), curves))
    return plots


def trust(evidence: Evidence, title: str = "How long the run can be trusted") -> Plot:
    found = evidence.trust
    curves = (
        _so_far("the study's own run", found.time, found.error, 0),
        _so_far(f"start off by {PERTURBATION:g}", found.time, found.separation, 1, "dashed"),
    )
    marks = [Mark(f"{100 * INACCURATE:g} %", "y", (INACCURATE,))]
    marks += [Mark("trusted until", "x", (found.until,))] if found.until < found.time[-1] else []
    return Plot(title, common.TIME_AXIS, _ERROR, curves, tuple(marks))


def comparison(evidence: Evidence) -> Iterator[Plot]:
    """Plot someone's own trajectory against the reference, if one was given."""
    if not (found := evidence.comparison):
        return
    time, names = found.trajectory.time, sorted(found.errors, key=found.largest, reverse=True)
    worst, limit = names[0], found.tolerance
    y = common.axis(worst, evidence.study.setup.model.all_channels[worst].kind)
    own = Curve("the file", time, found.trajectory.columns[worst])
    right = Curve("reference", time, found.right[worst], "dashed", 1)
    yield Plot(f"The worst channel: {worst}", common.TIME_AXIS, y, (own, right))
    errors = tuple(_so_far(n, time, found.errors[n], color) for color, n in enumerate(names[:_MOST_CHANNELS]))
    yield Plot("The file's largest errors", common.TIME_AXIS, _ERROR, errors, (Mark("limit", "y", (limit,)),))
    if found.drifts and evidence.conservation.invariants:
        yield invariants("The file's invariants", evidence.conservation.invariants, found.drifts, limit)
