"""This module writes CSV, JSON and Parquet, whole or a page at a time. Every float reads back bit for bit."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, BinaryIO

import numpy as np
import pydantic_core
from numpy.typing import NDArray

from jounce.display import Column

# A table, or a call that gives it in pages of rows, for one that is too long to hold. There is at least one page.
Table = Sequence[Column] | Callable[[], Iterable[Sequence[Column]]]

# How many cells are turned into text at a time, which bounds the memory that writing takes.
CHUNK_CELLS = 50_000

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")
# Spreadsheets in many countries also split at semicolons and tabs.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


def to_json(obj: object, *, indent: int | None = 2) -> bytes:
    """Return strict JSON in UTF-8: NaN and infinity become null. NumPy's scalars and arrays are understood."""
    encode = partial(pydantic_core.to_json, indent=indent, inf_nan_mode="null", fallback=_from_numpy)
    try:
        return encode(obj)
    except pydantic_core.PydanticSerializationError:
        # A file name or an argument that was not UTF-8 is rare enough to look for only now.
        return encode(_encodable(obj))


def write_json(summary: Mapping[str, Any], table: Table, stream: BinaryIO) -> None:
    """Write the summary with two more keys, `units` and `data`. Each column takes one line."""
    head = {key: value for key, value in summary.items() if key not in ("units", "data")}
    headings = [(column.name, column.unit) for column in next(_pages(table))]
    head["units"] = dict(headings)
    stream.write(to_json(head).removesuffix(b"\n}") + b',\n  "data": {')
    for index, (name, _) in enumerate(headings):
        stream.write(b"%s\n    %s: [" % (b"," if index else b"", to_json(name)))
        columns = (page[index].values for page in _pages(table))
        parts = (values[rows] for values in columns for rows in _chunks(len(values), CHUNK_CELLS))
        for number, part in enumerate(parts):
            stream.write(b"," if number else b"")
            stream.write(to_json(part.tolist(), indent=None)[1:-1])
        stream.write(b"]")
    stream.write(b"\n  }\n}\n")


def write_parquet(table: Table, stream: BinaryIO) -> None:
    """Write a row group for each page, with the names that the columns have in CSV. NaN is null."""
    import pyarrow as pa
    from pyarrow import parquet

    def array(values: NDArray[Any]) -> Any:
        if values.dtype.kind in "fiub":
            return pa.array(values, mask=np.isnan(values))
        items = values.tolist()
        kinds = set(map(type, items)) - {type(None)}
        if kinds and all(issubclass(kind, int | float | np.number) for kind in kinds):
            return pa.array(items, from_pandas=True)
        texts = {item: None if item is None else _encodable(str(item)) for item in set(items)}
        return pa.array([texts[item] for item in items], pa.string())

    pages = (
        pa.table([array(column.values) for column in page], [_encodable(_heading(column)) for column in page])
        for page in _pages(table)
    )
    first = next(pages)
    with parquet.ParquetWriter(stream, first.schema) as writer:
        for page in itertools.chain([first], pages):
            writer.write_table(page)


def write_csv(table: Table, stream: BinaryIO) -> None:
    """Write one header row of `name [unit]`, then the data. NaN is an empty cell."""
    for number, page in enumerate(_pages(table)):
        if len(lengths := {len(column.values) for column in page}) > 1:
            raise ValueError(f"The columns of a table differ in length: {sorted(lengths)}")
        if not number:
            stream.write(b",".join(_text_cell(_heading(column)) for column in page) + b"\n")
        _write_rows(page, max(lengths, default=0), stream)


def _pages(table: Table) -> Iterator[Sequence[Column]]:
    return iter(table() if callable(table) else [table])


def _heading(column: Column) -> str:
    return column.name if column.unit is None else f"{column.name} [{column.unit}]"


def _write_rows(columns: Sequence[Column], count: int, stream: BinaryIO) -> None:
    # The usual table is formatted a block at a time, without an object for each cell.
    all_floats = len(columns) > 1 and all(column.values.dtype.kind == "f" for column in columns)
    for rows in _chunks(count, 1 + CHUNK_CELLS // max(len(columns), 1)):
        parts = [column.values[rows] for column in columns]
        if all_floats:
            stream.write(_numbers(np.column_stack(parts))[2:-2].replace(b"],[", b"\n") + b"\n")
        else:
            # A lone empty cell is quoted, or readers would skip its row as a blank line.
            lines = (b",".join(cells) or b'""' for cells in zip(*map(_cells, parts), strict=True))
            stream.write(b"\n".join(lines) + b"\n")


def _chunks(length: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, length, size))


def _numbers(values: NDArray[Any]) -> bytes:
    """Return the array as a JSON list, but with CSV's spelling of the values that are not finite."""
    text = pydantic_core.to_json(values.tolist(), inf_nan_mode="constants")
    return text if np.isfinite(values).all() else text.replace(b"NaN", b"").replace(b"Infinity", b"inf")


def _cells(values: NDArray[Any]) -> list[bytes]:
    if values.dtype.kind in "fiub":
        return _numbers(values)[1:-1].split(b",")
    items = values.tolist()
    # A column of text mostly repeats itself.
    known = {item: _text_cell(item) for item in set(items) if type(item) is str}
    return [known.get(item) or _cell(item) for item in items]


def _cell(value: object) -> bytes:
    if isinstance(value, int | float | np.number):
        return _numbers(np.asarray(value))
    return b"" if value is None else _text_cell(str(value))


def _text_cell(text: str) -> bytes:
    if _FORMULA.match(text):
        text = "'" + text  # The spreadsheets' own mark for "this is text".
    if _NEEDS_QUOTES.search(text):
        text = '"' + text.replace('"', '""') + '"'
    return text.encode(errors="backslashreplace")


def _from_numpy(value: object) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} has no JSON form")


def _encodable(obj: Any) -> Any:
    """Return a copy in which the characters that UTF-8 cannot hold are spelled out."""
    if isinstance(obj, str):
        return obj.encode(errors="backslashreplace").decode()
    if isinstance(obj, Mapping):
        return {_encodable(key): _encodable(value) for key, value in obj.items()}
    if isinstance(obj, list | tuple):
        return [_encodable(item) for item in obj]
    return obj
