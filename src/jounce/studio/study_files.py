"""The Studio saves a study with the units that were typed, and opens it again even if it is unfinished."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from jounce import units
from jounce.errors import InputError
from jounce.study import Study, saving
from jounce.study.document import plain, read_document
from jounce.study.schema import FORMAT
from jounce.study.source import Source
from jounce.study.writing import as_yaml

_UNFINISHED = (
    "# An unfinished Jounce study. The Studio opens it; the commands refuse it until it is mended.\n"
)


def text_of(data: dict[str, Any], source: Source) -> str:
    try:
        study = Study.of(plain(data), source)
    except InputError:
        return _UNFINISHED + as_yaml({"format": FORMAT} | plain(data)).partition("\n")[2]
    return saving.as_text(_with_units(saving.to_dict(study, embed=True), study.data))


def data_of(path: Path, source: Source) -> dict[str, Any]:
    """Return what a study's file holds. It is refused if it is at fault, unless it was saved as unfinished."""
    document = read_document(path)
    try:
        return Study.of(document.data, replace(source, document=document), document.faults).data
    except InputError:
        is_marked = _UNFINISHED.strip().encode() in path.read_bytes()[: 2 * len(_UNFINISHED)]
        if is_marked and isinstance(document.data, dict) and not document.faults:
            return document.data
        raise


def _with_units(saved: Any, typed: Any) -> Any:
    """Write values with their units, in texts that read back as the very numbers that they stand for."""
    if isinstance(saved, dict) and isinstance(typed, dict):
        return {key: _with_units(value, typed.get(key)) for key, value in saved.items()}
    if isinstance(saved, list) and isinstance(typed, list) and len(saved) == len(typed):
        return list(map(_with_units, saved, typed))
    return typed if isinstance(saved, float) and units.unit_of(typed) else saved
