"""This module defines the `figures` section."""

from __future__ import annotations

from typing import Annotated

from pydantic import PlainValidator

from jounce import units
from jounce.errors import refusal
from jounce.fields import SPAN, Flag, Key, Quantity, Range, Section, Trait, as_list, each

MOST_PLOTS = 8  # of each kind


def _channels(value: object) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(map(str, as_list(value))))
    if len(names) > MOST_PLOTS:
        raise refusal(f"it lists {len(names)} channels", f"List up to {MOST_PLOTS}")
    return names


def _strobe(value: object) -> float | str:
    if isinstance(value, str) and value.strip().isidentifier():
        return value.strip()
    return Quantity(units.TIME, SPAN).parse(value)


class XY(Section):
    """This plots one channel against another, within the `window`."""

    x: str = Key(..., "The channel across.")
    y: str = Key(..., "The channel up.")
    strobe: Annotated[float | str, PlainValidator(_strobe, float | str)] | None = Key(
        None,
        "Draw one point a period: a time, an input with a sine, `road`, or a parameter in s, Hz or rad/s.",
    )
    wrap: Flag | None = Key(None, "Whether angles are kept within ±180°. Default: with `strobe`.")


def _xy(value: object) -> tuple[XY, ...]:
    if len(plots := [value] if isinstance(value, dict) else as_list(value)) > MOST_PLOTS:
        raise refusal(f"it lists {len(plots)} plots", f"List up to {MOST_PLOTS}")
    return tuple(each(enumerate(plots), lambda _, plot: XY.parse(plot)).values())


class Figures(Section):
    """These keys choose what `run`, `compare` and `explore` show. None of them changes a run."""

    spectra: Annotated[tuple[str, ...], PlainValidator(_channels, list[str])] = Key(
        (), "Channels whose spectra are plotted.", Trait.RESULTS
    )
    xy: Annotated[tuple[XY, ...], PlainValidator(_xy, list[XY])] = Key(
        (), "Plots of one channel against another. In a sweep, strobed ones make a bifurcation diagram."
    )
    ride: Flag | None = Key(
        None,
        "Whether a car's figure has its tire loads and dampers. Default: on a rough road, or with hardware.",
    )
    damper_split: Annotated[float, Quantity(units.SHAFT_VELOCITY, Range(1e-3, 10))] = Key(
        0.025, "Between a damper's low and high speeds."
    )
