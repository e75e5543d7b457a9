"""This module integrates over frequency, in panels that shrink toward each pole, so that no resonance is missed.

A Gauss rule converges as fast as the nearest pole is far. So the panels follow from the poles alone, and are the
same for every channel.
"""

from __future__ import annotations

import numpy as np

from jounce.arrays import Complex, Floats, Rows

# Half of the 15-point Kronrod rule: each node, its weight, and its weight in the 7-point Gauss rule.
_HALF = np.array(
    [
        (0.991455371120812639, 0.022935322010529225, 0.0),
        (0.949107912342758525, 0.063092092629978553, 0.129484966168869693),
        (0.864864423359769073, 0.104790010322250184, 0.0),
        (0.741531185599394440, 0.140653259715525919, 0.279705391489276668),
        (0.586087235467691130, 0.169004726639267903, 0.0),
        (0.405845151377397167, 0.190350578064785410, 0.381830050505118945),
        (0.207784955007898468, 0.204432940075298892, 0.0),
        (0.0, 0.209482141084727828, 0.417959183673469388),
    ]
)
NODES, KRONROD, GAUSS = np.concatenate([_HALF * [-1, 1, 1], _HALF[-2::-1]]).T
# A pole's distances from a panel's two ends must add up to this many widths.
_CLEAR = 1.5
# A panel spans at most so many radians of the ripple that a delay makes,
_RIPPLE = 10.0
# unless that would take more panels than about this.
_MOST_FOR_RIPPLE = 4096


def panels(edges: Floats, poles: Complex, ripple: float) -> tuple[Rows, Floats, Floats]:
    """Return each panel's design, and its two ends in rad/s. They rise by design and then by frequency.

    `poles` is by design, and may hold NaN; none lies on the imaginary axis. `ripple` is the longest delay.
    """
    # The road's own spectrum has a pole at zero.
    places = np.pad(abs(poles.imag) + 1j * poles.real, ((0, 0), (0, 1)))
    widest = max(_RIPPLE / ripple, edges[-1] / _MOST_FOR_RIPPLE) if ripple else np.inf
    design = np.repeat(np.arange(len(poles)), len(edges) - 1)
    low, high = np.tile(edges[:-1], len(poles)), np.tile(edges[1:], len(poles))
    done = []
    while len(design):
        near, width = places[design], high - low
        distances = abs(near - low[:, None]) + abs(near - high[:, None])
        is_split = (distances < _CLEAR * width[:, None]).any(axis=1) | (width > widest)
        done.append((design[~is_split], low[~is_split], high[~is_split]))
        design, low, high = design[is_split], low[is_split], high[is_split]
        middle = np.where(
            high - low > widest, np.maximum(np.sqrt(low * high), high - widest), np.sqrt(low * high)
        )
        middle = np.where(high - low > 8 * widest, (low + high) / 2, middle)
        design, low, high = np.tile(design, 2), np.append(low, middle), np.append(middle, high)
    design, low, high = map(np.concatenate, zip(*done, strict=True))
    order = np.lexsort((low, design))
    return design[order], low[order], high[order]
