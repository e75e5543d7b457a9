"""This module makes the fields of a road or another input, for each kind of signal."""

from __future__ import annotations

import functools
from typing import Any

from jounce import units
from jounce.errors import Address
from jounce.fields import as_label
from jounce.measures import iso8608
from jounce.studio.forms import fields
from jounce.studio.forms.questions import INPUT_QUESTIONS, ROAD_QUESTIONS
from jounce.studio.wire.form import PlainField, QuantityField, ShapeForm, SignalField
from jounce.study.profiles import WAVE_NUMBER, Points
from jounce.study.road import DEFAULT_PROFILE
from jounce.study.shape import Shape
from jounce.study.signals import SHAPES

# The keys that only a road has, and those that come from a file and are not typed.
_ALONG_A_ROAD = ("position", "length", "wavelength", "side", "skip", "contact_length", "offset")
_FROM_A_FILE = (
    "kind",
    "distance",
    "time",
    "left",
    "right",
    "columns",
    "units",
    "spacing",
    "sample_rate",
    "sheet",
    "origin",
    "measured",
)
_LABELS = {
    "iso8608": "ISO 8608",
    "detrend": "Take out the slope",
    "side": "Track",
    "offset": "Offset to the left",
}
_HINTS = {"side": "Automatic", "skip": "0", "contact_length": "0", "roughness": "256e-6"}

# What a newly chosen signal starts with. A road's bump is the study file's default, written out.
_ROADS: dict[str, dict[str, Any]] = {
    "flat": {},
    "bump": {"height": "50 mm", "start": "0.5 s", "length": "2.25 m"},
    "step": {"height": "20 mm", "start": "0.5 s"},
    "ramp": {"height": "50 mm", "start": "0.5 s", "length": "2 m"},
    "sine": {"amplitude": "10 mm", "wavelength": "6 m"},
    "sweep": {"amplitude": "2 mm", "from": "0.5 Hz", "to": "15 Hz", "duration": "20 s"},
    "iso8608": {"class": "B", "length": "250 m", "seed": 1},
}
_OTHER_INPUTS: dict[str, dict[str, Any]] = {
    "flat": {},
    "bump": {"height": 1, "start": "0.5 s", "duration": "0.25 s"},
    "step": {"height": 1, "start": "0.5 s"},
    "ramp": {"height": 1, "start": "0.5 s", "duration": "1 s"},
    "sine": {"amplitude": 1, "frequency": "1 Hz"},
    "sweep": {"amplitude": 1, "from": "0.5 Hz", "to": "15 Hz", "duration": "20 s"},
}
DEFAULT_ROAD = DEFAULT_PROFILE | _ROADS[DEFAULT_PROFILE["kind"]]
FLAT = {"kind": "flat"}


def road(address: Address, label: str, default: dict[str, str], typed: Any) -> SignalField:
    unused = ("between", *_unless_typed("side", typed, "left", "path"), *_unless_typed("value", typed))
    shapes = _shapes(units.LENGTH, unused, is_road=True)
    return SignalField(address=address, label=label, shapes=shapes, default=default, questions=ROAD_QUESTIONS)


def other_input(
    address: Address, label: str, kind: units.Kind, typed: Any, *, is_optional: bool
) -> SignalField:
    shapes = _shapes(kind, _ALONG_A_ROAD + _unless_typed("value", typed), is_road=False)
    return SignalField(
        address=address,
        label=label,
        shapes=shapes,
        default=FLAT,
        is_optional=is_optional,
        questions=INPUT_QUESTIONS,
    )


def _unless_typed(key: str, typed: Any, *signs: str) -> tuple[str, ...]:
    """Return the key as one to leave out of the form, unless a part of the signal has it or a sign of it."""
    parts = [part for part in (typed if isinstance(typed, list) else [typed]) if isinstance(part, dict)]
    return () if any(part.keys() & {key, *signs} for part in parts) else (key,)


@functools.lru_cache(maxsize=32)
def _shapes(kind: units.Kind, unused: tuple[str, ...], *, is_road: bool) -> list[ShapeForm]:
    starters = _ROADS if is_road else _OTHER_INPUTS
    return [
        ShapeForm(
            kind=name,
            label=_LABELS.get(name) or as_label(name),
            starter={"kind": name, **starters[name]} if name in starters else {},
            rows=[] if name == "flat" else _rows(name, shape, kind, unused, is_road),
        )
        for name, shape in SHAPES.items()
    ]


def _rows(
    name: str, shape: type[Shape], kind: units.Kind, unused: tuple[str, ...], is_road: bool
) -> list[list[PlainField]]:
    left_out, shared = (
        {*_FROM_A_FILE, *unused, *(["height", "value"] * (name == "table"))},
        Shape.attributes(),
    )
    keys = sorted(
        (key for key in shape.attributes() if key not in left_out),
        key=lambda key: (key in shared, key in Points.attributes(), key != "path"),
    )
    rows = dict.fromkeys(next((pair for pair in shape.alternatives if key in pair), (key,)) for key in keys)
    defaults = {"start": shape.default_start}
    if is_road and name == DEFAULT_ROAD["kind"]:
        defaults = {key: units.parse_free(typed)[0] for key, typed in _ROADS[name].items()}

    def field(key: str) -> PlainField:
        if key == "band":
            usual = ", ".join(f"{end:g}" for end in iso8608.BAND)
            return fields.quantity(
                (key,), "Band: lowest, highest", WAVE_NUMBER, type="quantities", hint=usual
            )
        if key == "between":
            return fields.quantity(
                (key,), "Only between: first, last", units.TIME, type="quantities", hint="All"
            )
        label = "Size" if key == "height" and kind != units.LENGTH else _LABELS.get(key, "")
        made = fields.of_key(shape, (key,), label, _HINTS.get(key, ""), kind)
        if isinstance(made, QuantityField) and key in defaults:
            made.default = defaults[key]
        return made

    return [[field(key) for key in row if key in keys] for row in rows]
