"""These functions detrend, trim and smooth a road profile, whose points are joined by straight lines."""

from __future__ import annotations

import numpy as np

from jounce.arrays import Floats

_POINTS_PER_PATCH = 16


def detrended(along: Floats, height: Floats) -> Floats:
    """Return the heights less the straight line that best fits them."""
    centered = along - along.mean()
    return np.asarray(height - height.mean() - centered * (centered @ height) / (centered @ centered))


def starting_at(first: float, level: float, along: Floats, height: Floats) -> tuple[Floats, Floats]:
    """Return the points after `first`, led by one there at this level."""
    index = int(np.searchsorted(along, first, "right"))
    return np.append(first, along[index:]), np.append(level, height[index:])


def averaged(along: Floats, height: Floats, patch: float) -> tuple[Floats, Floats]:
    """Return the mean height over a patch centered on each point. The line is level beyond its ends.

    The mean rounds each corner, so corners that are far apart get further points.
    """
    grain = patch / _POINTS_PER_PATCH
    # A margin, so that roundoff does not pick out some of the even steps.
    is_wide = np.diff(along) > 2.01 * grain
    corners = along[np.append(is_wide, False) | np.append(False, is_wide)]
    near = np.arange(-_POINTS_PER_PATCH // 2 - 1, _POINTS_PER_PATCH // 2 + 2)
    added = along[0] + grain * np.unique(np.unique(np.rint((corners - along[0]) / grain))[:, None] + near)
    points = np.union1d(along, added[(added > along[0]) & (added < along[-1])])
    points = points[np.append(np.diff(points) > 1e-6 * grain, True) | (points == along[0])]

    xs = np.concatenate([[along[0] - patch], along, [along[-1] + patch]])
    zs = np.pad(height - height[0], 1, "edge")
    areas = np.append(0.0, np.cumsum(np.diff(xs) * (zs[1:] + zs[:-1]) / 2))

    def area_to(x: Floats) -> Floats:
        index = np.searchsorted(xs, x, "right") - 1
        return np.asarray(areas[index] + (x - xs[index]) * (zs[index] + np.interp(x, xs, zs)) / 2)

    return points, height[0] + (area_to(points + patch / 2) - area_to(points - patch / 2)) / patch
