"""This module reads the fitted values off a minimum, with their intervals."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from jounce.analyses.fit.convergence import Minimum
from jounce.analyses.fit.descent import decomposed, held_by_bounds
from jounce.analyses.fit.intervals import Block, uncertainty
from jounce.analyses.fit.objective import Key, Point, Response
from jounce.analyses.fit.outcome import FittedValue
from jounce.analyses.fit.unknowns import Role
from jounce.arrays import Floats

_ALL_BUT_ALL = 0.9  # of a channel's variance
_CURVES = "time", "residuals"


@dataclass(frozen=True, eq=False)
class Estimates:
    """`unidentifiable` names the values that the data cannot tell apart, in groups."""

    values: tuple[FittedValue, ...]
    correlation: Floats
    unidentifiable: tuple[tuple[str, ...], ...]


def estimates(minimum: Minimum) -> Estimates:
    """Return the free unknowns of a minimum, but for the states of later segments, which come last."""
    point, objective = minimum.point, minimum.point.objective
    columns = [column for column in objective.free if objective.unknowns[column].role is not Role.RESTART]
    if not columns:
        return Estimates((), np.empty((0, 0)), ())
    unknowns, values = [objective.unknowns[column] for column in columns], point.values[columns].tolist()
    count, groups = len(columns), tuple[tuple[int, ...], ...]()
    half_widths, correlation, held = (
        np.full(count, np.nan),
        np.full((count, count), np.nan),
        np.zeros(count, bool),
    )
    if point.misfit < math.inf:
        records = groupby(point.responses, lambda part: part.key[0])
        held = held_by_bounds(point, *point.normal_equations(minimum.weights))
        # A value that is held at zero has no size, and its interval still says how large it may be.
        sizes = np.where(held[:count], np.inf, np.hypot([unknown.scale for unknown in unknowns], values))
        found = uncertainty([_blocks(list(parts), columns, minimum.weights) for _, parts in records], sizes)
        half_widths, correlation, groups = found.half_widths, found.correlation, found.groups
        # With no noise, the solver's error is what is left.
        half_widths = np.hypot(half_widths, minimum.check.shifts[:count])
        if minimum.spread is not None:  # That is a bias, which no longer record would average out.
            half_widths += minimum.spread[columns]
        if _follows_nothing(point):
            half_widths[:] = np.nan
    fitted = []
    for u, value, width, is_held in zip(
        unknowns, values, half_widths.tolist(), held.tolist()[:count], strict=True
    ):
        ends = (None, None) if math.isnan(width) else (u.within(value - width), u.within(value + width))
        is_set = u.record is not None and u.address[0] != "measured"
        address = ("measured", str(u.record), "set", ".".join(map(str, u.address))) if is_set else u.address
        fitted.append(
            FittedValue(u.name, address, u.kind, u.record, u.start, (u.low, u.high), value, is_held, *ends)
        )
    return Estimates(
        tuple(fitted), correlation, tuple(tuple(unknowns[i].name for i in group) for group in groups)
    )


def _follows_nothing(point: Point) -> bool:
    """Tell whether the model misses all but all of every channel, and not for noise. Then no value means anything."""
    return all(
        not point.is_noise[key]
        and point.errors[key] ** 2 > _ALL_BUT_ALL * np.concatenate([part.measured for part in parts]).var()
        for key, parts in point.by_channel.items()
    )


def _blocks(responses: Sequence[Response], columns: list[int], weights: Mapping[Key, float]) -> list[Block]:
    """Return a block for each channel of a record, without what its segments' own states could do as well."""
    jacobians, places = dict[Key, list[Floats]](), {column: place for place, column in enumerate(columns)}
    for _, group in groupby(responses, lambda part: part.stretch.segment):
        parts = [(part, weights[part.key], [c not in places for c in part.columns]) for part in group]
        own = []
        for part, weight, _ in parts:
            own.append(rows := np.zeros((len(columns), len(part.time)), part.slopes.dtype))
            for column, slopes in zip(part.columns, part.slopes, strict=True):
                if column in places:
                    np.multiply(slopes, weight, out=rows[places[column]])
            jacobians.setdefault(part.key, []).append(rows)
        if any(parts[0][2]):
            states = [weight * part.slopes[is_state] for part, weight, is_state in parts]
            norms, squares, directions = decomposed(np.asarray(sum(rows @ rows.T for rows in states)))
            bases = [(directions / np.sqrt(squares)).T / norms @ rows for rows in states]
            shared = sum(rows @ basis.T for rows, basis in zip(own, bases, strict=True))
            for rows, basis in zip(own, bases, strict=True):
                rows -= shared @ basis
    blocks = []
    for key, pieces in jacobians.items():
        time, residuals = (
            np.concatenate([getattr(p, n) for p in responses if p.key == key]) for n in _CURVES
        )
        blocks.append(
            Block(time, weights[key] * residuals, (np.hstack(pieces) if pieces[1:] else pieces[0]).T)
        )
    return blocks
