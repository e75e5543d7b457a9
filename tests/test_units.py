import math
import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jounce import units as u
from jounce.errors import InputError

KINDS = [value for value in vars(u).values() if isinstance(value, u.Kind)]


@pytest.mark.parametrize(
    ("text", "kind", "si"),
    [
        ("9 mm", u.LENGTH, 0.009),
        ("32.4 km/h", u.SPEED, 9.0),
        ("32.4kph", u.SPEED, 9.0),
        ("32,4 KM/H", u.SPEED, 9.0),
        ("60 mph", u.SPEED, 26.8224),
        ("60 miles per hour", u.SPEED, 26.8224),
        ("1.5 Ns/mm", u.DAMPING, 1500.0),
        ("3.6 N*s/mm", u.DAMPING, 3600.0),
        ("3.6 kN·s/m", u.DAMPING, 3600.0),
        ("3.6 N s / mm", u.DAMPING, 3600.0),
        ("3.6 N-s/mm", u.DAMPING, 3600.0),
        ("3.6 N.s/mm", u.DAMPING, 3600.0),
        ("3.6 N/(mm/s)", u.DAMPING, 3600.0),
        ("3.6 N/mm*s", u.DAMPING, 3600.0),
        ("3600 Nsm⁻¹", u.DAMPING, 3600.0),
        ("20 kN/m", u.STIFFNESS, 20000.0),
        ("20 n/mm", u.STIFFNESS, 20000.0),
        ("8 kgf/mm", u.STIFFNESS, 78453.2),
        ("1,5 m", u.LENGTH, 1.5),
        ("0,125 m", u.LENGTH, 0.125),
        ("1234,567 m", u.LENGTH, 1234.567),
        (".5 in", u.LENGTH, 0.0127),
        ('2"', u.LENGTH, 0.0508),
        ("2 in.", u.LENGTH, 0.0508),
        ("5 [mm]", u.LENGTH, 0.005),
        ("2,1 x 10^-3 m", u.LENGTH, 0.0021),
        ("2.1×10⁵ N/m", u.STIFFNESS, 210000.0),
        ("5 μm", u.LENGTH, 5e-6),
        ("−50 mm", u.LENGTH, -0.05),
        ("1 200 kg", u.MASS, 1200.0),
        ("1\u202f200,5\u00a0kg", u.MASS, 1200.5),
        ("1'200 Kg", u.MASS, 1200.0),
        ("1,200.5 kg", u.MASS, 1200.5),
        ("1.200,5 kg", u.MASS, 1200.5),
        ("1,200,000 g", u.MASS, 1200.0),
        ("1.200 kg", u.MASS, 1.2),
        ("1.2 t", u.MASS, 1200.0),
        ("100 lb", u.MASS, 45.359237),
        ("100 lb", u.FORCE, 444.82216152605),
        ("2 g", u.MASS, 0.002),
        ("2 g", u.ACCELERATION, 19.6133),
        ("9.81 m/s²", u.ACCELERATION, 9.81),
        ("9.81 m/s2", u.ACCELERATION, 9.81),
        ("9.81 m/s/s", u.ACCELERATION, 9.81),
        ("9.81 ms^-2", u.ACCELERATION, 9.81),
        ("9.81 m*s**-2", u.ACCELERATION, 9.81),
        ("2100 kg·m²", u.INERTIA, 2100.0),
        ("2100 kgm^2", u.INERTIA, 2100.0),
        ("1ms", u.TIME, 0.001),
        ("1e-4", u.TIME, 0.0001),
        ("1,9E5", u.STIFFNESS, 190000.0),
        ("-2 kN*m", u.TORQUE, -2000.0),
        ("2 kNm", u.TORQUE, 2000.0),
        ("5 Nms/rad", u.ROTARY_DAMPING, 5.0),
        ("+20%", u.FRACTION, 0.2),
        ("180°", u.ANGLE, math.pi),
        ("1.4 Hz", u.FREQUENCY, 1.4),
        ("1.4 1/s", u.FREQUENCY, 1.4),
        ("90 rpm", u.FREQUENCY, 1.5),
        ("1 Hz", u.SPIN, math.tau),
        ("3 /s", u.SPIN, 3.0),
    ],
)
def test_a_typed_value_is_rounded_once(text, kind, si):
    assert u.parse(text, kind) == si


