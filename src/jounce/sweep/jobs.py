"""A job is a piece of a sweep that a thread or a worker can do alone: some designs of one experiment."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats
from jounce.errors import Address, InputError
from jounce.fields import Range, Trait
from jounce.linear import margins
from jounce.linear.expected.ride import NO_SPECTRUM, expected_kinds
from jounce.linear.metrics import GAIN, MODE
from jounce.measures.ride import EXPECTED
from jounce.simulate.metrics import metric_kinds
from jounce.study import Study
from jounce.study.schema import StudyFile
from jounce.sweep.axes import lane_variable
from jounce.sweep.batch import score
from jounce.sweep.changes import Settings, outermost_first, without_cases
from jounce.sweep.scores import Scores

# It may raise, to cancel.
Poll = Callable[[], None]
# A fault in these is the same for every design of an experiment.
_OF_THE_EXPERIMENT = StudyFile.places(Trait.EXPERIMENT)
_MOST_KEPT = 32


@dataclass(frozen=True, eq=False)
class Job:
    """A job is `count` designs that share the `settings` of one `experiment`, and differ in `lanes`.

    The steps are shortened by `factor`, and if it is `refined` each is halved again, as for an accuracy check.
    """

    experiment: Hashable
    settings: Settings
    lanes: Mapping[Address, Floats]
    count: int
    metrics: tuple[str, ...]
    refined: bool
    factor: int

    def settings_of(self, design: int) -> Settings:
        own = {address: float(column[design]) for address, column in self.lanes.items()}
        return outermost_first(own | self.settings)


class Runner:
    """Does the jobs of one study. Each design gives what the study gives with its values set."""

    def __init__(self, study: Study) -> None:
        # Without its lines in a file, the study's faults come in the same order here as on a cluster.
        self._study = without_cases(study)
        self._study.source = replace(study.source, document=None, model_document=None)
        self._kept: dict[Hashable, Study] = {}

    def scores(self, job: Job, poll: Poll) -> Scores:
        poll()
        scores, waiting = Scores.blank(len(job.metrics), job.count), np.ones(job.count, bool)
        if (study := self._valid_study(job, scores, waiting, poll)) is None:
            return scores
        variables = [lane_variable(study.setup, address) for address in job.lanes]
        columns = {v.name: column for v, column in zip(variables, job.lanes.values(), strict=True) if v}
        together = waiting & (len(columns) == len(job.lanes))
        for variable in filter(None, variables):
            together &= _is_within(variable.allowed, columns[variable.name])
        if together.any():
            chosen = {name: column[together] for name, column in columns.items()}
            scores.enter(np.flatnonzero(together), _scored(study, chosen, int(together.sum()), job, poll))
        for design in np.flatnonzero(waiting & ~together).tolist():
            poll()
            if isinstance(alone := self._built(job.settings_of(design)), InputError):
                scores.status[design] = _cause(alone)
            else:
                scores.enter(np.array([design]), _scored(alone, {}, 1, job, poll))
        return scores

    def _valid_study(self, job: Job, scores: Scores, waiting: NDArray[np.bool_], poll: Poll) -> Study | None:
        """Gives the study of some valid design of the experiment, and marks those that were tried in vain.

        Beside shared settings, the study's own values will not do for a design's: they may break a rule.
        """
        if not job.settings and all(lane_variable(self._study.setup, address) for address in job.lanes):
            return self._study
        if study := self._kept.get(job.experiment):
            return study
        for design in range(job.count):
            poll()
            if isinstance(built := self._built(job.settings_of(design)), Study):
                if len(self._kept) < _MOST_KEPT:
                    self._kept[job.experiment] = built
                return built
            shared = self._built(job.settings) if job.lanes and not design else None
            if isinstance(shared, InputError) and shared.faults[0].address[:1] in _OF_THE_EXPERIMENT:
                scores.status[:] = _cause(shared)
                return None
            scores.status[design], waiting[design] = _cause(built), False
        return None

    def _built(self, settings: Settings) -> Study | InputError:
        try:
            return self._study.with_values(settings) if settings else self._study
        except InputError as error:
            return error


def _scored(study: Study, columns: Mapping[str, Floats], count: int, job: Job, poll: Poll) -> Scores:
    """A metric of a part or a point that only other designs have is left without a value."""
    known, channels = metric_kinds(study.setup), study.setup.model.all_channels
    known = {
        **known,
        **expected_kinds(study.setup),
        **(margins.KINDS if study.setup.model.controllers else {}),
    }
    has = [name in known or name in MODE or GAIN.subject(name) in channels for name in job.metrics]
    scores = Scores.blank(len(has), count)
    lacks_road = not study.setup.context.bands and any(name in EXPECTED for name in job.metrics)
    told = [(NO_SPECTRUM, np.arange(count))] * lacks_road
    if not any(has):
        return replace(scores, warnings=told)
    study = study.with_setup(study.setup.refined(job.factor))
    try:
        own = score(study, columns, count, list(compress(job.metrics, has)), poll, refined=job.refined)
    except InputError as error:
        return Scores.blank(len(has), count, _cause(error))
    scores.metrics[has] = own.metrics
    return replace(own, metrics=scores.metrics, warnings=[*own.warnings, *told])


def _is_within(allowed: Range, values: Floats) -> NDArray[np.bool_]:
    above = values > allowed.low if allowed.open else values >= allowed.low
    return above & (values <= allowed.high) & np.isfinite(values)


def _cause(error: InputError) -> str:
    return str(replace(error.faults[0], file=None, line=None))
