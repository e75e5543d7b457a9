"""These calls run an analysis, keep its result, and show it again after edits that need no new run."""

from __future__ import annotations

import copy
from dataclasses import replace
from typing import Any

from jounce.analyses.declaration import Analysis
from jounce.display import Block, Heading, Text
from jounce.errors import refusal
from jounce.fields import Trait
from jounce.report.motion import motion_of
from jounce.report.replay import Motion
from jounce.simulate.problem import Progress
from jounce.studio import figures, fits
from jounce.studio.cache import CachedResult, ResultCache
from jounce.studio.interpretation import check_signs
from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import Nothing, OfAnalysis, OfResult, Redraw, Shown, Span, Work
from jounce.studio.wire.output import Chart
from jounce.studio.workspace import Workspace
from jounce.study import Study
from jounce.study.schema import sections

_NEED_NO_RUN = sections(Trait.PRESENTATION)
# The fields of a record in which its study is, or a further record with one.
_HOLD_STUDIES = ("study", "studies", "designs", "records", "search", "space", "run")


def analysis_of(request: OfAnalysis) -> Analysis:
    analysis = ANALYSES[request.analysis]
    if request.record is None or analysis.name != "run":
        return analysis
    return replace(analysis, keywords={"record": request.record})


def validate(workspace: Workspace, request: OfAnalysis) -> Nothing:
    """Validate an analysis's sections. This is apart from `check`, which must not wait for a derivation."""
    _validate(ANALYSES[request.analysis], workspace.study(request.study))
    return Nothing()


def _validate(analysis: Analysis, study: Study) -> None:
    check_signs(study, *analysis.sections)
    if analysis.name == "fit":
        fits.check_ready(study)
    analysis.validate(study)


def analyze(workspace: Workspace, request: Work, progress: Progress) -> Shown:
    analysis, study = analysis_of(request), workspace.study(request.study)
    _validate(analysis, study)
    result = analysis.perform(study, progress)
    figure = result.view.figure()
    if not analysis.has_plots:
        figure = replace(figure, plots=(), subtitle=study.setup.model.title)
    progress(1, 1)  # raises if the work was cancelled, so that it takes no room
    cached = CachedResult(request.analysis, analysis.key(study), result, figure)
    return _shown(cached, workspace.results, request.keep)


def redraw(workspace: Workspace, request: Redraw) -> Shown:
    cached = with_presentation(workspace.results[request.result], workspace.study(request.study))
    return _shown(cached, workspace.results, request.keep)


def zoom(workspace: Workspace, request: Span) -> Chart:
    plots = workspace.results[request.result].figure.plots
    if request.plot >= len(plots):
        raise refusal(f"the result has only {len(plots)} plots")
    return figures.panel(plots[request.plot], (min(request.span), max(request.span)))


def motion(workspace: Workspace, request: OfResult) -> Motion:
    return motion_of(workspace.results[request.result].result.view)


def _shown(cached: CachedResult, cache: ResultCache, keep: list[str]) -> Shown:
    result, figure = cached.result, cached.figure
    # The page has the title and the subtitle above the plots already.
    blocks = [b for b in result.view.brief() if not _is_said(b, result.study.title, figure.subtitle)]
    return Shown(
        id=cache.add(cached, keep),
        key=cached.key,
        looks=looks(result.study),
        figure=figures.figure(figure),
        blocks=list(figures.blocks(blocks)),
        warnings=list(result.warnings),
        formats=["pdf", *["csv", "png"] * ANALYSES[cached.analysis].has_plots, "py"],
    )


def looks(study: Study) -> str:
    """Return the part of a study that chooses the figures, and so needs no new run."""
    return repr(study.spec.figures)


def _is_said(block: Block, title: str, subtitle: str) -> bool:
    if isinstance(block, Heading):
        return block.text == title
    return isinstance(block, Text) and (
        subtitle.startswith(block.text) or block.text.startswith(f"{subtitle} · ")
    )


def with_presentation(cached: CachedResult, present: Study) -> CachedResult:
    """Return a result with the title, notes, figures and extra columns as they now are, since they need no new run."""
    result = cached.result
    if not cached.holds_for(ANALYSES[cached.analysis].key(present)):
        raise refusal("the result is stale", "Run the study again")

    def renewed(value: Any) -> Any:
        if isinstance(value, Study):
            return _with_words(value, present) if value.title == result.study.title else value
        if isinstance(value, dict):
            return {key: renewed(item) for key, item in value.items()}
        if isinstance(value, tuple):
            return tuple(map(renewed, value))
        held = [name for name in _HOLD_STUDIES if name in getattr(value, "__dataclass_fields__", ())]
        return replace(value, **{name: renewed(getattr(value, name)) for name in held}) if held else value

    if all(getattr(present.spec, key) == getattr(result.study.spec, key) for key in _NEED_NO_RUN):
        return cached
    record = renewed(result.record)
    if getattr(record, "title", None) == result.study.title:
        record = replace(record, title=present.title)
    result = type(result)(record)  # type: ignore[call-arg]
    return replace(cached, result=result, figure=result.view.figure())


def _with_words(study: Study, present: Study) -> Study:
    renewed = copy.copy(study)
    renewed.spec = study.spec.model_copy(update={key: getattr(present.spec, key) for key in _NEED_NO_RUN})
    return renewed
