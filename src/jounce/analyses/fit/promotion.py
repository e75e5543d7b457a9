"""This module writes the fitted values into the study."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from jounce import units
from jounce.analyses.fit.outcome import FittedValue
from jounce.analyses.fit.stretch import Solver
from jounce.engine.methods import METHODS
from jounce.errors import InputError
from jounce.study import Study
from jounce.sweep.changes import Settings, outermost_first


def fitted_study(
    study: Study, values: Sequence[FittedValue], solvers: Mapping[str, Solver]
) -> tuple[Study, list[str]]:
    """Return the study with these values and nothing left to fit, and a note if its solver had to change too."""
    settings: Settings = {("fit",): None}
    for value in values:
        if value.address[0] == "measured" and value.address[2] == "set":
            own = study.address(str(value.address[3]))
            typed = (
                text for text in study.spec.measured[str(value.record)].settings if study.address(text) == own
            )
            settings[*value.address[:3], next(typed, value.address[3])] = value.value
            if not value.name.startswith("measured."):  # The one fitted record's start is the study's too.
                settings[own] = value.value
        else:
            settings[value.address] = value.value
    settings = outermost_first(settings)
    if finer := _finer_solver(study, solvers):
        step = units.show(finer["solver", "step"], units.TIME)
        note = f"The study's solver would have changed the values, so the fitted study has rk4 in steps of {step}."
        try:
            return study.with_values(settings | finer), [note]
        except InputError:  # The study's own run would be past the limit of steps.
            return study.with_values(settings), [
                f"The fit took steps of rk4 of {step}, unlike the study's solver."
            ]
    return study.with_values(settings), []


def _finer_solver(study: Study, solvers: Mapping[str, Solver]) -> Settings:
    """Return the settings that make fixed steps as accurate as the fit's, so that a run gives the fit's curves."""
    setup, steps = study.setup, [solver.shortest for solver in solvers.values() if not solver.is_stiff]
    if not (METHODS[setup.method].fixed_step and steps):
        return {}
    if setup.method == "rk4" and setup.grid.step <= 1.02 * min(steps):
        return {}
    step = min(setup.grid.step, float(f"{min(steps):.6g}"))
    return {("solver", "method"): "rk4", ("solver", "step"): step, ("solver", "sample"): setup.grid.sample}
