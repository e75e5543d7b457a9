"""This view shows a road's rating."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from importlib import metadata
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.road.rating import Line, Rating, Track
from jounce.display import Axis, Band, Block, Column, Curve, Figure, Grid, Heading, Plot, Text, Title
from jounce.measures import iso8608
from jounce.report import common

_DISTANCE = common.axis("Distance", units.DISTANCE)
_SEGMENTS_IN_BRIEF, _SEGMENTS_IN_REPORT = 30, 200
_METHOD = (
    "IRI: the golden car of World Bank Technical Paper 46 at 80 km/h, on the profile's 250 mm moving average. "
    "Segments come from one pass of the car.",
    "Class: Welch's spectrum over 200 m windows, averaged in third octaves and fitted with a waviness of 2. "
    "The roughness is that fit at 0.1 cycles/m; the waviness is the slope of a free fit. ISO 8608's own "
    "smoothing bands serve only to say when they would give another class.",
)


@dataclass(frozen=True)
class RoadView:
    record: Rating

    def table(self) -> tuple[Column, ...]:
        edges = self.record.edges
        indices = (Column(f"iri_{t.name}".rstrip("_"), "m/km", t.segments) for t in self.record.tracks)
        return (Column("start", "m", edges[:-1]), Column("end", "m", edges[1:]), *indices)

    def summary(self) -> dict[str, Any]:
        record = self.record
        return {
            "length": record.length,
            "segment": record.segment,
            "tracks": [_track_summary(track, record.whole_segments) for track in record.tracks],
            **common.remarks(record.notes, record.warnings),
        }

    def figure(self) -> Figure:
        plots = (self.profile(), self.segments(), self.spectrum())
        subtitle = " · ".join([self.headline(), *common.band_words(self.record.generated_bands)])
        return Figure(self.record.title, plots, subtitle, columns=1)

    def brief(self) -> list[Block]:
        return [Heading(self.record.title), *self._findings(), *self._segment_grid(_SEGMENTS_IN_BRIEF)]

    def report(self) -> list[Block]:
        record = self.record
        return [
            Title(record.title, "Road rating"),
            *common.warning_texts(record.warnings),
            *self._findings(),
            Figure("", self.figure().plots, columns=1),
            *self._segment_grid(_SEGMENTS_IN_REPORT),
            Heading("Method"),
            *(Text(line, "item") for line in _METHOD),
            Text(f"Jounce {metadata.version('jounce')}", "note"),
        ]

    def headline(self) -> str:
        """Give the length, the class and the IRI, in a line."""
        tracks = self.record.tracks
        letters = dict.fromkeys(t.classification.letter for t in tracks if t.classification)
        indices = ", ".join(f"{track.iri:.2f} m/km {track.name}".strip() for track in tracks)
        classes = [f"ISO 8608 class {' and '.join(letters)}"] * bool(letters)
        return " · ".join([f"{self.record.length:.7g} m", *classes, f"IRI {indices}"])

    def profile(self) -> Plot:
        curves = self._by_track(lambda track: (track.along, track.height - track.height[0]))
        return Plot("Profile", _DISTANCE, common.axis("Height", units.LENGTH), curves)

    def segments(self) -> Plot:
        along = np.repeat(self.record.edges, 2)[1:-1]
        curves = self._by_track(lambda track: (along, np.repeat(track.segments, 2)))
        ground = Curve("", along[[0, -1]], np.zeros(2), color=None)
        return Plot(f"IRI by {self.record.segment:g} m", _DISTANCE, Axis("IRI", "m/km"), (*curves, ground))

    def _by_track(self, line: Callable[[Track], Line]) -> tuple[Curve, ...]:
        return tuple(Curve(track.name, *line(track), color=i) for i, track in enumerate(self.record.tracks))

    def spectrum(self) -> Plot:
        """Plot the third octaves over every class's limits. The classes that were found are shaded."""
        ends = np.array(iso8608.BAND)
        middles = {name: level * (ends / iso8608.REFERENCE) ** -2 for name, level in iso8608.CLASSES.items()}
        limits = [Curve("class limits, A to H", ends, 2 * middles[c], "dotted", None) for c in "ABCDEFG"]
        found = [
            (index, track.name or "third octaves", track.classification)
            for index, track in enumerate(self.record.tracks)
            if track.classification and track.classification.roughness
        ]
        curves = [
            Curve(name, own.smoothed.frequency, own.smoothed.density, "line_and_points", index)
            for index, name, own in found
        ]
        bands = tuple(
            Band(f"class {letter}", ends, middles[letter] / 2, middles[letter] * 2, 3 + index)
            for index, letter in enumerate(sorted({own.letter for _, _, own in found}))
        )
        axes = Axis("Spatial frequency", "cycles/m", log=True), Axis("Height spectrum", "m³", log=True)
        return Plot("Spectrum", *axes, (*limits, *curves), bands=bands)

    def _findings(self) -> list[Block]:
        tracks = self.record.tracks
        rows = [(track.name, f"{track.iri:.3f}", *_class_cells(track)) for track in tracks]
        if len(tracks) > 1:
            rows.append(("mean", f"{np.mean([track.iri for track in tracks]):.3f}", "", "", "", ""))
        header = ("IRI [m/km]", "class", "roughness [10⁻⁶ m³]", "waviness", "band [cycles/m]")
        grid = Grid.of(("track" if len(tracks) > 1 else None, *header), rows, (1, 3, 4))
        return [*map(Text, self.record.notes), Text(f"Length: {self.record.length:.7g} m"), grid]

    def _segment_grid(self, most: int) -> list[Block]:
        """List the segments; or, if there are more than `most`, the roughest."""
        record, edges = self.record, self.record.edges
        if (count := len(edges) - 1) < 2:
            return []
        worst = np.nan_to_num(np.max([track.segments for track in record.tracks], axis=0))
        shown = range(count) if count <= most else np.sort(np.argsort(-worst)[: most // 3])
        rows = tuple(
            (f"{edges[i]:.7g}", f"{edges[i + 1]:.7g}", *(_shown(t.segments[i], ".3f") for t in record.tracks))
            for i in shown
        )
        header = ("from [m]", "to [m]", *(f"{track.name or 'IRI'} [m/km]" for track in record.tracks))
        title = "IRI by segment" if count <= most else f"The roughest {len(rows)} of {count:,} segments"
        rest = [Text("A CSV file holds them all.", "note")] * (count > most)
        return [Heading(title), Grid(header, rows, tuple(range(len(header)))), *rest]


def _shown(value: float | None, form: str) -> str:
    return "none" if value is None or math.isnan(value) else format(value, form)


def _class_cells(track: Track) -> tuple[str, ...]:
    if (own := track.classification) is None:
        return ("none",) * 4
    level = np.format_float_positional(1e6 * own.roughness, 3, fractional=False, trim="-")
    return own.letter, level, _shown(own.waviness, ".2f"), "{:.3g} to {:.3g}".format(*own.band)


def _track_summary(track: Track, whole: int) -> dict[str, Any]:
    own, rest = track.classification, track.segments[whole:]
    return {
        "side": track.name or None,
        "iri": track.iri,
        "segments": track.segments[:whole].tolist(),
        "remainder": float(rest[0]) if len(rest) and not math.isnan(rest[0]) else None,
        "roughness": own and own.roughness,
        "class": own and own.letter,
        "other_classes": own and own.other_letters,
        "waviness": own and own.waviness,
        "band": own and list(own.band),
    }
