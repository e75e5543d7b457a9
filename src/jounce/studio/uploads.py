"""These calls read an uploaded study, road, input or damper file, and find where in a study it belongs."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from jounce import units
from jounce.errors import InputError, refusal
from jounce.fields import as_mapping
from jounce.models.car.parts.damper_keys import CLICKS, FIT, Damper
from jounce.models.car.parts.series import fitted_stiffness
from jounce.studio import study_files
from jounce.studio.formatting import written
from jounce.studio.forms import experiment, hardware, lap
from jounce.studio.forms.context import FormContext
from jounce.studio.forms.questions import DAMPER_QUESTIONS, INPUT_QUESTIONS, MAP_QUESTIONS, ROAD_QUESTIONS
from jounce.studio.valid_part import valid_part
from jounce.studio.wire import messages as wire
from jounce.studio.wire.form import SignalField
from jounce.studio.workspace import Workspace
from jounce.study import aero_file, damper_file
from jounce.study.addresses import typed_at
from jounce.study.context import Context, Place
from jounce.study.embedding import input_context, signal_table, speed_context
from jounce.study.source import Source

# The page sends the whole study after each edit.
MOST_POINTS = 500_000
# The settings that outlast the reading of a file.
_OF_ANY_ROAD = ("delay", "contact_length")
_OF_A_TABLE = (
    "skip",
    "between",
    "detrend",
    "start",
    "position",
    "scale",
    "interpolation",
    "equivalent_speed",
)
_NAMES_A_MODEL = re.compile(rb'^(\xef\xbb\xbf)?(model|\s*\{?\s*"model")\s*:', re.MULTILINE)


@contextmanager
def as_file(upload: wire.Upload) -> Iterator[Path]:
    """Put an upload in a temporary file, whose faults name it as its owner knows it."""
    name = re.sub(r"[^\w .()+-]", "_", upload.name)[-60:].strip(". ") or "upload"
    with tempfile.TemporaryDirectory(prefix="jounce-") as folder:
        path = Path(folder, name)
        path.write_bytes(upload.content)
        try:
            yield path
        except InputError as error:
            faults = (replace(fault, file=fault.file and upload.name) for fault in error.faults)
            raise InputError(*faults) from None


def open_study(workspace: Workspace, request: wire.Upload) -> wire.OfStudy:
    with as_file(request) as path:
        return wire.OfStudy(study=study_files.data_of(path, workspace.source))


def with_content(workspace: Workspace, request: wire.Reading) -> wire.Reading:
    """Return the request with the file's content, where it only names a copy."""
    if not request.copy_name:
        return request
    return request.model_copy(update={"content": workspace.drafts.copy(request.copy_name)})


def read(workspace: Workspace, request: wire.Reading) -> wire.Read:
    """Read a signal's or a damper's file into a table, which the study then holds."""
    questions = {"road": ROAD_QUESTIONS, "inputs": INPUT_QUESTIONS, "aero": MAP_QUESTIONS}
    section = "inputs" if _is_speed(request.address) else "".join(map(str, request.address[:1]))
    asked = {question.key for question in questions.get(section, DAMPER_QUESTIONS)}
    keys = {key: answer(key, text) for key, text in request.answers.items() if key in asked and text.strip()}
    request = with_content(workspace, request)
    with as_file(request) as path:
        keys["path"], source = path.name, Source(path.parent, confined=True)
        if section == "aero":
            found = _aero_map(keys, source, request, workspace)
        else:
            found = (
                _signal(keys, source, request, workspace) if section in questions else _damper(keys, source)
            )
    found.copy_name = workspace.drafts.keep_copy(request.content)
    found.kept = _kept(typed_at(request.study, request.address), found.value)
    return found


def _is_speed(address: Sequence[str | int]) -> bool:
    return tuple(address[:2]) == lap.SPEED


def _aero_map(keys: dict[str, Any], source: Source, request: wire.Reading, workspace: Workspace) -> wire.Read:
    model, context = workspace.study({"model": request.study.get("model")}).setup.model, Context(source)
    lists = aero_file.as_lists(keys, len(model.suspension), context)
    return wire.Read(value=lists, notes=context.notes, warnings=[])


def _kept(before: Any, table: Mapping[str, Any]) -> dict[str, Any]:
    before = before[0] if isinstance(before, list) and before else before
    if not isinstance(before, dict):
        return {}
    was_read = before.keys() & {"path", "settings", "distance", "time", "velocity"}
    keys = (*_OF_ANY_ROAD, *(_OF_A_TABLE if was_read else ()), *(["side"] * ("left" in table)))
    keys += (*["series_stiffness"] * ("series_stiffness" not in table), *CLICKS * ("settings" in table))
    return {key: before[key] for key in keys if key in before and before[key] != FIT}


def answer(key: str, text: str) -> Any:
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


