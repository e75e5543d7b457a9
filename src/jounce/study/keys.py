"""Keys may be typed in any letter case. Jounce's own are lowered; names that a user makes up stay as typed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

from jounce.errors import Address, refusal
from jounce.fields import Trait
from jounce.study.document import ENDINGS
from jounce.study.schema import StudyFile
from jounce.study.sections.controllers import MATRICES

NAMED = StudyFile.places(Trait.NAMED)
_RANGES, _LIMITS = StudyFile.places(Trait.RANGES), StudyFile.places(Trait.LIMITS)
_DECLARED = (
    "coordinates",
    "states",
    "parameters",
    "inputs",
    "channels",
    "define",
    "tables",
    "roads",
    "comfort",
)


def holds_addresses(place: Address) -> bool:
    """Tell whether the keys at this place are themselves dotted: addresses, or the names of metrics."""
    return place in (*_RANGES, *_LIMITS) or _holds_settings(place)


def _holds_settings(place: Address) -> bool:
    if place[::2] == ("measured", "set") and len(place) == 3:
        return True
    return len(place) == 2 and place[:1] in StudyFile.places(Trait.CHANGES | Trait.NAMED)


@dataclass(frozen=True)
class Keys:
    """This lowers a study's keys, but not the user's names: in a model of one's own, `M` and `m` differ."""

    own_model: bool
    own_channels: bool

    @classmethod
    def of(cls, data: dict[str, Any]) -> Self:
        given = {key.strip().lower(): value for key, value in data.items() if value is not None}
        model, points = given.get("model"), given.get("points")
        own = isinstance(model, dict) or str(model).lower().endswith(ENDINGS)
        return cls(own, own or (isinstance(points, dict) and any(name != name.lower() for name in points)))

    def key(self, typed: str, place: Address) -> str:
        typed = typed.strip()
        if len(place) == 2 and place[0] == "controllers" and typed.upper() in MATRICES:
            return typed.upper()
        if (typed.islower() and " " not in typed) or self._names_at(place):
            return typed
        if place in _LIMITS:
            return self._channel(typed)
        return ".".join(self.parts(typed)) if holds_addresses(place) else typed.lower()

    def _names_at(self, place: Address) -> bool:
        if place in NAMED:
            return True
        if place in (("parameters",), ("initial",), ("inputs",)):
            return self.own_model
        if len(place) == 3 and place[0] == "measured":
            return {"inputs": self.own_model, "channels": self.own_channels}.get(str(place[2]), False)
        return len(place) == 2 and place[0] == "model" and place[1] in _DECLARED

    def parts(self, address: str) -> list[str]:
        typed, parts = [part.strip() for part in address.split(".")], list[str]()
        if len(typed) == 1 and self.own_model:
            return typed
        for count, part in enumerate(typed):
            if holds_addresses(tuple(parts)):
                return [*parts, *self.key(".".join(typed[count:]), tuple(parts)).split(".")]
            parts.append(self.key(part, tuple(parts)))
        return parts

    def lowered(self, value: Any, place: Address = ()) -> Any:
        """Return the value that stands at a place of the study, with Jounce's keys in lower case."""
        if isinstance(value, str) and place in StudyFile.places(Trait.RESULTS):
            return self._channel(value)
        if isinstance(value, list) and not set(map(type, value)) <= {float, int, type(None)}:
            return [self.lowered(item, place) for item in value]
        if not isinstance(value, dict):
            return value
        mapping: dict[str, Any] = {}
        for typed, item in value.items():
            if (key := self.key(typed, place)) in mapping:
                raise refusal(f"the key is repeated, as {typed!r}", "Keep one of them", *place, key)
            if isinstance(item, float | int):
                mapping[key] = item
                continue
            is_setting = _holds_settings(place) or (place in _RANGES and isinstance(item, list))
            mapping[key] = self.lowered(item, tuple(key.split(".")) if is_setting else (*place, key))
        return mapping

    def _channel(self, typed: str) -> str:
        statistic, dot, channel = typed.rpartition(".")
        return statistic.lower() + dot + (channel if self.own_channels else channel.lower())
