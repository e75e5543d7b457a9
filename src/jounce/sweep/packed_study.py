"""A packed study has the content of its files too: all that decides a sweep's rows, and that a worker needs."""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jounce.engine.cache import digest, library_digest, source_digest
from jounce.errors import InputError, refusal
from jounce.fields import Trait
from jounce.study import Study
from jounce.study.addresses import typed_paths
from jounce.study.schema import sections
from jounce.study.source import Source


@functools.cache
def build() -> str:
    """Gives jounce's version, and what tells two states of its code apart."""
    from importlib import metadata

    code = f"(build {source_digest('**/*.py')[:12]})"
    try:
        return f"{metadata.version('jounce')} {code}"
    except metadata.PackageNotFoundError:
        return code


def files_of(study: Study) -> dict[str, Path]:
    """Gives every file that a design may read, by the path that was typed: also those of cases and choices."""
    files = {}
    for typed in typed_paths(_bearing(study)):
        with suppress(InputError, OSError):
            if (path := study.source.path_of(typed)).is_file():
                files[typed] = path
    return files


def _bearing(study: Study) -> dict[str, Any]:
    return {key: value for key, value in study.data.items() if key not in sections(Trait.UNREAD_BY_SWEEP)}


@dataclass(frozen=True)
class PackedStudy:
    data: dict[str, Any]
    files: Mapping[str, bytes]

    @classmethod
    def of(cls, study: Study) -> PackedStudy:
        files = {}
        for typed, path in files_of(study).items():
            with suppress(OSError):  # The rows that need it will say so.
                files[typed] = path.read_bytes()
        return cls(_bearing(study), files)

    @property
    def key(self) -> str:
        """Gives a digest that is the same for two studies only if they give the same rows."""
        samplers = (library_digest(name, "version.py") for name in ("numpy", "scipy"))
        return digest(
            build(), *samplers, json.dumps(self.data, default=repr), *self.files, *self.files.values()
        )

    def opened(self, folder: Path) -> Study:
        """Gives the study, with its files written into an empty folder. It reads no others."""
        copies = {}
        for number, (typed, content) in enumerate(self.files.items()):
            # The name stays, because its ending tells the format.
            copies[typed] = folder / str(number) / Path(typed.replace("\\", "/")).name
            copies[typed].parent.mkdir()
            copies[typed].write_bytes(content)
        return Study.of(self.data, _Copies(folder, copies=copies))


@dataclass(frozen=True)
class _Copies(Source):
    copies: Mapping[str, Path] = field(default_factory=dict)

    def path_of(self, typed: str) -> Path:
        if typed not in self.copies:
            raise refusal(f"there is no file {typed!r}", "Give its path relative to the study file")
        return self.copies[typed]
