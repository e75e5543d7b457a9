"""This module chooses the symbol that stands for each name in a model's equations."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from jounce.display import Equation
from jounce.models.notation import COMPONENT, LETTERS
from jounce.report.mathematics import pieces


class Spelling(NamedTuple):
    base: str
    subscript: str = ""

    def written(self, order: int = 0) -> Equation:
        """Typeset the symbol, with `order` dots for derivatives in time."""
        base = pieces.dotted(pieces.letter(self.base), order)
        return pieces.indexed(base, pieces.letter(self.subscript)) if self.subscript else base


def abbreviated(name: str) -> Spelling:
    if component := COMPONENT.fullmatch(name):
        return Spelling(component[1].replace("w", "ω"), component[2])
    words = name.split("_")
    main = next((word for word in LETTERS if word in words), None)
    if main is None:
        return as_typed(name)
    words.remove(main)
    initials = (word if len(word) <= 2 or word in ("min", "max") else word[0] for word in words)
    return Spelling(LETTERS[main], "".join(initials))


def as_typed(name: str) -> Spelling:
    """Make a name's symbol: `theta_1` and `theta1` are θ with the index 1. An element's number takes its name."""
    element, dot, key = name.partition(".")
    if dot:
        return Spelling(LETTERS.get(key.removeprefix("series_"), key), element)
    parts = re.fullmatch(r"([^\W\d_]+)(?:_(.+)|([0-9]+))?", name)
    if not parts:
        return Spelling(name)
    return Spelling(pieces.GREEK.get(parts[1], parts[1]), parts[2] or parts[3] or "")


def distinct(wanted: Mapping[str, Spelling], taken: Iterable[Spelling] = ()) -> dict[str, Spelling]:
    """Give each name a symbol of its own. Names that would share one are written out in full."""
    counts = Counter([*wanted.values(), *taken])
    return {name: spelling if counts[spelling] == 1 else Spelling(name) for name, spelling in wanted.items()}
