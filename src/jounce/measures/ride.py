"""These formulas give a car's ride comfort by ISO 2631-1, and how well each wheel holds the road."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np

from jounce import units
from jounce.measures.family import Family
from jounce.measures.meter import Formula, Statistic
from jounce.measures.weighting import SEATED

FAMILIES = (
    RMS := Family("comfort.rms", "Weighted RMS"),
    VDV := Family("comfort.vdv", "Vibration dose (VDV)"),
    MTVV := Family("comfort.mtvv", "Worst second (MTVV)"),
    CREST := Family("comfort.crest", "Crest factor"),
    TOTAL := Family("comfort.total", "Total value"),
    LOAD_VARIATION := Family("load_variation", "Tire load variation"),
    AIRBORNE := Family("airborne", "Time airborne"),
    ON_STOPS := Family("on_stops", "Time on stops"),
)
# Its subject is the name of a run's metric.
EXPECTED = Family("expected", "Expected {}", ".")


def comfort(vertical: str, place: str = "", **turning: str) -> tuple[Formula, ...]:
    """Return the comfort metrics of the channel `vertical`. `turning` names the channels of `pitch` and `roll`."""
    axes = {"z": vertical, **turning}
    rms, dose, running, peak = (
        Statistic(name, vertical, SEATED["z"][0].fractions) for name in ("rms", "dose", "running_rms", "peak")
    )
    each_axis = tuple(Statistic("rms", channel, SEATED[axis][0].fractions) for axis, channel in axes.items())

    def total(*values: Any) -> Any:
        return np.sqrt(sum((SEATED[axis][1] * value) ** 2 for axis, value in zip(axes, values, strict=True)))

    return (
        Formula(RMS.name(place), units.ACCELERATION, (rms,), headline=True),
        Formula(VDV.name(place), units.DOSE, (dose,), headline=not place),
        Formula(MTVV.name(place), units.ACCELERATION, (running,)),
        Formula(CREST.name(place), units.NUMBER, (peak, rms), np.divide),
        Formula(TOTAL.name(place), units.ACCELERATION, each_axis, total),
    )


def wheel(place: str, tire_load: str, contact: str, clearance: str | None = None) -> tuple[Formula, ...]:
    """Return a wheel's metrics. `contact` is negative in the air, and `clearance` on a stop, if it has any."""
    on_stops = (Statistic("share_negative", clearance),) if clearance else ()
    variation = Statistic("variation", tire_load)
    return (
        Formula(LOAD_VARIATION.name(place), units.FRACTION, (variation,), headline=True),
        Formula(AIRBORNE.name(place), units.FRACTION, (Statistic("share_negative", contact),)),
        Formula(ON_STOPS.name(place), units.FRACTION, on_stops, lambda share=0.0: share),
    )


def worst_wheel(tire_loads: Iterable[str]) -> Formula:
    """Return the greatest load variation of any wheel, by which one figure judges the grip of a whole car."""
    each = tuple(Statistic("variation", tire_load) for tire_load in tire_loads)
    return Formula(LOAD_VARIATION.name(), units.FRACTION, each, lambda *values: np.maximum.reduce(values))
