"""A random road is what a study's generated profiles have in common for every seed: their spectra and timing."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from jounce.arrays import Complex, Floats
from jounce.measures import iso8608
from jounce.signals import rough
from jounce.study.context import Context, Place
from jounce.study.profiles import Iso8608
from jounce.study.setup import Setup


@dataclass(frozen=True)
class Track:
    """A track is the line of a generated surface that one input follows, `lateral` meters to the left.

    The input meets it after `delay` seconds. Surfaces with different numbers are independent.
    """

    input: str
    surface: int
    lateral: float
    delay: float
    roughness: float
    band: tuple[float, float]
    contact_length: float

    def amplitude(self, waves: Floats) -> Floats:
        """Return the root of the one-sided spectrum of its height, at these cycles per meter."""
        root = math.sqrt(self.roughness) * iso8608.REFERENCE / waves
        root = root * np.sinc(waves * self.contact_length) if self.contact_length else root
        return np.where((self.band[0] <= waves) & (waves <= self.band[1]), root, 0.0)


@dataclass(frozen=True)
class RandomRoad:
    """It holds the `tracks` that are driven at `speed`, and the inputs that have `other` signals too."""

    speed: float
    tracks: tuple[Track, ...]
    other: tuple[str, ...]
    periods: tuple[int, ...] = field(compare=False)  # of the surfaces, in meters; no spectrum depends on them

    @cached_property
    def lines(self) -> list[tuple[int, float]]:
        """Return the surface and the lateral place of each line that is followed, from right to left."""
        return sorted({(track.surface, track.lateral) for track in self.tracks})

    @cached_property
    def inputs(self) -> list[str]:
        return list(dict.fromkeys(track.input for track in self.tracks))

    @property
    def edges(self) -> Floats:
        """Return the ends of the bands, in rad/s."""
        return np.asarray(math.tau * self.speed * np.unique([track.band for track in self.tracks]))

    @property
    def ripple(self) -> float:
        """Return the longest time, in seconds, that puts a ripple or a decay into a spectrum."""
        spans = (
            abs(a.delay - b.delay) + (a.contact_length + abs(a.lateral - b.lateral) / 2) / self.speed
            for a in self.tracks
            for b in self.tracks
            if a.surface == b.surface
        )
        return max(spans)

    def factor(self, omega: Floats) -> Complex:
        """Return F, with two more axes than `omega`, such that F·Fᴴ is the inputs' spectral matrix, per rad/s.

        Each column is an independent source. As the coherence decays exponentially, a line is the one beside it
        times their coherence, plus a source of its own.
        """
        waves, count = omega / (math.tau * self.speed), len(self.lines)
        mixes = np.zeros((count, *omega.shape, count))
        for index, (surface, lateral) in enumerate(self.lines):
            if index and self.lines[index - 1][0] == surface:
                coherence = rough.coherence(lateral - self.lines[index - 1][1], waves)
                mixes[index] = coherence[..., None] * mixes[index - 1]
            mixes[index, ..., index] = np.sqrt(1 - (mixes[index] ** 2).sum(axis=-1).clip(max=1))
        factor = np.zeros((*omega.shape, len(self.inputs), count), complex)
        for track in self.tracks:
            wave = track.amplitude(waves) * np.exp(-1j * omega * track.delay)
            mix = mixes[self.lines.index((track.surface, track.lateral))]
            factor[..., self.inputs.index(track.input), :] += wave[..., None] * mix
        return np.asarray(factor / math.sqrt(math.tau * self.speed))


def seeds_of(setup: Setup) -> frozenset[int]:
    """Return the seeds of the generated roads under the wheels."""
    road = setup.road
    shapes = (road.shape_of(wheel) for wheel in setup.model.wheels) if road else ()
    parts = (part for shape in shapes for part in (shape if isinstance(shape, tuple) else (shape,)))
    return frozenset(part.seed for part in parts if isinstance(part, Iso8608))


def random_road(setup: Setup) -> RandomRoad | None:
    """Return the generated part of a study's road, if it has one. A speed that changes is taken at the start."""
    if not ((road := setup.road) and setup.context.bands):
        return None
    speed, wheels, values = float(road.speed), setup.model.wheels, setup.values
    surfaces, tracks = dict[tuple[int, int], int](), list[Track]()
    other = [channel.name for channel in setup.model.inputs if setup.inputs[channel.name].terms]
    other += setup.context.source.measured_inputs
    for wheel in wheels:
        shape = road.shape_of(wheel)
        context = Context(setup.context.source, place=Place.of(wheel, road.key_of(wheel), wheels, values))
        for part in shape if isinstance(shape, tuple) else (shape,):
            if not isinstance(part, Iso8608):
                other += [wheel.input] * (part.kind != "flat")
                continue
            # With another period, a seed gives its phases to other waves.
            surface = surfaces.setdefault((part.seed, rough.period_of(part.length, part.band)), len(surfaces))
            start = (part.start or 0.0) if part.position is None else part.position / speed
            place = part.offset + context.from_left_track(), start + part.delay + road.delay_of(wheel, values)
            roughness = part.roughness or iso8608.CLASSES[part.letter or ""]
            tracks.append(
                Track(wheel.input, surface, *place, roughness, part.band, part.contact_length or 0.0)
            )
    periods = tuple(period for _, period in surfaces)
    return RandomRoad(speed, tuple(tracks), tuple(dict.fromkeys(other)), periods) if tracks else None
