"""This module finds the part of a study that is valid, so that one faulty value does not hide the others."""

from __future__ import annotations

from dataclasses import dataclass

from jounce.errors import Address, Fault, InputError
from jounce.fields import Trait
from jounce.studio.wire.base import StudyData
from jounce.studio.workspace import Workspace
from jounce.study import Study
from jounce.study.addresses import typed_at, with_value
from jounce.study.schema import sections

_OF_THE_MACHINE = ("model", *sections(Trait.MACHINE), *sections(Trait.EQUIPMENT))


@dataclass(frozen=True)
class ValidPart:
    """`study` is the typed one without the values `left_out`, or None if the model itself is at fault."""

    study: Study | None
    faults: tuple[Fault, ...]
    left_out: tuple[Address, ...]

    def lacks(self, address: Address) -> bool:
        """Say whether something was left out at, above or inside an address."""
        return any(address[: len(gone)] == gone[: len(address)] for gone in self.left_out)


def valid_part(workspace: Workspace, data: StudyData) -> ValidPart:
    """Leave out what is at fault, and then what cannot stand without that, until the rest is a study."""
    faults, left_out = tuple[Fault, ...](), list[Address]()
    while True:
        try:
            return ValidPart(workspace.study(data), faults, tuple(left_out))
        except InputError as error:
            faults = faults or error.faults
            if not (culprits := _culprits(data, error.faults)):
                return ValidPart(None, faults, tuple(left_out))
        for address in culprits:
            data = with_value(data, address, None) if typed_at(data, address) is not None else data
        left_out += culprits


def _culprits(data: StudyData, faults: tuple[Fault, ...]) -> list[Address]:
    """Find the nearest typed value to each fault. Where there is none, blame the experiment before the machine."""
    places = [_nearest_typed(data, fault.address) for fault in faults]
    if ("model",) in (place[:1] for place in places):
        return []
    given: list[Address] = [(key,) for key, value in data.items() if key != "model" and value is not None]
    experiment = [section for section in given if section[0] not in _OF_THE_MACHINE]
    return list(dict.fromkeys(filter(None, places))) or experiment or given


def _nearest_typed(data: StudyData, address: Address) -> Address:
    """Find the nearest address with a typed value. A list goes whole, or its later items would be renumbered."""
    while address and (typed_at(data, address) is None or isinstance(address[-1], int)):
        address = address[:-1]
    return address
