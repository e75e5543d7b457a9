"""This module makes a damper's curve from the file or the lists that a study gives."""

from __future__ import annotations

import functools
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from jounce.errors import InputError, ResultWarning
from jounce.models.car.damper_curve import DamperCurve, damper_curve, measured_curve
from jounce.models.car.parts.damper import Damper
from jounce.study.source import Source, version_of

_MOST_SHOWN = 1500  # of a file's samples, in a plot


def read(damper: Damper, source: Source) -> DamperCurve:
    if damper.path is None:
        assert damper.velocity is not None
        assert damper.force is not None
        return damper_curve(damper.velocity, damper.force, is_measured=bool(damper.measured))
    try:
        path = source.path_of(damper.path)
    except InputError as error:
        raise error.under("path") from None
    choices = [damper.sheet, damper.columns, damper.column_units, damper.positive]
    return _read(path, version_of(path), json.dumps(choices, default=str))


@functools.lru_cache(maxsize=8)
def _read(path: Path, version: object, choices: str) -> DamperCurve:
    """Read a damper's file only once, because a sweep rebuilds its study many times."""
    sheet, columns, units, positive = json.loads(choices)
    return curve_of(path, sheet=sheet, columns=columns, units=units, positive=positive)


def curve_of(path: Path, **choices: Any) -> DamperCurve:
    """Return the checked curve of a file, which `read_damper` reads with these choices."""
    from jounce.readers.dampers.file import read_damper

    reading = read_damper(path, **choices)
    try:
        curve = measured_curve(reading.velocity, reading.force)
    except InputError as error:
        raise reading.table.fault(error.faults[0].problem, error.faults[0].remedy) from None
    warnings = tuple(
        ResultWarning(w.code, f"{path.name}: {w.message}") for w in (*reading.warnings, *curve.warnings)
    )
    velocity, force = reading.samples or (reading.velocity, reading.force)
    shown = np.linspace(0, len(force) - 1, min(len(force), _MOST_SHOWN)).round().astype(int)
    return replace(
        curve,
        warnings=warnings,
        notes=(*reading.notes, *curve.notes),
        measured=(velocity[shown], force[shown]),
    )


def as_lists(curve: DamperCurve) -> dict[str, Any]:
    """Return the keys that give a file's damper without the file."""
    return {"velocity": curve.velocity.tolist(), "force": curve.force.tolist(), "measured": True}
