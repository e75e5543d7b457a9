"""A contour is drawn as an ordinary curve, broken where it has several pieces."""

from __future__ import annotations

import numpy as np

from jounce.arrays import Floats


def contour(x: Floats, y: Floats, z: Floats, level: float) -> tuple[Floats, Floats]:
    """Return the points at which `z` has this level. `x` and `y` are its grid's axes, or its points' coordinates."""
    from contourpy import contour_generator

    generator = contour_generator(x, y, np.ma.masked_invalid(z), line_type="Separate")
    lines = [np.vstack([line, [np.nan] * 2]) for line in map(np.asarray, generator.lines(level))]
    points = np.vstack([np.empty((0, 2)), *lines])[:-1]
    return points[:, 0], points[:, 1]
