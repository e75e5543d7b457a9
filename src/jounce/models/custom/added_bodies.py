"""This module draws the bodies that a definition adds to a catalog model, into that model's picture."""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from jounce import units
from jounce.mechanics.evaluation import evaluated
from jounce.mechanics.expressions import Node
from jounce.models.custom.equations import Equations
from jounce.models.shapes import Car, Mount, Point, Schematic, Shape
from jounce.models.variables import Values

# Across a picture whose mount has the size 1.
_WIDTH, _SPRING, _APART = 0.44, 0.42, 0.56
_FIRST_COLOR = 4  # Those before it are the wheels'.


def with_added_bodies(
    equations: Equations, coordinates: Mapping[str, units.Kind], own: Schematic | None, parent: Schematic
) -> Schematic:
    """Add the user's `own` shapes. Without any, a body stands on what an element joins it to, or else has a gauge."""
    mounts, joints = dict(parent.mounts), dict(_joints(equations, coordinates, list(parent.mounts)))
    readouts = (*list(coordinates)[:3], *parent.readouts)
    whole = replace(parent, readouts=readouts, heights=parent.heights and (*parent.heights, *joints))
    if isinstance(parent.spatial, Car) and (coordinates or own):
        note = f"{parent.spatial.note} The Model view shows what was added."
        whole = replace(whole, spatial=replace(parent.spatial, note=note))
    if own:
        return replace(whole, shapes=(*parent.shapes, *own.shapes))
    shapes, places = list(parent.shapes), dict(parent.places)
    levers = {name: {lever for lever in mounts.get(base, Mount()).levers if lever in along.names()}
              for name, (base, along) in joints.items()}  # fmt: skip
    # Bodies that no lever arm tells apart stand side by side.
    counts, seen = Counter(base for name, (base, _) in joints.items() if not levers[name]), Counter[str]()
    for index, (name, (base, along)) in enumerate(joints.items()):
        mount, aside = mounts[base], 0.0
        if not levers[name]:
            aside, seen[base] = _APART * (seen[base] - (counts[base] - 1) / 2), seen[base] + 1
        arms = {lever: f"_{lever}_arm_{index}" for lever in mount.levers}
        places |= {arm: functools.partial(_arm, along, base, lever) for lever, arm in arms.items()}
        foot = Point(*(str(formula).format(**arms) for formula in mount.point)).moved(f"{aside}*{mount.size}")
        seat = foot.moved(up=f"{_SPRING}*{mount.size}")._replace(lift=f"{mount.sign}*{name}")
        width = f"{_WIDTH}*{mount.size}"
        shapes += [Shape("link", mount.held_at, foot)] if mount.held_at else []
        shapes += [
            Shape("spring", foot, seat, size=f"{width}/3"),
            Shape("mass", seat.moved(up=f"{width}/4"), None, name, width, _FIRST_COLOR + index),
        ]
        mounts[name] = Mount(seat.moved(up=f"{width}/2"), mount.size, sign=mount.sign)
    gauged = {name: kind for name, kind in coordinates.items() if name not in joints}
    return replace(whole, shapes=tuple(shapes), places=places, gauged=gauged)


def _joints(
    equations: Equations, coordinates: Mapping[str, units.Kind], bases: Sequence[str]
) -> Iterator[tuple[str, tuple[str, Node]]]:
    """Yield each length that an element joins to a base, or to such a length, with that and the deflection."""
    bases = list(bases)
    waiting = [name for name, kind in coordinates.items() if kind.dimension == units.LENGTH.dimension]
    for base in bases:  # It grows, as one body comes to carry the next.
        for along in (part.along for part in equations.parts if base in part.along.names()):
            for name in [name for name in waiting if name in along.names()]:
                waiting.remove(name)
                bases.append(name)
                yield name, (base, along)


def _arm(along: Node, base: str, lever: str, values: Values) -> float:
    """Return how far from the body's center an element acts: its slope in an angle, over its slope in the height."""
    nudge = 1e-6

    def at(**moved: float) -> float:
        return float(evaluated(along, defaultdict(float, {**values, base: 0.0, lever: 0.0, **moved})))

    with np.errstate(all="ignore"):
        arm = np.divide(at(**{lever: nudge}) - at(), at(**{base: nudge}) - at())
    return float(arm) if np.isfinite(arm) else 0.0
