"""This module warns of a case that meets a varied value or replaces a whole section, perhaps unawares."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from jounce.errors import Address, ResultWarning, dotted
from jounce.fields import Trait
from jounce.study import Study
from jounce.study.schema import StudyFile
from jounce.sweep.axes import Axis, CaseAxis, section_holding
from jounce.sweep.changes import Changes

_LOOSE = (*StudyFile.places(Trait.LOOSE), ("hardware", "front"), ("hardware", "rear"))


def case_warnings(
    study: Study, varied: Sequence[Axis], cases: CaseAxis, conditions: Sequence[Study]
) -> Iterator[ResultWarning]:
    for axis in varied:
        if kept := [f"'{cases.shown(case)}' ({own.shown(0)})" for case, own in axis.overruled.items()]:
            message = f"{axis.name} is not varied under {', '.join(kept)}: a case's own value stands."
            yield ResultWarning("set_by_case", message)
        lost = [f"'{case.place[-1]}'" for case in cases.cases if _gives_inside(case, axis.address)]
        if lost and len(cases) > 1:
            message = f"{axis.name} is also varied under {', '.join(lost)}, in place of the case's own value."
            yield ResultWarning("set_by_case", message)
    for changes, under in zip(cases.cases, conditions, strict=True):
        for section in (at for at in changes.settings if at in _LOOSE):
            if dropped := _dropped(study, changes, under, section):
                yield ResultWarning(
                    "replaced_section",
                    f"The case '{changes.place[-1]}' replaces all of `{dotted(section)}`, and so drops the study's "
                    f"{', '.join(dropped)}. To keep that, name each value by its address: `{dotted(section)}.KEY`.",
                )


def _gives_inside(changes: Changes, address: Address) -> bool:
    section = section_holding(changes, address)
    if section is None or address in changes.settings:
        return False
    return _at(changes.settings[section], address[len(section) :]) is not None


def _dropped(study: Study, changes: Changes, under: Study, section: Address) -> list[str]:
    """Lists the study's values in a section that the case leaves out, unless they were the defaults anyway."""
    typed, given = _at(study.data, section), changes.settings[section]
    if not (isinstance(typed, dict) and isinstance(given, dict) and given):
        return []
    left_out = [
        (*section, key) for key in typed if key not in given and (*section, key) not in changes.settings
    ]
    before, after = study.to_dict(), under.to_dict()
    return [f"`{dotted(address)}`" for address in left_out if _at(before, address) != _at(after, address)]


def _at(data: Any, address: Address) -> Any:
    try:
        for key in address:
            data = data[key]
    except (LookupError, TypeError):
        return None
    return data
