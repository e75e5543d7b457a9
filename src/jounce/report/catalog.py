"""This module describes the models and the examples, for someone who is choosing among them."""

from __future__ import annotations

from jounce.display import Block, Grid, Heading, Text
from jounce.models import CATALOG
from jounce.models.description import Description, Parameter
from jounce.report import common
from jounce.study.document import read_document
from jounce.study.examples import examples
from jounce.units.kinds import suited


def models() -> list[Block]:
    return [Grid(("model", "what it is"), tuple((name, model.summary) for name, model in CATALOG.items()))]


def example_list() -> list[Block]:
    rows = tuple((name, read_document(path).data["title"]) for name, path in examples().items())
    return [Grid(("example", "what it shows"), rows)]


def model_sheet(model: Description) -> list[Block]:
    defaults = model.completed({}, {option.name: option.choices[0] for option in model.options})

    def variables(what: str, items: tuple[Parameter, ...]) -> Grid:
        rows = []
        for v in items:
            default, remark = defaults[v.name], " (follows the others)" * callable(v.default)
            rows.append((v.name, *common.number(default, suited(v.kind, default)), v.label + remark))
        return Grid.of((what, "default", "unit", "meaning"), rows, numeric=(1,))

    tabled = {channel.name for channel in (*model.states, *model.channels)}
    channels = tuple((c.name, c.kind.display, c.label) for c in model.channels)
    options = tuple((option.name, ", ".join(option.choices), option.label) for option in model.options)
    return [
        Heading(model.title),
        Text(model.summary),
        variables("parameter", model.parameters),
        *([Grid(("option", "choices (the first is the default)", "meaning"), options)] if options else []),
        variables("state", model.states),
        *([Grid(("channel", "unit", "meaning"), channels)] if channels else []),
        Text(f"Extra channels: {', '.join(name for name in model.all_channels if name not in tabled)}."),
        Text(f"By default it runs for {model.duration:g} s with the method {model.method}."),
        Heading("Assumptions"),
        *map(Text, model.assumptions),
    ]
