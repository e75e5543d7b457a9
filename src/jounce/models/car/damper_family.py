"""This module joins a damper's curves at several clicks into one table, and inverts curves for a spring in series."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.engine.table import LINEAR, Stack, Table
from jounce.errors import ResultWarning, refusal
from jounce.models.car.damper_curve import NOISE, DamperCurve
from jounce.units import FORCE, SHAFT_VELOCITY, show

_CLOSEST = 2.0**-13  # of an axis: closer points would make a table too large
_LEAST_SLOPE = 0.02  # of a curve's mean slope
_ROWS = 24  # of an inverse table, at least


class Family:
    """A family gives the force by velocity and click. It is linear in the click between two settings."""

    def __init__(self, settings: Mapping[float, DamperCurve]) -> None:
        self.settings = dict(sorted(settings.items()))
        self.clicks = np.array(list(self.settings))
        curves = [Curve(*setting.extended()) for setting in self.settings.values()]
        # A curve that ends at rest still needs a slope on its other side.
        reach = max(np.abs(curve.x).max() for curve in curves)
        self.velocity = _merged(np.concatenate([[-reach, reach], *(c.x for c in curves)]))
        self.table = Stack(self.velocity, np.transpose([curve.at(self.velocity) for curve in curves]))

    def place(self, click: Any) -> Any:
        """Return where a click lies among the settings, which are counted from zero."""
        return np.interp(click, self.clicks, np.arange(len(self.clicks)))

    def force(self, velocity: Any, bump: Any, rebound: Any) -> Any:
        return self.table(*np.broadcast_arrays(velocity, self.place(np.where(velocity < 0, bump, rebound))))

    def slope_at_zero(self, bump: Any, rebound: Any) -> Any:
        """Return the mean of the slopes on the two sides of rest."""
        below, above = self.velocity[self.velocity < 0][-1], self.velocity[self.velocity > 0][0]
        return (self.force(below, bump, rebound) / below + self.force(above, bump, rebound) / above) / 2

    @cached_property
    def inverse(self) -> tuple[Table, list[ResultWarning]]:
        """Return the velocity by force and click. It has a row for each setting and whole click, and more if few."""
        first, last = self.clicks[[0, -1]]
        step = 2.0 ** math.floor(math.log2((last - first) / _ROWS))
        between = step * np.arange(math.ceil(first / step), last / step)
        clicks = np.union1d(
            self.clicks, between[np.abs(between[:, None] - self.clicks).min(axis=1) > step / 8]
        )
        rows = [rising(self.velocity, self.force(self.velocity, click, click)) for click in clicks]
        force = _merged(np.concatenate([row for row, _ in rows]))
        # Beyond every row's last point, so that the table goes on as each of them does.
        force = np.concatenate([[1.1 * force[0]], force, [1.1 * force[-1]]])
        velocity = [extended(force, row, self.velocity) for row, _ in rows]
        warnings = [warning for _, own in rows for warning in own][:1]
        return Table((force, clicks), np.transpose(velocity), LINEAR), warnings

    def crossings(self) -> Iterator[ResultWarning]:
        """Warn, for each direction, of the two neighboring settings that most go against the others' order."""
        for side, way in (("bump", -1), ("rebound", 1)):
            speeds, worst = way * self.velocity, (0.0, "")
            sizes = way * self.table.values
            order = np.sign((sizes[speeds > 0, -1] - sizes[speeds > 0, 0]).sum()) or 1
            for (i, a), (j, b) in itertools.pairwise(enumerate(self.settings.values())):
                reach = min(((way * c.velocity).max() for c in (a, b) if c.trends), default=math.inf)
                inside = (speeds > 0) & (speeds <= reach)
                against = np.where(inside, order * (sizes[:, i] - sizes[:, j]), 0.0)
                noise = (NOISE if a.trends or b.trends else 1e-9) * sizes[inside, i].max(initial=0)
                if against[at := against.argmax()] > max(noise, worst[0]):
                    worst = (
                        against[at],
                        (
                            f"The settings {self.clicks[i]:g} and {self.clicks[j]:g} cross: at "
                            f"{show(speeds[at], SHAFT_VELOCITY)} in {side} they give {show(sizes[at, i], FORCE)} and "
                            f"{show(sizes[at, j], FORCE)}, where more clicks are otherwise "
                            f"{'firmer' if order > 0 else 'softer'}. They are used as they are; look for a mix-up."
                        ),
                    )
            if worst[1]:
                yield ResultWarning("damper_settings_cross", worst[1])


def _merged(points: Floats) -> Floats:
    """Return zero and the points, rising. Those that crowd an inner one are moved outward, and may then merge."""
    span, kept = float(np.ptp(points)), [0.0]
    for way in (-1, 1):
        last = 0.0
        for size in np.unique(way * points).tolist():
            if size - last > 1e-9 * span:
                last = max(size, last + _CLOSEST * span)
                kept.append(way * last)
    return np.sort(kept)


def extended(at: Floats, x: Floats, y: Floats) -> Floats:
    """Interpolate linearly, and go on beyond the ends along the last segments."""
    i = np.clip(np.searchsorted(x, at), 1, len(x) - 1)
    return np.asarray(y[i - 1] + (at - x[i - 1]) * (y[i] - y[i - 1]) / (x[i] - x[i - 1]))


def rising(velocity: Floats, force: Floats) -> tuple[Floats, list[ResultWarning]]:
    """Return forces that rise throughout, so that each has one velocity, and warn if that changed them much."""
    if not (least := _LEAST_SLOPE * np.ptp(force) / np.ptp(velocity)):
        raise refusal("a damper with no force can have no spring in series", "Remove it", "series_stiffness")
    zero, excess = int(np.flatnonzero(velocity == 0)[0]), force - least * velocity
    bump, rebound = np.minimum.accumulate(excess[zero::-1]), np.maximum.accumulate(excess[zero:])
    result = np.concatenate([bump[:0:-1], rebound]) + least * velocity
    change = np.abs(result - force)
    if change[at := change.argmax()] <= NOISE / 2 * np.abs(force).max():
        return result, []
    message = (
        "With `series_stiffness` the force must rise with the speed, so it is raised where the curve is level or "
        f"falls: by {show(change[at], FORCE)} at {show(velocity[at], SHAFT_VELOCITY)}."
    )
    return result, [ResultWarning("damper_not_monotonic", message)]


def inverse_curve(curve: Curve) -> tuple[Curve, list[ResultWarning]]:
    """Return the velocity by force."""
    force, warnings = rising(curve.x, curve.y)
    points = _merged(force)
    return Curve(points, extended(points, force, curve.x)), warnings
