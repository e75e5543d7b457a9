"""These functions give what a result depends on beside the fingerprint. It is stale once that changes."""

from __future__ import annotations

import contextlib
from dataclasses import replace
from typing import Any

import numpy as np

from jounce import units
from jounce.errors import InputError
from jounce.fields import Section
from jounce.linear.excitation import excitation_of
from jounce.study import Study
from jounce.study.addresses import relative_change
from jounce.study.defaults import signals_of
from jounce.study.random_road import random_road
from jounce.study.sections.explore import Explore, Scatter
from jounce.study.sections.optimize import Optimize
from jounce.study.sections.variants import NamedChanges
from jounce.study.setup import Setup
from jounce.sweep.axes import lane_variable


def in_time(study: Study) -> object:
    """Return the window, and the settings of the solver that the fingerprint does not cover."""
    solver = study.spec.solver.model_dump(exclude={"method", "step", "tolerance", "sample"})
    return study.setup.window, solver


def in_frequency(study: Study) -> object:
    """Return the frequencies and the input. Of the road, only its spectrum and the wheels' timing count."""
    section, drive = study.spec.frequency, None
    with contextlib.suppress(InputError):
        drive = replace(excitation_of(study), hertz=np.empty(0))
    return drive, section, None if section.at is None else section.at.tolist(), random_road(study.setup)


def of_variants(study: Study) -> object:
    """Return the variants, and all of the baseline's values, since a variant can bring an unused one into use."""
    setup, variants = study.setup, study.spec.variants
    has_aero = any(key.startswith("aero") for changes in variants.values() for key in changes)
    return (
        study.data.get("variants") == {},
        _named_changes(study, variants),
        _numbers(setup),
        setup.options,
        has_aero and setup.road and setup.road.speed,
    )


def _numbers(setup: Setup) -> dict[str, float]:
    """Return the values without the tables' handles, which are addresses in memory."""
    return {name: value for name, value in setup.values.items() if name not in setup.model.curves}


def _named_changes(study: Study, named: NamedChanges) -> object:
    return {
        name: {key: _in_si(study, key, value) for key, value in sorted(changes.items())}
        for name, changes in named.items()
    }


def _in_si(study: Study, key: str, value: Any) -> object:
    """Return what is typed for an address, in a form that does not depend on its units."""
    if isinstance(value, Section):
        ends = {name: _in_si(study, key, end) for name, end in value if name in ("first", "last")}
        return dict(value) | ends
    if isinstance(value, list):
        return [_in_si(study, key, item) for item in value]
    if str(value).lstrip().startswith("+") and relative_change(value) is None:
        return value  # The Studio may refuse it.
    with contextlib.suppress(InputError):
        address = study.address(key)
        if kind := study.look_up(address)[1]:
            return f"{units.parse(study.absolute(address, value), kind):.14g}"
    return value


def without_swept(study: Study) -> Setup:
    """Return the setup with zero for each value that every design replaces, so Promote leaves its sweep current.

    A relative range still follows the study's value, through `of_sweep`. An accuracy may choose its step by it.
    """
    setup, swept = study.setup, dict[str, float]()
    for name, spread in study.spec.explore.vary.items():
        with contextlib.suppress(InputError):
            variable = lane_variable(setup, study.address(name))
            if variable and not isinstance(spread, Scatter) and not setup.accuracy:
                swept[variable.name] = 0.0
    return replace(setup, values={**setup.values, **swept})


def of_sweep(study: Study, section: Explore | Optimize) -> object:
    """Return all that a sweep depends on. It can change any value, so the way the road is given counts too."""
    spec, setup = study.spec, study.setup
    addresses = [*section.vary, *(address for case in spec.cases.values() for address in case)]
    is_reshaped = any(
        address.startswith(("road", "inputs", "aero"))
        or address.removeprefix("parameters.") in setup.road_parameters
        for address in addresses
    )
    road = signals_of(study) if is_reshaped else None
    vary = {key: _in_si(study, key, values) for key, values in section.vary.items()}
    limits = sorted(section.limits.items()) if isinstance(section, Optimize) else None
    sweep = dict(section) | {"vary": vary, "limits": limits}, _named_changes(study, spec.cases)
    values = _numbers(without_swept(study) if isinstance(section, Explore) else setup)
    return sweep, road, values, setup.options, in_time(study), in_frequency(study)


def of_fit(study: Study) -> object:
    """Return all that a fit depends on: its section, its records, and what a record's `set` may bring into use."""
    section = study.spec.fit
    vary = {key: _in_si(study, key, bounds) for key, bounds in section.vary.items()}
    records = study.measured_fingerprint, signals_of(study)
    return dict(section) | {"vary": vary}, records, _numbers(study.setup), study.setup.options
