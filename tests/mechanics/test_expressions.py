import math

import pytest
from pytest import approx

from jounce import InputError
from jounce.mechanics.expressions import parse
from jounce.mechanics.symbolic import to_sympy, to_text
from jounce.mechanics.system import symbol


def value_of(text, **names):
    return float(to_sympy(parse(text), {}).subs({symbol(name): value for name, value in names.items()}))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-x^2", -9),
        ("2^x^2", 512),
        ("x**-1", 1 / 3),
        ("12/x/2", 2),
        ("10 - x - 2", 5),
        ("1.5e1*x + .5", 45.5),
        ("x² − 2·x", 3),
        ("SQRT(x⋅x) – 6÷x", 1),
        ("max(x, 4) + min(x, 4) + abs(-x) + sign(-x)", 9),
        ("atan2(x, -x)", 0.75 * math.pi),
        ("sqrt(x + 1)\n  * exp(log(x))", 6),
    ],
)
def test_arithmetic_is_read_as_on_paper(text, expected):
    assert value_of(text, x=3) == approx(expected)


@pytest.mark.parametrize("name", ["I", "E", "N", "S", "gamma", "lambda", "θ", "sin"])
def test_any_name_is_an_ordinary_name(name):
    assert value_of(f"2*{name}", **{name: 4}) == 8


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("__import__('os').getcwd()", "not a known function"),
        ("x.real", "unexpected '.'"),
        ("[x for x in y]", "unexpected '\\['"),
        ("x if y else z", "unexpected 'if' at character 3"),
        ("2x", "a product needs its \\*"),
        ("sine(x)", "Did you mean 'sin'"),
        ("max(x)", "takes 2 arguments"),
        ("(x + 1", "ends too soon"),
        ("", "ends too soon"),
        ("tanh(x/(1 mm/s))", "takes no unit here: put it in `parameters`"),
        ("x*(1,5)", "decimals take a point"),
        ("x/(1 - 1)", "divides by zero"),
        ("x/(x - x)", "not a finite real number"),
        ("sqrt(-1)", "not a finite real number"),
        ("1e999*x", "not a finite real number"),
        ("9^9^9^9", "not a finite real number"),
        ("(9*x/x)^(9*x/x)^(9*x/x)^(9*x/x)", "not a finite real number"),
        ("((((9*x)^99)^99)^99)^99", "not a finite real number"),
        ("x^999", "exponent"),
        pytest.param("(" * 3000 + "x" + ")" * 3000, "nested", id="brackets"),
        pytest.param("-" * 3000 + "x", "nested", id="signs"),
        pytest.param("x+" * 5000 + "x", "limit of 10,000", id="length"),
    ],
)
def test_anything_else_is_refused(text, said):
    with pytest.raises(InputError, match=said):
        to_sympy(parse(text), {})


def test_a_long_sum_is_no_trouble():
    assert value_of("+".join(["x"] * 4999), x=2) == 9998


def test_sympy_expressions_come_back_unchanged():
    import sympy

    x = symbol("x")
    written = (
        sympy.Max(x, 1, x**2) * sympy.Abs(x - 5) / 3
        + 0.1234567890123456 * sympy.E**x
        + sympy.sqrt(x) * sympy.E
    )
    assert value_of(to_text(written), x=3) == approx(float(written.subs(x, 3)), rel=1e-15)
