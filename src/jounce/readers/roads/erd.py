"""A road profile in UMTRI's ERD format, with its numbers as text."""

from __future__ import annotations

import re
from pathlib import Path

import numpy as np

from jounce.errors import refusal
from jounce.readers.roads.columns import ALONG, by_track, require_unit, role_of, sides_among
from jounce.readers.roads.profile import Profile, profile_of
from jounce.readers.tables.blocks import Array
from jounce.readers.tables.headings import Heading, heading
from jounce.readers.tables.layout import Layout
from jounce.readers.tables.roles import Columns, Units, fits, measures, named_columns, only
from jounce.readers.tables.table import Table
from jounce.readers.text import file_fault
from jounce.units import LENGTH, TIME, quoted

_TEXT = 5
_OTHER_STORAGE = dict.fromkeys((0.0, 1, 10, 11), "binary numbers") | {15: "one whole channel after another"}
_END = re.compile(r"^END[ \t]*$", re.MULTILINE | re.IGNORECASE)
_FORTRAN_FIELD = re.compile(r"\(\d*\(?[FEGD]([1-9]\d?)\.(\d\d?)\)?\)", re.IGNORECASE)
_BLOCK = _LONGEST_HEADER = 1 << 18
_MOST_CHANNELS, _LONGEST_NAME = 10_000, 32


def read_erd(path: Path, text: str, columns: Columns | None, units: Units | None) -> Profile:
    """`columns` names one channel, or the left and the right one. `units` is as for a table."""
    end = _END.search(text, 0, _LONGEST_HEADER)
    lines = [line for line in text[: end.start() if end else 0].split("\n") if line.strip()]
    if not end or len(lines) < 2 or not lines[0].strip().upper().startswith("ERDFILE"):
        problem = "This is no whole ERD file: its header must run from ERDFILEV2.00 to END"
        raise file_fault(path, problem, "Export it again")
    width, count, step = _sizes(path, lines[1])
    keywords = _keywords(lines[2:])
    samples = _samples(path, text, end.end(), width, count, keywords.get("FORMAT", ""))
    samples *= _numbers_of(path, keywords, "GAIN", width, 1)
    samples += _numbers_of(path, keywords, "OFFSET", width)
    along = _numbers_of(path, keywords, "XSTART", 1) + np.arange(len(samples)) * step

    given, stated = by_track(units, "units"), keywords.get("XUNITS", "").strip()
    unit = given.get(ALONG) or given.get("distance") or given.get("time")
    axis = "time" if "time" in given or measures(unit or stated, TIME) else "distance"
    require_unit(path, unit or stated, "XUNITS")
    headings = (*_channels(keywords, width), Heading(f"steps of {step:g}", (), stated))
    layout = Layout(headings, tuple(range(width + 1)), spans=((end.end() + 1, len(text)),))
    table = Table(str(path), text, layout, "ERD", np.vstack([samples.T, along]))
    chosen = _chosen(table, by_track(columns, "columns"))
    for role, index in chosen.items():
        require_unit(path, headings[index].unit or given.get(role) or given.get("height"), "UNITSNAM")
    return profile_of(table, {role: i + 1 for role, i in {axis: width, **chosen}.items()}, units, None)


def _sizes(path: Path, line: str) -> tuple[int, int, float]:
    """The number of channels, that of samples (negative if it is not stated), and the step."""
    try:
        cells = line.replace(",", " ").upper().replace("D", "E").split()
        width, count, _, _, storage, step = map(float, cells[:6])
        is_sound = width in range(1, _MOST_CHANNELS) and count.is_integer() and 1e-12 < step < 1e12
    except ValueError:
        is_sound = False
    if not is_sound or len(cells) > 7:
        remedy = "It must give the channels, samples, records, bytes, storage and step: 2, 400, -1, 1, 5, 0.025, -1"
        raise file_fault(path, f"The header's second line, {quoted(line.strip())}, is not understood", remedy)
    if storage != _TEXT:
        kind = _OTHER_STORAGE.get(storage, "an unknown form")
        problem = f"This ERD file is stored as {kind} (KEYNUM {storage:g}), which cannot be read"
        raise file_fault(path, problem, "Export it as text ERD (KEYNUM 5) or as CSV")
    return int(width), int(count), step


