"""This module finds the IRI and the ISO 8608 class of each of a road's tracks."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from jounce.arrays import Floats
from jounce.errors import Address, ResultWarning, refusal
from jounce.measures import iri, iso8608
from jounce.models.wheel import TRACK_WIDTH
from jounce.signals import Polyline, Signal
from jounce.study import Study
from jounce.study.context import Context, Place
from jounce.study.profiles import File
from jounce.study.source import Source

SEGMENT = 100.0  # m
_SHORTEST, _LONGEST = 1.0, 2e6  # m
_FINE_STEP, _FINEST_STEP = 0.025, 0.0025  # m
_MOST_POINTS = 8 * 10**7
# With fewer points, a road is a few corners typed by hand, and the straight lines between them are the road.
_SAMPLED = 20
_COARSE = 1.25 * iri.BASE  # m between points
_FAR = 100  # times the usual step: a first or last point this far out is no part of the measurement
# In m/km. A new runway has 0.5 or more, and a track that can hardly be driven about 20.
_SMOOTHEST, _ROUGHEST = 0.1, 30.0
_POINTS_TO_AVERAGE = 16

# A track's distances and heights.
Line = tuple[Floats, Floats]


@dataclass(frozen=True, eq=False)
class Track:
    """This rates one wheel track. `along` counts from the road's first point; `iri` and `segments` are in m/km."""

    name: str
    along: Floats
    height: Floats
    iri: float
    segments: Floats
    classification: iso8608.Classification | None


@dataclass(frozen=True, eq=False)
class Rating:
    """This rates a road. The last of the segments' `edges` is the road's end, so the last segment may be short."""

    title: str
    notes: tuple[str, ...]
    length: float
    segment: float
    edges: Floats
    tracks: tuple[Track, ...]
    warnings: tuple[ResultWarning, ...]
    generated_bands: tuple[tuple[float, float], ...] = ()
    study: Study | None = None
    files: tuple[Path, ...] = ()

    @property
    def whole_segments(self) -> int:
        return math.floor(self.length / self.segment + 1e-9)


def rate_file(
    path: Path,
    keys: Mapping[str, Any],
    segment: float = SEGMENT,
    width: float | None = None,
    speed: float | None = None,
) -> Rating:
    """Rate a file, given the `keys` of a `file` signal. A surface is rated along two tracks, `width` apart."""
    from jounce.readers.roads.profile import Profile

    shape = File.parse({"kind": "file", "path": f"./{path.name}", **keys})
    context = Context(Source(path.parent), 1.0)
    content = shape.content(context)
    if isinstance(content, Profile):
        if width is not None:
            raise refusal("only an OpenCRG surface has a width", "Remove it", "track_width")
        tracks = list(content.tracks)
    else:
        tracks, apart = [], (frozenset[str](), TRACK_WIDTH if width is None else width)
        for context.place in (Place("left", apart, apart, True), Place("right", apart, apart, True)):
            tracks.append(shape.cut(content, context))
    is_timed = isinstance(content, Profile) and content.axis == "time"
    if is_timed and speed is None:
        raise refusal(f"{path.name} gives heights along a time", "Say how fast it was driven", "speed")
    if speed is not None and not is_timed:
        raise refusal(f"it has no effect, because {path.name} gives distances", "Remove it", "speed")
    along = content.along * speed if speed else content.along
    lines = [(along, track) for track in tracks]
    rating = _noting_classes(rate(path.name, lines, segment, context.notes, context.warnings))
    rating = replace(rating, files=(path.absolute(),))
    return _checking_units(rating) if isinstance(content, Profile) else rating


def rate_study(study: Study, segment: float = SEGMENT) -> Rating:
    """Rate the road as the front wheels meet it, with its smoothing and with whatever is added to it."""
    from jounce.readers.roads.crg import Surface

    setup = study.setup
    if trace := setup.context.trace:  # A road's shape does not depend on how it is driven.
        mean = float(trace.distance(study.duration)) / study.duration
        unset: dict[Address, Any] = {
            (key,): None for key in ("duration", "window", "inputs", "extra_channels")
        }
        setup = study.with_values(unset | {("road", "speed"): min(max(mean, 1.0), 60.0)}).setup
    if not (setup.road and setup.context.has_profile):
        remedy = "Give it a road of the kind iso8608, file or table"
        raise refusal("the study has no generated or measured road to rate", remedy, "road")
    apart = {wheel: abs(wheel.distance(setup.values)) for wheel in setup.model.wheels}
    fronts = [
        setup.inputs[wheel.input].delayed(-setup.road.delay_of(wheel, setup.values))
        for wheel in apart
        if apart[wheel] == min(apart.values())
    ]
    first, last = map(min, zip(*setup.context.profile_spans, strict=True))
    measured = [times for signal in fronts if (times := _measured_times(signal, setup.context)) is not None]
    # Straight lines between a road's points hold no shorter waves, however finely they are sampled.
    own = min(measured, key=_usual_step, default=None)
    step = max(map(_usual_step, measured), default=0.0) * setup.road.speed
    if own is not None and step <= _COARSE and (own[0], own[-1]) == (first, last):
        lines = [(own * setup.road.speed, _at_own_points(signal, own)) for signal in fronts]
    else:
        lines = [_line(signal, first, last, setup.road.speed) for signal in fronts]
    rating = rate(study.title, lines, segment, setup.context.notes, setup.context.warnings, step)
    # A generated road has the class that was asked for.
    rating = rating if setup.context.bands else _noting_classes(rating)
    has_table = own is not None and not any(
        isinstance(content, Surface) for content in setup.context.contents
    )
    rating = _checking_units(rating) if has_table else rating
    return replace(rating, generated_bands=tuple(setup.context.bands), study=study, files=tuple(study.files))


