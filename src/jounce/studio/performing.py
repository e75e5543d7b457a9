"""Performing an analysis, and keeping and showing its result."""

from __future__ import annotations

from dataclasses import asdict, replace

from jounce.analyses.declaration import Analysis
from jounce.display import Block, Heading, Text
from jounce.simulate.problem import Progress
from jounce.studio import figures
from jounce.studio.cache import CachedResult, ResultCache
from jounce.studio.entries import check_signs
from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.messages import ResultWarning, Shown, Work
from jounce.study import Study


def validate(analysis: Analysis, study: Study) -> None:
    check_signs(study, *analysis.sections)
    analysis.validate(study)


def perform(work: Work, study: Study, cache: ResultCache, progress: Progress) -> Shown:
    analysis = ANALYSES[work.analysis]
    validate(analysis, study)
    result = analysis.perform(study, progress)
    figure = result.view.figure()
    if not analysis.has_plots:
        figure = replace(figure, plots=(), subtitle=study.setup.model.title)
    progress(1, 1)  # raises if the work was cancelled, so that it takes no room
    return keep_and_show(CachedResult(work.analysis, analysis.key(study), result, figure), cache, work.keep)


def keep_and_show(cached: CachedResult, cache: ResultCache, keep: list[str]) -> Shown:
    result, figure = cached.result, cached.figure
    # The page has the title and the subtitle above the plots already.
    blocks = [b for b in result.view.brief() if not _is_said(b, result.study.title, figure.subtitle)]
    return Shown(
        id=cache.add(cached, keep),
        key=cached.key,
        looks=looks(result.study),
        figure=figures.figure(figure),
        blocks=list(figures.blocks(blocks)),
        warnings=[ResultWarning(**asdict(warning)) for warning in result.warnings],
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