def _signal(
    keys: Mapping[str, Any], source: Source, request: wire.Reading, workspace: Workspace
) -> wire.Read:
    if _is_speed(request.address):
        context, places = speed_context(source), list[Place]()
    elif request.address[0] == "road":
        context, places = Context(source, speed=1.0), _places(request, workspace)
    else:
        model = workspace.study({"model": request.study.get("model")}).setup.model
        context, places = input_context(source, model, str(request.address[:2][-1])), []
    table = signal_table(dict(keys), context, [p for p in places if p.own_width == places[0].own_width])
    if (count := len(table.get("distance") or table["time"])) > MOST_POINTS:
        problem = f"{count:,} points are past the limit of {MOST_POINTS:,} for an upload"
        raise refusal(problem, "Name the file in a study file, and open that with `jounce studio FILE`")
    if context.track_parameters:
        context.note(
            "The tracks were cut from the surface once: they do not follow a later change of track width."
        )
    return wire.Read(
        value=table, notes=context.notes, warnings=[warning.message for warning in context.warnings]
    )


def _places(request: wire.Reading, workspace: Workspace) -> list[Place]:
    """Return the places of the wheels that a field's road reaches. The road that is there now may be at fault."""
    machine = {"model": request.study.get("model")}
    tracks = {name for w in workspace.study(machine).setup.model.wheels for name in w.track_parameters}
    typed = request.study.get("parameters")
    machine["parameters"] = {name: value for name, value in as_mapping(typed).items() if name in tracks}
    setup, key = workspace.study(machine).setup, str(request.address[:2][-1])
    return Place.under(key, setup.model.wheels, setup.values)


def _damper(keys: Mapping[str, Any], source: Source) -> wire.Read:
    """Read one curve, or else a column or a sheet for each setting, with the clicks in the middle."""
    try:
        curve = damper_file.read(Damper.parse(keys), source)
        value = damper_file.as_lists(curve)
    except InputError as error:
        if "columns" in keys or not damper_file.has_settings(source.path_of(keys["path"]), keys.get("sheet")):
            raise error from None
        file = {key: item for key, item in keys.items() if key != "series_stiffness"}
        family = {
            "settings": file,
            "series_stiffness": keys.get("series_stiffness"),
            **dict.fromkeys(CLICKS, 0),
        }
        curve = damper_file.read(Damper.parse(family), source)
        value = damper_file.as_lists(curve) | dict.fromkeys(
            CLICKS, list(curve.settings)[len(curve.settings) // 2]
        )
    if "series_stiffness" in keys:
        value["series_stiffness"] = written(fitted_stiffness(curve, has_file=True), units.STIFFNESS)
    return wire.Read(
        value=value,
        notes=list(curve.notes),
        warnings=[warning.message for warning in curve.warnings],
    )


def destinations(workspace: Workspace, request: wire.DroppedFile) -> wire.Destinations:
    """Say where in a study a dropped file could go, and how well it reads there."""
    if _NAMES_A_MODEL.search(request.content):
        return wire.Destinations(is_study=True, destinations=[])
    valid = valid_part(workspace, request.study)
    context = FormContext(request.study, valid.study.setup, valid) if valid.study else None
    kinds = [list(_signals(context, "road")), list(_dampers(context))] if context else []
    kinds += [[each] for each in _signals(context, "inputs")] if context else []
    if context and context.typed(*lap.MAP) is not None:
        kinds.append([wire.Destination(address=lap.MAP, label="Aero map", questions=MAP_QUESTIONS)])
    for kind in filter(None, kinds):
        fit = _fit(request, kind[0], workspace)
        for destination in kind:
            destination.fit = fit
    return wire.Destinations(
        is_study=False, destinations=[destination for kind in kinds for destination in kind]
    )


def _signals(context: FormContext, section: str) -> Iterator[wire.Destination]:
    fields = (field for group in experiment.groups(context) for field in group.fields)
    signals = [field for field in fields if isinstance(field, SignalField)]
    signals = [f for f in signals if section == ("inputs" if _is_speed(f.address) else f.address[0])]
    for field in signals:
        label = "Road" if section == "road" and len(signals) == 1 else field.label
        yield wire.Destination(address=field.address, label=label, questions=field.questions)


def _dampers(context: FormContext) -> Iterator[wire.Destination]:
    """Offer each axle as a place for a damper's table, whether or not it has a damper's card yet."""
    additions = {action.edits[0].address: action.edits[1:] for action in hardware.additions(context)}
    for part in context.model.suspension:
        address = (*part.axle.address, "damper")
        yield wire.Destination(
            address=address,
            label=part.axle.label("damper"),
            questions=DAMPER_QUESTIONS,
            replaces=[edit.address for edit in additions.get(address, ())],
        )


def _fit(request: wire.DroppedFile, destination: wire.Destination, workspace: Workspace) -> wire.Fit:
    asked = wire.Reading.model_construct(**dict(request), address=destination.address)
    try:
        return "doubtful" if read(workspace, asked).warnings else "clean"
    except InputError:
        return "refused"
