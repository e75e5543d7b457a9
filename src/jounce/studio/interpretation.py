"""This module says how typed values were read, and refuses those that could be read in two ways."""

from __future__ import annotations

import contextlib
import functools
import re
from collections.abc import Iterator
from typing import Any

from jounce import units
from jounce.errors import Address, Fault, InputError
from jounce.fields import Faults, Trait, quoted
from jounce.studio.formatting import as_typed, written
from jounce.studio.valid_part import ValidPart
from jounce.studio.wire.messages import Entry
from jounce.study import Study
from jounce.study.addresses import relative_change, typed_at
from jounce.study.schema import sections

_MOST_LISTED = 50
# A decimal comma, or digits in groups.
_PUNCTUATED = re.compile(r"\d[,\s'’_]\d|\.\d+\.")


def entries(valid: ValidPart) -> list[Entry]:
    """Say how each punctuated number was read, and each value of a variant, a case, a sweep or a search."""
    if (study := valid.study) is None:
        return []
    found, present = dict(_punctuated(study.data, ())), _Present(study)
    for place, name, typed in _changes(study, *sections(Trait.CHANGES)):
        with contextlib.suppress(InputError):
            own, kind = present.at(address := study.address(name))
            if kind is None or valid.lacks(address):
                continue
            factor = relative_change(typed)
            value = units.parse(typed, kind) if factor is None else own * factor
            if place[0] in sections(Trait.CHANGES | Trait.NAMED):
                found[place] = f"{_shown(own, kind)} → {_shown(value, kind)}"
            elif factor is not None:
                found[place] = _shown(value, kind)
    return [Entry(address=address, text=text) for address, text in found.items()]


def check_signs(study: Study, *keys: str) -> None:
    """Refuse `+500` and `20%` where `+20%` is a change, since they may be meant as one too."""
    faults, present = Faults(), _Present(study)
    for place, name, typed in _changes(study, *keys):
        text = str(typed).strip()
        lacks_sign = relative_change(f"+{text}") is not None
        if not (lacks_sign or text.startswith("+")) or relative_change(typed) is not None:
            continue
        with contextlib.suppress(InputError):  # The analysis has better words for any other fault.
            own, kind = present.at(study.address(name))
            if lacks_sign:
                if kind and kind.si != "1":
                    remedy = f"Write +{text} for that much more, or -{text} for that much less"
                    faults.append(Fault(f"the change {quoted(typed)} has no sign", remedy, place))
            elif kind and own:
                value, kind = units.parse(typed, kind), as_typed(kind, typed)
                remedy = (
                    f"Write {_shown(own + value, kind)} for that much more, "
                    f"or {_shown(value, kind)} for the value itself"
                )
                faults.append(Fault(f"{quoted(typed)} may be a change or a value", remedy, place))
    faults.check()


class _Present:
    """This looks up the study's own values, also those that it leaves to a default."""

    def __init__(self, study: Study) -> None:
        self._study = study

    @functools.cached_property
    def _spelled_out(self) -> Study:
        return self._study.of(self._study.to_dict(), self._study.source)

    def at(self, address: Address) -> tuple[Any, units.Kind | None]:
        value, kind = self._study.look_up(address)
        if value is None:
            value, kind = self._spelled_out.look_up(address)
        return value, kind and as_typed(kind, typed_at(self._study.data, address))


def _shown(value: float, kind: units.Kind) -> str:
    kind = units.suited(kind, value)
    return f"{written(value, kind).partition(' ')[0]} {units.pretty(kind.display)}".strip()


def _changes(study: Study, *keys: str) -> Iterator[tuple[Address, str, Any]]:
    """Yield where each single value stands, the name of what it sets, and the value as typed."""
    for section in keys:
        if section in sections(Trait.CHANGES | Trait.NAMED):
            for group, changes in study.data.get(section, {}).items():
                yield from (((section, group, key), key, value) for key, value in (changes or {}).items())
            continue
        for name, spread in (typed_at(study.data, (section, "vary")) or {}).items():
            parts = dict(enumerate(spread[:_MOST_LISTED])) if isinstance(spread, list) else spread or {}
            for key, value in parts.items():
                if isinstance(key, int) or key in ("from", "to", "mean"):
                    yield (section, "vary", name, key), name, value


def _punctuated(value: Any, address: Address) -> Iterator[tuple[Address, str]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _punctuated(item, (*address, key))
    elif isinstance(value, list):
        for index, item in enumerate(value[:_MOST_LISTED]):
            yield from _punctuated(item, (*address, index))
    elif isinstance(value, str) and _PUNCTUATED.search(value):
        with contextlib.suppress(InputError):
            unit = units.unit_of(value)
            number = units.parse(value.strip().removesuffix(unit), units.NUMBER)
            yield address, f"{number:.12g} {units.pretty(unit)}".strip()
