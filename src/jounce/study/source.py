"""A source records where each part of a study came from, so that a fault can be shown at its place."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from jounce.errors import Address, Fault, InputError, refusal
from jounce.signals import Signal
from jounce.study.document import Document


@dataclass(frozen=True)
class Source:
    """A source says where a study came from. The addresses in `changed` were set later, and have no line.

    A `confined` study reads no file outside its folder. In a record's study, `measured_inputs` take the place of
    the roads and inputs of those names.
    """

    folder: Path = field(default_factory=Path)
    document: Document | None = None
    model_document: Document | None = None
    changed: tuple[Address, ...] = ()
    confined: bool = False
    measured_inputs: Mapping[str, Signal] = field(default_factory=dict, compare=False)

    def path_of(self, typed: str) -> Path:
        """Return the file that the study names. Windows' separator is read on every system."""
        name = typed.replace("\\", "/")
        if "\0" in name:
            raise refusal("the path holds a null character", "Remove it")
        try:
            os.fsencode(name)
        except UnicodeEncodeError:  # The locale lacks a letter, so the name is most likely in UTF-8.
            name = os.fsdecode(name.encode(errors="replace"))
        path = self.folder / (name if self.confined else os.path.expanduser(name))  # noqa: PTH111
        # By name first, because merely looking at a network path would reach out to its host.
        for resolve in (os.path.abspath, os.path.realpath) if self.confined else ():
            if not Path(resolve(path)).is_relative_to(resolve(self.folder)):
                raise refusal(f"{typed!r} is outside the study's folder", "Move the file there, or upload it")
        return path

    @property
    def files(self) -> list[Path]:
        return [Path(doc.file) for doc in (self.document, self.model_document) if doc and doc.file]

    def after(self, *changed: Address) -> Source:
        return replace(self, changed=tuple(dict.fromkeys((*self.changed, *changed))))

    def located(self, error: InputError) -> InputError:
        faults = [self._located(fault) for fault in error.faults]
        return InputError(
            *sorted(dict.fromkeys(faults), key=lambda fault: (fault.file or "", fault.line or 0))
        )

    def _located(self, fault: Fault) -> Fault:
        address, document = fault.address, self.document
        if fault.file or any(address[: len(changed)] == changed for changed in self.changed):
            return fault
        if self.model_document and address[:1] == ("model",):
            document = self.model_document
            address = address if ("model",) in document.lines else address[1:]
        return replace(fault, file=document.file, line=document.line_of(address)) if document else fault


def version_of(path: Path) -> tuple[int, ...]:
    """Return numbers that change whenever the file under a key `path` does, and refuse one that is missing."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        remedy = "Give its path relative to the study file"
        raise refusal(f"there is no file {str(path)!r}", remedy, "path") from None
    return status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size
