"""The requests and answers about the designs that a search has found."""

# pydantic copies a mutable default.
# ruff: noqa: RUF012

from __future__ import annotations

from jounce.studio.wire.base import Message, StudyData
from jounce.studio.wire.shown import Block, Figure


class OfDesign(Message):
    """A request about one `design` of a search, by default the balanced one."""

    result: str
    design: int | None = None


class Front(Message):
    """Every design's cells, of which the first `varied` are its values. The rest is about the chosen `design`.

    In each plot of the `figure`, the curve of the color `leading` has a point for each design.
    """

    names: list[str]
    labels: list[str]
    units: list[str]
    varied: int
    rows: list[list[str]]
    cases: list[str]
    design: int | None
    figure: Figure
    leading: int
    blocks: list[Block]


class Trial(OfDesign):
    case: str | None = None
    keep: list[str] = []


class Adoption(OfDesign):
    study: StudyData
    as_variant: bool = False