def _span(term: object) -> tuple[float, float] | None:
    return (float(term.times[0]), float(term.times[-1])) if isinstance(term, Polyline) else None


def _measured_times(signal: Signal, context: Context) -> Floats | None:
    """Return the times of the points of a measured road, unless there is none or it is a few typed corners."""
    found = (context.measured_times.get(span) for span in filter(None, map(_span, signal.terms)))
    sampled = (times for times in found if times is not None and len(times) >= _SAMPLED)
    return min(sampled, key=_usual_step, default=None)


def _usual_step(along: Floats) -> float:
    return float(np.median(np.diff(along[:10_000])))


def _at_own_points(signal: Signal, times: Floats) -> Floats:
    """Sample a road at its own points, averaging what is added to it so that a cleat between two counts."""
    span, shares = (times[0], times[-1]), (np.arange(_POINTS_TO_AVERAGE) + 0.5) / _POINTS_TO_AVERAGE - 0.5
    heights = Signal(tuple(term for term in signal.terms if _span(term) == span)).at(times)
    added = Signal(tuple(term for term in signal.terms if _span(term) != span))
    for shift in shares * _usual_step(times) if added.terms else ():
        heights += added.at(times + shift) / _POINTS_TO_AVERAGE
    return heights


def _line(signal: Signal, first: float, last: float, speed: float) -> tuple[Floats, Floats]:
    alone = signal.terms[0] if len(signal.terms) == 1 else None
    if type(alone) is Polyline and (alone.times[0], alone.times[-1]) == (first, last):
        return alone.times * speed, alone.values
    _check_length((last - first) * speed)
    times = np.linspace(first, last, math.ceil((last - first) * speed / _FINE_STEP) + 1)
    return times * speed, signal.at(times)


def rate(
    title: str,
    lines: Sequence[Line],
    segment: float,
    notes: Sequence[str] = (),
    warnings: Sequence[ResultWarning] = (),
    measured_step: float = 0.0,
) -> Rating:
    """Rate `lines`: the distances and heights of one track, or of the left and the right one, equally long.

    `measured_step` is that of the measurement, if the lines have more points than it had.
    """
    lines, left_out = _without_far_ends(lines)
    length = float(lines[0][0][-1] - lines[0][0][0])
    _check_length(length)
    if segment < _SHORTEST:
        raise refusal(f"{segment:g} m is too short", f"Give {_SHORTEST:g} m or more", "segment")
    edges = np.append(np.arange(math.ceil(length / segment - 1e-9) or 1) * segment, length)
    tracks, raised = [], [*warnings, *left_out]
    for name, (along, height) in zip(("left", "right") if len(lines) > 1 else ("",), lines, strict=True):
        if (span := float(np.ptp(height))) > _LONGEST:
            raise refusal(f"the road's heights span {span:g} m", "Check their unit")
        along = along - along[0] if along[0] else along
        even = _resampled(along, height)
        if measured_step > 1.01 * even.measured_step:
            even = replace(even, measured_step=measured_step, highest=0.25 / measured_step)
        roughness = iri.roughness(even.heights, even.step)
        classification = iso8608.classify(even.heights, even.step, even.highest)
        tracks.append(Track(name, along, height, roughness.whole, roughness.between(edges), classification))
        raised += _warnings(length, even.measured_step)
    return Rating(title, tuple(notes), length, segment, edges, tuple(tracks), tuple(dict.fromkeys(raised)))


