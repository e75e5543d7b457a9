"""Performing an analysis, and shelving and showing its result."""

from __future__ import annotations

from dataclasses import asdict, replace

from jounce.display import Block, Heading, Text
from jounce.simulate.problem import Progress
from jounce.studio import figures
from jounce.studio.analyses import ANALYSES
from jounce.studio.shelf import Finished, Shelf
from jounce.studio.wire.messages import ResultWarning, Shown, Work
from jounce.study import Study


def perform(work: Work, study: Study, shelf: Shelf, progress: Progress) -> Shown:
    offer = ANALYSES[work.analysis]
    record = offer.perform(study, progress)
    view = offer.view(record)
    figure = (
        view.figure()
        if offer.has_plots
        else replace(view.figure(), plots=(), subtitle=study.setup.model.title)
    )
    progress(1, 1)  # raises if the work was cancelled, so that it takes no room
    return shelved(Finished(work.analysis, study, offer.key(study), record, view, figure), shelf, work.keep)


def shelved(result: Finished, shelf: Shelf, keep: list[str]) -> Shown:
    offer, figure = ANALYSES[result.analysis], result.figure
    # The page has the title and the subtitle above the plots already.
    blocks = [b for b in result.view.brief() if not _is_said(b, result.study.title, figure.subtitle)]
    return Shown(
        id=shelf.add(result, keep),
        key=result.key,
        looks=looks(result.study),
        figure=figures.figure(figure),
        blocks=list(figures.blocks(blocks)),
        warnings=[ResultWarning(**asdict(warning)) for warning in result.record.warnings],
        formats=["pdf", *["csv", "png"] * offer.has_plots, *["py"] * bool(offer.call)],
    )


def looks(study: Study) -> str:
    """What of a study chooses the figures, and needs no new run."""
    return repr(study.spec.figures)


def _is_said(block: Block, title: str, subtitle: str) -> bool:
    if isinstance(block, Heading):
        return block.text == title
    return isinstance(block, Text) and (
        subtitle.startswith(block.text) or block.text.startswith(f"{subtitle} · ")
    )
