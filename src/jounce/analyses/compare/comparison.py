"""This module puts a baseline and its variants through one experiment, and subtracts their metrics."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from jounce import units
from jounce.analyses.compare.variants import Variant, variants_of
from jounce.analyses.frequency.response import FrequencyResponse, frequency
from jounce.errors import Fault, InputError, ResultWarning, SimulationError, refusal
from jounce.linear.expected.ride import shown_metrics
from jounce.linear.loops import with_loop_checked
from jounce.linear.metrics import MODE, UNBOUNDED
from jounce.measures.ride import EXPECTED
from jounce.simulate import refinement
from jounce.simulate.control import resampled
from jounce.simulate.metrics import headline, metric_kinds
from jounce.simulate.problem import Progress
from jounce.simulate.run import Run, run_once
from jounce.study import Study
from jounce.study.random_road import random_road
from jounce.study.sections.variants import BASELINE
from jounce.study.setup import MAX_STORED

Record = TypeVar("Record", bound=Run | FrequencyResponse)
Metrics = Mapping[str, float | None]

# The relative error of a mode or a gain: what roundoff, and the search for a peak, can add up to.
_ROUNDOFF = 1e-10


@dataclass(frozen=True)
class Delta:
    """A delta is a variant's metric minus the baseline's. `error` adds up the errors of both, if they are known."""

    value: float | None
    percent: float | None
    error: float | None

    @property
    def is_within_error(self) -> bool:
        """Say whether there is a difference that is too small for even its sign to be trusted."""
        return bool(self.value and self.error is not None and abs(self.value) <= self.error)


@dataclass(frozen=True, eq=False)
class Comparison(Generic[Record]):
    """A comparison holds each run's record, the variants' `deltas` by metric, and the `headline` metrics."""

    study: Study
    variants: Mapping[str, Variant]
    records: Mapping[str, Record]
    deltas: Mapping[str, Mapping[str, Delta]]
    headline: Mapping[str, units.Kind]
    warnings: tuple[ResultWarning, ...]

    @property
    def baseline(self) -> Record:
        return self.records[BASELINE]

    def differences(self, name: str) -> dict[str, Any]:
        """Return a variant's deltas as Python and `--json` give them."""
        deltas = self.deltas[name].items()
        return {
            "deltas": {metric: delta.value for metric, delta in deltas},
            "percent": {metric: delta.percent for metric, delta in deltas},
            "errors": {metric: delta.error for metric, delta in deltas},
            "within_error": [metric for metric, delta in deltas if delta.is_within_error],
        }


def compare(study: Study, progress: Progress | None = None) -> Comparison[Run]:
    variants = variants_of(study)
    studies = {BASELINE: study} | {name: variant.study for name, variant in variants.items()}
    stored = sum(member.setup.stored_values for member in studies.values())
    _check_size(study, stored, "Use a longer `solver.sample`, a shorter duration or fewer variants")

    def attempt(factor: int) -> tuple[dict[str, Run], int]:
        """Run every variant at one step, since they share the rest of the experiment too."""
        runs = {}
        for index, (name, member) in enumerate(studies.items()):
            try:
                runs[name] = run_once(member, _share(progress, index, len(studies)), factor)
            except SimulationError as error:
                raise SimulationError(f"{_called(name)}: {error}") from None
        return runs, max(run.needs for run in runs.values())

    runs, kinds = refinement.refined(study.setup, attempt), metric_kinds(study.setup)
    runs = {name: with_loop_checked(run) for name, run in runs.items()}
    errors = {name: run.accuracy.metrics for name, run in runs.items()}
    return _comparison(study, variants, runs, errors, {name: kinds[name] for name in headline(study.setup)})


def compare_frequency(study: Study, progress: Progress | None = None) -> Comparison[FrequencyResponse]:
    """Compare modes and frequency responses, driving every variant with the baseline's delay."""
    variants, records = variants_of(study), {BASELINE: frequency(study)}
    baseline = records[BASELINE]
    each = 3 * len(baseline.responses) * len(baseline.excitation.hertz)  # A complex response and its phase.
    _check_size(study, each * (1 + len(variants)), "Use fewer frequencies, channels or variants")
    for name, variant in variants.items():
        try:
            share = _share(progress, len(records), 1 + len(variants))
            records[name] = frequency(variant.study, share, baseline.excitation, random_road(study.setup))
        except InputError as error:
            faults = (Fault(fault.problem, fault.remedy, ("variants", name)) for fault in error.faults)
            raise study.source.located(InputError(*faults)) from None
    errors = {name: _frequency_errors(record) for name, record in records.items()}
    # With first-order states there are places for more modes than oscillate.
    most = max(len(record.modes) for record in records.values())
    absent = tuple(MODE.name(f"{mode + 1}.") for mode in range(most, len(study.setup.model.states)))
    shown = {
        name: kind
        for name, kind in baseline.kinds.items()
        if not (name.endswith(".damped_frequency") or name.startswith(absent) or name in EXPECTED)
    }
    shown |= {name: baseline.kinds[name] for name in shown_metrics(study) if baseline.expected}
    return _comparison(study, variants, records, errors, shown)


