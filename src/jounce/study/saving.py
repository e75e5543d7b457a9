"""A study is saved so that loading it gives the same samples, whatever later defaults may be."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jounce.errors import Address, InputError, refusal
from jounce.fields import Trait
from jounce.files import atomic, check_not_in_use
from jounce.study import document
from jounce.study.checked import CheckedStudy
from jounce.study.defaults import spelled_out
from jounce.study.embedding import embedded, embedded_record
from jounce.study.fingerprint import fingerprint
from jounce.study.schema import sections
from jounce.study.source import Source
from jounce.study.writing import WRITERS


def to_dict(study: CheckedStudy, *, embed: bool = False, folder: Path = Path()) -> dict[str, Any]:
    """Return the saved file's keys. Paths are relative to `folder`; with `embed`, tables take the files' place."""
    source = study.source

    def rewritten(address: Address, value: Any) -> Any:
        if embed and address[0] == "measured" and address[2:3] != ("set",):
            return embedded_record(value, study.logs[str(address[1])]) if len(address) == 2 else value
        if embed:
            return embedded(address, value, study.setup, _names_a_file(address, value))
        return _moved(value, source, folder) if _names_a_file(address, value) else value

    data = spelled_out(study)
    data |= {key: _walked(data[key], (key,), rewritten) for key in sections(Trait.NAMES_FILES) if key in data}
    if study.setup.context.files and _as_read(study.of(data, Source(folder))) != _as_read(study):
        raise refusal("a file has changed since the study was loaded", "Load the study again")
    return data


def _as_read(study: CheckedStudy) -> list[str]:
    """Name what a study's files gave. Its own fingerprint also holds any paths in a record's `set`, which move."""
    return [fingerprint(study.setup), *(log.fingerprint for log in study.logs.values())]


def to_text(study: CheckedStudy, ending: str = ".yaml", *, embed: bool = False, folder: Path = Path()) -> str:
    return as_text(to_dict(study, embed=embed, folder=folder), ending)


def as_text(data: dict[str, Any], ending: str = ".yaml") -> str:
    """Write a study's data as text, unless it would be too large to load."""
    text = WRITERS[ending](data) if _count(data) <= document.MAX_VALUES else None
    if text is None or len(text.encode()) > document.MAX_BYTES:
        limits = f"{document.MAX_VALUES:,} values and {document.MAX_BYTES // 2**20} MB"
        raise refusal(
            f"the saved study would be past the limits of {limits}", "Keep a long road or input in a file"
        )
    return text


def save(study: CheckedStudy, path: Path, *, embed: bool = False) -> None:
    """Save as YAML or JSON, by the ending. On any failure, a file that is already there stays as it was."""
    if "\0" in str(path):
        raise _cannot_save(path, "its name holds a null character", "Choose another name")
    try:
        if path.suffix.lower() not in WRITERS:
            raise _cannot_save(path, "a study is YAML or JSON", f"End the name with {', '.join(WRITERS)}")
        if not path.parent.is_dir():
            raise _cannot_save(path, f"there is no folder '{path.parent}'", "Create it, or choose another")
        own = study.source.document and study.source.document.file
        read = (file for file in study.files if not own or file != Path(own))
        if path.exists() and any(file.exists() and path.samefile(file) for file in read):
            raise _cannot_save(path, "the study reads that file", "Choose another name")
        text = to_text(study, path.suffix.lower(), embed=embed, folder=path.parent)
        check_not_in_use(path)
        with atomic(path) as stream:
            stream.write(text.encode())
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        raise _cannot_save(path, reason, "Choose another name or place") from error


def _walked(value: Any, address: Address, change: Callable[[Address, Any], Any]) -> Any:
    value = change(address, value)
    if isinstance(value, dict):
        return {key: _walked(item, (*address, *key.split(".")), change) for key, item in value.items()}
    if isinstance(value, list) and not all(type(item) is float or item is None for item in value):
        return [_walked(item, address, change) for item in value]
    return value


def _names_a_file(address: Address, value: Any) -> bool:
    if not isinstance(value, str):
        return False
    if address[-4:-2] == ("model", "tables"):
        return address[-1] == "path"
    if address[0] == "model":  # Its other keys may be names of the user's.
        return False
    is_model_file = address[-1] == "model" and Path(value).suffix.lower() in WRITERS
    if len(address) == 3 and address[::2] == ("measured", "path"):
        return True
    if address[0] == "measured" and address[2] != "set":  # A channel may be called `path`.
        return False
    # An input may itself be called `path`.
    return is_model_file or (
        address[-1] == "path" and bool({"road", "hardware", "inputs", "aero"} & {*address[:-2]})
    )


def _moved(typed: str, source: Source, folder: Path) -> str:
    """Return the same file, as seen from another folder."""
    name = typed.replace("\\", "/")
    if Path(name).is_absolute() or name.startswith("~"):
        return typed
    # `..` leads out of the folder that a link points to, and so is counted from there.
    start, target = folder.resolve(), source.path_of(typed)
    if start != source.folder.resolve():
        target = target.parent.resolve() / target.name
        name = Path(os.path.relpath(target, start) if target.drive == start.drive else target).as_posix()
    return f"./{name}" if name.startswith("~") else name


def _count(value: Any) -> int:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + sum(map(_count, items))


def _cannot_save(path: Path, reason: str, remedy: str) -> InputError:
    return refusal(f"Cannot save {str(path)!r}: {reason}", remedy)
