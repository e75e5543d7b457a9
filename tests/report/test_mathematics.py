"""What is printed must be what was meant: the plain text is read back and evaluated."""

import random

import pytest
import sympy
from written import evaluated

from jounce.mechanics.system import Select, symbols
from jounce.report.mathematics import pieces
from jounce.report.mathematics.printer import Printer
from jounce.report.mathematics.symbols import abbreviated, as_typed, distinct

a, b, x, y = NAMES = symbols("a b x y")
show = Printer({name: pieces.letter(name) for name in "abxy"}, frozenset("xy"))


def random_expression(pick, depth):
    if not depth:
        return pick([*NAMES, *NAMES, sympy.Integer(2), sympy.Rational(-3, 4), sympy.Float(2.5e-7), sympy.pi])
    p, q = random_expression(pick, depth - 1), random_expression(pick, depth - 1)
    forms = [
        lambda: p + q,
        lambda: p - q,
        lambda: -p - q,
        lambda: p * q,
        lambda: -a * p * q,
        lambda: p / (2 + q**2),
        lambda: p / (a * b),
        lambda: p**3,
        lambda: (1 + p**2) ** sympy.Rational(-3, 2),
        lambda: (1 + p**2) ** -a,
        lambda: q * sympy.sqrt(1 + p**2),
        lambda: sympy.sin(p) ** 2 * sympy.cos(q),
        lambda: -Select(p, q, x),
        lambda: Select(p - q, p, q),
        lambda: Select(p - q, q, p),
        lambda: Select(p, -p, p),
        lambda: Select(-p - 1, Select(q, a, 0), 0),
    ]
    return pick(forms)()


def test_random_expressions_read_back_to_their_values():
    source = random.Random(1)
    for _ in range(250):
        value = random_expression(source.choice, 3)
        point = {name: source.uniform(-2, 2) for name in NAMES}
        found = evaluated(show(value).text, {name.name: number for name, number in point.items()})
        exact = value.xreplace({name: sympy.Float(number, 30) for name, number in point.items()})
        assert found == pytest.approx(float(exact), rel=1e-9, abs=1e-12), value


@pytest.mark.parametrize(
    ("value", "text", "latex"),
    [
        (x**2 * a / 2, "½·a·x²", r"\frac{1}{2}\,a\,x^{2}"),
        (-x + y, "y − x", "y - x"),
        ((-a - b) * x, "−(a + b)·x", r"-\left(a + b\right)\,x"),
        (-x * (a - b) * y, "(b − a)·x·y", r"\left(b - a\right)\,x\,y"),
        ((x + y) / (a * b), "(x + y)/(a·b)", r"\frac{x + y}{a\,b}"),
        (sympy.sqrt(x), "√(x)", r"\sqrt{x}"),
        (Select(x, -x, x), "|x|", r"\left|x\right|"),
    ],
)
def test_the_form_is_a_textbook_s(value, text, latex):
    assert (show(value).text, show(value).latex) == (text, latex)


def test_an_endless_expression_is_named_and_not_printed():
    assert "too long" in show(sympy.Add(*(sympy.sin(n * x) for n in range(1, 600)))).text


def test_names_become_symbols():
    assert abbreviated("tire_stiffness_front").written().text == "k_tf"
    assert abbreviated("wx").written(1).latex == r"\dot{\omega }_{x}"
    assert as_typed("theta2").written(2).text == "θ_2''"
    assert as_typed("mass").written().latex == r"\text{mass}"


def test_names_that_would_look_alike_are_written_out():
    names = ("x1", "x_1", "theta", "θ", "y_1")
    written = [spelling.written().text for spelling in distinct({n: as_typed(n) for n in names}).values()]
    assert written == ["x1", "x_1", "theta", "θ", "y_1"]
