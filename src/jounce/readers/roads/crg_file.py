"""This module reads the header and the numbers of an OpenCRG file as they are stored."""

import io
import math
import re
from array import array
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jounce.readers.text import file_fault, text_of
from jounce.units import quoted

Grid = NDArray[np.floating]

_BINARY = {"KRBI": ">f4", "KDBI": ">f8"}
_FIELD_WIDTHS = {"LRFI": 10, "LDFI": 20}
_RECORD = 80
_END_OF_HEADER = re.compile(rb"^\$\$\$\$[^\n]*\n", re.MULTILINE)
SETTINGS = ("ROAD_CRG", "ROAD_CRG_OPTS", "ROAD_CRG_MODS")
# The reference library reads a number as far as it makes sense: 2.0+E00 is 2. A decimal comma would be lost so.
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[ED][-+]?\d+)?(?![.,]?\d)")
_DAMAGED = "Export the file again"


@dataclass(frozen=True)
class Header:
    """A header holds each section's settings, as their text and their line, under names in upper case."""

    path: Path
    sections: dict[str, dict[str, tuple[str, int]]]
    encoding: str
    columns: list[tuple[str, str, int]]  # name, unit and line

    def number(self, section: str, key: str, default: float = 0.0, *, positive: bool = False) -> float:
        if key not in self.sections.get(section, ()):
            return default
        text, line = self.sections[section][key]
        value = float(match[0].replace("D", "E")) if (match := _NUMBER.match(text)) else math.nan
        if not (1e-9 if positive else -1e12) < value < 1e12:
            problem = f"{key} is {quoted(text)}, not a usable {'positive ' * positive}number"
            raise file_fault(self.path, problem, "Correct it", line)
        return value

    def mode(self, section: str, key: str, default: int, last: int) -> int:
        if (mode := self.number(section, key, default)) not in range(last + 1):
            line = self.sections[section][key][1]
            raise file_fault(self.path, f"{key} is {mode:g}", f"Give a whole number from 0 to {last}", line)
        return int(mode)


def parse(path: Path, data: bytes) -> tuple[Header, Grid]:
    """Return the header and the grid, which has a row for each cross section and the header's columns."""
    if data.startswith((b"\xef\xbb", b"\xff\xfe", b"\xfe\xff")) or b"\0" in data[:4]:
        data = text_of(path, data, "road file").encode()  # A text file, which an editor may have saved again.
    is_mac = b"\n" not in data
    data = data.replace(b"\r", b"\n") if is_mac else data
    end = _END_OF_HEADER.search(data)
    header = _header(path, data[: end.start() if end else 1 << 20].decode("latin-1"))
    if not (end and header.columns):
        missing = "columns in $KD_DEFINITION" if end else "line of $$$$ to end its header"
        raise file_fault(path, f"This is no whole OpenCRG file: it has no {missing}", _DAMAGED)
    if header.encoding in _BINARY:
        return header, _binary(header, data, end.end(), is_mac)
    return header, _text(header, data, end.end())


def _header(path: Path, text: str) -> Header:
    sections: dict[str, dict[str, tuple[str, int]]] = {}
    section, encoding, columns = "", "KRBI", []
    for number, whole in enumerate(text.upper().split("\n"), 1):
        line = whole.partition("!")[0].strip()
        if whole.startswith("*") or not line:
            continue
        if whole.startswith("$") or (line.startswith("$") and section != "CT"):
            section = line[1:].strip()
            sections.setdefault(section, {})
        elif section == "ROAD_CRG_FILE":
            problem = "This OpenCRG file includes another, which is not followed"
            raise file_fault(path, problem, "Name the file with the data, or export the two as one", number)
        elif section in SETTINGS:
            key, _, value = line.partition("=")
            sections[section][key.strip()] = value.strip(), number
        elif section == "KD_DEFINITION" and line.startswith("D:"):
            name, _, unit = line[2:].partition(",")
            columns.append((" ".join(name.split()), unit.strip(), number))
        elif section == "KD_DEFINITION" and line.startswith("#:"):
            encoding = line[2:].strip()
            if encoding not in _BINARY | _FIELD_WIDTHS:
                remedy = f"Export it as one of {', '.join(_BINARY | _FIELD_WIDTHS)}"
                raise file_fault(path, f"The encoding {quoted(encoding)} is unknown", remedy, number)
    return Header(path, sections, encoding, columns)


def _binary(header: Header, data: bytes, start: int, is_converted: bool) -> Grid:
    width, kind = len(header.columns), np.dtype(_BINARY[header.encoding])
    size, feeds = len(data) - start, data.count(b"\n", start)
    rows, spare = divmod(size, width * kind.itemsize)
    # Whole data end with a row or a record, or else with the line break that an editor added.
    is_whole = min(spare, size % _RECORD) <= len(data[-2:]) - len(data[-2:].rstrip(b"\r\n"))
    # About one byte in 256 is a line feed by chance, and hardly ever after a carriage return.
    is_converted |= feeds == data.count(b"\r\n", start) > (2 if is_whole else 0) and data[start - 2] == 13
    if is_converted or not is_whole:
        cause = "" if is_converted else "cut short, or "
        problem = f"The binary heights are {cause}damaged by a conversion of line endings"
        raise file_fault(header.path, problem, "Copy the file again as binary (in Git, mark *.crg as -text)")
    grid = np.frombuffer(data, kind, rows * width, start).reshape(rows, width)
    # The last record is padded with NaN, which can look like further rows.
    least = max(rows - _RECORD // (width * kind.itemsize), 0)
    while rows > least and np.isnan(grid[rows - 1]).all():
        rows -= 1
    return grid[:rows].astype(kind.newbyteorder("="))


def _text(header: Header, data: bytes, start: int) -> Grid:
    """Read numbers of a fixed width, where a row of heights takes as many lines as it needs."""
    width, field = len(header.columns), _FIELD_WIDTHS[header.encoding]
    lengths = cycle(min(_RECORD, width * field - done) for done in range(0, width * field, _RECORD))
    values, stream = array("d"), io.BytesIO(data)
    stream.seek(start)
    for number, whole in enumerate(stream, data.count(b"\n", 0, start) + 1):
        line = whole.partition(b"!")[0].rstrip(b" \t\r\n\x1a")
        if len(line) > (length := next(lengths) if line else 0):
            problem = f"This line has {len(line)} characters, where the header's columns take {length}"
            raise file_fault(header.path, problem, _DAMAGED, number)
        for at in range(0, length, field):
            try:
                values.append(float(line[at : at + field]))
            except ValueError:
                values.append(_odd_number(header, line, number, at))
    if len(values) % width:
        raise file_fault(header.path, "The last row of heights is cut short", _DAMAGED)
    return np.frombuffer(values).reshape(-1, width)


def _odd_number(header: Header, line: bytes, number: int, at: int) -> float:
    """Read a mark of no height, or an exponent as Fortran or a careless hand writes it."""
    text = line[at : at + (field := _FIELD_WIDTHS[header.encoding])].decode("latin-1").strip()
    try:
        return float(re.sub(r"[-+]E\d*$", "", text.upper().replace("D", "E")) if text[:1] != "*" else "nan")
    except ValueError:
        problem = f"Characters {at + 1} to {at + field} hold {quoted(text)}, not a number"
        remedy = f"In {header.encoding}, each number takes exactly {field} characters"
        raise file_fault(header.path, problem, remedy, number) from None