def _without_far_ends(lines: Sequence[Line]) -> tuple[Sequence[Line], list[ResultWarning]]:
    """Drop a first or last point kilometers away, which some formats add to give a level approach."""
    along = lines[0][0]
    spans, length = np.array([along[1] - along[0], along[-1] - along[-2]]), along[-1] - along[0]
    if len(along) >= _SAMPLED and all(len(other) == len(along) for other, _ in lines):
        is_far = spans > _FAR * _usual_step(along)
        if spans[is_far].sum() > length / 2 and length - spans[is_far].sum() >= _SHORTEST:
            kept = slice(int(is_far[0]), len(along) - int(is_far[1]))
            message = (
                f"Of the road's {length:.6g} m, {spans[is_far].sum():.6g} m are a straight line to a far first or "
                "last point. The rating leaves that out. A run does not, unless it has `skip` and `duration`."
            )
            return [(x[kept], z[kept]) for x, z in lines], [ResultWarning("far_ends", message)]
    if len(along) > 3 and spans.sum() > max(0.99 * length, 10 * SEGMENT):
        message = (
            f"Of the road's {length:.6g} m, {spans.sum():.6g} m are straight lines to its first and last points, so "
            "the rating says little of the rest. Go by the segments, or cut the approach with a study's `skip`."
        )
        return lines, [ResultWarning("far_ends", message)]
    return lines, []


def _checking_units(rating: Rating) -> Rating:
    """Add a warning if a measured road's IRI is implausible. A level road with an obstacle may have any."""
    if any(warning.code == "implausible_road" for warning in rating.warnings):
        return rating
    for track in rating.tracks:
        is_measured = len(track.along) >= _SAMPLED and np.median(np.abs(np.diff(track.height[:10_000]))) > 0
        if is_measured and not _SMOOTHEST < track.iri < _ROUGHEST:
            message = (
                f"An IRI of {track.iri:.3g} m/km is unlike any road's: the best have about 0.5, and the worst about "
                "20. Unless this is a test track, a unit or a column is wrong. Check `units` and `columns`."
            )
            return replace(rating, warnings=(*rating.warnings, ResultWarning("implausible_road", message)))
    return rating


def _noting_classes(rating: Rating) -> Rating:
    return replace(rating, notes=(*rating.notes, *filter(None, map(_class_note, rating.tracks))))


def _class_note(track: Track) -> str | None:
    if not (own := track.classification) or not (others := own.other_letters):
        return None
    causes = [f"its roughness is within {100 * iso8608.NEAR:.0f} % of a limit"] * own.is_near_a_limit
    if {*map(iso8608.class_of, own.alternatives)} - {own.letter}:
        fixed, free = (f"{1e6 * level:.3g} (class {iso8608.class_of(level)})" for level in own.alternatives)
        causes.append(
            f"in octave, third and twelfth bands as ISO 8608 has them, the roughness in 10⁻⁶ m³ is {fixed} with a "
            f"waviness of 2, and {free} with a free line"
        )
    subject = f"The {track.name} track" if track.name else "The road"
    return f"{subject} is class {own.letter}, but could be rated {' or '.join(others)}: {'; '.join(causes)}."


def _check_length(length: float) -> None:
    if length < _SHORTEST:
        raise refusal(f"the road is {length:g} m long, too short to rate", "Check the unit of its distances")
    if length > _LONGEST:
        problem = f"the road is {length / 1000:g} km long, past the limit of {_LONGEST / 1000:g} km"
        raise refusal(f"{problem} for a rating", "Check the unit of its distances, or split it")


@dataclass(frozen=True, eq=False)
class _Uniform:
    """These heights are evenly spaced. The measurement can be trusted up to the frequency `highest`."""

    heights: Floats
    step: float
    measured_step: float = 0.0
    highest: float = math.inf


def _resampled(along: Floats, height: Floats) -> _Uniform:
    step, is_sampled = float(along[-1]) / (len(along) - 1), len(along) >= _SAMPLED
    astray = np.arange(len(along), dtype=float)
    astray *= step
    astray -= along
    # Distances that were rounded when the file was written are still even.
    if max(astray.max(), -astray.min()) < 0.1 * step and step <= (1.0 if is_sampled else iri.BASE):
        return _Uniform(height, step, step)
    usual = float(np.median(np.diff(along))) if is_sampled else 0.0
    finest = max(_FINEST_STEP, along[-1] / _MOST_POINTS)
    fine = iri.BASE / round(iri.BASE / min(max(usual or _FINE_STEP, finest), _FINE_STEP))
    heights = np.interp(np.arange(math.floor(along[-1] / fine + 1e-9) + 1) * fine, along, height)
    # Straight lines between uneven points lose more of the short waves than even samples do.
    return _Uniform(heights, fine, usual, 0.25 / usual if usual else math.inf)


def _warnings(length: float, step: float) -> Iterator[ResultWarning]:
    if length < SEGMENT - 1e-6:
        message = (
            f"The road is only {length:.4g} m long. Its class rests on short waves alone, and its IRI depends on "
            f"how the golden car starts, on the slope of the first {iri.LEAD_IN:g} m."
        )
        yield ResultWarning("short_road", message)
    if step > _COARSE:
        message = (
            f"The points are {step:.3g} m apart, so waves that count in the IRI are missing, and it is unsure. "
            "If the distances are in another unit, set `units`."
        )
        yield ResultWarning("coarse_profile", message)
