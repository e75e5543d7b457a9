"""This module reads a road profile in UMTRI's ERD format, with its numbers as text."""

import re
from array import array
from pathlib import Path

import numpy as np

from jounce.readers.roads.columns import SIDES, by_track, role_of, sides_among
from jounce.readers.roads.profile import Profile, profile_of
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.headings import Heading, heading
from jounce.readers.tables.layout import Layout
from jounce.readers.tables.roles import Columns, Units, by_role, fits, named_columns, only
from jounce.readers.tables.table import Table
from jounce.readers.text import file_fault
from jounce.units import LENGTH, quoted

_TEXT = 5
_OTHER_STORAGE = dict.fromkeys((0.0, 1, 10, 11), "binary numbers") | {15: "one whole channel after another"}
_END = re.compile(r"^END[ \t]*$", re.MULTILINE | re.IGNORECASE)
_FORTRAN_FIELD = re.compile(r"\(\d*\(?[FEGD]([1-9]\d?)\.(\d\d?)\)?\)", re.IGNORECASE)
_BLOCK, _ROW = re.compile(r"(?:.*\n?){1,9999}"), re.compile(r"^[ \t,]*[^\s,].*", re.MULTILINE)
_LONGEST_HEADER = 1 << 18
_MOST_CHANNELS, _LONGEST_NAME = 10_000, 32


def read_erd(path: Path, text: str, columns: Columns | None, units: Units | None) -> Profile:
    """Read a profile. `columns` names one channel, or the left and the right one, and `units` is as for a table."""
    end = _END.search(text, 0, _LONGEST_HEADER)
    lines = [line for line in text[: end.start() if end else 0].split("\n") if line.strip()]
    if not end or len(lines) < 2 or not lines[0].strip().upper().startswith("ERDFILE"):
        problem = "This is no whole ERD file: its header must run from ERDFILEV2.00 to END"
        raise file_fault(path, problem, "Export it again")
    width, count, step = _sizes(path, lines[1])
    keywords = _keywords(lines[2:])
    samples = _samples(path, text, end.end(), width, count, keywords.get("FORMAT", ""))
    samples *= _numbers_of(path, keywords, "GAIN", width)
    samples += _numbers_of(path, keywords, "OFFSET", width)
    along = _numbers_of(path, keywords, "XSTART", 1)[0] + np.arange(len(samples)) * step
    axis = Heading(f"steps of {step:g}", (), keywords.get("XUNITS", "").strip())
    headings = (*_channels(keywords, width), axis)
    spans = ((end.end() + 1, len(text)),)
    layout = Layout(headings, tuple(range(width + 1)), spans=spans, unit_keyword="XUNITS or UNITSNAM")
    table = Table(str(path), text, layout, "ERD", np.vstack([samples.T, along]))
    return profile_of(table, [index + 1 for index in (width, *_tracks(table, columns))], units, None)


def _sizes(path: Path, line: str) -> tuple[int, int, float]:
    """Return the number of channels, that of samples (negative if it is not stated), and the step."""
    sizes = fortran_numbers(line)
    width, count, _, _, storage, step = sizes[:6] if len(sizes) in (6, 7) else [0.0] * 6
    if not (width in range(1, _MOST_CHANNELS) and count.is_integer() and 1e-12 < step < 1e12):
        remedy = "It must give the channels, samples, records, bytes, storage and step: 2, 400, -1, 1, 5, 0.025, -1"
        raise file_fault(path, f"The header's second line, {quoted(line.strip())}, is not understood", remedy)
    if storage != _TEXT:
        kind = _OTHER_STORAGE.get(storage, "an unknown form")
        problem = f"This ERD file is stored as {kind} (KEYNUM {storage:g}), which cannot be read"
        raise file_fault(path, problem, "Export it as text ERD (KEYNUM 5) or as CSV")
    return int(width), int(count), step


def _keywords(lines: list[str]) -> dict[str, str]:
    """Return the text after each eight-character keyword. `&n` continues the line before it, from its column n."""
    keywords, key = dict[str, str](), ""
    for line in lines:
        if continued := re.match(r"&(\d{0,4})", line):
            keywords[key] = keywords.get(key, "").ljust(int(continued[1] or 0) - 8) + line[8:]
        else:
            key = line.expandtabs(8)[:8].strip().upper()
            keywords[key] = line.expandtabs(8)[8:]
    return keywords


