"""The theme sets the colors, sizes and fonts of figures. Lengths are pixels of the PNG; type sizes are points."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

WIDTH = 1600
HEIGHT = 1000
DPI = 125
PIXELS_PER_POINT = DPI / 72
# A report's figure is drawn narrower, so that its text can be read at the width of a page.
REPORT_WIDTH = 1160
REPORT_FRAME_HEIGHT = 145

PAPER = "#ffffff"
INK = "#1c2530"
SOFT_INK = "#55606e"
FRAME = "#aab2bd"
RULE = "#e4e8ed"
FAINT_RULE = "#f2f4f7"
QUIET = "#98a1ad"

# After Okabe and Ito's colors for color-blind readers, with two of Paul Tol's. Red and green come
# late, so that a small comparison does not seem to pass a verdict.
PALETTE = ("#0072b2", "#e69f00", "#222222", "#56b4e9", "#cc79a7", "#332288", "#009e73", "#d55e00", "#882255")
HEAT = "viridis"

FONT = "DejaVu Sans"  # Ships with Matplotlib.
# For the scripts that it lacks; used where installed.
FALLBACK_FONTS = (
    "Noto Sans CJK SC",
    "Noto Sans CJK JP",
    "WenQuanYi Zen Hei",
    "Droid Sans Fallback",
    "Hiragino Sans",
    "Arial Unicode MS",
    "Microsoft YaHei",
    "Malgun Gothic",
)

# None of these may stand in an SVG file, or on one line.
_UNWRITABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class TextStyle:
    size: float
    color: str
    weight: Literal["normal", "bold"] = "normal"

    @property
    def font(self) -> FontProperties:
        return FontProperties(family=[FONT, "sans-serif"], size=self.size, weight=self.weight)

    @property
    def options(self) -> dict[str, Any]:
        """Return Matplotlib's keywords for text in this style that is never read as markup."""
        return {"fontproperties": self.font, "color": self.color, "parse_math": False, "usetex": False}

    def width(self, text: str) -> float:
        """Overestimate a text's width without a renderer, since hinting can widen small type a little."""
        return 1.04 * self.size * PIXELS_PER_POINT * sum(_ems(character, self.weight) for character in text)

    def fitted(self, text: str, width: float) -> str:
        """Return the text as one line no wider than `width`. It loses its middle, since names differ at the end."""
        text = _UNWRITABLE.sub("\ufffd", " ".join(text.split()))
        if self.width(text) <= width:
            return text

        def shortened(kept: int) -> str:
            return text[: kept - kept // 3].rstrip() + "…" + text[len(text) - kept // 3 :].lstrip()

        return shortened(bisect(range(1, len(text)), width, key=lambda kept: self.width(shortened(kept))))


TITLE = TextStyle(15, INK, "bold")
SUBTITLE = TextStyle(9.5, SOFT_INK)
HEADING = TextStyle(10, INK, "bold")
LABEL = TextStyle(8.5, SOFT_INK)
TICK = TextStyle(8, SOFT_INK)
LEGEND = TextStyle(8.5, INK)


def size_of(page: Any) -> tuple[float, float]:
    """Return the width and height of a Matplotlib figure."""
    width, height = page.get_size_inches() * DPI
    return width, height


def add_fallback_fonts(page: Figure) -> None:
    """Add other fonts only to text that needs them, since Matplotlib complains of each that has no bold."""
    installed = [name for name in FALLBACK_FONTS if name in font_manager.get_font_names()]
    for text in page.findobj(Text):
        if not all(map(in_font, text.get_text().replace("\n", ""))):
            text.set_fontfamily([FONT, *installed, "sans-serif"])


@cache
def in_font(character: str) -> bool:
    font = font_manager.get_font(font_manager.findfont(FontProperties(family=[FONT])))
    return bool(font.get_char_index(ord(character)))


@cache
def _ems(character: str, weight: Literal["normal", "bold"]) -> float:
    """Return how far a character moves the pen, as a fraction of the type size."""
    if not in_font(character):
        return 0.0 if unicodedata.combining(character) else 1.2
    properties = FontProperties(family=[FONT], weight=weight, size=100)
    # Measured between two bars, because Matplotlib gives the extent of the ink.
    with_it, without = (
        text_to_path.get_text_width_height_descent(text, properties, ismath=False)[0]
        for text in (f"|{character}|", "||")
    )
    return (with_it - without) / 100
