"""When the user chooses another car, what fits it is converted, and what does not is named."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from jounce import units
from jounce.errors import Address
from jounce.fields import Trait
from jounce.models.car.chassis import HEAVE
from jounce.models.description import Description
from jounce.studio.formatting import as_typed, written
from jounce.studio.forms.hardware import wheel_parameters
from jounce.studio.valid_part import valid_part
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.messages import ModelChange, Rewritten
from jounce.studio.workspace import Workspace
from jounce.study import Study
from jounce.study.addresses import relative_change, with_value
from jounce.study.schema import sections

# On a single corner these are that corner's share, and on a car the whole.
_SHARED_OUT = ("payload", "aero", "inputs", "measured", *sections(Trait.CHANGES))
_CORNERS = 4
_PLACES = ("front", "rear", "left", "right")
_SECTIONS = {
    "model": "what was added to the model",
    "controllers": "the controllers",
    "explore": "the sweep",
    "optimize": "the search",
    "measured": "the measured records",
    "fit": "the values to fit",
    "inputs": "loads on the body",
}


def change_model(workspace: Workspace, request: ModelChange) -> Rewritten:
    """Carry a study's values from one car to another. Between other models, equal names need not mean the same."""
    new, source = workspace.study({"model": request.model}).setup.model, valid_part(workspace, request.study)
    if not (source.study and source.study.setup.model.suspension and new.suspension):
        return Rewritten(study={"model": request.model})
    study, old = source.study, source.study.setup.model
    data = _without_defaults(study) | {"model": request.model}
    left, notes = list(source.left_out), list[str]()
    left += [("model",)] * bool(old.parent)
    if "road" in data:
        data["road"], dropped = _road(study, new)
        left += dropped
    if len(old.suspension) == len(new.suspension):
        notes += _by_axle(data, old, new)
    else:
        left += [(key,) for key in _SHARED_OUT if data.pop(key, None)]
        if data.keys() & {"parameters", "hardware"}:
            notes.append(_by_corner(data, study, new, left))
    fitted = valid_part(workspace, data)
    # Without some of its inputs, a record would stand for a test that was never made.
    if partial := list(dict.fromkeys(at[:2] for at in fitted.left_out if at[0] == "measured")):
        for address in partial:
            data = with_value(data, address, None)
        left, fitted = left + partial, valid_part(workspace, data)
    assert fitted.study
    names = ", ".join(dict.fromkeys(_names((*left, *fitted.left_out), old)))
    warnings = [f"Not carried over: {names}."] if names else []
    return Rewritten(study={k: v for k, v in fitted.study.data.items() if v}, notes=notes, warnings=warnings)


def _without_defaults(study: Study) -> StudyData:
    """Drop the values that are defaults. A saved study states them all, and they are not the user's work."""
    data = {key: value for key, value in study.data.items() if key not in ("format", "versions")}
    model = study.setup.model
    for section, variables in (("parameters", model.parameters), ("initial", model.states)):
        usual = {v.name for v in variables if study.setup.values[v.name] == v.default}
        data[section] = {name: value for name, value in data.get(section, {}).items() if name not in usual}
    return {key: value for key, value in data.items() if value}


def _road(study: Study, new: Description) -> tuple[StudyData, list[Address]]:
    """Give each wheel the road of the first wheel on the same axle, or on the same side where there are sides."""
    road, wheels, typed = study.setup.road, study.setup.model.wheels, study.data["road"]
    assert road
    held = {key: typed[key] for key in map(road.key_of, wheels) if key in typed}
    kept = {key: value for key, value in typed.items() if key not in held}
    if road.chosen_mode == "independent" and len(new.wheels) > 1:
        alike = {bool(wheel.behind): road.key_of(wheel) for wheel in reversed(wheels)}
        sources = {str(wheel.key): alike[bool(wheel.behind)] for wheel in new.wheels}
    else:
        sources = {"profile": road.key_of(wheels[0])}
        kept = {key: value for key, value in kept.items() if key != "mode" or len(new.wheels) > 1}
    signals = {key: held[source] for key, source in sources.items() if source in held}
    return kept | signals, [("road", key) for key, signal in held.items() if signal not in signals.values()]


def _by_axle(data: StudyData, old: Description, new: Description) -> list[str]:
    """Scale what is given for the wheels that an axle lumps together, wherever the study sets it."""
    factor = new.suspension[0].axle.lumps / old.suspension[0].axle.lumps
    kinds = {p.name: p.kind for part in old.suspension for p in wheel_parameters(part.axle)}

    def scaled(value: Any, kind: units.Kind | None = None) -> Any:
        if isinstance(value, list):
            return [scaled(item, kind) for item in value]
        if isinstance(value, dict):
            inner = dict.fromkeys(("from", "to", "mean", "std", "min", "max"), kind) | kinds
            return {
                key: scaled(item, inner.get(key.removeprefix("parameters."))) for key, item in value.items()
            }
        if kind is None or value is None or relative_change(value) is not None or str(value).endswith("%"):
            return value
        return _times(value, factor, kind)

    before = dict(data)
    data |= {key: scaled(data[key]) for key in ("parameters", *sections(Trait.CHANGES)) if key in data}
    if factor == 1 or data == before:
        return []
    how = (
        "halved, since each is now for one wheel" if factor < 1 else "doubled, since each is now for an axle"
    )
    return [f"The rates and unsprung masses are {how}."]


def _by_corner(data: StudyData, study: Study, new: Description, left: list[Address]) -> str:
    """Give every corner of the new car the values of the old car's first corner."""
    old, values, typed = study.setup.model, study.setup.values, data.pop("parameters", {})
    first, *others = (part.axle for part in old.suspension)
    fitted = {parameter.name for parameter in old.parameters if parameter.set_by}
    corner, own = wheel_parameters(first), {}
    for axle in (part.axle for part in new.suspension):
        for source, target in zip(corner, wheel_parameters(axle), strict=True):
            if source.name not in fitted:
                value = typed.get(source.name, values[source.name])
                own[target.name] = _times(value, axle.lumps / first.lumps, source.kind)
    mass = first.sprung_mass(values) / first.lumps * (1 if others else _CORNERS)
    own[HEAVE.inertia] = written(mass, as_typed(units.MASS, typed.get(HEAVE.inertia)), 7)
    rest = {name: value for name, value in typed.items() if name not in {p.name for p in corner}}
    data["parameters"] = rest | own
    if hardware := data.pop("hardware", None):
        places = [part.axle.place for part in new.suspension]
        data["hardware"] = hardware.get(first.place) if others else dict.fromkeys(places, hardware)
        left += [("hardware", axle.place) for axle in others if axle.place in hardware]
    if others:
        return "This is one front corner, with its share of the sprung mass."
    return f"Every wheel has the corner's values, and the sprung mass is {_CORNERS} times the corner's."


def _times(typed: Any, factor: float, kind: units.Kind) -> Any:
    return written(units.parse(typed, kind) * factor, as_typed(kind, typed), 12)


def _names(addresses: Iterable[Address], model: Description) -> Iterator[str]:
    for address in addresses:
        variable = model.variables.get(address)
        keys = (*address[1:], address[0]) if len(address) == 2 and address[1] in _PLACES else address
        words = variable.label if variable else " ".join(_SECTIONS.get(str(key), str(key)) for key in keys)
        words = words.replace("_", " ")
        yield f"initial {words.lower()}" if variable and address[0] == "initial" else words.lower()