def _keywords(lines: list[str]) -> dict[str, str]:
    """A keyword takes eight characters. `&n` continues the line before it, from its column n."""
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


def _chosen(table: Table, named: dict[str, str]) -> dict[str, int]:
    """By role: the height, or left and right."""
    if named.keys() == {ALONG, "height"}:
        named = {"left": named[ALONG], "right": named["height"]}
    if named.keys() - {"height", "left", "right"}:
        remedy = "Name one channel, or the left and the right one"
        raise refusal("An ERD file gives its distance in its header", remedy, "columns")
    if named:
        return named_columns(table, named)
    channels = table.layout.headings[:-1]
    found = [i for i, h in enumerate(channels) if role_of(h)[1] in ("height", "") and fits(h, LENGTH)]
    found = found or list(range(len(channels)))
    pair = dict(zip(("left", "right"), found, strict=True)) if len(found) == 2 else {}
    remedy = "Set `columns` to one of them, or to `{left: 1, right: 2}`"
    return sides_among(channels, found) or pair or {"height": only(table, "the road", found, remedy)}


def _numbers_of(path: Path, keywords: dict[str, str], key: str, width: int, default: float = 0) -> Array:
    values = _numbers(keywords[key]) if key in keywords else np.full(width, float(default))
    if values is None or len(values) != width:
        raise file_fault(path, f"{key} does not hold {width} number{'s' * (width > 1)}", "Correct it")
    return values


def _numbers(text: str) -> Array | None:
    try:
        values = np.array(text.replace(",", " ").upper().replace("D", "E").split(), float)
    except ValueError:
        return None
    return values if (np.abs(values) < 1e15).all() else None


def _samples(path: Path, text: str, start: int, width: int, count: int, layout: str) -> Array:
    field, head = _FORTRAN_FIELD.fullmatch(layout.replace(" ", "")), text[start : start + _BLOCK]
    first = head.strip().partition("\n")[0]
    if re.search(r"\d,\d", first) and "." not in head and len(first.replace(",", " ").split()) > width:
        raise file_fault(path, "The numbers seem to have decimal commas", "Save them with decimal points")
    if field and int(field[2]) and "." not in head:
        raise file_fault(path, "FORMAT implies decimal points that the numbers lack", "Export it with them")
    parts = [np.empty(0)]
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        values = _numbers(text[start:end])
        if values is None or re.search(r",[ \t]*,", text[start:end]):
            values = _line_by_line(path, text, start, end, int(field[1]) if field else 0)
        parts.append(values)
        start = end
    values = np.concatenate(parts)
    if len(values) % width or len(values) < 2 * width or (count > 0 and len(values) != count * width):
        wanted = f"{count} samples" if count > 1 else "two or more whole samples"
        problem = f"The file holds {len(values)} numbers, where its header calls for {wanted} of {width}"
        raise file_fault(path, problem, "Look for a missing value, or export it again")
    return values.reshape(-1, width)


def _line_by_line(path: Path, text: str, start: int, end: int, field: int) -> Array:
    """Numbers of a fixed width may touch."""
    parts = []
    for index, line in enumerate(text[start:end].split("\n")):
        values = None if re.search(r",\s*,\s*[^\s,]", line) else _numbers(line)
        if values is None and field:
            values = _numbers(" ".join(line[at : at + field] for at in range(0, len(line), field)))
        if values is None:
            number = text.count("\n", 0, start) + index + 1
            problem = f"{quoted(line.strip())} is not a row of numbers"
            raise file_fault(path, problem, "Correct it, or fill the missing value", number)
        parts.append(values)
    return np.concatenate(parts)
