"""This module has the function `jounce.frequency`, its result and its declaration."""

from __future__ import annotations

from jounce.analyses import freshness
from jounce.analyses.declaration import Analysis
from jounce.analyses.frequency import response
from jounce.analyses.frequency.view import FrequencyView
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.simulate.problem import Progress


class FrequencyResult(Result):
    """The result holds modes and responses. `result["heave"]` is complex, and `result["heave.phase"]` its phase.

    Attributes:
        frequency: The frequencies of the responses, in Hz.
        modes: Each mode's `frequency`, `damped_frequency`, `damping_ratio`, `poles`, `shape` and `label`.
        real_poles: With first-order states, each real `pole`, with its `time_constant` and its main `state`.
        undamped: The natural frequencies without any damping, in Hz.
        centers: The positions of a car's bounce and pitch centers, in meters.
        delay: The time from the front wheels to the rear ones, if both are driven.
        stable: Whether no motion grows, with any controllers' sampling and delay.
        margins: For each driven input, its loop's `gain_margin`, `phase_margin` in radians, `delay_margin`,
            `stability_margin`, `gain_crossover` and `phase_crossover`.
        metrics: Each metric by name, or None where it has no value. On a generated road they include the
            expected ride, such as `expected.comfort.rms`.
    """

    def __init__(self, record: response.FrequencyResponse) -> None:
        super().__init__(record, FrequencyView(record), record.study)
        self._columns = {**record.responses, **{column.name: column.values for column in self.view.table()}}
        self.frequency, self.delay = record.excitation.hertz, record.excitation.delay
        self.modes, self.undamped = list(record.modes), list(record.undamped)
        self.real_poles = list(record.real_poles)
        self.stable, self.margins = record.is_stable, dict(record.margins)
        self.centers, self.metrics = dict(record.centers), dict(record.metrics)


def frequency(study: StudyOrName, *, progress: Progress | None = None) -> FrequencyResult:
    """Return the modes of a study's model, and its steady response to a sine, about static equilibrium.

    Args:
        study: A Study, or whatever `load` takes.
        progress: Is called with (done, total) as the work goes on, and may raise to cancel it.

    Raises:
        InputError: The study is invalid, or its model cannot be linearized.

    Example:
        >>> [round(mode.frequency) for mode in jounce.frequency("quarter_car").modes]
        [1, 12]
    """
    return FrequencyResult(response.frequency(as_study(study), progress))


ANALYSES = [
    Analysis(
        frequency,
        help="Find STUDY's modes and frequency response, about static equilibrium.",
        tab="Study",
        purpose="Finds the modes, and the response at each frequency.",
        depends_on=freshness.in_frequency,
        needs_experiment=False,
    )
]
