"""`jounce.compare`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from jounce.analyses.compare import comparison as _compare
from jounce.analyses.compare.view import ComparisonView, FrequencyComparisonView
from jounce.analyses.frequency.result import FrequencyResult
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.analyses.run.result import RunResult
from jounce.display import View
from jounce.simulate.problem import Progress

Member = RunResult | FrequencyResult


@dataclass(frozen=True)
class VariantResult:
    """A variant's own `result`, and by metric its difference from the baseline: absolute and in percent.

    `errors` has each difference's numerical error, and `within_error` names those that are no larger than it.
    """

    result: Member
    metrics: Mapping[str, float | None]
    deltas: Mapping[str, float | None]
    percent: Mapping[str, float | None]
    within_error: list[str]
    errors: Mapping[str, float | None]


class CompareResult(Result):
    """The `baseline`'s result and the `variants` by name. Columns are prefixed: `result["A.heave"]`."""

    def __init__(
        self, comparison: _compare.Comparison[Any], view: View, wrap: Callable[[Any], Member]
    ) -> None:
        super().__init__(comparison.study, view, comparison.warnings)
        self.baseline = wrap(comparison.baseline)
        self.variants: dict[str, VariantResult] = {}
        for name, deltas in comparison.deltas.items():
            result = wrap(comparison.records[name])
            self.variants[name] = VariantResult(
                result,
                result.metrics,
                {metric: delta.value for metric, delta in deltas.items()},
                {metric: delta.percent for metric, delta in deltas.items()},
                [metric for metric, delta in deltas.items() if delta.is_within_error],
                {metric: delta.error for metric, delta in deltas.items()},
            )


def compare(
    study: StudyOrName, *, frequency: bool = False, progress: Progress | None = None
) -> CompareResult:
    """Put a study's `variants` through its own experiment, in time or else in `frequency`."""
    if frequency:
        responses = _compare.compare_frequency(as_study(study), progress)
        return CompareResult(responses, FrequencyComparisonView(responses), FrequencyResult)
    runs = _compare.compare(as_study(study), progress)
    return CompareResult(runs, ComparisonView(runs), RunResult)
