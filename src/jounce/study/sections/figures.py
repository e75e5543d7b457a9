"""This module defines the `figures` section."""

from __future__ import annotations

from typing import Annotated

from pydantic import PlainValidator

from jounce import units
from jounce.errors import refusal
from jounce.fields import Flag, Key, Quantity, Range, Section, Trait, as_list

MOST_SPECTRA = 8


def _channels(value: object) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(map(str, as_list(value))))
    if len(names) > MOST_SPECTRA:
        raise refusal(f"it lists {len(names)} channels", f"List up to {MOST_SPECTRA}")
    return names


class Figures(Section):
    """These keys choose what `run` and `compare` show. None of them changes a run."""

    spectra: Annotated[tuple[str, ...], PlainValidator(_channels, list[str])] = Key(
        (), "Channels whose spectra are plotted.", Trait.RESULTS
    )
    ride: Flag | None = Key(
        None,
        "Whether a car's figure has its tire loads and dampers. Default: on a rough road, or with hardware.",
    )
    damper_split: Annotated[float, Quantity(units.SHAFT_VELOCITY, Range(1e-3, 10))] = Key(
        0.025, "Between a damper's low and high speeds."
    )
