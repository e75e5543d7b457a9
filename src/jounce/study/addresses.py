"""`--set`, variants and sweeps name a value of a study by a dotted address, which is resolved here."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from jounce import units
from jounce.errors import Address, InputError, UnknownKey, refusal, suggestion
from jounce.fields import Section, Trait, quoted
from jounce.models.car.aero import Aero, AeroMap
from jounce.models.car.parts import PARTS
from jounce.models.custom.scope import is_quantity
from jounce.models.custom.tables import Numbers
from jounce.models.description import Description
from jounce.study.document import ENDINGS
from jounce.study.keys import NAMED, Keys, holds_addresses
from jounce.study.logs import kinds_of
from jounce.study.profiles import Points
from jounce.study.road import DEFAULT_PROFILE
from jounce.study.schema import StudyFile
from jounce.study.sections.controllers import driven_kind
from jounce.study.sections.frequency import Frequencies
from jounce.study.sections.measured import FIT, ROLES
from jounce.study.setup import Setup
from jounce.study.signals import ROAD_BUMP, SHAPES
from jounce.study.typography import whole_characters

_RANGE_KEYS = ("from", "to", "points", "step", "log", "mean", "std", "min", "max")
_RELATIVE = re.compile(r"\s*([-+−–])\s*(\d+(?:[.,]\d+)?)\s*%\s*")


def resolve(text: str, data: dict[str, Any], parameters: list[str], others: list[str]) -> Address:
    """Return the address that a text names. A bare name is a parameter's, and `others` are addresses to suggest."""
    parts = Keys.of(data).parts(whole_characters(str(text)))
    if len(parts) == 1 and parts[0] in parameters:
        return ("parameters", *parts)
    if parts[0].lower() not in StudyFile.attributes():
        meant = next((other for other in others if other.endswith(f".{parts[0]}")), parts[0])
        remedy = suggestion(meant, [*parameters, *others])
        raise refusal("there is no parameter or section of this name", remedy, *parts)
    parts = [parts[0].lower(), *parts[1:]]
    for depth in (2, 3):
        if len(parts) > depth + 1 and holds_addresses(place := tuple(parts[:depth])):
            is_range = place in StudyFile.places(Trait.RANGES)
            parts[depth:] = _rejoined(parts[depth:], typed_at(data, place), is_range=is_range)
    return tuple(int(part) if part.isascii() and part.isdigit() and len(part) < 9 else part for part in parts)


def _rejoined(parts: list[str], entries: Any, *, is_range: bool) -> list[str]:
    """Join the parts that are one key, as `road.speed` is in `explore.vary.road.speed.points`."""
    present = entries if isinstance(entries, dict) else {}
    ends = (end for end in range(len(parts), 0, -1) if ".".join(parts[:end]) in present)
    end = next(ends, len(parts) - (is_range and parts[-1] in _RANGE_KEYS))
    return [".".join(parts[:end]), *parts[end:]]


def typed_at(data: Any, address: Address) -> Any:
    """Return what a study's data holds at an address, if anything."""
    for key in address:
        if isinstance(data, list):
            data = data[key] if isinstance(key, int) and key < len(data) else None
        else:
            data = data.get(str(key)) if isinstance(data, dict) else None
    return data


def check_removal(data: dict[str, Any], address: Address, model: Description) -> None:
    """Refuse null at an address that cannot exist, and so has no default to restore."""
    if typed_at(data, address) is not None:
        return
    for depth in range(1, len(address)):
        place = address[:depth]
        if (place in NAMED or holds_addresses(place)) and not holds(data, address[: depth + 1]):
            known = typed_at(data, place)
            remedy = suggestion(address[depth], known if isinstance(known, dict) else ())
            raise refusal("there is nothing of this name to remove", remedy, *address[: depth + 1])
    try:
        StudyFile.parse(with_value(data, address, "null"), {"model": model})
    except InputError as error:
        on_the_way = [fault for fault in error.faults if address[: len(fault.address)] == fault.address]
        if unknown := next((fault for fault in on_the_way if isinstance(fault, UnknownKey)), None):
            raise refusal("there is no such key", unknown.remedy, *unknown.address) from None
        if on_the_way and all(fault.address != address for fault in on_the_way):
            raise refusal("there is nothing here to remove", "Leave it out", *address) from None


