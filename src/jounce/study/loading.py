"""This module finds a study by its file or its name, and loads it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jounce.errors import Fault, InputError, refusal, suggestion
from jounce.fields import quoted
from jounce.models import CATALOG
from jounce.study import addresses
from jounce.study.document import read_document
from jounce.study.examples import examples
from jounce.study.keys import Keys
from jounce.study.schema import StudyFile
from jounce.study.source import Source
from jounce.study.study import Study


def load(source: str | os.PathLike[str]) -> Study:
    """Read a study.

    Args:
        source: The path of a YAML or JSON file, or else the name of a model or an example.

    Returns:
        The checked `Study`.

    Raises:
        InputError: There is no such study, or it is at fault. Each fault names its file and line.

    Example:
        >>> import jounce
        >>> jounce.load("half_car").duration
        5.0
    """
    return Study.of(*_find(source))


def load_with(name: str, changes: Mapping[str, Any]) -> Study:
    """Load a study and change it. The changes may also mend a study that is at fault without them."""
    data, source, faults = _find(name)
    try:
        study = Study.of(data, source, faults)
    except InputError:
        if not changes or not isinstance(data, dict):
            raise
        keys = Keys.of(data)
        data = keys.lowered(data)
        for text, value in changes.items():
            bare = [] if text.lower() in StudyFile.attributes() else keys.parts(text)
            address = addresses.resolve(text, data, bare, [])
            data, source = addresses.with_value(data, address, value), source.after(address)
        return Study.of(data, source, faults)
    return study.replace(changes) if changes else study


def _find(source: str | os.PathLike[str]) -> tuple[Any, Source, tuple[Fault, ...]]:
    path, name, shipped = Path(source), str(source), examples()
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        if name in CATALOG:
            return {"model": name}, Source(), ()
        if name in shipped:
            path = shipped[name]
        elif not path.suffix and len(path.parts) == 1:
            problem = f"there is no file, model or example {quoted(name)}"
            raise refusal(problem, suggestion(name, [*CATALOG, *shipped]))
    document = read_document(path)
    return document.data, Source(path.absolute().parent, document), document.faults
