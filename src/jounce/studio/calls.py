"""What each of the page's calls does. There is a method for each name in `wire.messages.Api`."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass

from jounce.errors import InputError, refusal
from jounce.report.motion import motion_of
from jounce.report.replay import Motion
from jounce.simulate.problem import Progress
from jounce.studio import (
    candidates,
    carrying,
    checking,
    converting,
    exporting,
    figures,
    optimizing,
    placing,
    projects,
    reading,
    responses,
    roads,
    scripting,
)
from jounce.studio.cache import ResultCache
from jounce.studio.performing import keep_and_show, perform, validate
from jounce.studio.restyling import restyled
from jounce.studio.wire import editing
from jounce.studio.wire import messages as wire
from jounce.studio.wire.base import ANALYSES
from jounce.studio.wire.search import Adoption, Front, OfDesign, Trial
from jounce.studio.wire.shown import Chart
from jounce.studio.workspace import Workspace, shipped
from jounce.study import saving

_MOST_WARMING_STEPS = 10**6


@dataclass(frozen=True)
class File:
    content: bytes
    media_type: str


class Calls:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.cache = workspace, ResultCache()

    def warm_up(self, progress: Progress) -> wire.Nothing:
        """Runs the first study unasked, so that its code is ready by the first click. A long one is left alone."""
        study = self.workspace.study(self.workspace.first)
        if study.duration / study.setup.grid.step <= _MOST_WARMING_STEPS:
            perform(wire.Work(analysis="run", study=study.data), study, ResultCache(), progress)
        return wire.Nothing()

    def start(self, request: wire.Nothing) -> wire.Start:
        return self.workspace.start()

    def draft(self, request: wire.Keeping) -> wire.Nothing:
        name, draft = request.workspace, request.draft
        if isinstance(draft, editing.WholeDraft):
            self.workspace.keep(draft)
        else:
            with contextlib.suppress(InputError):
                self.workspace.keep(
                    editing.WholeDraft(id=name, workspace=name, **dict(draft)), if_newer=False
                )
        return wire.Nothing()

    def recent(self, request: wire.Nothing) -> editing.Recent:
        return self.workspace.recent()

    def resume(self, request: editing.OfDraft) -> editing.WholeDraft:
        return self.workspace.drafts.read(request.id)

    def check(self, request: wire.OfStudy) -> wire.Checked:
        return checking.check(self.workspace, request.study)

    def vet(self, request: wire.OfAnalysis) -> wire.Nothing:
        """Validate an analysis's sections. This is apart from `check`, which must not wait for a derivation."""
        validate(ANALYSES[request.analysis], self.workspace.study(request.study))
        return wire.Nothing()

    def example(self, request: wire.Named) -> wire.OfStudy:
        return wire.OfStudy(study=shipped(request.name))

    def open(self, request: wire.Upload) -> wire.OfStudy:
        return wire.OfStudy(study=self.workspace.uploaded(request))

    def save(self, request: editing.Saving) -> wire.Text:
        if request.as_typed:
            return wire.Text(text=projects.text_of(request.study, self.workspace.source))
        return wire.Text(text=saving.to_text(self.workspace.study(request.study), embed=True))

    def script(self, request: wire.OfAnalysis) -> wire.Text:
        return wire.Text(text=scripting.script(self.workspace.study(request.study), request.analysis))

    def independent(self, request: wire.Parting) -> wire.OfStudy:
        return wire.OfStudy(
            study=roads.split_road(self.workspace.study(request.study), by_side=request.by_side)
        )

    def carry(self, request: editing.Carrying) -> editing.Rewritten:
        return carrying.carried(request, self.workspace)

    def convert(self, request: editing.Conversion) -> editing.Rewritten:
        return converting.converted(request, self.workspace)

    def place(self, request: wire.Dropping) -> wire.Placed:
        return placing.place(request, self.workspace)

    def read(self, request: wire.Reading) -> wire.Read:
        return reading.read(request, self.workspace)

    def analyze(self, request: wire.Work, progress: Progress) -> wire.Shown:
        return perform(request, self.workspace.study(request.study), self.cache, progress)

    def responses(self, request: wire.Designs, progress: Progress) -> wire.Shown:
        return responses.of_designs(self.cache, request, progress)

    def bands(self, request: wire.Keep, progress: Progress) -> wire.Shown:
        return responses.bands(self.cache, request, progress)

    def redraw(self, request: wire.Redrawing) -> wire.Shown:
        result = restyled(self.cache[request.result], self.workspace.study(request.study))
        return keep_and_show(result, self.cache, request.keep)

    def detail(self, request: wire.Span) -> Chart:
        plots = self.cache[request.result].figure.plots
        if request.plot >= len(plots):
            raise refusal(f"the result has only {len(plots)} plots")
        return figures.panel(plots[request.plot], (min(request.span), max(request.span)))

    def candidates(self, request: wire.Ranking) -> wire.Candidates:
        return candidates.ranked(self.cache, request)

    def promote(self, request: wire.Promotion) -> wire.OfStudy:
        return wire.OfStudy(
            study=candidates.promoted(self.cache, request, self.workspace.study(request.study))
        )

    def front(self, request: OfDesign) -> Front:
        return optimizing.front(self.cache, request)

    def trial(self, request: Trial, progress: Progress) -> wire.Shown:
        return responses.of_trial(self.cache, request, progress)

    def adopt(self, request: Adoption) -> wire.OfStudy:
        return wire.OfStudy(
            study=optimizing.adopted(self.cache, request, self.workspace.study(request.study))
        )

    def motion(self, request: wire.OfResult) -> Motion:
        return motion_of(self.cache[request.result].result.view)

    def export(self, request: wire.Export) -> File:
        content = exporting.exported(self.cache[request.result], request, self.workspace)
        return File(content, exporting.MEDIA_TYPES[request.format])
