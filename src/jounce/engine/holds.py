"""Holds record what a program gave a simulation step by step, so that a run can repeat it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from jounce.arrays import Floats


@dataclass(frozen=True, eq=False)
class Holds:
    """Each of the `rows` has a time, and the values at which the `inputs` are held from then on.

    An input whose value is NaN follows its signal. A step of the solver ends at each of the times. `duration` is the
    study's, on which the steps depend even if the simulation stopped sooner.
    """

    inputs: tuple[str, ...]
    rows: Floats
    duration: float

    @property
    def held(self) -> list[str]:
        """Give the names of the inputs that were ever held."""
        return [name for i, name in enumerate(self.inputs, 1) if not np.isnan(self.rows[:, i]).all()]

    def over(self, name: str, times: Floats, signal: Floats) -> Floats:
        """Give an input's values at these times, from those of its own signal."""
        column = np.append(np.nan, self.rows[:, 1 + self.inputs.index(name)])
        values = column[np.searchsorted(self.rows[:, 0], times, side="right")]
        return np.where(np.isnan(values), signal, values)
