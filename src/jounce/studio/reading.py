"""An uploaded road or damper file, as a table that the study then holds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from jounce.errors import refusal
from jounce.fields import as_mapping
from jounce.models.car.parts.damper import Damper
from jounce.studio.uploads import as_file
from jounce.studio.valid_part import typed_at
from jounce.studio.wire.form import Choice, Question
from jounce.studio.wire.messages import Read, Reading
from jounce.studio.workspace import Workspace
from jounce.study import damper_file
from jounce.study.context import Context, Place
from jounce.study.embedding import road_table
from jounce.study.source import Source

# The page sends the whole study after each edit.
_MOST_POINTS = 500_000
# The settings that outlast the reading of a file.
_OF_ANY_ROAD = ("delay", "contact_length")
_OF_A_TABLE = ("skip", "detrend", "start", "position", "scale", "equivalent_speed")
_SHEET = "Of a workbook, by name or number; or a MATLAB variable"

ROAD_QUESTIONS = [
    Question(key="columns", label="Columns", hint="Distance or time, then one or two heights: 1, 3"),
    Question(key="units", label="Units", hint="Of those columns: m, mm"),
    Question(key="spacing", label="Spacing", hint="Between heights that stand alone: 0.25 m"),
    Question(key="sheet", label="Sheet", hint=_SHEET),
    Question(key="offset", label="Offset", hint="Left of an OpenCRG reference line: 0.5 m"),
]
DAMPER_QUESTIONS = [
    Question(
        key="columns", label="Columns", hint="Velocity, force: 1, 3. Or time: 1, displacement: 2, force: 3"
    ),
    Question(key="units", label="Units", hint="mm/s, N. Or displacement: in, force: lbf"),
    Question(key="sheet", label="Sheet", hint=_SHEET),
    Question(
        key="positive",
        label="Positive is",
        choices=[
            Choice(value=value, label=label)
            for value, label in (("", "As the file says"), ("bump", "Bump"), ("rebound", "Rebound"))
        ],
    ),
]


def read(request: Reading, workspace: Workspace) -> Read:
    is_road = request.address[:1] == ("road",)
    asked = {question.key for question in (ROAD_QUESTIONS if is_road else DAMPER_QUESTIONS)}
    keys = {key: _answer(key, text) for key, text in request.answers.items() if key in asked and text.strip()}
    if request.copy_name:
        request = request.model_copy(update={"content": workspace.drafts.copy(request.copy_name)})
    with as_file(request) as path:
        keys["path"], source = path.name, Source(path.parent, confined=True)
        answer = _road(keys, source, request, workspace) if is_road else _damper(keys, source)
    answer.copy_name = workspace.drafts.keep_copy(request.content)
    answer.kept = _kept(typed_at(request.study, request.address), answer.value)
    return answer


def _kept(before: Any, table: Mapping[str, Any]) -> dict[str, Any]:
    before = before[0] if isinstance(before, list) and before else before
    if not isinstance(before, dict):
        return {}
    was_read = before.keys() & {"path", "distance", "time", "velocity"}
    keys = (*_OF_ANY_ROAD, *(_OF_A_TABLE if was_read else ()), *(["side"] * ("left" in table)))
    return {key: before[key] for key in keys if key in before}


def _answer(key: str, text: str) -> Any:
    """Read a list of columns or units, or a mapping of them by role. One alone is the last column's."""

    def item(word: str) -> str | int:
        word = word.strip()
        return int(word) if key in ("columns", "sheet") and word.isdecimal() and len(word) < 9 else word

    if key not in ("columns", "units"):
        return item(text)
    text = text.strip(" `{}[]")  # as a study file has it
    pairs = [word.partition(":") for word in text.split(",")]
    if all(colon for _, colon, _ in pairs):
        return {role.strip().lower(): item(word) for role, _, word in pairs}
    items = [item(word) for word in text.split(",")]
    return items[0] if len(items) == 1 else items


def _road(keys: Mapping[str, Any], source: Source, request: Reading, workspace: Workspace) -> Read:
    context, places = Context(source, speed=1.0), _places(request, workspace)
    table = road_table(dict(keys), context, [p for p in places if p.own_width == places[0].own_width])
    if (count := len(table.get("distance") or table["time"])) > _MOST_POINTS:
        problem = f"{count:,} points are past the limit of {_MOST_POINTS:,} for an upload"
        raise refusal(problem, "Name the file in a study file, and open that with `jounce studio FILE`")
    if context.track_parameters:
        context.note(
            "The tracks were cut from the surface once: they do not follow a later change of track width."
        )
    return Read(value=table, notes=context.notes, warnings=[warning.message for warning in context.warnings])


def _places(request: Reading, workspace: Workspace) -> list[Place]:
    """Return the places of the wheels that a field's road reaches. The road that is there now may be at fault."""
    machine = {"model": request.study.get("model")}
    tracks, typed = (
        {w.track for w in workspace.study(machine).setup.model.wheels},
        request.study.get("parameters"),
    )
    machine["parameters"] = {name: value for name, value in as_mapping(typed).items() if name in tracks}
    setup, key = workspace.study(machine).setup, str(request.address[:2][-1])
    return Place.under(key, setup.model.wheels, setup.values)


def _damper(keys: Mapping[str, Any], source: Source) -> Read:
    curve = damper_file.read(Damper.parse(keys), source)
    return Read(
        value=damper_file.as_lists(curve),
        notes=list(curve.notes),
        warnings=[warning.message for warning in curve.warnings],
    )
