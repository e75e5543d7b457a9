"""Writes the manual's reference pages and the package's stub from the product: `python scripts/reference.py`."""

from __future__ import annotations

import itertools
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import click

import jounce
from jounce import units
from jounce.cli.commands import cli
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models import CATALOG
from jounce.models.description import Channel, Description, Parameter
from jounce.report.catalog import example_list
from jounce.study.schema import StudyFile

DOCS = Path(__file__).parent.parent / "docs"
NOTICE = "<!-- Written by scripts/reference.py. Change the source, and run that again. -->"
WHEEL = re.compile("_(front|rear|fl|fr|rl|rr)`")
# Keys that an earlier section has too are only named, if their meanings take this many words.
REPEATED_WORDS = 20

# The page that explains a command, or a key at the top of a study.
GUIDES = {
    "run": "accuracy.md",
    "frequency": "frequency.md",
    "compare": "compare.md",
    "variants": "compare.md",
    "explore": "explore.md",
    "cases": "explore.md#cases",
    "promote": "explore.md",
    "optimize": "optimize.md",
    "verify": "verify.md",
    "conflict": "conflict.md",
    "fit": "fitting.md",
    "measured": "measurements.md",
    "controllers": "control.md",
    "export": "export.md",
    "derive": "derive.md",
    "setup": "hardware.md#the-setup-sheet",
    "comfort": "comfort.md#measured-logs",
    "save": "saved-studies.md",
    "format": "saved-studies.md#versions",
    "versions": "saved-studies.md#versions",
    "studio": "studio.md",
    "model": "own-models.md",
    "options": "models.md",
    "parameters": "models.md",
    "initial": "models.md",
    "hardware": "hardware.md#parts",
    "payload": "hardware.md#loads",
    "aero": "hardware.md#loads",
    "geometry": "laps.md#load-transfer",
    "points": "hardware.md#loads",
    "road": "roads.md",
    "extra_channels": "metrics.md#channels",
    "window": "metrics.md#metrics",
    "inputs": "study-file.md#signals",
    "solver": "accuracy.md#choosing-a-method",
    "figures": "comfort.md#choosing-the-plots",
}

