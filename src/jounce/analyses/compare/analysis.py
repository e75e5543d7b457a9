"""This module has the function `jounce.compare`, its result and its declaration."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from jounce.analyses import freshness
from jounce.analyses.compare import comparison
from jounce.analyses.compare.variants import variants_of
from jounce.analyses.compare.view import ComparisonView, FrequencyComparisonView
from jounce.analyses.declaration import Analysis
from jounce.analyses.frequency.analysis import FrequencyResult
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.run.analysis import RunResult
from jounce.errors import refusal
from jounce.simulate.problem import Progress
from jounce.simulate.run import Run
from jounce.study import Study


@dataclass(frozen=True)
class VariantResult:
    """This holds a variant's own `result`, and each metric's difference from the baseline, also in percent.

    `errors` has each difference's numerical error, and `within_error` names those that are no larger than it.
    """

    result: RunResult | FrequencyResult
    metrics: Mapping[str, float | None]
    deltas: Mapping[str, float | None]
    percent: Mapping[str, float | None]
    within_error: list[str]
    errors: Mapping[str, float | None]


class CompareResult(Result):
    """The result sets a study beside its variants. A column's name starts with a variant's: `result["A.heave"]`.

    Attributes:
        baseline: The result of the study itself.
        variants: By name, each variant's `result` and `metrics`, and their differences from the baseline's.
    """

    def __init__(self, record: comparison.Comparison[Any]) -> None:
        in_time = isinstance(record.baseline, Run)
        view = ComparisonView(record) if in_time else FrequencyComparisonView(record)
        super().__init__(record, view, record.study)
        kind = RunResult if in_time else FrequencyResult
        self.baseline, self.variants = kind(record.baseline), dict[str, VariantResult]()
        for name in record.variants:
            result = kind(record.records[name])
            self.variants[name] = VariantResult(result, result.metrics, **record.differences(name))


def compare(
    study: StudyOrName, *, frequency: bool = False, progress: Progress | None = None
) -> CompareResult:
    """Put a study and its `variants` through one experiment, and return their differences.

    Args:
        study: A Study, or whatever `load` takes. If it has no variants, variant A has 20 % more damping.
        frequency: Whether to compare modes and frequency responses, in place of runs in time.
        progress: Is called with (done, total) as the work goes on, and may raise to cancel it.

    Raises:
        InputError: The study or a variant is invalid.
        SimulationError: A run could not finish.

    Example:
        >>> jounce.compare("half_car").variants["A"].percent["peak.travel_front"] < 0
        True
    """
    compute = comparison.compare_frequency if frequency else comparison.compare
    return CompareResult(compute(as_study(study), progress))


def _validate(study: Study) -> None:
    """Refuse an emptied list of variants, since the Studio's form would not show the default one."""
    if study.data.get("variants") == {}:
        raise refusal("there is no variant to compare with the study", "Add one", "variants")
    variants_of(study)


_IN_TIME = Analysis(
    compare,
    tab="Compare",
    purpose="Runs the study and each variant through the very same experiment.",
    sections=("variants",),
    depends_on=lambda study: (freshness.in_time(study), freshness.of_variants(study)),
    validate=_validate,
)
_IN_FREQUENCY = replace(
    _IN_TIME,
    keywords={"frequency": True},
    purpose="Sets the frequency response of each variant beside the study's.",
    depends_on=lambda study: (freshness.in_frequency(study), freshness.of_variants(study)),
    needs_experiment=False,
)
ANALYSES = [_IN_TIME, _IN_FREQUENCY]
