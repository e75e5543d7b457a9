"""This module gathers the correlations between a tolerance study's normal values into a matrix."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from jounce.arrays import Floats
from jounce.errors import refusal
from jounce.fields import Faults
from jounce.study import Study
from jounce.study.sections.explore import Scatter, Spread

# Rounding the coefficients of a nearly singular matrix may take an eigenvalue this far below zero.
_ROUNDING = 1e-3


def correlation_of(study: Study, vary: Mapping[str, Spread]) -> Floats | None:
    """Gives the correlation between the varied values, in their order, or None if they are independent."""
    normal = {name: spread for name, spread in vary.items() if isinstance(spread, Scatter)}
    places = {study.address(name): index for index, name in enumerate(vary) if name in normal}
    matrix, faults = np.full((len(vary), len(vary)), np.nan), Faults()
    for name, spread in normal.items():
        for other, coefficient in (spread.correlation or {}).items():
            with faults.under("explore", "vary", name, "correlation", other):
                row, column = places[study.address(name)], places.get(study.address(other))
                if column is None or column == row:
                    raise refusal(
                        f"`{other}` is not another value with a `std`", "Vary it so, or remove it here"
                    )
                if abs(matrix[row, column] - coefficient) > 0:
                    raise refusal(f"`{other}` gives this pair another correlation", "Keep one of them")
                matrix[row, column] = matrix[column, row] = coefficient
    faults.check()
    if not (matrix := np.nan_to_num(matrix)).any():
        return None
    np.fill_diagonal(matrix, 1)
    if np.linalg.eigvalsh(matrix)[0] < -_ROUNDING:
        remedy = "A pair that is left out counts as independent: give every pair, or weaker correlations"
        raise refusal("these correlations cannot all hold at once", remedy, "explore", "vary")
    return np.asarray(matrix)
