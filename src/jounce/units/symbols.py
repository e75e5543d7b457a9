"""This module parses a unit such as `lb*s/in`.

A unit may have several readings (`lb` is a mass or a force). All of them are returned, and the kind of
quantity that the caller expects picks one. Sizes are exact fractions, so a conversion rounds only once.
"""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise, product

from jounce.errors import InputError, refusal

Dimension = tuple[Fraction, Fraction, Fraction, Fraction]

TURN = Fraction(math.tau)
_LONGEST = 80
_MOST_READINGS = 16
_HIGHEST_POWER = 24
_MOST_BITS = 2048


@dataclass(frozen=True)
class Reading:
    """A reading is one meaning of a unit: its size in SI, and its exponents of kg, m, s, A, radians and cycles."""

    size: Fraction
    exponents: tuple[Fraction, ...]

    @property
    def dimension(self) -> Dimension:
        return self.exponents[0], self.exponents[1], self.exponents[2], self.exponents[3]

    @property
    def radians(self) -> Fraction:
        return self.exponents[4]

    @property
    def cycles(self) -> Fraction:
        return self.exponents[5]

    def __mul__(self, other: Reading) -> Reading:
        exponents = tuple(a + b for a, b in zip(self.exponents, other.exponents, strict=True))
        return Reading(self.size * other.size, exponents)

    def __pow__(self, power: Fraction) -> Reading:
        bits = max(self.size.numerator.bit_length(), self.size.denominator.bit_length())
        exponents = tuple(power * exponent for exponent in self.exponents)
        if bits * abs(power) > _MOST_BITS or max(map(abs, (power, *exponents))) > _HIGHEST_POWER:
            raise OverflowError
        return Reading(Fraction(self.size**power), exponents)


def _unit(
    size: Fraction | int | str,
    kg: int = 0,
    m: int = 0,
    s: int = 0,
    rad: int = 0,
    cycles: int = 0,
    amperes: int = 0,
) -> Reading:
    return Reading(Fraction(size), tuple(map(Fraction, (kg, m, s, amperes, rad, cycles))))


_PREFIXES = {"p": -12, "n": -9, "u": -6, "µ": -6, "m": -3, "c": -2, "d": -1, "da": 1, "k": 3, "M": 6, "G": 9}


@cache
def _symbols() -> dict[str, list[Reading]]:
    gravity, pound, inch = Fraction("9.80665"), Fraction("0.45359237"), Fraction("0.0254")
    mile, pound_force = 63360 * inch, pound * gravity
    prefixed = [
        ("m", "n u µ m c d k", _unit(1, m=1)),
        ("g", "m k M", _unit("0.001", kg=1)),
        ("s", "n u µ m", _unit(1, s=1)),
        ("rad", "u µ m", _unit(1, rad=1)),
        ("Hz", "m k M", _unit(1, s=-1, cycles=1)),
        ("N", "u µ m da k M", _unit(1, 1, 1, -2)),
        ("J", "m k M", _unit(1, 1, 2, -2)),
        ("W", "m k M", _unit(1, 1, 2, -3)),
        ("Pa", "m k M G", _unit(1, 1, -1, -2)),
        ("A", "n u µ m k", _unit(1, amperes=1)),
        ("V", "u µ m k", _unit(1, 1, 2, -3, amperes=-1)),
        ("ohm", "u µ m k M", _unit(1, 1, 2, -3, amperes=-2)),
        ("Ω", "u µ m k M", _unit(1, 1, 2, -3, amperes=-2)),
        ("H", "n u µ m", _unit(1, 1, 2, -2, amperes=-2)),
        ("F", "p n u µ m", _unit(1, -1, -2, 4, amperes=2)),
        ("C", "p n u µ m", _unit(1, s=1, amperes=1)),
    ]
    plain = [
        ("meter meters metre metres", _unit(1, m=1)),
        ("millimeter millimeters millimetre millimetres", _unit("0.001", m=1)),
        ("centimeter centimeters centimetre centimetres", _unit("0.01", m=1)),
        ("kilometer kilometers kilometre kilometres", _unit(1000, m=1)),
        ("micron microns micrometer micrometers", _unit("1e-6", m=1)),
        ("in inch inches", _unit(inch, m=1)),
        ("mil mils thou", _unit(inch / 1000, m=1)),
        ("ft foot feet", _unit(12 * inch, m=1)),
        ("yd yard yards", _unit(36 * inch, m=1)),
        ("mi mile miles", _unit(mile, m=1)),
        ("L liter liters litre litres", _unit("0.001", m=3)),
        ("gram grams", _unit("0.001", kg=1)),
        ("kilogram kilograms kgs", _unit(1, kg=1)),
        ("t tonne tonnes", _unit(1000, kg=1)),
        ("lbm lb lbs pound pounds", _unit(pound, kg=1)),
        ("slug slugs", _unit(pound_force / (12 * inch), kg=1)),
        ("sec secs second seconds", _unit(1, s=1)),
        ("msec millisecond milliseconds", _unit("0.001", s=1)),
        ("min minute minutes", _unit(60, s=1)),
        ("h hr hour hours", _unit(3600, s=1)),
        ("kph kmh kmph", _unit(Fraction(1000, 3600), m=1, s=-1)),
        ("mph", _unit(mile / 3600, m=1, s=-1)),
        ("ips", _unit(inch, m=1, s=-1)),
        ("g G gn", _unit(gravity, m=1, s=-2)),
        ("newton newtons", _unit(1, 1, 1, -2)),
        ("lbf lb lbs pound pounds", _unit(pound_force, 1, 1, -2)),
        ("kip kips", _unit(1000 * pound_force, 1, 1, -2)),
        ("kgf kp", _unit(gravity, 1, 1, -2)),
        ("joule joules", _unit(1, 1, 2, -2)),
        ("watt watts", _unit(1, 1, 2, -3)),
        ("amp amps ampere amperes", _unit(1, amperes=1)),
        ("volt volts", _unit(1, 1, 2, -3, amperes=-1)),
        ("henry henries", _unit(1, 1, 2, -2, amperes=-2)),
        ("ohms", _unit(1, 1, 2, -3, amperes=-2)),
        ("bar", _unit(100_000, 1, -1, -2)),
        ("psi", _unit(pound_force / inch**2, 1, -1, -2)),
        ("radian radians", _unit(1, rad=1)),
        ("deg degree degrees °", _unit(TURN / 360, rad=1)),
        ("rev revs turn turns", _unit(TURN, rad=1)),
        ("rpm", _unit(TURN / 60, s=-1, rad=1)),
        ("cycle cycles", _unit(1, cycles=1)),
        ("hertz", _unit(1, s=-1, cycles=1)),
        ("cpm", _unit(Fraction(1, 60), s=-1, cycles=1)),
        ("% percent", _unit("0.01")),
    ]
    table: dict[str, list[Reading]] = {}
    for symbol, prefixes, reading in prefixed:
        table[symbol] = [reading]
        for prefix in prefixes.split():
            size = reading.size * Fraction(10) ** _PREFIXES[prefix]
            table[prefix + symbol] = [Reading(size, reading.exponents)]
    for names, reading in plain:
        for name in names.split():
            table.setdefault(name, []).append(reading)
    return table


