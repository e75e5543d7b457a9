"""This module reads the arrays of a MATLAB file as the columns of a table."""

import io
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from jounce.errors import refusal, suggestion
from jounce.readers.tables.blocks import Array
from jounce.readers.text import file_fault
from jounce.units import quoted


def columns_of(path: Path, data: bytes, wanted: object) -> tuple[list[str], Array, str]:
    """Return the names and numbers of the arrays that are as long as the one `wanted`, or else as the longest.

    The text that follows states the file's single values, such as `fs = 1000`.
    """
    from scipy.io import loadmat

    try:
        arrays = dict(_flattened(loadmat(io.BytesIO(data), simplify_cells=True)))
    except Exception as error:  # SciPy lets through whatever a damaged part happens to raise.
        cause = "is of version 7.3" if isinstance(error, NotImplementedError) else "is damaged"
        raise file_fault(path, f"The MATLAB file {cause}", "Save it again with save(FILE, '-v7')") from None
    notes = "\n".join(f"{name} = {array.item()}" for name, array in arrays.items() if array.size == 1)
    # A record has more samples than channels, whichever way round it was saved.
    several = {name: array for name, array in arrays.items() if array.size > 1}
    tables = {name: np.atleast_2d(a if a.shape[0] < a.shape[-1] else a.T) for name, a in several.items()}
    if not tables:
        remedy = "Save vectors, a matrix or a struct; of a table T, table2struct(T, 'ToScalar', true)"
        raise file_fault(path, "The MATLAB file holds no array of numbers", remedy)
    if wanted is not None:
        chosen = {name: table for name, table in tables.items() if f"{name}.".startswith(f"{wanted}.")}
        if not chosen:
            raise refusal(f"The file has no array {quoted(str(wanted))}", suggestion(wanted, tables), "sheet")
        # A matrix or a struct of several arrays is a table by itself. A lone vector only gives the length.
        tables = chosen if sum(map(len, chosen.values())) > 1 else tables
    length = max(table.shape[1] for table in (tables if wanted is None else chosen).values())
    tables = {name: table for name, table in tables.items() if table.shape[1] == length}
    names = [n + f" {i + 1}" * (len(table) > 1) for n, table in tables.items() for i in range(len(table))]
    # The name of a struct that holds every column tells none apart, and may suggest a wrong role.
    if len({name.rpartition(".")[0] for name in names}) == 1:
        names = [name.rpartition(".")[2] for name in names]
    is_one_matrix = len(tables) == 1 and len(names) > 1
    return [""] * len(names) if is_one_matrix else names, np.vstack([*tables.values()], dtype=float), notes


def _flattened(variables: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in variables.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        elif isinstance(value, np.ndarray | float | int) and not name.startswith("__"):
            array = np.asarray(value)
            yield from [(prefix + name, array)] * (array.dtype.kind in "fiu" and array.ndim < 3)
