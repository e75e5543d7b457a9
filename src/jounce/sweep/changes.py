"""This module applies the values that a variant or a case sets, and shows each fault where it was typed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from jounce.errors import Address, Fault, InputError, dotted, refusal
from jounce.fields import Faults
from jounce.study import Study

Settings = dict[Address, Any]

# Written as a mapping, these change the names that they list and leave the others alone.
_BY_NAME = (("parameters",), ("options",), ("initial",))


@dataclass(frozen=True)
class Changes:
    """`settings` holds absolute values; `places` says where in the study each was typed."""

    place: Address
    settings: Settings
    places: Mapping[Address, Address]

    def placed(self, faults: Iterable[Fault]) -> InputError:
        """Moves the faults of the changed study to the change that caused them."""
        return InputError(*map(self._placed, faults))

    def _placed(self, fault: Fault) -> Fault:
        for address, place in self.places.items():
            if fault.address[: len(address)] == address:
                return Fault(fault.problem, fault.remedy, (*place, *fault.address[len(address) :]))
        where = f"{dotted(fault.address)}: " if fault.address else ""
        return Fault(where + fault.problem, fault.remedy, self.place)

    def applied(self, study: Study, also: Settings | None = None) -> Study:
        try:
            return study.with_values(outermost_first(self.settings | (also or {})))
        except InputError as error:
            raise self.placed(error.faults) from None


def changes_of(study: Study, typed: Mapping[str, Any], *place: str) -> Changes:
    faults, settings, places = Faults(), Settings(), dict[Address, Address]()
    for key, value in typed.items():
        try:
            section = study.address(key)
            parts = value if section in _BY_NAME and isinstance(value, dict) else {None: value}
            for name, part in parts.items():
                inner = () if name is None else (name,)
                if (address := (*section, *inner)) in settings:
                    raise refusal(f"it is the same address as `{places[address][-1]}`", "Keep one of them")
                settings[address], places[address] = study.absolute(address, part), (*place, key, *inner)
        except InputError as error:
            faults += (Fault(fault.problem, fault.remedy, (*place, key)) for fault in error.faults)
    faults.check()
    return Changes(place, settings, places)


def without_cases(study: Study) -> Study:
    """Gives a copy to make designs from. Each of those would otherwise check all the cases again."""
    bare = study.with_setup(study.setup)
    bare.data = {key: value for key, value in study.data.items() if key != "cases"}
    bare.spec = study.spec.model_copy(update={"cases": {}})
    return bare


def outermost_first(settings: Settings) -> Settings:
    """Sorts the settings, so that setting a section does not undo a value set inside it."""
    return dict(sorted(settings.items(), key=lambda item: len(item[0])))