@cache
def _words() -> dict[str, list[tuple[str, ...]]]:
    """Return every known word, as the symbols that it is made of: `Ns` is N·s."""
    forces, lengths = ["N", "kN", "daN", "lb", "lbf", "kgf"], ["", "m", "mm", "cm", "in", "ft"]
    joined = [*product(forces, lengths, ["", "s", "sec"]), *product(forces, ["s"], lengths)]
    joined += [("kg", "m", ""), ("ft", "lb", ""), ("ft", "lbf", ""), ("in", "lb", ""), ("in", "lbf", "")]
    words = {"".join(parts): [tuple(filter(None, parts))] for parts in joined}
    words |= {"Vs": [("V", "s")], "As": [("A", "s")]}
    for symbol in _symbols():
        # `lbm` is the pound-mass, not lb·m.
        words[symbol] = [(symbol,)]
    return words


_SUPERSCRIPTS, _PLAIN = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"
_LOOKALIKES = str.maketrans("·⋅∙•×−–μº˚∕\u2126" + _SUPERSCRIPTS, "*****--µ°°/Ω" + _PLAIN)
_POWER = r"[-+]?[0-9]+(?:\.[0-9]+)?"
_TOKEN = re.compile(
    rf"""\s*(?:
        (?P<word>[A-Za-zµΩ]+|[°%]|1(?![0-9.]))
      | (?:\^|\*\*)\s*(?P<power>{_POWER}|\(\s*{_POWER}(?:/[0-9]+)?\s*\))
      | (?P<sign>[*/().-])
    )""",
    re.VERBOSE,
)
_Token = str | Fraction


def _tokens(unit: str) -> list[_Token]:
    """Split a unit into words and signs, as text, and powers, as fractions."""
    text = re.sub(r"(?<=[A-Za-z)])(?=-?[0-9])", "^", unit.translate(_LOOKALIKES).strip())
    # An inch mark, and the period that ends an abbreviation: lb./in.
    text = re.sub(r"(?<=[A-Za-z])\.(?=\s*(?:/|$))", "", re.sub('^["″”]', "in", text))
    tokens: list[_Token] = []
    position = 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if not match:
            raise SyntaxError
        if match["power"]:
            tokens.append(Fraction(match["power"].strip("()").strip()))
        elif match["word"]:
            tokens.append("/" if match["word"] == "per" else match["word"])
        else:
            tokens.append("*" if match["sign"] in ".-" else match["sign"])
        position = match.end()
    # A 1 only stands alone or over a slash; anywhere else it is a stray number, as in `5 ft 1`.
    if any(
        token == "1" and after != "/" for token, after in pairwise([*tokens, "/" if len(tokens) == 1 else ""])
    ):
        raise SyntaxError
    return ["1", *tokens] if tokens[:1] in ([], ["/"]) else tokens


