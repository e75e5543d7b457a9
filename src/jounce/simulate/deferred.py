"""A deferred run has its states at once, and works out the rest when that is first read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, TypeVar

from jounce.arrays import Floats
from jounce.simulate.problem import checked_problem
from jounce.simulate.run import MeasuredRun, Run, states_of, unreported
from jounce.study import Study

_T = TypeVar("_T")


class on_first_read(Generic[_T]):
    """This is `functools.cached_property` without the lock by which Python 3.11 makes all instances take turns."""

    def __init__(self, compute: Callable[[Any], _T]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, owner: type | None = None) -> _T:
        if instance is None:
            return self  # type: ignore[return-value]
        return vars(instance).setdefault(self._compute.__name__, self._compute(instance))  # type: ignore[no-any-return]


class DeferredRun(Mapping[str, Floats]):
    """It maps each channel to its samples. Any but the states take a second run, as the metrics do."""

    def __init__(self, study: Study) -> None:
        self.study, self._problem = study, checked_problem(study)
        self._states, self.events = states_of(study.setup, self._problem)

    @on_first_read
    def _measured(self) -> MeasuredRun:
        measured = MeasuredRun(self.study, self.study.setup, self._problem, unreported)
        self._states = measured.channels
        return measured

    @on_first_read
    def finished(self) -> Run:
        return self._measured.checked(None, unreported)

    @property
    def metrics(self) -> Mapping[str, float | None]:
        return self._measured.readings.metrics

    @property
    def channels(self) -> Mapping[str, Floats]:
        return self

    def __getitem__(self, name: str) -> Floats:
        return self._states[name] if name in self._states else self._measured.channels[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._measured.channels)

    def __len__(self) -> int:
        return len(self._measured.channels)
