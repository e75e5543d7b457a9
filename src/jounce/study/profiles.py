"""These signals are made of points, which are typed, read from a file, or generated."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

import numpy as np
from pydantic import PlainValidator

from jounce import units
from jounce.errors import ResultWarning, faults_under, refusal
from jounce.fields import Flag, Key, Origin, Quantities, Quantity, Range, check_parted, count, one_of, quoted
from jounce.measures import iso8608
from jounce.signals import Polyline, Signal, Spline, profile, rough
from jounce.study.context import Context
from jounce.study.shape import Frequency, Length, Shape, TimedSignal
from jounce.study.signal_files import content_of

if TYPE_CHECKING:
    from pathlib import Path

    from jounce.readers.logs.series import Series
    from jounce.readers.roads.crg import Surface
    from jounce.readers.roads.profile import Profile

FAR = 500  # m; some formats put their first and last points far from the road
# A spline through five or more samples a cycle stays within this share of their range.
_MAY_OVERSHOOT = 0.1
MAX_GENERATED = 5 * 10**6
ROUGHNESS = units.kind_of("m^3")
WAVE_NUMBER = units.kind_of("cycles/m")

Offset = Annotated[float, Quantity(units.DISTANCE, Range(-1000, 1000))]
Heights = Annotated[Any, Quantities(None)]


def interpolated(times: Any, values: Any, interpolation: str, context: Context) -> Polyline:
    """Join points by straight lines, by holding each value, or by a spline."""
    if interpolation != "smooth":
        return Polyline.held(times, values) if interpolation == "hold" else Polyline(times, values)
    for index in np.flatnonzero(times[1:] == times[:-1])[:1]:
        problem = f"points {index + 1} and {index + 2} make a jump, which a spline cannot follow"
        raise refusal(problem, "Use `linear`, or add the jump as a `step`", "interpolation")
    spline = Spline.through(times, values)
    if (overshoot := spline.overshoot) > _MAY_OVERSHOOT:
        name = "the road" if context.speed else context.quantity[0]
        message = (
            f"The spline of {name} swings beyond its points by {100 * overshoot:.3g} % of their range. They are "
            "too few, or have a corner or a gap. Use `interpolation: linear`."
        )
        context.warn("spline_overshoot", message)
    return spline


class Points(Shape):
    contact_length: Annotated[float, Quantity(units.LENGTH, Range(0, 10))] | None = Key(
        None, "Average the road over the tire's contact patch, which is this long."
    )

    def _term(self, times: Any, values: Any, context: Context) -> Polyline:
        return Polyline(times, values)

    def _road(self, axis: str, along: Any, height: Any, start: float, context: Context) -> TimedSignal:
        """Make a road of these points, with the front wheel on the first one at `start`."""
        pace = context.seconds_per_meter("distance") if axis == "distance" else 1.0
        if self.contact_length:
            patch = self.contact_length * (
                1.0 if axis == "distance" else context.seconds_per_meter("contact_length")
            )
            if patch < 1e-10 * max(abs(along[0]), abs(along[-1])):
                raise refusal("it is too short to tell on this road", "Remove it", "contact_length")
            along, height = profile.averaged(along, height, patch)
        times = start + (along - along[0]) * pace
        context.profile_spans.append((start + self.delay, float(times[-1]) + self.delay))
        return TimedSignal(
            Signal((self._term(times, height - height[0], context),)), runs_out=float(times[-1])
        )


class Measured(Points):
    side: Annotated[str, one_of(("left", "right"), "side")] | None = Key(
        None, "Which of two tracks to take. Default: the wheel's own, or else the left."
    )
    skip: Length | None = Key(None, "Leave out this much of the road's beginning.")
    between: Annotated[Any, Quantities(units.TIME)] | None = Key(
        None, "Take only the part of an input or a speed between these two of its times, such as one lap."
    )
    detrend: Flag = Key(False, "Take out the best-fitting straight line.")
    scale: Annotated[float, Quantity(units.NUMBER, Range(-1e30, 1e30))] = Key(1.0, "Multiplies every value.")
    interpolation: Annotated[str, one_of(("linear", "hold", "smooth"), "interpolation")] = Key(
        "linear", "Between the points: straight lines, each value held, or a cubic spline."
    )

    def _term(self, times: Any, values: Any, context: Context) -> Polyline:
        return interpolated(times, values, self.interpolation, context)

    def _track(self, tracks: Sequence[Any], context: Context) -> Any:
        if len(tracks) == 1:
            if self.side:
                raise refusal("it has no effect, because there is one track", "Remove it", "side")
            return tracks[0]
        side = self.side or (context.place and context.place.side)
        if not side:
            context.note("Of the two tracks, the left is used; `side: right` takes the other.")
        return tracks[side == "right"]

    def _excerpt(self, between: Any, time: Any, values: Any, context: Context) -> tuple[Any, Any]:
        """Return the points `between` two times, with the first of those as time zero."""
        if context.speed is not None:
            raise refusal("it is for a speed or an input, and this is a road", "Use `skip`")
        if len(between) != 2 or not time[0] <= between[0] < between[1] <= time[-1]:
            problem = f"it is not a part of the points, which go from {time[0]:g} s to {time[-1]:g} s"
            raise refusal(problem, "Give a first and a last time within those")
        first, last = between
        inside, ends = (time > first) & (time < last), self._term(time, values, context).at(between)
        return np.r_[first, time[inside], last] - first, np.r_[ends[0], values[inside], ends[1]]

    def _joined(
        self, axis: str, along: Any, height: Any, start: float, context: Context, is_log: bool = True
    ) -> TimedSignal:
        """Make the signal of these points. A run ends with a road or a log, unless it is told otherwise."""
        if self.contact_length and self.interpolation != "linear":
            problem = f"`contact_length` averages straight lines, and does not go with {self.interpolation}"
            raise refusal(problem, "Remove one of them", "interpolation")
        height = height if self.scale == 1 else self.scale * height
        if self.skip:
            pace = context.seconds_per_meter("skip") if axis == "time" or context.speed is None else 1.0
            if (first := along[0] + self.skip * pace) >= along[-1]:
                problem = (
                    f"{self.skip:g} m is all of the road, which is {(along[-1] - along[0]) / pace:g} m long"
                )
                raise refusal(problem, "Skip less", "skip")
            level = float(self._term(along, height, context).at(first))
            along, height = profile.starting_at(first, level, along, height)
        if self.between is not None:
            with faults_under("between"):
                along, height = self._excerpt(self.between, along, height, context)
        if self.detrend:
            height = profile.detrended(along, height)
        if context.speed is not None:
            timed = self._road(axis, along, height, start, context)
            pace = 1 / context.speed if axis == "distance" else 1.0
            context.measured_times[context.profile_spans[-1]] = start + (along - along[0]) * pace + self.delay
            return timed
        for key, is_given in (("distance", axis == "distance"), ("contact_length", self.contact_length)):
            if is_given:
                context.seconds_per_meter(key)  # This refuses it.
        signal = Signal((self._term(start + along if start else along, height, context),))
        end = start + float(along[-1])
        return TimedSignal(signal, runs_out=end) if is_log else TimedSignal(signal, should_reach=end)


class Table(Measured):
    """A road is measured from its first point; another input is taken as is."""

    alternatives = (
        *Shape.alternatives,
        ("distance", "time"),
        ("height", "value"),
        *((single, side) for single in ("height", "value") for side in ("left", "right")),
    )
    kind: Literal["table"] = Key(..., "Typed points.")
    distance: Annotated[Any, Quantities(units.DISTANCE)] | None = Key(None, "Each point's place.")
    time: Annotated[Any, Quantities(units.TIME)] | None = Key(None, "Each point's time.")
    height: Heights | None = Key(None, "Each point's value.")
    value: Heights | None = Key(None, "Another name for `height`.")
    left: Heights | None = Key(None, "With `right`, a road's two tracks, in place of `height`.")
    right: Heights | None = Key(None, "The right track.")
    measured: Flag | None = Key(None, "The points are a log, so by default the run ends with them.")
    origin: Origin | None = Key(None, "Where the lists came from.")

    def _from(self, start: float, context: Context) -> TimedSignal:
        axis, along = ("time", self.time) if self.distance is None else ("distance", self.distance)
        if along is None:
            raise refusal("the table has no `distance` or `time`", "Give one of them, as a list")
        is_pair = context.speed is not None and not (self.left is None and self.right is None)
        single = {"height": self.height} if self.value is None else {"value": self.value}
        tracks = {"left": self.left, "right": self.right} if is_pair else single
        for key, track in tracks.items():
            if track is None:
                raise refusal(f"`{key}` is missing", "Add it")
            if len(along) != len(track) or len(along) < 2:
                problem = f"`{axis}` has {len(along)} values and `{key}` has {len(track)}"
                raise refusal(problem, "Give as many of each, and at least two", key)
        if (backward := np.flatnonzero(np.diff(along) < 0)).size or along[0] == along[-1]:
            index = int(backward[0]) + 1 if backward.size else 1
            problem = f"{along[index]:g} follows {along[index - 1]:g}"
            raise refusal(problem, "List the points in rising order", axis, index)
        height = self._track(list(tracks.values()), context)
        return self._joined(axis, along, height, start, context, bool(self.measured))


class File(Measured):
    """The points are read from a table (text, workbook, MATLAB); a road's also from OpenCRG, ERD or rdf."""

    alternatives = (*Shape.alternatives, ("spacing", "sample_rate"))
    kind: Literal["file"] = Key(..., "A measured road or input.")
    path: str = Key(..., "The file, from the study's folder.")
    columns: Any = Key(
        None, "[distance or time, value] or [distance, left, right], by name or by number from 1."
    )
    column_units: Any = Key(None, "Their units, where the file does not say.", alias="units")
    spacing: Length | None = Key(None, "The distance between heights that stand alone.")
    sample_rate: Frequency | None = Key(None, "The rows per second, in place of a time column.")
    sheet: Any = Key(None, "A workbook's sheet, by name or number; or a MATLAB variable.")
    offset: Offset | None = Key(
        None, "OpenCRG: how far left of the reference line the car, or this track, runs."
    )

    def _from(self, start: float, context: Context) -> TimedSignal:
        from jounce.readers.roads.profile import Profile

        if self.is_in_time(context):
            series = self.series(context)
            return self._joined("time", series.time, self._track([series.values], context), start, context)
        content = self.content(context)
        if not isinstance(content, Profile):
            return self._joined("distance", content.along, self.cut(content, context), start, context)
        along, height = content.along, self._track(content.tracks, context)
        if (
            content.axis == "distance"
            and not self.skip
            and height[0] == height[1]
            and along[1] - along[0] > FAR
        ):
            context.note(f"Its first {along[1] - along[0]:g} m are level; `skip` leaves out a distance.")
        return self._joined(content.axis, along, height, start, context)

    def is_in_time(self, context: Context) -> bool:
        """Tell whether the file is read as a series in time, and not as a road's profile or surface."""
        return context.speed is None or self.sample_rate is not None

    def series(self, context: Context) -> Series:
        from jounce.readers.logs.series import read_series

        for key in ("spacing", "offset"):
            if getattr(self, key) is not None:
                raise refusal("it has no effect on values in time", "Remove it", key)
        name, kind = context.quantity
        path, choices = self._choices(context)
        series = content_of(read_series, path, name=name, kind=kind, rate=self.sample_rate, **choices)
        _note_reading(context, path, series, series.warnings)
        if series.lead and self.start is None:
            message = (
                f"{path.name}: its first row, at {series.lead:g} s, is taken as the run's 0 s. "
                "Set `start` to the time at which that row should act."
            )
            context.warn("input_shifted", message)
        return series

    def _choices(self, context: Context) -> tuple[Path, dict[str, Any]]:
        with faults_under("path"):
            path = context.source.path_of(self.path)
        return path, {"columns": self.columns, "units": self.column_units, "sheet": self.sheet}

    def content(self, context: Context) -> Profile | Surface:
        from jounce.readers.roads.file import read_road
        from jounce.readers.roads.profile import Profile

        path, choices = self._choices(context)
        content = content_of(read_road, path, spacing=self.spacing, **choices)
        if isinstance(content, Profile) and self.offset is not None:
            raise refusal(
                "only an OpenCRG surface has a width", "Remove it, or choose a track with `side`", "offset"
            )
        _note_reading(context, path, content, content.warnings if isinstance(content, Profile) else ())
        return content

    def cut(self, surface: Surface, context: Context) -> Any:
        """Return the heights under the context's wheel."""
        if self.side:
            raise refusal("an OpenCRG surface has no two tracks to choose from", "Use `offset`", "side")
        if not surface.covers(self.offset or 0.0):
            problem = f"{self.offset or 0:g} m is off the surface, which reaches from {surface.extent}"
            raise refusal(problem, "Give a place on it; left is positive", "offset")
        lateral = self.lateral(context)
        heights = surface.track(lateral)
        context.note(f"Track at {lateral:g} m from the reference line; left is positive.")
        message = (
            f"The track at {lateral:g} m is off the surface of {surface.path.name}, which reaches from "
            f"{surface.extent}, so its heights are taken from the surface's border. Change `offset`."
        )
        if not surface.covers(lateral):
            context.warn("off_surface", message)
        return heights

    def lateral(self, context: Context) -> float:
        """Return the track's place. In `profile` the offset moves the car, and elsewhere the track alone."""
        if self.offset is not None and not (context.place and context.place.is_shared):
            return self.offset
        return (self.offset or 0.0) + context.from_middle()


