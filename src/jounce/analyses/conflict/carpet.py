"""A carpet sweeps factors on a car's springs and dampers, and keeps each design's comfort, tire load and travel."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from jounce.analyses.explore.sweep import Sweep, explore
from jounce.analyses.setup_sheet.sheet import channels_at_rest
from jounce.arrays import Floats
from jounce.errors import Address, ResultWarning, dotted, refusal
from jounce.measures import ride
from jounce.models.car.scaling import has_damping, scaled
from jounce.simulate.problem import Progress
from jounce.study import Study
from jounce.study.random_road import random_road
from jounce.sweep.designs import Designs, designs_of
from jounce.sweep.scores import OK

# A line of the carpet has this many segments from one crossing to the next.
BETWEEN = 3
# An expected travel is this many times its RMS to either side of the sag.
DEVIATIONS = 3
_STILL = 1e-9  # m/s²


@dataclass(frozen=True, eq=False)
class Carpet:
    """The sweep has a design for each of `springs` and `dampers`, the last changing fastest, and then the study's own.

    `figures` has each design's `comfort`, and its worst wheel's `load_variation`, `peak_travel` and `travel_used`.
    The last is a share of the `limit`, or else of the stops' gaps.
    """

    study: Study
    sweep: Sweep
    springs: Floats
    dampers: Floats
    figures: Mapping[str, Floats]
    limit: float | None

    @property
    def warnings(self) -> tuple[ResultWarning, ...]:
        return self.sweep.warnings

    @property
    def factors(self) -> Floats:
        return _pairs(self.springs, self.dampers)

    def on_grid(self, name: str) -> Floats:
        return self.figures[name][:-1].reshape(len(self.springs), -1)

    def promoted(self, row: int) -> Study:
        self.sweep.designs.promoted(row)  # refuses a row that there is not
        return self.study.with_values(self.sweep.designs.settings(row))


def carpet_of(study: Study, progress: Progress | None = None) -> Carpet:
    asked, parts = study.spec.conflict, study.setup.model.suspension
    if not parts:
        problem = f"the model {study.setup.model.name} has no springs and dampers of a car to scale"
        raise study.source.located(refusal(problem, "Use one of the cars, or sweep with `explore`", "model"))
    if not any(has_damping(part, study.setup.values) for part in parts):
        problem, remedy = (
            "the car has no damping, so no factor changes its dampers",
            "Give it some to start from",
        )
        raise study.source.located(refusal(problem, remedy, "conflict", "dampers"))
    is_expected = _is_expected(study)
    prefix, extremes = ("expected.", ["expected.rms"]) if is_expected else ("", ["min", "max"])
    corners = [corner for part in parts for corner in part.axle.corners]
    loads = [prefix + ride.LOAD_VARIATION.name(corner.place) for corner in corners]
    travels = [f"{extreme}.{name}" for part in parts for name in part.travel_channels for extreme in extremes]
    swept = study.with_values(
        {("cases",): None, ("explore",): {"metrics": [prefix + ride.RMS.name(), *loads, *travels]}}
    )
    springs, dampers = _subdivided(asked.springs), _subdivided(asked.dampers)
    sweep = explore(swept, progress=progress, designs=_designs(swept, _pairs(springs, dampers)))

    if (sweep.metrics[prefix + ride.RMS.name()] < _STILL).all():
        remedy = "Give it a road, such as `road: {profile: {kind: iso8608, class: B}}`"
        raise study.source.located(
            refusal("nothing moves the car, so every design rides alike", remedy, "road")
        )
    reaches = list(_reaches(sweep, is_expected, len(dampers)))
    travel = np.max([reach for reach, _ in reaches], axis=0)
    on_stops = [reach / gap for reach, gap in reaches if gap]
    limit = asked.travel_limit or (None if on_stops else float(travel[-1]))
    with np.errstate(invalid="ignore"):
        used = np.max(on_stops, axis=0) if limit is None else travel / limit
    figures = {
        "comfort": sweep.metrics[prefix + ride.RMS.name()],
        "load_variation": np.max([sweep.metrics[name] for name in loads], axis=0),
        "peak_travel": travel,
        "travel_used": used,
    }
    return Carpet(study, sweep, springs, dampers, figures, limit)


def _is_expected(study: Study) -> bool:
    """Decide whether to use the expected ride. Unasked, that is only where it stands for the whole study."""
    setup, asked = study.setup, study.spec.conflict.expected
    road = random_road(setup)
    if asked and not road:
        problem, remedy = "only an `iso8608` road has an expected ride", "Use one, or leave this out"
        raise study.source.located(refusal(problem, remedy, "conflict", "expected"))
    if asked is not None or not road:
        return bool(asked)
    has_hardware = any(
        part.is_curved or "friction" in dict(part.axle.parts.laws) for part in setup.model.suspension
    )
    return not (has_hardware or road.other or setup.context.trace)


def _subdivided(factors: Sequence[float]) -> Floats:
    parts = map(np.geomspace, factors, factors[1:], [BETWEEN + 1] * len(factors))
    return np.concatenate([factors[:1], *(part[1:] for part in parts)])


def _pairs(springs: Floats, dampers: Floats) -> Floats:
    return np.array([*((spring, damper) for spring in springs for damper in dampers), (1, 1)])


def _designs(study: Study, pairs: Floats) -> Designs:
    setup, columns = study.setup, dict[Address, list[Any]]()
    for spring, damper in pairs.tolist():
        for part in setup.model.suspension:
            for address, value in scaled(part, setup.values, spring, damper).items():
                columns.setdefault(address, []).append(value)
    distinct = {at: list({repr(value): value for value in column}.values()) for at, column in columns.items()}
    vary = {dotted(at).removeprefix("parameters."): values for at, values in distinct.items()}
    designs = designs_of(study, vary, "conflict")
    return designs.listed(
        columns[axis.address] if axis.kind else list(map(distinct[axis.address].index, columns[axis.address]))
        for axis in designs.varied
    )


def _reaches(sweep: Sweep, is_expected: bool, stride: int) -> Iterator[tuple[Floats, float | None]]:
    """Yield how far each wheel of each design goes in bump and in rebound, with the gap of any stop there."""
    setup, count = sweep.study.setup, len(sweep.designs)
    firsts = range(0, count, stride) if is_expected else ()  # The sag depends on the springs alone.
    has_run = sweep.status == OK
    at_rest = [
        channels_at_rest(sweep.designs.study_of(r)) if has_run[r : r + stride].any() else {} for r in firsts
    ]
    for part in setup.model.suspension:
        gaps = part.gaps(setup.values)
        for name in part.travel_channels:
            if is_expected:
                rest = np.repeat([channels.get(name, 0.0) for channels in at_rest], stride)[:count]
                # An RMS includes the value at rest.
                deviation = np.sqrt(np.maximum(sweep.metrics[f"expected.rms.{name}"] ** 2 - rest**2, 0))
                least, most = rest - DEVIATIONS * deviation, rest + DEVIATIONS * deviation
            else:
                least, most = sweep.metrics[f"min.{name}"], sweep.metrics[f"max.{name}"]
            yield from ((-least, gaps.get("bump")), (most, gaps.get("rebound")))
