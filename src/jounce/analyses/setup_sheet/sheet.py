"""A setup sheet gives a car's rates at the shaft and at the wheel, and where its loads leave it at rest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from jounce import units
from jounce.analyses.setup_sheet import dyno, lap
from jounce.arrays import Floats
from jounce.errors import ResultWarning, refusal
from jounce.linear.at_speed import out_of_range
from jounce.models.car.suspension import Suspension
from jounce.simulate.problem import checked_problem
from jounce.study import Study
from jounce.study.setup import Setup

Figures = Mapping[str, float | None]


@dataclass(frozen=True, eq=False)
class SetupSheet:
    """For each axle, `corners` has the figures of one corner, with None for those that it lacks."""

    study: Study
    corners: Mapping[str, Figures]
    warnings: tuple[ResultWarning, ...]
    gradients: Figures
    ride_heights: Mapping[str, Floats]
    replays: tuple[dyno.Replay, ...]

    @property
    def frequency_ratio(self) -> float | None:
        """Return the ratio of the rear's ride frequency to the front's."""
        front, *rear = (corner["ride_frequency"] for corner in self.corners.values())
        return rear[0] / front if rear and front and rear[0] else None


def setup_sheet(study: Study) -> SetupSheet:
    setup = study.setup
    if not setup.model.suspension:
        problem = f"the model {setup.model.name} has no suspension to set up"
        raise study.source.located(refusal(problem, "Use one of the cars", "model"))
    at_rest = channels_at_rest(study)
    corners = {part.key: _corner(part, setup, at_rest) for part in setup.model.suspension}
    warnings = [warning for warning in setup.warnings if warning.code != "records_unused"]
    for part in setup.model.suspension:
        warnings += _warnings(part, corners[part.key], at_rest)
        if touched := sorted(setup.model.inherited_names.intersection(part.wheel_coordinates)):
            message = (
                f"The model adds something that acts on {' and '.join(touched)}. The sag counts "
                "it, but the rates and frequencies do not: `jounce frequency` gives the whole model's modes."
            )
            warnings.append(ResultWarning("added_at_wheel", message))
    warnings += (warning for warning, applies in out_of_range(setup, at_rest) if applies)
    replays = tuple(dyno.replays(setup))
    return SetupSheet(study, corners, tuple(warnings), lap.gradients(setup), lap.ride_heights(setup), replays)


def channels_at_rest(study: Study) -> dict[str, float]:
    """Return the channels at rest under payload and downforce. With neither, nothing has moved and none is given."""
    setup = study.setup
    if not setup.model.starts_settled:
        return {}
    values = {**setup.values, **{state.name: 0.0 for state in setup.model.states}}
    problem = checked_problem(study.with_setup(replace(setup, values=values, events=True)))
    layout, quiet = problem.program.layout, np.zeros(problem.program.layout.external_size)
    channels = problem.program.evaluate("channels", problem.start, quiet, problem.constants)
    return dict(zip(layout.channels, channels.tolist(), strict=True))


def _corner(part: Suspension, setup: Setup, at_rest: Mapping[str, float]) -> Figures:
    values, rates = setup.values, part.rates(setup.values)
    if setup.model.parent:
        tire_load = float(np.mean([at_rest[name] for name in part.tire_load_channels]))
        rates["laden_mass"] += part.added_mass(values, tire_load)
    travels, gaps = [at_rest.get(name, 0.0) for name in part.travel_channels], part.gaps(values)
    sag = 0.0 - sum(travels) / len(travels)
    return {
        **{name: float(value) if np.isfinite(value) else None for name, value in rates.items()},
        "sag": sag,
        **({"ride_height": at_rest[height]} if (height := part.axle.name("ride_height")) in at_rest else {}),
        "laden_ride_frequency": part.laden_frequency(values, sag, rates["laden_mass"]),
        "bump_travel": gaps["bump"] + min(travels) if "bump" in gaps else None,
        "rebound_travel": gaps["rebound"] - max(travels) if "rebound" in gaps else None,
    }


def _warnings(part: Suspension, corner: Figures, at_rest: Mapping[str, float]) -> Iterator[ResultWarning]:
    for side in ("bump", "rebound"):
        if (left := corner[f"{side}_travel"]) is not None and left < 0:
            stop, depth = part.axle.label(f"{side} stop").lower(), units.show(-left, units.LENGTH)
            yield ResultWarning("on_stop", f"At rest the loads press the {stop} in by {depth}.")
    if min(at_rest.get(name, 0.0) for name in part.tire_load_channels) < 0:
        tire = part.axle.label("tire").lower()
        yield ResultWarning("tire_lift_off", f"At rest the loads would lift a {tire} off the road.")
