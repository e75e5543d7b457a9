"""The designs of a finished search: choosing one, and adopting it."""

from __future__ import annotations

import itertools

from jounce.analyses.compare.variants import variants_of
from jounce.analyses.optimize import plots as search_plots
from jounce.analyses.optimize.optimum import Optimum
from jounce.analyses.optimize.view import OptimumView
from jounce.display import Block, Heading
from jounce.errors import refusal
from jounce.studio import figures
from jounce.studio.formatting import with_design
from jounce.studio.wire.messages import Adoption, Front, OfDesign, OfResult, OfStudy
from jounce.studio.workspace import Workspace


def front(workspace: Workspace, request: OfDesign) -> Front:
    optimum = optimum_of(workspace, request)
    number = number_of(optimum, request) if optimum.designs else None
    view, blocks = OptimumView(optimum, number), list[Block]()
    if design := optimum.nearest if number is None else optimum.designs[number]:
        label = "nearest" if number is None else f"design {number}"
        blocks += [Heading(label.capitalize()), *view.in_full(label, design)]
    return Front(
        names=[name.key for name, _ in view.quantities()],
        labels=[name for name, _ in view.quantities()],
        units=[kind.display for _, kind in view.quantities()],
        varied=len(optimum.search.space.varied),
        rows=[view.cells(design) for design in optimum.designs],
        cases=optimum.search.space.cases,
        design=number,
        figure=figures.figure(view.figure()),
        leading=search_plots.LEADING,
        blocks=list(figures.blocks([*blocks, view.accuracy()])),
    )


def adopt(workspace: Workspace, request: Adoption) -> OfStudy:
    """Return the study as it now is, with the design's values in it or in a new variant."""
    study, optimum = workspace.study(request.study), optimum_of(workspace, request)
    number = number_of(optimum, request)
    if not request.as_variant:
        return OfStudy(study=with_design(study, optimum.settings(number)))
    names = (varied.name for varied in optimum.search.space.varied)
    changes, variants = dict(zip(names, optimum.designs[number].values, strict=True)), study.spec.variants
    if changes in variants.values():
        return OfStudy(study=study.data)
    labels = itertools.chain([f"design {number}"], (f"design {number} ({n})" for n in itertools.count(2)))
    label = next(label for label in labels if label not in variants)
    compared = study.with_values({("variants",): variants | {label: changes}})
    variants_of(compared)  # refuses a design that changes the experiment
    return OfStudy(study=compared.data)


def optimum_of(workspace: Workspace, request: OfResult) -> Optimum:
    if not isinstance(record := workspace.results[request.result].result.record, Optimum):
        raise refusal("this result is not of a search", "Run Optimize")
    return record


def number_of(optimum: Optimum, request: OfDesign) -> int:
    number = (optimum.balanced or 0) if request.design is None else request.design
    optimum.settings(number)  # refuses a design that there is not
    return number
