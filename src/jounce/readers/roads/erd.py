"""A road profile in UMTRI's ERD format, with its numbers as text."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path

import numpy as np

from jounce.errors import InputError, refusal, suggestion
from jounce.readers.roads.columns import ALONG, by_track, role_of, sides_among, stated_size
from jounce.readers.roads.profile import Profile, check_no_data_marks
from jounce.readers.tables.headings import Heading, heading
from jounce.readers.tables.roles import Columns, Units, measures, scaled
from jounce.readers.tables.table import Array
from jounce.readers.text import file_fault
from jounce.units import LENGTH, TIME, quoted

_TEXT = 5
_OTHER_STORAGE = {0: "binary integers", 1: "binary floats", 10: "binary integers", 11: "binary floats"}
_OTHER_STORAGE[15] = "text, one whole channel after another"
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
    channels = _channels(keywords, width)
    chosen, given = _chosen(path, channels, columns), by_track(units, "units")
    samples = _samples(path, text, end.end(), width, count, keywords.get("FORMAT", ""))

    stated = keywords.get("XUNITS", "").strip()
    unit = given.get(ALONG) or given.get("distance") or given.get("time")
    is_time = "time" in given or measures(unit or stated, TIME)
    size = stated_size(path, "time" if is_time else "distance", stated, unit, "XUNITS")
    (start,) = _per_channel(path, keywords, "XSTART", 1, 0.0)
    along = scaled(start + np.arange(len(samples)) * step, size)
    if not (np.diff(along) > 0).all():
        raise file_fault(path, "The step is too small beside XSTART", "Correct one of them")

    gains, offsets = (
        _per_channel(path, keywords, *key) for key in (("GAIN", width, 1.0), ("OFFSET", width, 0.0))
    )
    tracks, sources = [], []
    for role, index in chosen.items():
        channel, own = channels[index], given.get(role) or given.get("height")
        size = stated_size(path, "height", channel.unit, own, "UNITSNAM")
        check_no_data_marks(samples[:, index], size, partial(_fault_in_sample, path))
        tracks.append(scaled(samples[:, index] * gains[index] + offsets[index], size))
        sources.append(f"{role} in {own or channel.unit} from {_name(channels, index)}")
    sources.append(f"{step:g} {unit or stated} apart")
    description = f"Read {len(along)} points from {path.name} (ERD): {', '.join(sources)}."
    return Profile("time" if is_time else "distance", along, tuple(tracks), description)


def _fault_in_sample(path: Path, problem: str, remedy: str, row: int) -> InputError:
    return file_fault(path, f"{problem}, in sample {row + 1}", remedy)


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
        kind = _OTHER_STORAGE.get(int(storage) if storage.is_integer() else -1, "an unknown form")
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
            line = line.expandtabs(8)
            key = line[:8].strip().upper()
            keywords[key] = line[8:]
    return keywords


def _channels(keywords: dict[str, str], width: int) -> list[Heading]:
    def cut(key: str, size: int) -> list[str]:
        text = keywords.get(key, "")
        if len(words := text.split()) == width:
            return [word[:_LONGEST_NAME] for word in words]
        return [text[index * size : (index + 1) * size].strip() for index in range(width)]

    named = zip(cut("SHORTNAM", 8), cut("LONGNAME", _LONGEST_NAME), cut("UNITSNAM", 8), strict=True)
    return [
        Heading(short or long, heading(short).words + heading(long).words, unit)
        for short, long, unit in named
    ]


def _name(channels: list[Heading], index: int) -> str:
    return f"channel {index + 1}" + (f" ({quoted(channels[index].label)})" if channels[index].label else "")


def _chosen(path: Path, channels: list[Heading], columns: Columns | None) -> dict[str, int]:
    """By role: the height, or left and right."""
    if columns is not None:
        named = by_track(columns, "columns")
        if named.keys() == {ALONG, "height"}:
            named = {"left": named[ALONG], "right": named["height"]}
        if named.keys() - {"height", "left", "right"}:
            remedy = "Name one channel, or the left and the right one"
            raise refusal("An ERD file gives its distance in its header", remedy, "columns")
        if named:
            return {role: _find(channels, named[role]) for role in sorted(named)}
    found = [
        index
        for index, channel in enumerate(channels)
        if role_of(channel)[1] in ("height", "") and (not channel.unit or measures(channel.unit, LENGTH))
    ] or list(range(len(channels)))
    if len(found) == 1:
        return {"height": found[0]}
    if sides := sides_among(channels, found):
        return sides
    if len(found) == 2:
        return dict(zip(("left", "right"), found, strict=True))
    problem = f"It is open which of its {len(found)} channels hold the road"
    raise file_fault(path, problem, "Set `columns` to one of them, or to `{left: 1, right: 2}`")


def _find(channels: list[Heading], name: str) -> int:
    labels = [channel.label for channel in channels]
    for names in (
        [str(index + 1) for index in range(len(labels))],
        [text.lower().rstrip(".") for text in labels],
    ):
        if (wanted := name.strip().lower().rstrip(".")) in names:
            return names.index(wanted)
    remedy = suggestion(name, filter(None, labels)) if any(labels) else f"Count from 1 to {len(labels)}"
    raise refusal(f"There is no channel {quoted(name)}", remedy, "columns")


def _per_channel(path: Path, keywords: dict[str, str], key: str, width: int, default: float) -> Array:
    values = _numbers(keywords[key]) if key in keywords else np.full(width, default)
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
        raise file_fault(
            path, "FORMAT implies decimal points that the numbers lack", "Export them with points"
        )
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