def _channels(keywords: dict[str, str], width: int) -> list[Heading]:
    def cut(key: str, size: int) -> list[str]:
        text = keywords.get(key, "")
        if len(words := text.split()) == width:
            return [word[:_LONGEST_NAME] for word in words]
        return [text[index * size : (index + 1) * size].strip() for index in range(width)]

    named = zip(cut("SHORTNAM", 8), cut("LONGNAME", _LONGEST_NAME), cut("UNITSNAM", 8), strict=True)
    return [Heading(short or long, heading(short).words + heading(long).words, u) for short, long, u in named]


def _tracks(table: Table, columns: Columns | None) -> list[int]:
    """Return the channel of the height, or those of the left and the right track."""
    named = by_role(columns, "columns", ("height", *SIDES), ["height"], list(SIDES))
    if given := named_columns(table, by_track(named, "columns")):
        return [given[role] for role in sorted(given)]
    channels = table.layout.headings[:-1]
    found = [i for i, h in enumerate(channels) if role_of(h)[1] in ("height", "") and fits(h, LENGTH)]
    found = found or list(range(len(channels)))
    found = list(sides_among(channels, found).values()) or found
    remedy = "Set `columns` to one of them, or to `{left: 1, right: 2}`"
    return found if len(found) == 2 else [only(table, "the road", found, remedy)]


def _numbers_of(path: Path, keywords: dict[str, str], key: str, width: int) -> list[float]:
    values = fortran_numbers(keywords[key]) if key in keywords else [float(key == "GAIN")] * width
    if len(values) != width:
        raise file_fault(path, f"{key} does not hold {width} number{'s' * (width > 1)}", "Correct it")
    return values


def fortran_numbers(text: str) -> list[float]:
    """Return the numbers in a line, or none at all if anything else stands there."""
    try:
        values = list(map(float, text.replace(",", " ").upper().replace("D", "E").split()))
    except ValueError:
        return []
    return values if sum(map(abs, values)) < 1e15 else []


def _row(text: str, field: str) -> list[float]:
    """Return the numbers in text that has no empty cell. Those of a fixed width, `field`, may touch."""
    numbers = [] if re.search(r",\s*,\s*[^\s,]", text) else fortran_numbers(text)
    return (
        fortran_numbers(" ".join(re.findall(f".{{1,{field}}}", text))) if field and not numbers else numbers
    )


def _samples(path: Path, text: str, start: int, width: int, count: int, layout: str) -> Array:
    field, head = _FORTRAN_FIELD.fullmatch(layout.replace(" ", "")), text[start : start + _LONGEST_HEADER]
    first = head.strip().partition("\n")[0]
    if re.search(r"\d,\d", first) and "." not in head and len(first.replace(",", " ").split()) > width:
        raise file_fault(path, "The numbers seem to have decimal commas", "Save them with decimal points")
    if field and int(field[2]) and "." not in head:
        raise file_fault(path, "FORMAT implies decimal points that the numbers lack", "Export it with them")
    values = array("d")
    for block in _BLOCK.finditer(text, start):
        # A block that is not plain numbers is read again line by line.
        numbers = _row(block[0], "")
        values.extend(numbers)
        for row in () if numbers else _ROW.finditer(text, *block.span()):
            if not (numbers := _row(row[0], field[1] if field else "")):
                problem = f"{quoted(row[0].strip())} is not a row of numbers"
                line = text.count("\n", 0, row.end()) + 1
                raise file_fault(path, problem, "Correct it, or fill the missing value", line)
            values.extend(numbers)
    if len(values) % width or len(values) < 2 * width or (count > 0 and len(values) != count * width):
        wanted = f"{count} samples" if count > 1 else "two or more whole samples"
        problem = f"The file holds {len(values)} numbers, where its header calls for {wanted} of {width}"
        raise file_fault(path, problem, "Look for a missing value, or export it again")
    return np.frombuffer(values).reshape(-1, width)
