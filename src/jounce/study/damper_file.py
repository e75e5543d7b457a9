"""A damper's table, from the file or the lists that a study gives."""

from __future__ import annotations

import functools
import json
from pathlib import Path
from typing import TYPE_CHECKING

from jounce.errors import InputError, refusal
from jounce.models.car.sections import Damper
from jounce.study.source import Source

if TYPE_CHECKING:
    from jounce.readers.dampers.curve import DamperCurve


def read(damper: Damper, source: Source) -> DamperCurve:
    from jounce.readers.dampers.curve import damper_curve

    if damper.path is None:
        assert damper.velocity is not None
        assert damper.force is not None
        return damper_curve(damper.velocity, damper.force)
    try:
        path = source.path_of(damper.path)
        status = path.stat()
    except InputError as error:
        raise error.under("path") from None
    except (OSError, ValueError):
        raise refusal(
            f"there is no file {str(path)!r}", "Give its path relative to the study file", "path"
        ) from None
    version = (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
    return _read(
        path,
        version,
        json.dumps([damper.sheet, damper.columns, damper.column_units, damper.positive], default=str),
    )


@functools.lru_cache(maxsize=8)
def _read(path: Path, version: object, choices: str) -> DamperCurve:
    """Cached, because a sweep rebuilds its study many times over one file."""
    from jounce.readers.dampers.file import read_damper

    sheet, columns, units, positive = json.loads(choices)
    return read_damper(path, sheet=sheet, columns=columns, units=units, positive=positive)
