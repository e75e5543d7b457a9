"""A car's figures: ride comfort by ISO 2631-1, and how well each wheel holds the road."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np

from jounce import units
from jounce.measures.meter import Formula, Statistic
from jounce.measures.weighting import SEATED


def comfort(vertical: str, place: str = "", **turning: str) -> tuple[Formula, ...]:
    """Gives the comfort metrics of the channel `vertical`. `turning` names the channels of `pitch` and `roll`."""
    suffix, axes = place and f"_{place}", {"z": vertical, **turning}
    rms, dose, running, peak = (
        Statistic(name, vertical, SEATED["z"][0].fractions) for name in ("rms", "dose", "running_rms", "peak")
    )
    each_axis = tuple(Statistic("rms", channel, SEATED[axis][0].fractions) for axis, channel in axes.items())

    def total(*values: Any) -> Any:
        return np.sqrt(sum((SEATED[axis][1] * value) ** 2 for axis, value in zip(axes, values, strict=True)))

    return (
        Formula(f"comfort.rms{suffix}", units.ACCELERATION, (rms,), headline=True),
        Formula(f"comfort.vdv{suffix}", units.DOSE, (dose,), headline=not place),
        Formula(f"comfort.mtvv{suffix}", units.ACCELERATION, (running,)),
        Formula(f"comfort.crest{suffix}", units.NUMBER, (peak, rms), np.divide),
        Formula(f"comfort.total{suffix}", units.ACCELERATION, each_axis, total),
    )


def wheel(place: str, tire_load: str, contact: str, clearance: str | None = None) -> tuple[Formula, ...]:
    """Gives a wheel's metrics. `contact` is negative in the air, and `clearance` on a stop, if it has any."""
    suffix = place and f"_{place}"
    on_stops = (Statistic("share_negative", clearance),) if clearance else ()
    return (
        Formula(
            f"load_variation{suffix}", units.FRACTION, (Statistic("variation", tire_load),), headline=True
        ),
        Formula(f"airborne{suffix}", units.FRACTION, (Statistic("share_negative", contact),)),
        Formula(f"on_stops{suffix}", units.FRACTION, on_stops, lambda share=0.0: share),
    )


def worst_wheel(tire_loads: Iterable[str]) -> Formula:
    """Gives the greatest load variation of any wheel, by which one figure judges the grip of a whole car."""
    each = tuple(Statistic("variation", tire_load) for tire_load in tire_loads)
    return Formula("load_variation", units.FRACTION, each, lambda *values: np.maximum.reduce(values))