Schema = dict[str, Any]


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Without the columns that are empty."""
    columns = [column for column in zip(header, *rows, strict=True) if any(column[1:])]
    head, *body = (
        "|" + "".join(" " + cell.replace("|", r"\|") + " |" if cell else " |" for cell in row)
        for row in zip(*columns, strict=True)
    )
    return "\n".join([head, "|---" * len(columns) + "|", *body])


def code(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def guide(name: str) -> str:
    return (
        f"See [{GUIDES[name].partition('.')[0].replace('-', ' ')}]({GUIDES[name]})." if name in GUIDES else ""
    )


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "STUDY is a [study file](study-file.md), or the name of a model or an example. A default stands in "
        "brackets. [Outputs](outputs.md) has the formats of `-o`, the JSON and the exit statuses."
    )
    options = {name: options_of(cli.commands[name]) for name in cli.list_commands(click.Context(cli))}
    uses = Counter(option for each in options.values() for option in each)
    shared = [option for option in dict.fromkeys([*options["run"], *uses]) if uses[option] > 2]
    yield "Of these shared options, [`--set`](study-file.md#addresses) and `-o` may be repeated."
    yield table(("option", "meaning"), ((f"`{usage}`", meaning) for usage, meaning in shared))
    for name, own in options.items():
        command = cli.commands[name]
        context = click.Context(command)
        arguments = [p.make_metavar(context) for p in command.params if isinstance(p, click.Argument)]
        flags = [
            f"[{usage.replace(', --output', '')}]" for usage, meaning in own if (usage, meaning) in shared
        ]
        yield f"## {name}"
        yield f"    {sentences('jounce', name, *arguments, *flags)}"
        yield sentences(*(command.help or "").split(), guide(name))
        if rows := [(f"`{usage}`", meaning) for usage, meaning in own if (usage, meaning) not in shared]:
            yield table(("option", "meaning"), rows)


def options_of(command: click.Command) -> list[tuple[str, str]]:
    options = (p for p in command.params if isinstance(p, click.Option))
    return [(usage_of(option), option.help or "") for option in options]


def usage_of(option: click.Option) -> str:
    value = "" if option.is_flag else option.metavar or ("NAME" if option.type is click.STRING else "N")
    return sentences(", ".join(option.opts), value)


def models() -> Iterator[str]:
    yield "# Models and examples"
    yield (
        "Defaults are in SI. States and then channels are in the order of a table's columns. Every model also has "
        f"the [extra channels](metrics.md#channels) {code(ENERGY_CHANNELS)}. "
        "[The cars](cars.md) and [Theory](theory.md) give the equations."
    )
    yield table(("model", "what it is"), ((f"[`{name}`](#{name})", m.summary) for name, m in CATALOG.items()))
    for model in CATALOG.values():
        yield from model_section(model)
    yield "## Examples"
    yield "An example's name stands in place of a study file, and `jounce new NAME` prints it."
    (grid,) = example_list()
    yield table(("example", "what it shows"), ((f"`{name}`", title) for name, title in grid.rows))


def model_section(model: Description) -> Iterator[str]:
    defaults = model.completed({}, {option.name: option.choices[0] for option in model.options})

    def row(role: str, item: Channel) -> tuple[str, ...]:
        default = ""
        if isinstance(item, Parameter):
            default = f"{defaults[item.name]:g}" + " (follows the others)" * callable(item.default)
        return f"`{item.name}`", role, default, unit(item.kind.si), item.label

    roles = {
        "parameter": model.parameters,
        "state": model.states,
        "channel": model.channels,
        "extra channel": model.extra_channels,
    }
    yield f"## {model.name}"
    yield f"By default it runs for {model.duration:g} s with the method `{model.method}`."
    rows = (row(role, item) for role, items in roles.items() for item in items)
    yield table(("name", "is a", "default", "unit", "meaning"), wheels_together(rows))
    if model.options:
        options = ((f"`{option.name}`", code(option.choices), option.label) for option in model.options)
        yield table(("option", "choices, the default first", "meaning"), options)


def wheels_together(rows: Iterable[tuple[str, ...]]) -> Iterator[tuple[str, ...]]:
    """Join the neighboring rows that say the same of each wheel or axle."""
    for _, group in itertools.groupby(rows, lambda row: (WHEEL.sub("", row[0]), *row[1:-1])):
        names, *same, labels = zip(*group, strict=True)
        label = labels[0] if len(names) == 1 else re.sub("^Front( left)? ", "", labels[0]).capitalize()
        yield ", ".join(names), *(column[0] for column in same), label


def unit(si: str) -> str:
    return "" if si == "1" else units.pretty(si)


def study_keys() -> Iterator[str]:
    schema = StudyFile.model_json_schema()
    sections = schema["$defs"]
    signals = sections_in(sections["Road"]["properties"]["profile"])
    common = [key for key in sections["Flat"]["properties"] if key != "kind"]
    earlier: dict[str, list[list[str]]] = {}

    def listed(name: str, place: str, *, without: Sequence[str] = ()) -> Iterator[str]:
        section = sections[name]
        kind = section["properties"].get("kind", {}).get("const")
        heading = place + f" of kind `{kind}`" * bool(kind)
        rows = key_rows(section, without=[*without, *["kind"] * bool(kind)])
        other = max(earlier, key=lambda name: sum(row in earlier[name] for row in rows), default="")
        same = [row for row in rows if row in earlier.get(other, ())]
        yield f"### {heading}"
        if sum(len(row[-1].split()) for row in same) < REPEATED_WORDS:
            yield section.get("description", "")
        else:
            anchor = re.sub(r"[^\w -]", "", other).lower().replace(" ", "-")
            keys = ", ".join(row[0] for row in same)
            yield sentences(section.get("description", ""), f"It takes {keys} [as above](#{anchor}).")
            rows = [row for row in rows if row not in same]
        earlier[heading] = rows
        if rows:
            yield table(("key", "takes", "default", "meaning"), rows)

    def below(section: Schema, place: str, seen: set[str]) -> Iterator[str]:
        """Each section that it holds, under the first address that leads there."""
        for key, field in section["properties"].items():
            address = f"{place}{key}" + (
                ".NAME" if "additionalProperties" in field else ".N" * ("items" in field)
            )
            for name in sections_in(field):
                if name not in seen:
                    seen.add(name)
                    yield from listed(name, f"`{address}`")
                    yield from below(sections[name], f"{address}.", seen)

    yield "# Study keys"
    yield (
        "Every key of a [study file](study-file.md), from the schema that `jounce schema` prints. Where a key takes "
        "a unit, a bare number is in that unit, and text may carry [any other of its kind](units.md). In an address, "
        "NAME is a name of your own and N counts a list's items from 0."
    )
    yield "## At the top"
    yield table(("key", "takes", "default", "meaning"), key_rows(schema, with_guides=True))
    yield "## Sections"
    yield (
        "`hardware.rear` takes the keys of `hardware.front`, as a quarter car's `hardware` does, and `rebound_stop` "
        "those of `bump_stop`."
    )
    yield from below(schema, "", set(signals))
    yield "## Signals"
    yield "A height or amplitude has the unit of the road or input that the signal drives. Every kind takes these:"
    yield table(("key", "takes", "default", "meaning"), key_rows(sections["Flat"], without=["kind"]))
    yield "The kind `flat` takes no others. [The study file](study-file.md#signals) gives each kind's shape."
    for name in (name for name in signals if name != "Flat"):
        yield from listed(name, "Signal", without=common)


def sections_in(field: Any) -> list[str]:
    """The names of the sections that a field may hold."""
    if isinstance(field, dict) and "$ref" in field:
        return [field["$ref"].rpartition("/")[2]]
    inner = field.values() if isinstance(field, dict) else field if isinstance(field, list) else ()
    return list(dict.fromkeys(name for each in inner for name in sections_in(each)))


def key_rows(section: Schema, *, without: Sequence[str] = (), with_guides: bool = False) -> list[list[str]]:
    return [
        [
            f"`{key}`",
            takes(field),
            "required" if key in section.get("required", ()) else default_of(field),
            sentences(field.get("description", ""), guide(key) if with_guides else ""),
        ]
        for key, field in section["properties"].items()
        if key not in without
    ]


def default_of(field: Schema) -> str:
    default = field.get("default")
    if default in (None, "", [], {}):
        return ""
    if isinstance(default, str) and not default.isdigit():
        return f"`{default}`"
    return f"{default:g}" if isinstance(default, float) else json.dumps(default).strip('"')


def takes(field: Schema) -> str:
    if "anyOf" in field:
        choices = dict.fromkeys(filter(None, map(takes, field["anyOf"])))
        if "text" in choices:  # A list of names would say no more.
            choices = {choice: None for choice in choices if not choice.startswith("`")}
        return "an expression" if list(choices) == ["text", "a number"] else " or ".join(choices)
    if "$ref" in field:
        return "a section"
    if "enum" in field or "const" in field:
        return code(field.get("enum") or [field["const"]])
    if isinstance(field.get("type"), list):
        return (unit(field["unit"]) or "a number") if "unit" in field else "a quantity"
    if field.get("type") == "array":
        item = takes(field["items"])
        return "a list" + f" ({item})" * bool(item and item != "text" and not item.startswith("a"))
    words = {"string": "text", "number": "a number", "integer": "a whole number", "boolean": "true or false"}
    return (words | {"object": "names and values"}).get(field.get("type", ""), "")


def stub() -> str:
    """Return `__init__.pyi`, which shows editors and type checkers the names that are imported lazily."""
    homes = sorted((getattr(jounce, name).__module__, name) for name in jounce.__all__)
    imports = "".join(f"from {module} import {name} as {name}\n" for module, name in homes)
    return f"# Written by scripts/reference.py.\n\n{imports}\n__version__: str\n"


def pages() -> dict[Path, str]:
    written = {"commands.md": commands(), "models.md": models(), "study-keys.md": study_keys()}
    return {Path(jounce.__file__).with_suffix(".pyi"): stub()} | {
        DOCS / name: "\n\n".join(filter(None, [next(blocks), NOTICE, *blocks])) + "\n"
        for name, blocks in written.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8", newline="\n")