def _note_reading(
    context: Context, path: Path, content: Profile | Surface | Series, warnings: Sequence[ResultWarning]
) -> None:
    if path not in context.files:
        context.files.append(path)
    context.contents.append(content)
    context.note(content.description)
    for warning in warnings:
        context.warn(warning.code, f"{path.name}: {warning.message}")


def _class(value: object) -> str:
    letter = str(value).strip().upper()
    if letter not in iso8608.CLASSES:
        raise refusal(f"{quoted(value)} is not a class of ISO 8608", "Give a letter from A (smooth) to H")
    return letter


def _band(value: object) -> tuple[float, float]:
    ends = value.split(" to ") if isinstance(value, str) else value
    if not isinstance(ends, list | tuple) or len(ends) != 2:
        check_parted(value)
        raise refusal(
            f"{quoted(value)} is not a band", "Give its two ends in cycles/m, such as [0.011, 2.83]"
        )
    low, high = (Quantity(WAVE_NUMBER, Range(1e-4, 1000)).parse(end) for end in ends)
    if low >= high:
        raise refusal(f"the band from {low:g} to {high:g} cycles/m is empty", "Give the lower end first")
    return low, high


class Iso8608(Points):
    """This is a random road with the spectrum of ISO 8608. A seed always gives the same road."""

    alternatives = (*Shape.alternatives, ("class", "roughness"))
    kind: Literal["iso8608"] = Key(..., "A generated road.")
    letter: Annotated[str, PlainValidator(_class, Literal[tuple(iso8608.CLASSES)])] | None = Key(
        None, "From A, the smoothest, to H.", alias="class"
    )
    roughness: Annotated[float, Quantity(ROUGHNESS, Range(0, 1, open=True))] | None = Key(
        None, "The spectrum at 0.1 cycles/m, in place of `class`. Class C has 256e-6 m^3."
    )
    length: Length = Key(1000.0, "How much road is generated.")
    seed: Annotated[int, count(0, 2**63 - 1)] = Key(0, "Chooses the road.")
    band: Annotated[tuple[float, float], PlainValidator(_band, list[float | str] | str)] = Key(
        iso8608.BAND, "The lowest and the highest spatial frequency, in cycles/m."
    )
    offset: Offset = Key(0.0, "Moves the tracks this far to the left.")

    def _from(self, start: float, context: Context) -> TimedSignal:
        if context.speed is None:
            raise refusal("only a road can be generated by ISO 8608", "Use another kind of signal", "kind")
        roughness = iso8608.CLASSES[self.letter] if self.letter else self.roughness
        if roughness is None:
            raise refusal("the road has no `class` or `roughness`", "Give one of them, such as `class: C`")
        if (points := rough.period_of(self.length, self.band) * rough.density_of(self.band)) > MAX_GENERATED:
            problem = f"this length and band take {points:,} points, past the limit of {MAX_GENERATED:,}"
            raise refusal(problem, "Use a shorter `length`, or a `band` nearer to the default")
        context.note(
            f"ISO 8608 class {iso8608.class_of(roughness)} ({roughness * 1e6:.4g}·10⁻⁶ m³), {self.length:g} m, "
            f"seed {self.seed}, band {self.band[0]:g} to {self.band[1]:g} cycles/m."
        )
        context.bands.append(self.band)
        along, height = rough.track(
            self.seed, self.length, self.band, self.offset + context.from_left_track()
        )
        return self._road(
            "distance", along, height * (iso8608.REFERENCE * math.sqrt(roughness)), start, context
        )
