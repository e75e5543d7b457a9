"""This module reads a YAML or JSON file as plain data, with the line of every key."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from jounce.errors import Address, Fault, InputError
from jounce.readers.text import read_text
from jounce.study.typography import VERBATIM, plainly_typed, whole_characters

ENDINGS = (".yaml", ".yml", ".json")
MAX_BYTES = 64 * 2**20
MAX_DEPTH = 32
MAX_VALUES = 5_000_000

_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_FLOAT = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|[-+]?\.(inf|nan)", re.IGNORECASE)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
# `title: 2024` and `path: 1.10` are text, whatever they look like.
_TEXT_KEYS = ("title", "notes", "name", "path")
# Above this size JSON is read by its own parser, which is far quicker but gives no lines.
_LARGE = 100_000
_VERBATIM = re.compile(VERBATIM, re.VERBOSE | re.MULTILINE)
_LONG_LIST = re.compile(rf"{VERBATIM} | (?<=:[ ]) (?P<numbers>\[[-+.,0-9eE\s]{{5000,}}+\])", _VERBATIM.flags)
# What may stand before a decimal comma: 1, 1 200 or 1.200.
_WHOLE_PART = re.compile(r"[-+−–]?([0-9]{1,100}|[1-9][0-9]{0,2}([.'’\s][0-9]{3})+)")
_TOO_DEEP = Fault(f"values are nested past the limit of {MAX_DEPTH} levels", "Flatten them")
_TOO_MANY = Fault(
    f"the study holds more than the limit of {MAX_VALUES:,} values",
    "Keep a long profile in a file of its own",
)


# Each anchor's value, and how many values that holds.
Anchors = dict[str, tuple[Any, int]]


@dataclass(frozen=True)
class Document:
    """A document is a file's data and lines. Its `faults`, such as a repeated key, did not stop the reading."""

    data: Any
    file: str | None = None
    lines: dict[Address, int] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()

    def line_of(self, address: Address) -> int | None:
        """Return the line of the value, or else of the nearest one that holds it."""
        lines = {_lowered(place): line for place, line in self.lines.items()} | self.lines
        places = (spelled[:n] for n in range(len(address), 0, -1) for spelled in (address, _lowered(address)))
        return next((lines[place] for place in places if place in lines), None)


def _lowered(address: Address) -> Address:
    return tuple(key.lower() if isinstance(key, str) else key for key in address)


def read_document(path: Path, what: str = "study file") -> Document:
    return parse_document(read_text(path, limit=MAX_BYTES, what=what), str(path))


def parse_document(text: str, file: str | None = None) -> Document:
    if len(text) > _LARGE:
        check_count(text, file)
        try:
            return Document(plain(json.loads(text, object_pairs_hook=_without_repeats)), file)
        except InputError as error:
            raise InputError(replace(error.faults[0], file=file)) from None
        except (ValueError, RecursionError):
            pass  # the YAML reader says where
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError
    from ruamel.yaml.reader import ReaderError

    text, lists = _without_long_lists(plainly_typed(whole_characters(text)))
    try:
        return _Builder(YAML(typ="safe", pure=True).parse(text), file, lists).read()
    except InputError:
        raise
    except ReaderError as error:
        problem = f"{text[error.position]!a} is not a printable character"
        line = text.count("\n", 0, error.position) + 1
        raise InputError(Fault(problem, "Retype it, and save the file as UTF-8", (), file, line)) from None
    except (YAMLError, AssertionError, OverflowError, ValueError) as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None) or str(error)
        remedy = (
            "Indent with spaces, put a space after each colon, close brackets and quotes, "
            "quote text that holds ': ', and comment with #"
        )
        fault = Fault(
            f"this is not valid YAML or JSON: {problem}", remedy, (), file, mark.line + 1 if mark else None
        )
        raise InputError(fault) from None


def check_count(text: str, file: str | None = None) -> None:
    """Refuse too many values from the punctuation alone, since parsing them would take minutes and gigabytes."""

    def has_too_many(text: str) -> bool:
        return max(text.count(","), text.count(": ") + text.count("- ")) > MAX_VALUES

    if has_too_many(text) and has_too_many(_VERBATIM.sub("", text)):
        raise InputError(replace(_TOO_MANY, file=file))


def _without_long_lists(text: str) -> tuple[str, Anchors]:
    """Put an alias in place of each long list of numbers, which JSON's parser reads hundreds of times as fast."""
    lists: Anchors = {}

    def lifted(piece: re.Match[str]) -> str:
        typed = piece["numbers"]
        # Commas with and without a space may be decimal ones, which the slow reader looks for.
        if typed and not (re.search(r",\s", typed) and re.search(",[0-9]", typed)):
            with suppress(ValueError):
                numbers, name = json.loads(typed), f"jounce-list-{len(lists)}"
                lists[name] = numbers, 1 + len(numbers)
                return f"*{name}" + "\n" * typed.count("\n") + " "
        return piece[0]

    return _LONG_LIST.sub(lifted, text), lists