def _frequency_errors(record: FrequencyResponse) -> Metrics:
    """Return the metrics' errors. At an undamped mode a gain stands for infinity, and so is all error."""
    is_unbounded = any(warning.code == UNBOUNDED.code for warning in record.warnings)
    return {
        metric: abs(value or 0) * (1.0 if is_unbounded and metric.startswith("gain.") else _ROUNDOFF)
        for metric, value in record.metrics.items()
    } | (record.expected.first_errors if record.expected else {})


def _check_size(study: Study, stored: int, remedy: str) -> None:
    """Refuse records that together pass the limit of one run, since all are held at once."""
    if stored > MAX_STORED:
        problem = f"the baseline and its variants store {stored:,} values, past the limit of {MAX_STORED:,}"
        raise study.source.located(refusal(problem, remedy, "variants"))


def _share(progress: Progress | None, index: int, count: int) -> Progress | None:
    """Return a progress callback for one of `count` equal parts of the whole."""
    if progress is None:
        return None
    return lambda done, total: progress(1000 * index + 1000 * done // total, 1000 * count)


def _comparison(
    study: Study,
    variants: Mapping[str, Variant],
    records: Mapping[str, Record],
    errors: Mapping[str, Metrics],
    shown: Mapping[str, units.Kind],
) -> Comparison[Record]:
    def delta(name: str, metric: str) -> Delta:
        before, after = (records[who].metrics.get(metric) for who in (BASELINE, name))
        if before is None or after is None:
            return Delta(None, None, None)
        both = [errors[who].get(metric) for who in (BASELINE, name)]
        # A baseline that may be zero has no percentage.
        percent = 100 * (after - before) / abs(before) if abs(before) > (both[0] or 0) else None
        return Delta(after - before, percent, None if None in both else sum(filter(None, both)))

    deltas = {name: {key: delta(name, key) for key in records[BASELINE].metrics} for name in variants}
    warnings = [*_merged({name: record.warnings for name, record in records.items()})]
    warnings += resampled(study.setup, [variant.study.setup for variant in variants.values()])
    for name, variant in variants.items():
        warnings += _road_timing(study, name, variant)
        if variant.study.fingerprint == study.fingerprint:
            message = f"{_called(name)} is the same as the baseline."
            warnings.append(ResultWarning("same_as_baseline", message))
        elif small := [f"`{key}`" for key in shown if _is_uncertain(deltas[name][key])]:
            message = (
                f"{_called(name)}: the change in {', '.join(small)} is smaller than the numerical error, "
                "so even its direction is unknown."
            )
            warnings.append(ResultWarning("delta_within_error", message))
    return Comparison(study, variants, records, deltas, shown, tuple(warnings))


def _road_timing(study: Study, name: str, variant: Variant) -> Iterator[ResultWarning]:
    """Warn of a variant whose wheels would meet the road elsewhere. A catalog car's saved studies stay unwarned."""
    before, after = study.setup.values, variant.study.setup.values
    moved = sorted(key for key in study.setup.road_parameters if before[key] != after[key])
    if moved and not isinstance(study.spec.model, str):
        message = (
            f"{_called(name)} changes {' and '.join(moved)}, but its wheels meet the road when and where the "
            "baseline's do. `jounce explore` places them anew for each design."
        )
        yield ResultWarning("road_timing", message)


def _is_uncertain(delta: Delta) -> bool:
    """Say whether a change is within its error, unless the figure is only roundoff in both runs."""
    return delta.is_within_error and delta.percent is not None


def _called(name: str) -> str:
    return "Baseline" if name == BASELINE else f"Variant {name}"


def _merged(warnings: Mapping[str, Sequence[ResultWarning]]) -> Iterator[ResultWarning]:
    """Yield each warning once, with the names of those that have it unless all do."""
    for warning in dict.fromkeys(warning for own in warnings.values() for warning in own):
        owners = [_called(name) for name, own in warnings.items() if warning in own]
        is_shared = len(owners) == len(warnings)
        yield warning if is_shared else ResultWarning(warning.code, f"{', '.join(owners)}: {warning.message}")
