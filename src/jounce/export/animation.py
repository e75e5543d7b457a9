"""A notebook plays Motion in a page that holds the Studio's player and the samples, and so needs no server."""

from __future__ import annotations

from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from jounce.display import View

_STATIC = Path(__file__).parent.parent / "static"


@dataclass(frozen=True)
class Animation:
    """A notebook shows an animation as a player. `html` is the same as a whole page."""

    html: str = field(repr=False)

    def _repr_html_(self) -> str:
        # A frame keeps the player's styles and the notebook's apart.
        style = "width: 100%; height: 520px; border: 0"
        return f'<iframe title="Motion" sandbox="allow-scripts" style="{style}" srcdoc="{escape(self.html)}"></iframe>'


def animation_of(view: View) -> Animation:
    from jounce.report.motion import motion_of

    # In JSON, `<` stands only in text, where it must not end the element.
    motion = motion_of(view).model_dump_json().replace("<", "\\u003c")
    style, script = (_STATIC.joinpath(f"player.{ending}").read_text("utf-8") for ending in ("css", "js"))
    return Animation(
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>Motion</title><style>{style}</style>'
        f'<body><script type="application/json" id="motion">{motion}</script><script>{script}</script></html>'
    )
