"""This module writes a study as plain data in SI, with every default stated.

A value that follows from others is left out, so that it still does: the duration, the rear delay, a terrain's rates.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from jounce.fields import Section, Trait
from jounce.models.custom import Definition
from jounce.models.description import Parameter
from jounce.study import versions
from jounce.study.checked import CheckedStudy
from jounce.study.document import plain
from jounce.study.logs import road_signals
from jounce.study.road import Road
from jounce.study.schema import sections
from jounce.study.sections.variants import named_changes
from jounce.study.setup import Setup
from jounce.study.shape import Shape
from jounce.study.signals import ROAD_BUMP, Bump

_FLAT = {"kind": "flat"}
# These defaults leave a table's points as they stand, and so cannot change.
_IF_GIVEN = ("scale", "interpolation")
_RESHAPING = ("kind", "mode", "front", "rear", "left", "right", "fl", "fr", "rl", "rr")


def spelled_out(study: CheckedStudy) -> dict[str, Any]:
    """Return the study as plain data with its defaults stated. Paths stay as they were typed."""
    spec, setup, model = study.spec, study.setup, study.setup.model
    road, inputs = signals_of(study)
    if study.logs and not road_signals(study.data):
        # A stated bump would count as the road that a record's unmeasured wheels met.
        road = {key: value for key, value in road.items() if key in ("mode", "speed")}
    is_own = isinstance(study.data["model"], dict)
    catalog = model.parent if is_own else model
    data = {key: getattr(spec, attribute) for key, attribute in spec.attributes().items()} | {
        "versions": versions.present(model),
        "model": Definition.parse(study.data["model"]) if is_own else model.name,
        "options": dict(setup.options),
        # A model of one's own holds its defaults, and a second copy would overrule any edit of them.
        "parameters": _stated(catalog.parameters if catalog else (), spec.parameters),
        # Constraints move the states that are not given, and a stated default would pin them.
        "initial": spec.initial if model.has_constraints else _stated(model.states, spec.initial),
        "road": road,
        "inputs": inputs,
        "cases": named_changes(study.data.get("cases", {})),  # A range of seeds stays a range.
        **{key: None for key in sections(Trait.SAVED_IF_GIVEN) if key not in study.data},
        "solver": spec.solver.model_copy(update={"method": setup.method}),
    }
    # The defaults of one kind of signal, or of one mode, would be in the way of a design that has another.
    reshaped = {address[0] for address in _swept(study) if address[-1] in _RESHAPING}
    data |= {key: study.data.get(key) for key in reshaped & {"road", "inputs"}}
    return _without_blanks({key: _data(value) for key, value in data.items()})


def _swept(study: CheckedStudy) -> list[list[str]]:
    """Return the addresses that a sweep or its cases set, each as its keys."""
    spec = study.spec
    texts = [
        *spec.explore.vary,
        *spec.optimize.vary,
        *(text for case in spec.cases.values() for text in case),
    ]
    return [[key.strip() for key in text.split(".")] for text in texts]


def signals_of(study: CheckedStudy) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the sections `road` and `inputs`."""
    given = study.spec.inputs
    inputs = {channel.name: _data(given.get(channel.name, _FLAT)) for channel in study.setup.model.inputs}
    return _road(study.setup, (study.spec.road or Road()).speed), inputs


def _stated(variables: Iterable[Parameter], given: Mapping[str, float]) -> dict[str, float]:
    defaults = {v.name: None if callable(v.default) or v.set_by else float(v.default) for v in variables}
    return {name: value for name, value in (defaults | dict(given)).items() if value is not None}


def _road(setup: Setup, speed: Any) -> dict[str, Any]:
    if (road := setup.road) is None:
        return {}
    data: dict[str, Any] = {"mode": road.chosen_mode} if len(setup.model.wheels) > 1 else {}
    data["speed"] = _data(speed)
    return data | {road.key_of(w): _data(road.shape_of(w), _road_signal) for w in setup.model.wheels}


def _signal(shape: Shape) -> dict[str, Any]:
    if shape.kind == "flat":
        return _FLAT.copy()
    keys = _keys(shape, start=shape.default_start)
    return {
        key: value for key, value in keys.items() if key in shape.model_fields_set or key not in _IF_GIVEN
    }


def _road_signal(shape: Shape) -> dict[str, Any]:
    return _keys(shape, start=shape.default_start, **ROAD_BUMP) if isinstance(shape, Bump) else _signal(shape)


def _data(value: Any, signal: Callable[[Shape], dict[str, Any]] = _signal) -> Any:
    if isinstance(value, Shape):
        return signal(value)
    if isinstance(value, Section):
        return _keys(value)
    if isinstance(value, Mapping):
        return {key: _data(item, signal) for key, item in value.items()}
    return [_data(item, signal) for item in value] if isinstance(value, list | tuple) else plain(value)


def _keys(section: Section, **defaults: float) -> dict[str, Any]:
    """Return a section's keys with their defaults. A default is left out where its alternative is given."""
    values = {key: getattr(section, attribute) for key, attribute in section.attributes().items()}
    given = {
        k for k, a in section.attributes().items() if a in section.model_fields_set and values[k] is not None
    }
    rivals = {a for pair in section.alternatives for a, b in (pair, pair[::-1]) if b in given}
    stated = {key: defaults.get(key) if value is None else _data(value) for key, value in values.items()}
    return _without_blanks({key: value for key, value in stated.items() if key not in rivals}, keep=given)


def _without_blanks(data: dict[str, Any], keep: Iterable[str] = ()) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key in keep or value not in (None, "", [], {})}