@pytest.mark.parametrize(
    ("text", "kind", "si"),
    [
        # Factors from NIST Special Publication 811, appendix B, to its seven digits.
        ("350 lb/in", u.STIFFNESS, 350 * 175.1268),
        ("350 lbf/in", u.STIFFNESS, 350 * 175.1268),
        ("10 lb-s/in", u.DAMPING, 10 * 175.1268),
        ("1 ft-lb", u.TORQUE, 1.355818),
        ("1 lb*ft^2", u.INERTIA, 4.214011e-2),
        ("1 slug", u.MASS, 14.59390),
        ("1 psi", u.kind_of("Pa"), 6894.757),
        ("5°", u.ANGLE, 5 * 1.745329e-2),
        ("1 Nm/deg", u.ROTARY_STIFFNESS, 1 / 1.745329e-2),
        ("1 rpm", u.SPIN, 1.047198e-1),
        ("6.283185 rad/s", u.FREQUENCY, 1.0),
    ],
)
def test_conversions_match_published_factors(text, kind, si):
    assert u.parse(text, kind) == pytest.approx(si, rel=5e-7)


@pytest.mark.parametrize("value", [3, 3.0, np.float32(3), np.float64(3), np.int64(3), Fraction(3), " 3 "])
def test_a_bare_number_is_si_and_comes_back_as_a_plain_float(value):
    result = u.parse(value, u.LENGTH)
    assert result == 3.0
    assert type(result) is float


@pytest.mark.parametrize(
    ("value", "kind", "said"),
    [
        ("1,200 kg", u.MASS, "Write 1200 or 1.2"),
        ("5 kg", u.LENGTH, "In '5 kg', 'kg' is a unit of mass, not of length. Use a unit such as m or mm"),
        ("80 kg", u.FORCE, "not of force"),
        ("5 deg", u.NUMBER, "unit of angle"),
        ("5 %", u.ANGLE, "not a unit of angle"),
        ("5 N*m/deg", u.TORQUE, "rotary stiffness"),
        ("5 furlong", u.LENGTH, "'furlong' is not a known unit"),
        ("5 mn", u.FORCE, "more than one way"),
        ("1 20 kg", u.MASS, "not a number"),
        ("1234 567 kg", u.MASS, "not a number"),
        ("1.2.3 m", u.LENGTH, "not a number"),
        ("10² m", u.LENGTH, "not a number"),
        ("1/2 in", u.LENGTH, "cannot be read"),
        ("1 1/2 in", u.LENGTH, "cannot be read"),
        ("5 ft 1", u.LENGTH, "cannot be read"),
        ("2*1", u.NUMBER, "cannot be read"),
        ("2-1", u.NUMBER, "cannot be read"),
        ("mm", u.LENGTH, "not a number"),
        ("", u.LENGTH, "not a number"),
        ("nan", u.LENGTH, "not a number"),
        (math.nan, u.LENGTH, "nan is not a finite number"),
        (-math.inf, u.LENGTH, "-inf is not a finite number"),
        (True, u.LENGTH, "'true' is not a number"),
        (np.True_, u.LENGTH, "not a number"),
        (None, u.LENGTH, "empty value"),
        ([1], u.LENGTH, "A list"),
        pytest.param(10**5000, u.LENGTH, "too large", id="huge integer"),
        ("1e999999999 m", u.LENGTH, "beyond the range"),
        ("1e308 km", u.LENGTH, "beyond the range"),
        ("1e-400", u.LENGTH, "beyond the range"),
        ("1 m^9^9^9", u.LENGTH, "cannot be read"),
        ("1 mm^999999999", u.LENGTH, "cannot be read"),
        ("1 m^(1/0)", u.LENGTH, "cannot be read"),
        ("1 " + "(" * 15 + "%" + ")^9" * 15, u.NUMBER, "cannot be read"),
        pytest.param("1" * 10**6, u.LENGTH, "not a number", id="a million digits"),
    ],
)
def test_refusals_name_the_value_and_a_remedy(value, kind, said):
    with pytest.raises(InputError) as caught:
        u.parse(value, kind)
    (fault,) = caught.value.faults
    assert said in str(fault)
    assert fault.remedy
    assert fault.address == ()
    assert len(str(fault)) < 300


