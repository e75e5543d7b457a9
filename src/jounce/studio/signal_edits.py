"""These edits restate a signal: a bump's length as its duration, say, or a shared road as one for each wheel."""

from __future__ import annotations

import math
from typing import Any

from jounce import units
from jounce.errors import InputError, refusal
from jounce.fields import quoted
from jounce.measures import iso8608
from jounce.studio.forms.signals import DEFAULT_ROAD, FLAT
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.messages import Conversion, Rewritten
from jounce.studio.workspace import Workspace
from jounce.study import Study
from jounce.study.addresses import typed_at, with_value
from jounce.study.profiles import ROUGHNESS
from jounce.study.road import DEFAULT_PROFILE, Road
from jounce.study.shape import Shape
from jounce.study.signals import ROAD_BUMP, SHAPES, Bump


def convert(workspace: Workspace, request: Conversion) -> Rewritten:
    """Give a signal by another key. A value that cannot be read leaves the new field empty, not at a default."""
    data, address, wanted = request.study, request.address, request.key
    signal = typed_at(data, address) or DEFAULT_PROFILE
    signal = signal if isinstance(signal, dict) else {"kind": signal}
    shape = SHAPES.get(str(signal.get("kind")).strip().lower(), Shape)
    given = next((a for pair in shape.alternatives for a, b in (pair, pair[::-1]) if b == wanted), None)
    if given is None or len(address) < 2:
        raise refusal(f"this signal has no other way to give {quoted(wanted)}")
    if signal.get(wanted) is not None:
        return Rewritten(study=data)
    speed = _speed(data) if {given, wanted} & {"position", "length", "wavelength"} else math.nan
    defaults = {"start": shape.default_start, **(ROAD_BUMP if shape is Bump else {})}
    try:
        kind = units.SPEED if tuple(address[:2]) == ("road", "speed") else units.LENGTH
        if address[0] == "inputs":
            model = workspace.study({"model": data.get("model")}).setup.model
            kind = next(c.kind for c in (*model.inputs, *model.optional_inputs) if c.name == address[1])
        value, notes = _other_way(shape, defaults | signal, given, wanted, speed, kind)
    except InputError:
        value, notes = "", [f"{quoted(signal[given])} could not be converted."] if signal.get(given) else []
    return Rewritten(study=with_value(data, (*address, wanted), value), notes=notes)


def _speed(data: dict[str, Any]) -> float:
    try:
        speed = Road.parse({"speed": typed_at(data, ("road", "speed")) or Road().speed}).speed
    except InputError:
        raise refusal("the conversion needs the speed, which is at fault", "Mend it first") from None
    return speed if isinstance(speed, float) else math.nan


def _other_way(
    shape: type[Shape], signal: dict[str, Any], given: str, wanted: str, speed: float, kind: units.Kind
) -> tuple[Any, list[str]]:
    def number(key: str) -> float:
        mark = shape.quantity(key)
        assert mark
        return mark.parse(signal.get(key), {"input_kind": kind})

    if wanted in ("height", "value"):
        return signal.get(given, ""), []
    if wanted == "roughness":
        roughness = iso8608.CLASSES.get(str(signal.get(given)).strip().upper())
        return roughness or "", []
    if wanted == "class":
        letter = iso8608.class_of(number(given))
        is_exact = math.isclose(number(given), iso8608.CLASSES[letter])
        note = (
            f"Class {letter} has a roughness of {units.show(iso8608.CLASSES[letter], ROUGHNESS)}, not yours."
        )
        return letter, [] if is_exact else [note]
    if wanted in ("amplitude", "peak_velocity"):
        omega = math.tau * number("from")
        value = number(given) * omega if wanted == "peak_velocity" else number(given) / omega
        return value, ["The two ways agree only at the sweep's first frequency."]
    if wanted in ("frequency", "wavelength"):
        value = speed / number(given)
    else:
        value = number(given) * (speed if wanted in ("position", "length") else 1 / speed)
    if math.isnan(value):
        raise refusal("no one speed converts it")
    short = float(f"{value:.9g}")  # so that going there and back gives the number that was typed
    return short if math.isclose(short, value, rel_tol=1e-14) else value, []


def split_road(study: Study, by_side: bool) -> StudyData:
    """Return the study with a road for each wheel, or for each side. A side's is that of its front wheel."""
    road, wheels = study.setup.road, study.setup.model.wheels
    if road is None or road.chosen_mode == "independent":
        return study.data
    typed, own = study.data.get("road", {}), {}
    for wheel in wheels:
        shared, key = road.key_of(wheel), wheel.side if by_side else wheel.key
        signal = typed.get(shared)
        if signal is None:
            signal = DEFAULT_ROAD if shared == "profile" else FLAT
        if key and key not in own:
            own[key] = road.written_out(signal, wheel, wheels, study.setup.values, study.setup.context.trace)
    kept = {key: value for key, value in typed.items() if key not in map(road.key_of, wheels)}
    mode = {} if by_side else {"mode": "independent"}
    return study.with_values({("road",): kept | mode | own}).data if own else study.data
