"""`jounce.frequency` and `jounce.linearize`."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from jounce.analyses.frequency import response as _frequency
from jounce.analyses.frequency.state_space import StateSpace, state_space
from jounce.analyses.frequency.view import FrequencyView
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.arrays import Floats
from jounce.linear.modes import Mode
from jounce.simulate.problem import Progress

__all__ = ["FrequencyResult", "StateSpace", "frequency", "linearize"]


class FrequencyResult(Result):
    """The modes, and the responses: `result["heave"]` is complex, and `result["heave.phase"]` a column."""

    def __init__(self, record: _frequency.FrequencyResponse) -> None:
        view = FrequencyView(record)
        super().__init__(record.study, view, record.warnings)
        self._columns = {**record.responses, **{column.name: column.values for column in view.table()}}
        self.frequency: Floats = record.excitation.hertz
        self.delay: float | None = record.excitation.delay
        self.undamped: list[float | None] = list(record.undamped)
        self.modes: list[Mode] = list(record.modes)
        self.centers: Mapping[str, float | None] = MappingProxyType(record.centers)
        self.metrics: Mapping[str, float | None] = MappingProxyType(record.metrics)


def frequency(study: StudyOrName, *, progress: Progress | None = None) -> FrequencyResult:
    """The modes of a study's model, and its steady response to a sine, about static equilibrium."""
    return FrequencyResult(_frequency.frequency(as_study(study), progress))


def linearize(study: StudyOrName) -> StateSpace:
    """The exact linearization about static equilibrium: A, B, C and D, with the names of their signals."""
    return state_space(as_study(study))
