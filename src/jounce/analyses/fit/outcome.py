"""These records hold a finished fit. Every number in them is in SI."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.errors import Address, ResultWarning
from jounce.study import Study


@dataclass(frozen=True)
class FittedValue:
    """A fitted value has a `name` by which `--json` lists it, and stands at `address` in the fitted study.

    Attributes:
        record: The record that it belongs to, if it is an initial state, an offset or a delay.
        bounds: The least and the greatest value that it was allowed, which may be infinite.
        on_bound: Whether one of those holds it back.
        low, high: Its 95 % interval, or None where the data cannot tell.
    """

    name: str
    address: Address
    kind: units.Kind
    record: str | None
    start: float
    bounds: tuple[float, float]
    value: float
    on_bound: bool
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True, eq=False)
class FittedChannel:
    """This holds the scored samples of one channel, with any fitted offset and delay applied to the measurement.

    `solver_error` is the estimated RMS error of `simulated`, from a rerun with shorter steps.
    """

    name: str
    kind: units.Kind
    time: Floats
    measured: Floats
    simulated: Floats
    solver_error: float = 0.0

    @cached_property
    def rms_error(self) -> float:
        return float(np.sqrt(np.mean((self.simulated - self.measured) ** 2)))

    @cached_property
    def explained(self) -> float:
        """Return the share of the measured variance that the model explains. It is negative if the mean is better."""
        return 1 - self.rms_error**2 / float(self.measured.var())


@dataclass(frozen=True, eq=False)
class FittedRecord:
    """This holds a record as the fitted model follows it. One that only validates is not `is_fitted`.

    Attributes:
        study: The record's own run, with the fitted values.
        restarts: The times at which the simulation began anew from fitted states, if it was cut into segments.
        step: The longest step of the fit's solver, or None if that was `stiff`.
    """

    name: str
    is_fitted: bool
    study: Study
    channels: tuple[FittedChannel, ...]
    restarts: tuple[float, ...]
    step: float | None


@dataclass(frozen=True, eq=False)
class Fit:
    """This records the fit of a `study`. `fitted` is that study with the values found, which `--promote` writes.

    Attributes:
        values: Those of the fitted records, and then the validating records' own.
        correlation: That between the `values`, with NaN where the data cannot tell.
        unidentifiable: The names of the values that the data cannot tell apart, in groups.
        starts: How many starts were tried.
        simulations: How many simulations, of a record or a part of one, the fit took.
    """

    study: Study
    fitted: Study
    values: tuple[FittedValue, ...]
    correlation: Floats
    unidentifiable: tuple[tuple[str, ...], ...]
    records: tuple[FittedRecord, ...]
    starts: int
    simulations: int
    seconds: float
    notes: tuple[str, ...]
    warnings: tuple[ResultWarning, ...]
