"""A formula is put together from these pieces. Names become markup only through `word` and `letter`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence

from jounce.display import Equation

GREEK = {
    name: unicodedata.lookup(
        f"GREEK {'CAPITAL' if name.istitle() else 'SMALL'} LETTER {name}".replace("mb", "m")
    )
    for names in (
        "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi omega",
        "Gamma Delta Theta Xi Pi Sigma Phi Psi Omega",
    )
    for name in names.split()
}
_LATEX_LETTERS = {character: rf"\{name} " for name, character in GREEK.items()} | {
    "φ": r"\varphi ",
    "ε": r"\varepsilon ",
    "ℓ": r"\ell ",
}

# In characters of plain text.
_UNBROKEN, _WIDEST = 40, 130

NOTHING = Equation("", "", "")
EQUALS = Equation(" = ", " = ", " = ")
PLUS, MINUS = Equation(" + ", " + ", " + "), Equation(" − ", " - ", " - ")
NEGATIVE = Equation("−", "-", "-")
TIMES, DOT = Equation("·", r"\,", "thin"), Equation("·", r" \cdot ", "dot.op")
LESS, GREATER = Equation(" < ", " < ", " < "), Equation(" > ", " > ", " > ")
AT_MOST, AT_LEAST = Equation(" ≤ ", r" \le ", " <= "), Equation(" ≥ ", r" \ge ", " >= ")
PARTIAL = Equation("∂", r"\partial", "partial")
BECOMES = Equation(" → ", r" \to ", " -> ")
COMMA, APART = Equation(", ", ", ", r" \, "), Equation(",   ", r",\qquad ", r" \, wide ")


def row(*pieces: Equation) -> Equation:
    return joined(NOTHING, pieces)


def joined(between: Equation, pieces: Iterable[Equation]) -> Equation:
    pieces = list(pieces)
    return Equation(
        between.text.join(piece.text for piece in pieces),
        between.latex.join(piece.latex for piece in pieces),
        f" {between.typst} ".join(piece.typst for piece in pieces),
    )


def equals(*sides: Equation) -> Equation:
    return joined(EQUALS, sides)


def word(text: str) -> Equation:
    """Typeset text upright, whatever it holds."""
    latex = re.sub(r"[#$%&_{}]", r"\\\g<0>", re.sub(r"[\\^~]", "?", text))
    typst = re.sub(r'["\\]', r"\\\g<0>", text)
    return Equation(text, rf"\text{{{latex}}}", f'upright("{typst}")')


def phrase(text: str) -> Equation:
    """Typeset words between two pieces of mathematics."""
    return row(Equation(" ", r"\;\;", "thick"), word(text), Equation(" ", r"\;\;", "thick"))


def remark(text: str) -> Equation:
    """Typeset words that end a line."""
    return row(Equation("  ", r"\quad", "quad"), word(text))


def letter(text: str) -> Equation:
    """Typeset one Latin or Greek letter in italics, and anything else as a word."""
    if text in _LATEX_LETTERS or re.fullmatch("[A-Za-z]|[0-9]+", text):
        return Equation(text, _LATEX_LETTERS.get(text, text), text)
    return word(text)


def bold(name: str) -> Equation:
    """Typeset the symbol of a vector or a matrix."""
    return Equation(name, rf"\mathbf{{{name}}}", f"bold(upright({name}))")


def number(value: float) -> Equation:
    digits, _, exponent = f"{value:.15g}".partition("e")
    if not exponent:
        return Equation(digits, digits, digits)
    ten = int(exponent)
    return Equation(f"{digits}e{ten}", rf"{digits} \times 10^{{{ten}}}", f"{digits} times 10^({ten})")


def dotted(base: Equation, order: int) -> Equation:
    """Typeset a derivative in time. Plain text has primes, as have a word, i and j, over which a dot is lost."""
    if not order:
        return base
    primes = "'" * order
    if len(base.text) > 1:
        return Equation(
            base.text + primes, f"{{{base.latex}{primes}}}", word(base.text + "′″"[order - 1]).typst
        )
    if base.text in ("i", "j"):
        return Equation(base.text + primes, f"{{{base.latex}{primes}}}", base.typst + primes)
    latex, typst = (r"\dot", "dot") if order == 1 else (r"\ddot", "dot.double")
    return Equation(base.text + primes, f"{latex}{{{base.latex}}}", f"accent({base.typst}, {typst})")


def primed(base: Equation, order: int) -> Equation:
    """Typeset a function's derivative in its own argument."""
    primes = "'" * order
    marked = Equation(
        base.text + "′" * order, f"{{{base.latex}}}{primes}", f"attach({base.typst}, tr: {'prime ' * order})"
    )
    return marked if order else base


