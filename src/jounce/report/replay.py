"""The page is sent these messages to animate a run."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict

from jounce.models import shapes

# An index into a take's `tracks`.
Track = int


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)


class Place(_Part):
    x: Track
    y: Track
    lift: Track


class Drawn(_Part):
    """A shape at one point ends where it starts."""

    kind: shapes.Kind
    start: Place
    end: Place
    label: str
    size: Track | None
    color: int | None
    via: list[Place]
    lit: Track


class Readout(_Part):
    """A readout shows a channel. Its track times `factor` is in `unit`."""

    label: str
    unit: str
    factor: float
    track: Track


class Traced(Readout):
    color: int
    dashed: bool


class Flagged(_Part):
    subject: str
    state: str
    when: Track
    tone: shapes.Tone


class CornerRig(_Part):
    x: Track
    y: Track
    body: Track
    wheel: Track
    tread: Track
    road: Track
    flying: Track
    stopped: Track
    label: str
    color: int


class CarRig(_Part):
    corners: list[CornerRig]
    rolls: bool
    note: str


class SolidRig(_Part):
    half_sides: list[Track]
    attitude: list[Track]
    momentum: list[Track]
    note: str


class Take(_Part):
    """A take is one run. A track is little-endian doubles in base64, in SI: one for each time, or one for all."""

    name: str
    tracks: list[str]
    time: Track
    shapes: list[Drawn]
    readouts: list[Readout]
    traces: list[Traced]
    flags: list[Flagged]
    downward: bool
    note: str
    spatial: CarRig | SolidRig | None


class Motion(_Part):
    """This replays every `stride`-th sample and the last. With `follows_road`, heights are from the road's mean."""

    title: str
    subtitle: str
    duration: float
    stride: int
    follows_road: bool
    warnings: list[str]
    takes: list[Take]
