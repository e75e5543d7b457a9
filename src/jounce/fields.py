"""The sections of a study file are built from these strict pydantic types, whose errors are Faults."""

from __future__ import annotations

import enum
import functools
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

import numpy as np
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import core_schema

from jounce import units
from jounce.errors import Fault, InputError, UnknownKey, refusal, suggestion


def quoted(value: object) -> str:
    text = "nothing" if value is None else repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


_NAMED_FOR_PEOPLE = {"kelvin_voigt": "Kelvin-Voigt", "hunt_crossley": "Hunt–Crossley"}


def listed(items: Sequence[str]) -> str:
    """Join words as a sentence does: a, b and c."""
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def as_label(name: str) -> str:
    return _NAMED_FOR_PEOPLE.get(name) or name.replace("_", " ").capitalize()


class Faults(list[Fault]):
    """This list gathers faults, so that all of them are reported at once."""

    @contextmanager
    def under(self, *address: str | int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.extend(error.under(*address).faults)

    def check(self) -> None:
        if self:
            raise InputError(*self)


def each(items: Iterable[tuple[Any, Any]], parse: Callable[[Any, Any], Any]) -> dict[Any, Any]:
    """Apply `parse` to each key and item, and refuse all of their faults at once, each under its key."""
    faults, parsed = Faults(), {}
    for key, item in items:
        with faults.under(key):
            parsed[key] = parse(key, item)
    faults.check()
    return parsed


@dataclass(frozen=True)
class Range:
    low: float = -math.inf
    high: float = math.inf
    open: bool = False  # `low` itself is not allowed
    moderate: bool = False  # it gets divided by or squared, so its exponent must leave room for that

    def check(self, value: float, typed: object, kind: units.Kind) -> float:
        if self.low <= value <= self.high and not (self.open and value == self.low):
            if self.moderate and value and not 1e-30 < abs(value) < 1e30:
                raise refusal(f"{quoted(typed)} is too extreme to compute with", "Check its exponent")
            return value
        low, high = (units.show(end, kind) for end in (self.low, self.high))
        wanted = f"above {low}" if self.open else f"of {low} or more"
        wanted = wanted if self.high == math.inf else f"from {low} to {high}"
        bare = isinstance(typed, int | float) and kind.scale != 1
        meaning = "a fraction" if kind.si == "1" else f"in {units.pretty(kind.si)}"
        note = f" (a bare number is {meaning})" if bare and self.high < math.inf else ""
        raise refusal(f"{quoted(typed)} is out of range{note}", f"Give a value {wanted}")


ANY, POSITIVE, NOT_NEGATIVE = Range(), Range(0, open=True), Range(0)
SPAN = Range(0, open=True, moderate=True)


@dataclass(frozen=True)
class Quantity:
    """This marks a float field as a number in SI or a text with its unit.

    With no `kind`, it has that of the input at hand, or of that input's `rate`.
    """

    kind: units.Kind | None
    allowed: Range = ANY
    rate: bool = False

    def kind_for(self, input_kind: units.Kind) -> units.Kind:
        return self.kind or (units.rate_of(input_kind) if self.rate else input_kind)

    def parse(self, value: object, context: Mapping[str, Any] | None = None) -> float:
        kind = self.kind_for((context or {}).get("input_kind", units.LENGTH))
        return self.allowed.check(units.parse(value, kind), value, kind)

    def __get_pydantic_core_schema__(self, _source: Any, _handler: Any) -> core_schema.CoreSchema:
        return core_schema.with_info_plain_validator_function(
            lambda value, info: self.parse(value, info.context)
        )

    def __get_pydantic_json_schema__(self, _schema: Any, _handler: Any) -> dict[str, Any]:
        return {"type": ["number", "string"]} | ({"unit": self.kind.si} if self.kind else {})


@dataclass(frozen=True)
class Quantities(Quantity):
    """This marks an array field as a list of quantities."""

    def parse(self, value: Any, context: Mapping[str, Any] | None = None) -> Any:
        items = as_list(value)
        if all(type(item) in (float, int) and abs(item) < 1e300 for item in items) and self.allowed is ANY:
            return np.array(items, dtype=float)
        faults, numbers = Faults(), []
        for index, item in enumerate(items):
            with faults.under(index):
                numbers.append(Quantity.parse(self, item, context))
            if len(faults) > 5:
                break
        faults.check()
        return np.array(numbers)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        return {"type": "array", "items": super().__get_pydantic_json_schema__(schema, handler)}


def check_parted(value: object) -> None:
    """Refuse a list typed as one text in which a comma or a space may as well stand inside a number."""
    if isinstance(value, str) and re.search(r"\d[,\s]\d", value):
        remedy = "Part the values with a comma and a space, and write each without one: 1.5, 2000, 4000"
        raise refusal(f"{quoted(value)} may hold one number or several", remedy)


def as_list(value: object) -> list[Any]:
    check_parted(value)
    if not isinstance(value, list | tuple):
        raise refusal(f"{quoted(value)} is not a list", "Write the values in brackets: [a, b]")
    return list(value)


def as_mapping(value: object) -> dict[str, Any]:
    if not isinstance(value, Mapping | None):
        raise refusal(f"{quoted(value)} is not a set of keys and values", "Write it as {key: value}")
    return dict(value or {})


def choose(value: object, choices: Iterable[str], what: str, unfit: Collection[str] = ()) -> str:
    """Return the choice that a value names, in any letter case. A hint leaves out those that are `unfit` here."""
    choices = list(choices)
    if isinstance(value, str) and value.strip().lower() in choices:
        return value.strip().lower()
    raise refusal(
        f"{quoted(value)} is not a known {what}", suggestion(value, (c for c in choices if c not in unfit))
    )


def one_of(choices: Iterable[str], what: str) -> PlainValidator:
    choices = tuple(choices)
    return PlainValidator(lambda v: choose(v, choices, what), json_schema_input_type=Literal[choices])


def flag(value: object) -> bool:
    word = str(value).strip().lower() if isinstance(value, bool | str) else ""
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise refusal(f"{quoted(value)} is neither true nor false", "Write true or false")
    return word in ("true", "yes", "on")


def whole_number(value: object, low: int, high: int) -> int:
    number = value if type(value) is int else units.parse(value, units.NUMBER)
    if number != int(number) or not low <= number <= high:
        raise refusal(f"{quoted(value)} is out of range", f"Give a whole number from {low} to {high:,}")
    return int(number)


def count(low: int, high: int) -> PlainValidator:
    return PlainValidator(lambda value: whole_number(value, low, high), json_schema_input_type=int)


def named(value: object, parsers: Mapping[str, Callable[[Any], Any]], what: str) -> dict[str, Any]:
    """Parse a mapping whose keys are known names, each with a parser of its own."""

    def parse(name: str, item: object) -> Any:
        if name not in parsers:
            raise InputError(UnknownKey(f"unknown {what} (given {quoted(item)})", _mend(name, parsers)))
        return parsers[name](item)

    return each(as_mapping(value).items(), parse)


def _mend(key: object, known: Iterable[str]) -> str:
    """Suggest a remedy for an unknown key. YAML takes all of `mass:80` for one."""
    name, *value = re.split("[:=]", str(key), maxsplit=1)
    if value and name.strip() in known:
        return f"Write {quoted(f'{name.strip()}: {value[0].strip()}')}, with a colon and a space"
    return suggestion(key, known)


Flag = Annotated[bool, PlainValidator(flag, json_schema_input_type=bool)]


class Trait(enum.Flag):
    """A trait tells the rest of Jounce how to treat a key. `StudyFile.places` finds the keys that have one."""

    MACHINE = enum.auto()  # It describes the machine, so a variant may change it.
    EQUIPMENT = enum.auto()  # It brings numbers of the equations that exist only once it is given.
    EXPERIMENT = enum.auto()  # It describes what the machine is put through, and how that is computed.
    CONDITION = enum.auto()  # The Studio offers its values to a sweep, beside the machine's.
    IN_TIME = enum.auto()  # It has no effect on a frequency response.
    PRESENTATION = enum.auto()  # It changes how a result is shown, and needs no new run.
    FIXED = enum.auto()  # A sweep cannot vary it.
    SWEEP = enum.auto()  # It makes a table of designs, so a single design drops it.
    UNREAD_BY_SWEEP = enum.auto()  # A sweep can resume after it has changed.
    LOOSE = enum.auto()  # Its keys stand on their own, unlike those of a signal or a part.
    NAMES_FILES = enum.auto()  # It may hold a `path`.
    SAVED_IF_GIVEN = enum.auto()  # A saved study does not spell out its defaults otherwise.
    CHANGES = enum.auto()  # It holds addresses of the study, with values for them.
    NAMED = enum.auto()  # Its keys are names that the user makes up, and keep their letter case.
    RANGES = enum.auto()  # Its keys are addresses.
    LIMITS = enum.auto()  # Its keys are metrics.
    RESULTS = enum.auto()  # Its values are metrics or channels.


def Key(default: Any, description: str, traits: Trait | None = None, *, alias: str | None = None) -> Any:
    """Declare a key of a section. The default `...` makes it required, and a class stands for its own defaults."""
    fallback = {"default_factory" if isinstance(default, type) else "default": default}
    field = Field(**fallback, description=description, alias=alias)
    field.metadata += [traits] if traits else []
    return field


class Section(BaseModel):
    """A section is a mapping in a study file. Of each pair in `alternatives`, at most one may be given."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, arbitrary_types_allowed=True)
    alternatives: ClassVar[tuple[tuple[str, str], ...]] = ()

    @classmethod
    def parse(cls, data: object, context: Mapping[str, Any] | None = None) -> Self:
        try:
            return cls.model_validate(data, context=context)
        except ValidationError as error:
            raise InputError(*cls._faults(error, context)) from None

    @classmethod
    def unfit(cls, context: Mapping[str, Any]) -> Collection[str]:
        """Return the keys that would be refused in this context, and that a hint therefore leaves out."""
        return ()

    @classmethod
    def attributes(cls) -> dict[str, str]:
        """Return each key as it is typed, and the attribute that holds it."""
        return {field.alias or name: name for name, field in cls.model_fields.items()}

    @classmethod
    def marks(cls, key: str) -> tuple[Any, ...]:
        """Return what a key's type is annotated with."""
        field = cls.model_fields[cls.attributes()[key]]
        inner = (mark for kind in get_args(field.annotation) for mark in getattr(kind, "__metadata__", ()))
        return (*field.metadata, *inner)

    @classmethod
    def quantity(cls, key: str) -> Quantity | None:
        """Return the mark of a key that holds a quantity, or a list of them."""
        return next((mark for mark in cls.marks(key) if isinstance(mark, Quantity)), None)

    @classmethod
    @functools.cache
    def places(cls, traits: Trait) -> tuple[tuple[str, ...], ...]:
        """Return the addresses of the keys that have all of these traits, here and in the sections always held."""
        found = list[tuple[str, ...]]()
        for key, name in cls.attributes().items():
            field = cls.model_fields[name]
            found += ((key,) for mark in field.metadata if isinstance(mark, Trait) and traits in mark)
            if isinstance(inner := field.default_factory, type) and issubclass(inner, Section):
                found += ((key, *place) for place in inner.places(traits))
        return tuple(found)

    @classmethod
    def subsection(cls, key: str) -> type[Section]:
        """Return the class of the section that a key holds."""
        held: Any = cls.model_fields[cls.attributes()[key]].annotation
        kinds: tuple[type, ...] = get_args(held) or (held,)
        return next(kind for kind in kinds if issubclass(kind, Section))

    @model_validator(mode="wrap")
    @classmethod
    def _with_faults(cls, data: Any, handler: Any, info: ValidationInfo) -> Any:
        data = as_mapping(data)
        faults = Faults(
            Fault(f"both `{first}` and `{second}` are given", "Keep one of them", (second,))
            for first, second in cls.alternatives
            if data.get(first) is not None and data.get(second) is not None
        )
        try:
            section = handler(data)
        except ValidationError as error:
            faults.extend(cls._faults(error, info.context))
        faults.check()
        return section

    @classmethod
    def _faults(cls, error: ValidationError, context: Mapping[str, Any] | None) -> Iterator[Fault]:
        for item in error.errors():
            address, cause, given = item["loc"], item.get("ctx", {}).get("error"), quoted(item["input"])
            if isinstance(cause, InputError):
                yield from (replace(fault, address=(*address, *fault.address)) for fault in cause.faults)
            elif item["type"] in ("extra_forbidden", "invalid_key"):
                keys = [key for key in cls.attributes() if key not in cls.unfit(context or {})]
                yield UnknownKey(f"unknown key (given {given})", _mend(address[-1], keys), address)
            elif item["type"] == "missing":
                yield Fault(f"`{address[-1]}` is missing", "Add it", address[:-1])
            else:
                wanted = item["msg"].replace("Input should be a valid", "Give a").replace("tuple", "list")
                yield Fault(f"{given} does not fit here", wanted.replace("dictionary", "mapping"), address)


class Origin(Section):
    """This names the file that the Studio read a table from. It has no effect on a run."""

    file: str = Key(..., "The file's name.")
    notes: tuple[str, ...] = Key((), "How it was read.")
    warnings: tuple[str, ...] = Key((), "The warnings that reading it raised.")
    answers: dict[str, str] = Key({}, "What you said of its columns and units.")
    copy_name: str | None = Key(
        None, "The name of the copy that the Studio keeps, to read it again.", alias="copy"
    )