def _times(*factors: set[Reading]) -> set[Reading]:
    result = {_unit(1)}
    for readings in factors:
        result = {a * b for a in result for b in readings}
        if len(result) > _MOST_READINGS:
            raise OverflowError
    return result


def _raised(readings: set[Reading], power: Fraction | int) -> set[Reading]:
    return {reading ** Fraction(power) for reading in readings}


# A recursive descent over `tokens`, which are consumed from the front.


def _quotient(tokens: list[_Token]) -> set[Reading]:
    result = _times(*_factors(tokens))
    while tokens[:1] == ["/"]:
        tokens.pop(0)
        first, *rest = _factors(tokens)
        # In a/b*c people mean c above the line as often as below it.
        tail = _times(*rest)
        result = _times(result, _raised(first, -1), tail | _raised(tail, -1))
    return result


def _factors(tokens: list[_Token]) -> list[set[Reading]]:
    factors = [_factor(tokens)]
    while tokens and tokens[0] not in ("/", ")"):
        if tokens[0] == "*":
            tokens.pop(0)
        factors.append(_factor(tokens))
    return factors


def _factor(tokens: list[_Token]) -> set[Reading]:
    token = tokens.pop(0) if tokens else "*"
    if isinstance(token, Fraction) or token in "*/)":
        raise SyntaxError
    if token != "(":
        return _word(token, _power(tokens))
    inner = _quotient(tokens)
    if not tokens or tokens.pop(0) != ")":
        raise SyntaxError
    return _raised(inner, _power(tokens))


def _power(tokens: list[_Token]) -> Fraction:
    return Fraction(tokens.pop(0)) if tokens and isinstance(tokens[0], Fraction) else Fraction(1)


def _is_miscased(word: str, known: str) -> bool:
    """Tell whether a word is a known one in another case. Electrical symbols keep theirs: mF is not MF, nor c C."""
    is_electrical = any(reading.dimension[3] for reading in _symbols()[_words()[known][0][0]])
    return known.lower() == word.lower() and (not is_electrical or (len(known) > 2 and known[1:] != "ohm"))


def _word(word: str, power: Fraction) -> set[Reading]:
    if word == "1":
        return {_unit(1)}
    words = _words()
    spellings = words.get(word) or [
        parts for known in words if _is_miscased(word, known) for parts in words[known]
    ]
    if word == "H":  # An hour too, as in KM/H.
        spellings = [*spellings, ("h",)]
    if not spellings:
        raise refusal(f"'{word}' is not a known unit")
    if word == "ms" and power < 0:
        spellings = [*spellings, ("m", "s")]
    readings: set[Reading] = set()
    for *leading, last in spellings:
        # The power belongs to the last symbol: kgm^2 is kg·m².
        readings |= _times(
            *(set(_symbols()[part]) for part in leading), _raised(set(_symbols()[last]), power)
        )
    return readings


@lru_cache(maxsize=1024)
def readings_of(unit: str) -> frozenset[Reading]:
    """Return everything that `unit` can mean. An empty unit is 1."""
    try:
        if len(unit) > _LONGEST:
            raise OverflowError
        tokens = _tokens(unit)
        readings = _quotient(tokens)
        if tokens:
            raise SyntaxError
    except (SyntaxError, ArithmeticError):
        raise refusal(f"{quoted(unit)} cannot be read as a unit") from None
    return frozenset(readings)


def is_unit(text: str) -> bool:
    """Tell whether text is a mechanical unit. In a file's headings, A, C, F and V are far more often labels."""
    try:
        readings = readings_of(text)
    except InputError:
        return False
    return bool(text.strip()) and not all(reading.dimension[3] for reading in readings)


def pretty(unit: str) -> str:
    """Format a unit for display: `N*s/m` is N·s/m, `m/s^2` is m/s², and `1` is nothing."""
    raised = str.maketrans(_PLAIN, _SUPERSCRIPTS)
    text = re.sub(
        r"\^(-?[0-9]+)(?![.0-9])", lambda match: match[1].translate(raised), unit.replace("**", "^")
    )
    return "" if text == "1" else text.replace("*", "·")


def quoted(text: str) -> str:
    """Quote a user's text for a message, on one line and not too long."""
    return repr(text if len(text) <= 60 else text[:57] + "...")