def with_value(data: Any, address: Address, value: Any, depth: int = 0) -> Any:
    """Return a copy of a study's data with one value set, or removed if it is None. The rest is shared."""
    if depth == len(address):
        return value
    key = address[depth]
    if data is None and value is None:
        return None
    if address[:depth] == ("payload",) and isinstance(data or [], list) and key == len(data or []):
        data = [*(data or []), None]
    if data is None:
        data = DEFAULT_PROFILE if address[:depth] == ("road", "profile") else {}
    if isinstance(data, str) and data.lower() in SHAPES and address[0] in ("road", "inputs"):
        data = {"kind": data}
    if isinstance(data, str | int) and _is_a_column(address[:depth]):
        data = {"column": data}
    if isinstance(data, list) and isinstance(key, int) and key < len(data):
        item = with_value(data[key], address, value, depth + 1)
        return [*data[:key], *([] if item is None else [item]), *data[key + 1 :]]
    if not isinstance(data, dict):
        remedy = (
            f"Count its items from 0 to {len(data) - 1}" if isinstance(data, list) else "Set it as a whole"
        )
        raise refusal(f"{quoted(data)} has no part `{key}`", remedy, *address[:depth])
    changed = data | {str(key): with_value(data.get(str(key)), address, value, depth + 1)}
    outdated = _outdated(changed, key, address[:depth])
    return {name: item for name, item in changed.items() if item is not None and name not in outdated}


def _is_a_column(place: Address) -> bool:
    """Tell whether a heading at this place of a record is short for {column: heading}."""
    is_tied = len(place) == 4 and place[2] in ROLES
    return place[:1] == ("measured",) and (is_tied or (len(place) in (3, 5) and place[-1] == "time"))


def holds(data: Any, address: Address) -> bool:
    for key in address:
        if isinstance(data, dict) and str(key) not in data:
            return False
        data = data[str(key)] if isinstance(data, dict) else None
    return True


def _outdated(keys: dict[str, Any], key: str | int, place: Address) -> set[str]:
    """Return the keys that setting this one replaces, as a bump's duration replaces its length."""
    key_of_part = "damper" if place[-2:-1] == ("settings",) else "".join(map(str, place[-1:]))
    part = PARTS.get(key_of_part) if place[:1] == ("hardware",) else None
    forms = getattr(part and part.schema, "forms", ())
    if keys[str(key)] is not None and any(key in form for form in forms):
        return {other for form in forms if key not in form for other in form}
    shape = SHAPES.get(str(keys.get("kind")).lower()) if place[:1] in (("road",), ("inputs",)) else None
    if shape and key == "kind":
        # A saved study states its bump's default length, which is not meant as that of a whole road.
        is_of_a_bump = issubclass(shape, Points) and keys.get("length") == ROAD_BUMP["length"]
        return keys.keys() - shape.attributes() | ({"length"} if is_of_a_bump else set())
    others: dict[Address, type[Section]] = {
        ("frequency",): Frequencies,
        ("aero",): Aero,
        ("aero", "map"): AeroMap,
    }
    section = others.get(place, shape)
    pairs = section.alternatives if section and keys[str(key)] is not None else ()
    return {other for pair in pairs if key in pair for other in pair if other != key}


def look_up(spec: StudyFile, setup: Setup, address: Address) -> tuple[Any, units.Kind | None]:
    """Return the value in force at an address, in SI, and its kind if it is a quantity. Either may be None."""
    derived = (p for p in setup.model.parameters if address == ("parameters", p.name))
    if variable := setup.variable_at(address) or next(derived, None):
        return setup.values[variable.name], variable.kind
    times: dict[Address, float] = {
        ("duration",): setup.grid.duration,
        ("solver", "sample"): setup.grid.sample,
    }
    if address in times:
        return times[address], units.TIME
    return parsed_at(spec.model_copy(update={"road": spec.road or setup.road}), setup.model, address)