@pytest.mark.parametrize(
    ("value", "si", "si_unit", "display"),
    [
        (2, 2.0, "1", ""),
        ("0.5", 0.5, "1", ""),
        ("50 %", 0.5, "1", "%"),
        ("500 mm", 0.5, "m", "mm"),
        ("0.1 N*s/m", 0.1, "N*s/m", "N·s/m"),
        ("2 Hz", 2.0, "Hz", "Hz"),
        ("60 rpm", math.tau, "rad/s", "rpm"),
        ("2 kN*m", 2000.0, "N*m", "kN·m"),
        ("2 kJ", 2000.0, "J", "kJ"),
        ("3 N/mm^3", 3e9, "kg/(m^2*s^2)", "N/mm³"),
        ("3 N/m^1.5", 3.0, "kg/(m^(1/2)*s^2)", "N/m^1.5"),
    ],
)
def test_a_free_value_takes_its_kind_from_its_unit(value, si, si_unit, display):
    number, kind = u.parse_free(value)
    assert (number, kind.si, kind.display) == (si, si_unit, display)
    assert u.parse(f"1 {kind.si}" if kind.si != "1" else 1, kind) == 1.0


@pytest.mark.parametrize("text", ["3 lb", "350 lb/in", "2 g", "1 kg/m s", "9.81 ms-2"])
def test_a_free_value_with_two_readings_is_refused(text):
    with pytest.raises(InputError, match="more than one way"):
        u.parse_free(text)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_each_kind_agrees_with_its_own_units(kind):
    assert kind.si.isascii()
    assert u.kind_of(kind.si).dimension == kind.dimension
    assert u.factor(kind.si, kind) == 1
    assert u.parse(u.show(0.123456789, kind, 12), kind) == pytest.approx(0.123456789, rel=1e-11)


def test_computed_kinds_have_readable_units():
    mechanical = [(1, 1, -2), (1, 2, -2), (0, 1, -1), (0, 0, -1), (0, 0, 0), (2, 1, -3), (1, 0, -2)]
    dimensions = [(*exponents, 0) for exponents in mechanical]
    assert [u.kind_with(d).si for d in dimensions] == ["N", "J", "m/s", "1/s", "1", "kg^2*m/s^3", "N/m"]
    assert all(u.kind_with(d).scale == 1 for d in dimensions)
    assert u.parse("1 N*m/deg", u.kind_with((1, 2, -2, 0))) == pytest.approx(180 / math.pi)


def test_rates():
    assert u.rate_of(u.LENGTH) == u.rate_of(u.kind_of("m")) == u.VELOCITY
    assert u.rate_of(u.ANGLE) == u.ANGULAR_VELOCITY
    assert u.rate_of(u.VELOCITY) == u.ACCELERATION
    assert u.rate_of(u.NUMBER).si == "1/s"


def test_show():
    assert u.show(0.0218649, u.LENGTH) == "21.86 mm"
    assert u.show(9.0, u.SPEED) == "32.4 km/h"
    assert u.show(44000.0, u.DAMPING) == "44000 N·s/m"
    assert u.show(0.305, u.FRACTION) == "30.5 %"
    assert u.show(-0.0, u.NUMBER) == "0"
    assert u.show(2e-12, u.LENGTH) == "2e-09 mm"


def test_pretty():
    typed = ["N*s/m", "m/s^2", "1", "s**-1", "m^1.5"]
    assert [u.pretty(unit) for unit in typed] == ["N·s/m", "m/s²", "", "s⁻¹", "m^1.5"]


PIECES = [*"0123456789.,-+e^*/() ²°%", "**", "m", "mm", "s", "N", "lb", "g", "Hz", "rad", "rpm", "per"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_finite_number_or_an_input_error(text):
    try:
        number, kind = u.parse_free("2 " + text)
    except InputError:
        return
    assert math.isfinite(number)
    assert kind.scale > 0


def test_units_import_nothing_heavy():
    code = "import sys, jounce.units as u; u.parse('1 mm', u.LENGTH); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"scipy", "sympy", "numba"} & set(loaded.split())


@pytest.mark.parametrize(
    ("text", "value", "si"),
    [
        ("8 mH", 8e-3, "H"),
        ("0.5 H", 0.5, "H"),
        ("4.7 kΩ", 4700, "ohm"),
        ("22 pF", 22e-12, "F"),
        ("2 A*h", 7200, "C"),
        ("3 V*A", 3, "W"),
        ("80 mN*m/A", 0.08, "N*m/A"),
        ("36 KM/H", 10, "m/s"),
    ],
)
def test_electrical_units(text, value, si):
    found, kind = u.parse_free(text)
    assert (found, kind.si) == (pytest.approx(value), si)
