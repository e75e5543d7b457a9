"""These calls run designs of a finished sweep or search in time, and plot them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import numpy as np

from jounce.analyses.compare.view import overlay
from jounce.analyses.explore.sweep import Sweep
from jounce.arrays import Floats
from jounce.display import Band, Curve, Figure, Plot
from jounce.errors import InputError, ResultWarning, SimulationError, refusal
from jounce.simulate.problem import Progress
from jounce.simulate.run import Run, run
from jounce.studio import figures
from jounce.studio.designs import number_of, optimum_of, sweep_of
from jounce.studio.wire.messages import Designs, FollowUp, Shown, Trial
from jounce.studio.workspace import Workspace
from jounce.study import Study
from jounce.sweep.scores import OK

_LONGEST_LABEL = 30
_BAND_SAMPLES, _BAND_INSTANTS = 128, 20_000
_MOST_CASES = 6


def of_designs(workspace: Workspace, request: Designs, progress: Progress) -> Shown:
    sweep, failures = sweep_of(workspace, request), list[str]()
    if not request.designs:
        raise refusal("no design is chosen", "Tick one")
    runs = {_label(sweep, number): run for number, run in _runs(sweep, request.designs, progress, failures)}
    if not runs:
        raise SimulationError(" ".join(failures))
    plots = tuple(
        replace(plot, curves=tuple(replace(curve, style="solid") for curve in plot.curves))
        for plot in overlay(runs)
    )
    return _shown(workspace, request, plots, failures)


def of_trial(workspace: Workspace, request: Trial, progress: Progress) -> Shown:
    """Run a search's design in time, beside the study's own."""
    optimum = optimum_of(workspace, request)
    space, number = optimum.search.space, number_of(optimum, request)
    case = request.case or next(iter(space.cases), None)
    studies = {f"design {number}": optimum.promoted(number, case)}
    if optimum.own:
        studies["the study"] = space.designs.conditions[space.cases.index(case) if case else 0]
    runs, failures = {}, list[str]()
    for label, study in studies.items():
        with _noting(failures, label.capitalize()):
            runs[label] = _rerun(study, progress)
    if not runs:
        raise SimulationError(" ".join(failures))
    # The design is drawn last, or on a rough road the study would hide it.
    return _shown(
        workspace, request, tuple(replace(p, curves=p.curves[::-1]) for p in overlay(runs)), failures
    )


def bands(workspace: Workspace, request: FollowUp, progress: Progress) -> Shown:
    """Plot the median of the first samples' responses in time, and the band that holds 90 % of them, by case."""
    sweep = sweep_of(workspace, request)
    cases = sweep.designs.case_names or [""]
    rows = np.flatnonzero(sweep.status[: _BAND_SAMPLES * len(cases)] == OK)
    frames, curves, filled = tuple[Plot, ...](), list[list[Curve]](), list[list[Band]]()
    failures = list[str]()
    for color, case in enumerate(cases[:_MOST_CASES]):
        chosen = rows[rows % len(cases) == color].tolist()
        time, traces = np.empty(0), list[list[Floats]]()
        for _, outcome in _runs(sweep, chosen, progress, failures):
            plots = overlay({"": outcome})
            frames = frames or plots
            if not traces:
                time = outcome.channels["time"][:: 1 + len(outcome.channels["time"]) // _BAND_INSTANTS]
            traces.append([np.interp(time, p.curves[0].x, p.curves[0].y, right=np.nan) for p in plots])
        if traces:
            low, median, high = np.percentile(traces, [5, 50, 95], axis=0)
            label = f"{case}: " * bool(case)
            curves.append([Curve(f"{label}median", time, y, color=color) for y in median])
            label += f"5 to 95 % of the first {len(traces)} samples"
            filled.append([Band(label, time, *ends, color) for ends in zip(low, high, strict=True)])
    if not frames:
        raise refusal("every one of the first samples failed", "Narrow the tolerances")
    plots = tuple(
        replace(frame, curves=tuple(c[index] for c in curves), bands=tuple(b[index] for b in filled))
        for index, frame in enumerate(frames)
    )
    return _shown(workspace, request, plots, failures)


def _runs(
    sweep: Sweep, designs: list[int], progress: Progress, failures: list[str]
) -> Iterator[tuple[int, Run]]:
    """Run each design. One that fails is passed over, and its cause is added to `failures`."""

    def report(finished: int, done: int, total: int) -> None:
        progress(finished * total + done, len(designs) * total)

    for count, design in enumerate(designs):
        report(count, 0, 1)
        if not 0 <= design < len(sweep.designs):
            sweep.designs.promoted(design)  # refuses a design that there is not
        with _noting(failures, f"Design {design}"):
            yield design, _rerun(sweep.designs.promoted(design), partial(report, count))


@contextmanager
def _noting(failures: list[str], what: str) -> Iterator[None]:
    try:
        yield
    except (SimulationError, InputError) as error:
        failures.append(f"{what} is not drawn: {error}")


def _rerun(study: Study, progress: Progress) -> Run:
    """Run a design without the accuracy check, which the sweep or search has made already."""
    return run(study.with_values({("solver", "check"): False}), progress)


def _shown(
    workspace: Workspace, request: FollowUp | Trial, plots: tuple[Plot, ...], failures: list[str]
) -> Shown:
    cached = workspace.results[request.result]
    figure = Figure(
        cached.result.study.title, plots, cached.figure.subtitle, columns=3 if len(plots) > 4 else 2
    )
    name = workspace.results.add(replace(cached, figure=figure, is_aside=True), request.keep)
    warnings = [ResultWarning("failed_designs", failure) for failure in failures]
    return Shown(
        id=name, key=cached.key, figure=figures.figure(figure), blocks=[], warnings=warnings, formats=[]
    )


def _label(sweep: Sweep, design: int) -> str:
    values = ", ".join(axis.shown(index) for axis, index in sweep.designs.used(design))
    return f"{design}: {values}" if len(values) <= _LONGEST_LABEL else f"Design {design}"
