"""This module makes a damper's curve from the file or the lists that a study gives."""

from __future__ import annotations

import functools
import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from jounce import units
from jounce.errors import InputError, ResultWarning, faults_under
from jounce.fields import each
from jounce.models.car.damper_curve import DamperCurve, damper_curve, measured_curve
from jounce.models.car.parts.damper_keys import Damper, Setting, SettingsFile
from jounce.study.source import Source, version_of

_MOST_SHOWN = 1500  # of a file's samples, in a plot


def read(damper: Damper, source: Source) -> DamperCurve:
    in_series = damper.series_stiffness is not None
    if damper.settings is None:
        return _one(damper, source, in_series)
    with faults_under("settings"):
        if isinstance(file := damper.settings, SettingsFile):
            choices = {"units": file.column_units, "positive": file.positive}
            return _joined(_of_file(_path(file.path, source), file.sheet, in_series, **choices))
        curves = each(damper.settings.items(), lambda _, s: _scaled(_one(s, source, in_series), s.scale))
        return _joined({units.parse(key, units.NUMBER): curve for key, curve in curves.items()})


def _path(typed: str, source: Source) -> Path:
    with faults_under("path"):
        return source.path_of(typed)


def _one(setting: Setting, source: Source, in_series: bool) -> DamperCurve:
    if setting.path is None:
        return damper_curve(*setting.points(), is_measured=bool(setting.measured))
    choices = {"sheet": setting.sheet, "columns": setting.columns, "units": setting.column_units}
    return _cached(_path(setting.path, source), in_series=in_series, positive=setting.positive, **choices)


def _of_file(path: Path, sheet: Any, in_series: bool, **choices: Any) -> dict[float, DamperCurve]:
    found = _found(path, version_of(path), None if sheet is None else str(sheet))
    return {click: _cached(path, in_series=in_series, **own, **choices) for click, own in found.items()}


def has_settings(path: Path, sheet: Any) -> bool:
    """Tell whether a file has a column or a sheet for each of several settings."""
    try:
        return bool(_found(path, version_of(path), None if sheet is None else str(sheet)))
    except InputError:
        return False


def _scaled(curve: DamperCurve, scale: float) -> DamperCurve:
    trends = curve.trends and (scale * curve.trends[0], scale * curve.trends[1])
    return replace(curve, force=scale * curve.force, trends=trends, log=curve.log if scale == 1 else None)


def _joined(settings: Mapping[float, DamperCurve]) -> DamperCurve:
    """Gather the curves of a damper's settings, with what was noted of each."""
    settings = dict(sorted(settings.items()))
    measured = [curve.velocity for curve in settings.values() if curve.trends]
    span = max((v[0] for v in measured), default=-np.inf), 0.0, min((v[-1] for v in measured), default=np.inf)
    fitted = [curve.series_stiffness for curve in settings.values() if curve.series_stiffness]
    notes, warnings = dict[str, list[str]](), dict[ResultWarning, list[str]]()
    for click, curve in settings.items():
        for note in curve.notes:
            notes.setdefault(note, []).append(f"{click:g}")
        for warning in curve.warnings:
            warnings.setdefault(warning, []).append(f"{click:g}")
    return DamperCurve(
        np.array(span),
        np.zeros(3),
        tuple(ResultWarning(w.code, f"Click {', '.join(at)}: {w.message}") for w, at in warnings.items()),
        tuple(f"Click {', '.join(at)}: {note}" for note, at in notes.items()),
        trends=(0.0, 0.0) if measured else None,
        series_stiffness=float(np.median(fitted)) if fitted else None,
        settings=settings,
    )


@functools.lru_cache(maxsize=8)
def _found(path: Path, version: object, sheet: str | None) -> dict[float, dict[str, Any]]:
    from jounce.readers.dampers.settings import find_settings

    return find_settings(path, sheet)


def _cached(path: Path, **choices: Any) -> DamperCurve:
    return _read(path, version_of(path), json.dumps(choices, default=str))


@functools.lru_cache(maxsize=128)
def _read(path: Path, version: object, choices: str) -> DamperCurve:
    """Read a damper's file only once, because a sweep rebuilds its study many times."""
    return curve_of(path, **json.loads(choices))


def curve_of(path: Path, *, in_series: bool = False, **choices: Any) -> DamperCurve:
    """Return the checked curve of a file, which `read_damper` reads with these choices.

    For a damper `in_series` with a spring, a log's curve is fitted together with the spring that suits it best.
    """
    from jounce.readers.dampers.file import read_damper
    from jounce.readers.dampers.hysteresis import fitted_in_series, misplaced_rest

    reading, stiffness = read_damper(path, **choices), None
    if in_series and reading.log and (fit := fitted_in_series(reading.log, reading.velocity, reading.force)):
        stiffness, reading.velocity, reading.force, reading.log = fit
        moving = np.isfinite(reading.log.velocity)
        reading.samples = reading.log.velocity[moving], reading.log.force[moving]
        reading.warnings = [warning for warning in reading.warnings if warning.code != "damper_hysteresis"]
        reading.notes.append(
            f"The curve is then fitted anew, behind a spring in series of {units.show(stiffness, units.STIFFNESS, 3)}, "
            f"and the force at rest is {units.show(abs(reading.log.gas_force), units.FORCE, 3)}."
        )
    elif (
        reading.log
        and not in_series
        and (message := misplaced_rest(reading.log, reading.velocity, reading.force))
    ):
        reading.warn("damper_offset", message)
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
        log=reading.log,
        series_stiffness=stiffness,
    )


def as_lists(curve: DamperCurve) -> dict[str, Any]:
    """Return the keys that give a file's damper without the file."""
    if curve.settings:
        return {"settings": {f"{click:g}": as_lists(own) for click, own in curve.settings.items()}}
    return {"velocity": curve.velocity.tolist(), "force": curve.force.tolist(), "measured": True}