def parsed_at(spec: StudyFile, model: Description, address: Address) -> tuple[Any, units.Kind | None]:
    """Look an address up as `look_up` does, but only in what the sections themselves hold."""
    if numbers := _table_at({"model": spec.model}, address):
        found = typed_at(numbers.values.tolist(), address[4:])
        return (found, numbers.kind) if isinstance(found, float) else (found and np.array(found), None)
    if address[0] == "controllers" and address[2:] == ("limit",) and address[1] in spec.controllers:
        controller = spec.controllers[str(address[1])]
        return controller.limit, None if controller.limit is None else driven_kind(controller.drives, model)
    if is_a_wheels_distance(address) and is_quantity(text := str(typed_at({"model": spec.model}, address))):
        return units.parse(text, units.DISTANCE), units.DISTANCE
    inputs = {("inputs", name): kind for name, kind in model.input_kinds.items()}
    input_kind = (inputs | {("road", "speed"): units.SPEED}).get(address[:2], units.LENGTH)  # type: ignore[arg-type]
    value: Any = spec
    kind = None
    for key in address:
        if isinstance(value, Section) and key in value.attributes():
            quantity = value.quantity(str(key))
            kind = quantity.kind_for(input_kind) if quantity else None
            value = getattr(value, value.attributes()[str(key)])
        elif isinstance(value, list | tuple | np.ndarray) and isinstance(key, int) and key < len(value):
            value = value[key]
        else:
            value, kind = value.get(str(key)) if isinstance(value, dict) else None, None
    if len(address) == 5 and address[0] == "controllers":
        kind = units.NUMBER
    if len(address) == 5 and _is_a_column(address[:4]) and value != FIT:
        own = kinds_of(model)[str(address[2])].get(str(address[3]))
        kind = {"scale": units.NUMBER, "delay": units.TIME, "offset": own}.get(str(address[4]), kind)
        value = units.parse(value, own) if address[4] == "offset" and own and value is not None else value
    return value, kind if isinstance(value, float) else None


def is_in_a_table(address: Address) -> bool:
    """Tell whether an address is one of a model's tables, or a part of one."""
    return address[:2] == ("model", "tables") and len(address) > 2


def is_a_wheels_distance(address: Address) -> bool:
    """Tell whether an address places one of the `roads` of a definition."""
    return address[:2] == ("model", "roads") and address[3:] in (("behind",), ("track",))


def _table_at(data: dict[str, Any], address: Address) -> Numbers | None:
    typed = typed_at(data, address[:4]) if is_in_a_table(address) and len(address) > 3 else None
    return Numbers.of(typed) if isinstance(typed, list) else None


def with_unit(data: dict[str, Any], address: Address, value: Any) -> Any:
    """Give SI numbers that are set in a table their unit, since a table's own numbers say what it holds."""
    if not (numbers := _table_at(data, address)):
        return value
    items = np.array(value, object)
    if not items.size or not all(type(item) in (int, float) for item in items.flat):
        return value
    with suppress(OverflowError):
        written = np.vectorize(lambda item: Numbers(np.array(float(item)), numbers.kind).typed(), [object])
        return written(items).tolist()
    return value


def typed_paths(value: Any, key: str = "") -> Iterator[str]:
    """Yield the path of every file that a study's data names, also in its variants, cases and sweeps."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from typed_paths(item, name.rpartition(".")[2])
    elif isinstance(value, list):
        for item in value:
            if not isinstance(item, float):
                yield from typed_paths(item, key)
    elif isinstance(value, str) and (
        key == "path" or (key in ("model", "also") and value.lower().endswith(ENDINGS))
    ):
        yield value


def relative_change(value: object) -> float | None:
    """Return the factor that `+20%` stands for."""
    match = _RELATIVE.fullmatch(value) if isinstance(value, str) else None
    if not match:
        return None
    percent = float(match[2].replace(",", "."))
    return (100 + percent if match[1] == "+" else 100 - percent) / 100
