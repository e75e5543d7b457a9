"""This view shows a setup sheet."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.setup_sheet import dyno_view, lap_view
from jounce.analyses.setup_sheet.sheet import SetupSheet
from jounce.display import Block, Column, Curve, Figure, Grid, Heading, Mark, Plot, Text, Title
from jounce.models.car.suspension import Suspension
from jounce.report import common, frame
from jounce.report.dampers import family_plot

_IMPERIAL = replace(units.STIFFNESS, display="lb/in")
_ROWS = (
    ("sprung_mass", "Sprung mass, unladen", units.MASS),
    ("laden_mass", "Sprung mass, laden", units.MASS),
    ("motion_ratio", "Motion ratio", units.NUMBER),
    ("spring_rate", "Spring rate", units.STIFFNESS),
    ("spring_rate", "Spring rate", _IMPERIAL),
    ("wheel_rate", "Wheel rate", units.STIFFNESS),
    ("ride_rate", "Ride rate, tire in series", units.STIFFNESS),
    ("ride_frequency", "Ride frequency, unladen", units.FREQUENCY),
    ("laden_ride_frequency", "Ride frequency, laden", units.FREQUENCY),
    ("heave_wheel_rate", "Wheel rate, on the heave spring", units.STIFFNESS),
    ("heave_ride_frequency", "Ride frequency, on the heave spring", units.FREQUENCY),
    ("bump_clicks", "Bump clicks", units.NUMBER),
    ("rebound_clicks", "Rebound clicks", units.NUMBER),
    ("damper_rate", "Damper rate", units.DAMPING),
    ("series_stiffness", "Series stiffness", units.STIFFNESS),
    ("wheel_damping", "Damping at the wheel", units.DAMPING),
    ("damping_ratio", "Damping ratio", units.NUMBER),
    ("heave_damping_ratio", "Damping ratio, on the heave spring", units.NUMBER),
    ("equivalent_speed", "Damping is equivalent at", units.SHAFT_VELOCITY),
    ("static_deflection", "Deflection under its own weight", units.LENGTH),
    ("sag", "Sag under payload and downforce", units.LENGTH),
    ("bump_travel", "Travel left to the bump stop", units.LENGTH),
    ("rebound_travel", "Travel left to the rebound stop", units.LENGTH),
)
_IF_FITTED = (
    *("bump_clicks", "rebound_clicks", "series_stiffness"),
    *("heave_wheel_rate", "heave_ride_frequency", "heave_damping_ratio"),
)
_WHAT = (
    "Every figure is for one corner. Spring and damper rates are at their own shafts, the rest at the wheel."
)
_SLOPES = "The rate of a curved part is its slope at rest, the mean of bump and rebound; a skyhook's, of min and max."
_EQUIVALENT = (
    "Where a speed is given for the damping, the damper's rate is instead the linear one that absorbs the same "
    "energy in a sine stroke with that peak shaft speed (`equivalent_speed`)."
)


@dataclass(frozen=True)
class SetupView:
    record: SetupSheet

    def table(self) -> tuple[Column, ...]:
        corners, kinds = self.record.corners, {name: kind for name, _, kind in _ROWS}
        # These come last, so that no earlier column moves.
        for name in ("laden_ride_frequency", "equivalent_speed", *_IF_FITTED):
            kinds[name] = kinds.pop(name)
        kinds = {name: kind for name, kind in kinds.items() if any(name in c for c in corners.values())}
        values = {name: np.array([corner.get(name) for corner in corners.values()], float) for name in kinds}
        first = Column("corner", None, np.array([key or "corner" for key in corners], object))
        return (first, *(Column(name, kind.si, values[name]) for name, kind in kinds.items()))

    def summary(self) -> dict[str, Any]:
        record, corners = self.record, {key: dict(corner) for key, corner in self.record.corners.items()}
        figures: dict[str, Any] = corners.get("") or {**corners, "frequency_ratio": record.frequency_ratio}
        figures |= record.gradients
        if record.replays:
            figures["dyno_logs"] = [replay.figures for replay in record.replays]
        if heights := record.ride_heights:
            listed = {key: [None if np.isnan(x) else x for x in row.tolist()] for key, row in heights.items()}
            figures["ride_height_by_speed"] = listed
        return {**figures, **common.remarks(common.damper_notes(record.study.setup), record.warnings)}

    def figure(self) -> Figure:
        setup, plots = self.record.study.setup, []
        for part in setup.model.suspension:
            damper = family_plot(part.axle.label("damper, at the shaft"), part, setup.values)
            plots += [self._wheel_plot(part), damper]
        plots += dyno_view.plots(self.record.replays)
        plots += lap_view.plots(self.record.ride_heights)
        return Figure(self.record.study.title, tuple(plots), "One corner; extension and tension are positive")

    def _wheel_plot(self, part: Suspension) -> Plot:
        values, sag = self.record.study.setup.values, self.record.corners[part.key]["sag"] or 0.0
        trace = part.wheel_trace(values, 1.2 * abs(sag))
        gaps = tuple(gap if side == "rebound" else -gap for side, gap in part.gaps(values).items())
        places = {"stops": gaps, "laden": (-sag,) if sag else ()}
        return Plot(
            part.axle.label("spring and stops, at the wheel"),
            common.axis("Travel", units.LENGTH),
            common.axis("Force, from unladen", units.FORCE),
            (Curve("", trace.x, trace.force),),
            tuple(Mark(label, "x", at) for label, at in places.items() if at),
        )

    def brief(self) -> list[Block]:
        return [Heading(self.record.study.title), *self.sheet()]

    def report(self) -> list[Block]:
        study = self.record.study
        return [
            Title(study.title, "Setup sheet"),
            *common.warning_texts(self.record.warnings),
            *([Text(study.spec.notes.strip())] if study.spec.notes.strip() else []),
            *self.sheet(),
            replace(self.figure(), title="", subtitle=""),
            frame.versions(study),
        ]

    def sheet(self) -> list[Block]:
        corners, rows = self.record.corners, []
        for name, label, kind in _ROWS:
            values = [corner.get(name) for corner in corners.values()]
            if any(value is not None for value in values):
                rows.append((label, *(common.number(value, kind)[0] for value in values), kind.display))
        header = ("", *(key or "value" for key in corners), "unit")
        return [
            Grid.of(header, rows, range(1, len(corners) + 1)),
            *self._notes(),
            *dyno_view.blocks(self.record.replays),
            *lap_view.blocks(self.record.gradients, self.record.ride_heights),
        ]

    def _notes(self) -> Iterator[Text]:
        parts = self.record.study.setup.model.suspension
        if (ratio := self.record.frequency_ratio) is not None:
            yield Text(f"Rear over front ride frequency: {ratio:.3f}.")
        if (study := self.record.study).spec.aero and (road := study.setup.road):
            when = " at the start" * bool(study.setup.context.trace)
            yield Text(
                f"The downforce is that at {units.show(road.speed, units.SPEED)} (`road.speed`{when})."
            )
        yield Text(_WHAT, "note")
        if any(part.is_curved for part in parts):
            yield Text(_SLOPES, "note")
        if any(part.equivalent for part in parts):
            yield Text(_EQUIVALENT, "note")
        yield from (Text(note, "note") for note in common.damper_notes(self.record.study.setup))
