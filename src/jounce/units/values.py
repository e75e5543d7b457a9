"""This module parses values as people type them (`1,5 m`, `350 lb/in`), and formats them for reading."""

from __future__ import annotations

import math
import numbers
import re
from fractions import Fraction

from jounce.errors import InputError, refusal
from jounce.units.kinds import NUMBER, Kind, factor, kind_of, suited
from jounce.units.symbols import pretty, quoted

_LONGEST = 200
_SPACERS = " \u00a0\u2007\u2009\u202f'’_"
_RAISED = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
_LEVELED = str.maketrans(_RAISED, "-0123456789")
_MINUS = str.maketrans("−–\u2010\u2011", "----")
_QUANTITY = re.compile(
    rf"""(?P<sign>[-+]?)\s*
    (?P<digits>[.,]?[0-9](?:[0-9.,]|[{_SPACERS}](?=[0-9]{{3}}))*)
    (?:(?:[eE]|\s*[x×*·⋅]\s*10\s*(?:\^|\*\*|(?=[{_RAISED}])))(?P<exponent>[-+]?[0-9]+|⁻?[{_RAISED[1:]}]+))?
    \s*(?P<unit>.*)""",
    re.VERBOSE | re.DOTALL,
)
_PLAIN = re.compile(r"(?P<whole>[0-9]*)(?:[.,](?P<part>[0-9]*))?")
_GROUPED = re.compile(
    rf"(?P<whole>[1-9][0-9]{{0,2}}(?P<by>[.,{_SPACERS}])[0-9]{{3}}(?:(?P=by)[0-9]{{3}})*)"
    r"(?:(?!(?P=by))[.,](?P<part>[0-9]*))?"
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")


def parse(value: object, kind: Kind) -> float:
    """Return the SI value of a number, which is SI already, or of text with or without a unit."""
    if not isinstance(value, str):
        return _finite(value, kind)
    number, unit = _split(value, kind)
    try:
        size = factor(unit, kind) if unit else 1
    except InputError as error:
        raise _within(value, error) from None
    try:
        result = float(number * size)
    except OverflowError:
        raise _out_of_range(value) from None
    if number and not result:
        raise _out_of_range(value)
    return result


def parse_free(value: object) -> tuple[float, Kind]:
    """Return the SI value and the kind of a quantity whose own unit says what it is."""
    unit = _split(value, NUMBER)[1] if isinstance(value, str) else ""
    try:
        kind = kind_of(unit) if unit else NUMBER
    except InputError as error:
        raise _within(str(value), error) from None
    return parse(value, kind), kind


def unit_of(value: object) -> str:
    """Return the unit that a quantity was typed with, or "" if it has none or is not a quantity."""
    try:
        return _split(value, NUMBER)[1] if isinstance(value, str) else ""
    except InputError:
        return ""


def show(value: float, kind: Kind, digits: int = 4) -> str:
    """Format an SI value in the kind's display unit, such as `21.86 mm`."""
    shown = value * kind.scale + 0.0  # Adding zero turns -0 into 0.
    text = f"{shown:.{digits}g}"
    if "e+" in text and abs(shown) < 1e9:
        text = f"{shown:.0f}"
    return f"{text} {pretty(kind.display)}".rstrip()


def readable(value: float, kind: Kind, digits: int = 4) -> str:
    """Format an SI value that stands alone, in the unit that suits its size: `20 N/m`."""
    return show(value, suited(kind, value), digits)


def _finite(value: object, kind: Kind) -> float:
    if isinstance(value, bool) or not isinstance(value, float | int | numbers.Real):
        raise refusal(f"{_described(value)} is not a number", _example(kind))
    try:
        number = float(value)
    except OverflowError:
        raise refusal("The number is too large", _example(kind)) from None
    if not math.isfinite(number):
        raise refusal(f"{number} is not a finite number", _example(kind))
    return number


def _described(value: object) -> str:
    if value is None:
        return "An empty value"
    if isinstance(value, bool):
        return f"'{value}'".lower()
    if isinstance(value, list | tuple | dict):
        return "A mapping" if isinstance(value, dict) else "A list"
    return quoted(str(value))


def _split(text: str, kind: Kind) -> tuple[Fraction, str]:
    """Return the exact number that `text` starts with, and the unit after it."""
    match = _QUANTITY.fullmatch(text.strip().translate(_MINUS)) if len(text) <= _LONGEST else None
    number = match and (_PLAIN.fullmatch(match["digits"]) or _GROUPED.fullmatch(match["digits"]))
    # Digits left over are a broken number (1 20 kg, 10² m); only the 1 of 1/s starts a unit.
    if not match or not number or (match["unit"][:1].isdigit() and not re.match(r"1\s*/", match["unit"])):
        raise refusal(f"{quoted(text)} is not a number", _example(kind))
    digits, exponent = match["digits"], int((match["exponent"] or "0").translate(_LEVELED))
    if _THOUSANDS_OR_DECIMALS.fullmatch(digits) and not match["exponent"]:
        thousands, decimals = digits.replace(",", ""), digits.replace(",", ".").rstrip("0").rstrip(".")
        raise refusal(
            f"{quoted(text)} is ambiguous: the comma may mark thousands or decimals",
            f"Write {thousands} or {decimals}",
        )
    if abs(exponent) > 999:
        raise _out_of_range(text)
    part = number["part"] or ""
    whole = re.sub("[^0-9]", "", number["whole"])
    unit = re.sub(r"^\[(.+)\]$", r"\1", match["unit"])
    return int(match["sign"] + whole + part) * Fraction(10) ** (exponent - len(part)), unit


def _example(kind: Kind) -> str:
    if kind.si == "1":
        return "Give a number, such as 0.5"
    return f"Give a number with its unit, such as '2.5 {kind.display}'"


def _within(text: str, error: InputError) -> InputError:
    (fault,) = error.faults
    return refusal(f"In {quoted(text)}, {fault.problem}", fault.remedy)


def _out_of_range(text: str) -> InputError:
    return refusal(f"{quoted(text)} is beyond the range of floating-point numbers", "Check the exponent")
