"""The analyses that the Studio offers: how each is vetted, performed and shown."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from jounce.analyses.compare.comparison import compare, compare_frequency
from jounce.analyses.compare.variants import variants_of
from jounce.analyses.compare.view import ComparisonView, FrequencyComparisonView
from jounce.analyses.explore.sweep import explore
from jounce.analyses.explore.view import SweepView
from jounce.analyses.frequency.response import frequency
from jounce.analyses.frequency.view import FrequencyView
from jounce.analyses.optimize.view import OptimumView
from jounce.analyses.road.rating import rate_study
from jounce.analyses.road.view import RoadView
from jounce.analyses.run.view import RunView
from jounce.analyses.setup_sheet.sheet import sizing
from jounce.analyses.setup_sheet.view import SizingView
from jounce.analyses.verify.verification import verify
from jounce.analyses.verify.view import VerifyView
from jounce.display import View
from jounce.engine.cache import digest
from jounce.errors import refusal
from jounce.simulate.problem import Progress
from jounce.simulate.run import run
from jounce.studio import freshness, optimizing
from jounce.studio.entries import check_signs
from jounce.studio.wire.base import Analysis
from jounce.study import Study
from jounce.study.fingerprint import machine_fingerprint
from jounce.study.setup import Setup
from jounce.sweep.designs import designs_of
from jounce.sweep.metrics import sweep_metrics

# The Studio holds a sweep in memory, where the command writes it to a file.
_MOST_SWEPT_VALUES = 50_000_000


@dataclass(frozen=True)
class Offer:
    """`call` is the same work in a script, if any. `also_reads` gives what bears on it beside the study's fingerprint.

    One that is `of_the_machine` does not depend on the road, the time or the solver, unless it also reads them.

    `vet` refuses the faults of its own section, without running anything. `suits` says if it is offered at all.
    """

    perform: Callable[[Study, Progress], Any]
    view: Callable[[Any], View]
    call: str
    also_reads: Callable[[Study], object]
    has_plots: bool = True
    of_the_machine: bool = False
    vet: Callable[[Study], object] = lambda study: None
    suits: Callable[[Setup], bool] = lambda setup: True

    def key(self, study: Study) -> str:
        """The same for two studies if they give the same result."""
        physics = machine_fingerprint(study.setup) if self.of_the_machine else study.fingerprint
        return digest(physics, "".join(repr((freshness.of_model(study), self.also_reads(study))).split()))


def _vet_variants(study: Study) -> Study:
    """The library's default variant would be one that the form does not show."""
    if study.data.get("variants") == {}:
        raise refusal("there is no variant to compare with the study", "Add one", "variants")
    check_signs(study, "variants")
    variants_of(study)
    return study


def _vet_sweep(study: Study) -> None:
    check_signs(study, "explore", "cases")
    designs = designs_of(study)
    if (count := len(designs) * len(sweep_metrics(designs))) > _MOST_SWEPT_VALUES:
        raise refusal(
            f"the designs' metrics are {count:,} values, past the Studio's limit of {_MOST_SWEPT_VALUES:,}",
            "Use fewer designs or metrics, or save the study and run `jounce explore FILE -o designs.parquet`",
            "explore",
            "vary",
        )


def _explore(study: Study, progress: Progress) -> Any:
    _vet_sweep(study)
    return explore(study, None, progress)


def _derive(study: Study, progress: Progress) -> Any:
    from jounce.derivation.derive import derive

    return derive(study)


def _derive_view(record: Any) -> View:
    from jounce.analyses.derive.view import DeriveView

    return DeriveView(record)


ANALYSES: dict[Analysis, Offer] = {
    "run": Offer(run, RunView, "run(study)", freshness.in_time),
    "frequency": Offer(
        frequency, FrequencyView, "frequency(study)", freshness.in_frequency, of_the_machine=True
    ),
    "explore": Offer(
        _explore,
        SweepView,
        "explore(study)",
        lambda study: freshness.of_sweep(study, study.spec.explore),
        vet=_vet_sweep,
    ),
    "optimize": Offer(
        optimizing.search,
        OptimumView,
        "optimize(study)",
        lambda study: freshness.of_sweep(study, study.spec.optimize),
        vet=optimizing.vet,
    ),
    "compare": Offer(
        lambda study, report: compare(_vet_variants(study), report),
        ComparisonView,
        "compare(study)",
        lambda study: (freshness.in_time(study), freshness.of_variants(study)),
        vet=_vet_variants,
    ),
    "compare_frequency": Offer(
        lambda study, report: compare_frequency(_vet_variants(study), report),
        FrequencyComparisonView,
        "compare(study, frequency=True)",
        lambda study: (freshness.in_frequency(study), freshness.of_variants(study)),
        of_the_machine=True,
        vet=_vet_variants,
    ),
    "verify": Offer(
        verify,
        VerifyView,
        "verify(study)",
        lambda study: study.spec.verify,
    ),
    "setup": Offer(
        lambda study, report: sizing(study),
        SizingView,
        "",
        lambda study: study.setup.warnings,
        suits=lambda setup: bool(setup.model.suspension),
    ),
    "road": Offer(
        lambda study, report: rate_study(study),
        RoadView,
        "",
        lambda study: study.setup.road and study.setup.road.speed,
        suits=lambda setup: setup.context.has_profile,
    ),
    "derive": Offer(_derive, _derive_view, "derive(study)", lambda study: (), has_plots=False),
}