def plain(value: Any) -> Any:
    """Return a copy made of dicts, lists and Python scalars alone, within the limits of a study."""
    room = MAX_VALUES

    def copied(value: Any, depth: int) -> Any:
        nonlocal room
        if depth > MAX_DEPTH:
            raise InputError(_TOO_DEEP)
        if isinstance(value, str):
            return whole_characters(value)
        if isinstance(value, int | None) or type(value) is float:
            return value
        is_array, is_list = hasattr(value, "tolist"), isinstance(value, list | tuple | range)
        is_mapping = hasattr(value, "keys") and hasattr(value, "items") and not is_array
        room -= getattr(value, "size", 0) if is_array else len(value) if is_list or is_mapping else 0
        if room < 0:
            raise InputError(_TOO_MANY)
        if is_mapping:
            return {whole_characters(str(key)): copied(item, depth + 1) for key, item in value.items()}
        if is_list:
            return [item if type(item) in (float, int) else copied(item, depth + 1) for item in value]
        if is_array:
            return value.tolist()
        if hasattr(value, "to_dict"):
            return copied(value.to_dict(), depth)
        return str(value) if isinstance(value, Path) else value

    return copied(value, 0)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return mapping


class _Builder:
    """The builder makes values from the parser's events, so that no tag can construct anything."""

    def __init__(self, events: Iterator[Any], file: str | None, anchors: Anchors) -> None:
        self.events, self.file, self.anchors = events, file, anchors
        self.lines: dict[Address, int] = {}
        self.faults: list[Fault] = []
        self.count = 0

    def read(self) -> Document:
        values = []
        for event in self.events:
            if _kind(event) == "DocumentStart" and (value := self._value(next(self.events), ())) is not None:
                values.append(value)
            if len(values) > 1:
                raise self._refusal(
                    event, (), "the file holds more than one document", "Keep one study a file"
                )
        return Document(values[0] if values else None, self.file, self.lines, tuple(self.faults))

    def _refusal(self, event: Any, address: Address, problem: str, remedy: str) -> InputError:
        return InputError(Fault(problem, remedy, address, self.file, event.start_mark.line + 1))

    def _value(self, event: Any, address: Address) -> Any:
        kind, before = _kind(event), self.count
        if len(address) > MAX_DEPTH:
            raise self._refusal(event, (), _TOO_DEEP.problem, _TOO_DEEP.remedy)
        if kind == "Alias":
            if event.anchor not in self.anchors:
                raise self._refusal(
                    event, address, f"*{event.anchor} has no anchor before it", "Define it with &"
                )
            value, size = self.anchors[event.anchor]
        elif event.tag and event.tag != "tag:yaml.org,2002:str":
            raise self._refusal(event, address, f"the tag {event.tag} is not allowed", "Remove it")
        elif kind == "Scalar":
            key = str(address[-1]).lower().rpartition(".")[2] if address else ""
            is_text = event.style or event.tag or (key in _TEXT_KEYS and event.value != "null")
            value, size = whole_characters(event.value) if is_text else _scalar(event.value), 1
        else:
            value, size = self._mapping(address) if kind == "MappingStart" else self._list(address), 1
        self.count += size
        if self.count > MAX_VALUES:
            raise self._refusal(event, (), _TOO_MANY.problem, _TOO_MANY.remedy)
        if kind != "Alias" and event.anchor:
            self.anchors[event.anchor] = value, self.count - before
        return value

    def _list(self, address: Address) -> list[Any]:
        items: list[Any] = []
        previous, split, spaced = None, None, False
        while _kind(event := next(self.events)) != "SequenceEnd":
            if len(items) < 1000:
                self.lines[(*address, len(items))] = event.start_mark.line + 1
            items.append(self._value(event, (*address, len(items))))
            if _is_split_number(previous, event):
                split = split or (previous, event)
                spaced |= isinstance(items[-1], str) and not items[-1].isdigit()
                spaced |= bool(re.match("0[0-9]", event.value))  # Nobody writes 05 for 5.
            elif previous is not None:
                spaced |= event.start_mark.index > previous.end_mark.index + 1
            previous = event
        if split and spaced:
            self._note_split(address, *split)
        return items

    def _mapping(self, address: Address) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        previous = None
        while _kind(event := next(self.events)) != "MappingEnd":
            if _kind(event) != "Scalar":
                raise self._refusal(event, address, "a key must be a plain name", "Check the brackets here")
            key = whole_characters(event.value)
            place, content = (*address, key), next(self.events)
            value = self._value(content, place)
            if _is_split_number(previous, event):
                self._note_split(address, previous, event)
            elif key == "<<" and isinstance(value, dict):
                merged = value | merged
            elif key in mapping:
                problem = f"the key is repeated (first on line {self.lines[place]})"
                self.faults += self._refusal(event, place, problem, "Keep one of them").faults
            else:
                mapping[key], self.lines[place] = value, event.start_mark.line + 1
            previous = content
        return merged | mapping

    def _note_split(self, address: Address, first: Any, second: Any) -> None:
        typed = f"{first.value},{second.value}"
        problem = f"inside brackets the comma splits {typed!r} in two"
        remedy = "Write a decimal point, put the value in quotes, or put a space after a comma that separates"
        self.faults += self._refusal(second, address, problem, remedy).faults


def _kind(event: Any) -> str:
    return type(event).__name__.removesuffix("Event")


def _is_split_number(first: Any, second: Any) -> bool:
    """Tell whether two items are one number with a decimal comma, as in `1,5 m`."""
    if not all(_kind(event) == "Scalar" and not event.style for event in (first, second)):
        return False
    touching = second.start_mark.index == first.end_mark.index + 1
    if not (touching and _WHOLE_PART.fullmatch(first.value) and second.value[:1].isdigit()):
        return False
    return "." not in first.value or "." not in second.value


def _scalar(text: str) -> Any:
    if _INTEGER.fullmatch(text):
        return int(text)
    if _FLOAT.fullmatch(text):
        return float(text.replace(".", "") if text[-1].isalpha() else text)
    return _WORDS.get(text.lower(), text)