def indexed(base: Equation, index: Equation) -> Equation:
    name = base.text.rstrip("'")
    text = f"{name}_{index.text}{base.text[len(name) :]}"
    return Equation(text, f"{base.latex}_{{{index.latex}}}", f"{base.typst}_({index.typst})")


def raised(base: Equation, exponent: Equation) -> Equation:
    text = {"2": "²", "3": "³"}.get(exponent.text) or f"^{_whole(exponent)}"
    typst = _loose(base.typst[1:-1]) if _is_wide(base) and base.typst[0] == "(" else base.typst
    return Equation(base.text + text, f"{base.latex}^{{{exponent.latex}}}", f"{typst}^({exponent.typst})")


def fraction(above: Equation, below: Equation) -> Equation:
    is_sum = re.search(" [+−] ", _outside_brackets(above.text))
    text = f"({above.text})" if is_sum else above.text
    slashed = rf"{_loose(above.typst)} \/ {_loose(below.typst)}"
    return Equation(
        "½" if (text, below.text) == ("1", "2") else f"{text}/{_whole(below)}",
        rf"\frac{{{above.latex}}}{{{below.latex}}}",
        slashed if _is_wide(above, below) else f"frac({above.typst}, {below.typst})",
    )


def root(inside: Equation) -> Equation:
    typst = rf"{_loose(inside.typst)}^(1\/2)" if _is_wide(inside) else f"sqrt({inside.typst})"
    return Equation(f"√({inside.text})", rf"\sqrt{{{inside.latex}}}", typst)


def bracketed(inside: Equation) -> Equation:
    # With something attached, even nothing, typst keeps it on one line.
    typst = f"attach(({inside.typst}), tl: zws)" if len(inside.text) <= _UNBROKEN else f"({inside.typst})"
    return Equation(f"({inside.text})", rf"\left({inside.latex}\right)", typst)


def magnitude(inside: Equation) -> Equation:
    return Equation(f"|{inside.text}|", rf"\left|{inside.latex}\right|", f"abs({inside.typst})")


def function(name: str) -> Equation:
    return Equation(name, rf"\operatorname{{{name}}}", f'op("{name}")')


def matrix(rows: Sequence[Sequence[Equation]]) -> Equation:
    """Typeset a matrix. It must end a line, since as plain text it takes lines of its own."""
    widths = [max(len(cell.text) for cell in column) for column in zip(*rows, strict=True)]
    lines = ("   ".join(c.text.ljust(w) for c, w in zip(cells, widths, strict=True)) for cells in rows)
    latex = r" \\ ".join(" & ".join(cell.latex for cell in cells) for cells in rows)
    typst = " ; ".join(", ".join(cell.typst for cell in cells) for cells in rows)
    return Equation(
        "".join(f"\n  [ {line} ]" for line in lines),
        rf"\begin{{bmatrix}}{latex}\end{{bmatrix}}",
        f'mat(delim: "[", column-gap: #1.2em, row-gap: #0.4em, {typst})',
    )


def cases(branches: Sequence[tuple[Equation, Equation]], otherwise: Equation) -> Equation:
    """Typeset branches, each a value and its condition, of which the first that holds applies."""
    rows = [(value, row(word("if"), Equation(" ", r"\;", "thick"), test)) for value, test in branches]
    rows.append((otherwise, word("otherwise")))
    latex = r" \\ ".join(f"{value.latex} & {test.latex}" for value, test in rows)
    typst = ", ".join(f"{value.typst} & quad {test.typst}" for value, test in rows)
    in_line = r" \; quad ".join(f"{value.typst} thick {test.typst}" for value, test in rows)
    return Equation(
        "{" + "; ".join(f"{value.text} {test.text}" for value, test in rows) + "}",
        rf"\begin{{cases}}{latex}\end{{cases}}",
        rf"\{{ {in_line} \}}" if _is_wide(*(row(*pair) for pair in rows)) else f"cases({typst})",
    )


def _is_wide(*pieces: Equation) -> bool:
    """Say whether a piece is too wide for a page, in a form that Typst cannot break into lines."""
    return any(len(piece.text) > _WIDEST for piece in pieces)


def _loose(typst: str) -> str:
    """Put a piece in brackets that let a line break inside it."""
    return rf"\( {typst} \)"


def _whole(piece: Equation) -> str:
    """Return a piece as plain text that an operator beside it cannot split."""
    return f"({piece.text})" if re.search("[ ·/−]", _outside_brackets(piece.text)) else piece.text


def _outside_brackets(text: str) -> str:
    count = 1
    while count:
        text, count = re.subn(r"\([^()]*\)", "", text)
    return text
