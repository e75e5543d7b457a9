"""Sweeps and searches describe their designs in these same words."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from jounce.display import Text
from jounce.linear.expected.ride import ACCURACY
from jounce.measures.ride import EXPECTED
from jounce.report import common
from jounce.report.names import value_name
from jounce.study import Study
from jounce.sweep.designs import Designs


def linear_accuracy(metrics: Iterable[str]) -> Text:
    """Say how accurate metrics are that need no run in time."""
    how = f"within {100 * ACCURACY:g} %" if any(name in EXPECTED for name in metrics) else "exact to roundoff"
    return Text(f"Accuracy: {how}, for small motions about each design's equilibrium.")


def listed(study: Study, typed: dict[str, Any]) -> str:
    """Describe a case: each value by its name, as it was typed."""
    texts = {key: value if isinstance(value, str) else json.dumps(value) for key, value in typed.items()}
    changes = (f"{value_name(study.setup.model, key)}: {text[:200]}" for key, text in texts.items())
    return ", ".join(changes) or "the study as it is"


def bands(designs: Designs, in_time: bool) -> list[str]:
    """Return the bands of generated roads for a subtitle. Only metrics in time use the road."""
    return common.bands(*(study.setup for study in designs.representatives)) if in_time else []


def notes(designs: Designs, in_time: bool) -> list[str]:
    """Return the notes that hold for every design, and the bands of generated roads in any event."""
    setups = [study.setup for study in designs.representatives]
    is_road_varied = any(at[0] == "road" and at != ("road", "speed") for at, _ in designs.places)
    tells_road = in_time and not is_road_varied
    each = [common.notes(s) if tells_road else common.damper_notes(s) for s in setups]
    shared = [note for note in each[0] if all(note in own for own in each)]
    return [*shared, *(f"Generated {words}." for words in bands(designs, in_time and is_road_varied))]


def further_bands(designs: Designs, in_time: bool) -> list[Text]:
    """Return the designs' road bands for a report, whose definition gives only the study's own road."""
    found = bands(designs, in_time)
    return [] if found == common.bands(designs.study.setup) else [Text(f"Generated {w}.") for w in found]
