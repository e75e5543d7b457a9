"""These calls list the columns of an uploaded log, and read those that were matched into a record."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from jounce.errors import Address, InputError, refusal
from jounce.fields import quoted
from jounce.models.description import Description
from jounce.models.logger_words import caution
from jounce.readers.tables.clock import stated_rate, time_column
from jounce.readers.tables.table import read_table
from jounce.studio.matching import suggested
from jounce.studio.uploads import MOST_POINTS, answer, as_file, with_content
from jounce.studio.valid_part import valid_part
from jounce.studio.wire import messages as wire
from jounce.studio.workspace import Workspace
from jounce.study.addresses import typed_at
from jounce.study.context import Context
from jounce.study.embedding import embedded_record
from jounce.study.logs import read_logs
from jounce.study.sections.measured import ROLES, RecordSection
from jounce.study.source import Source

# These settings outlast reading the file again.
_OF_A_RECORD = ("window", "use", "set")
_OF_A_COLUMN = ("offset", "delay", "interpolation")


def columns(workspace: Workspace, request: wire.Reading) -> wire.LogColumns:
    """List a log's columns, each with what it is likeliest to be."""
    request, model = with_content(workspace, request), _model(workspace, request)
    given = _given(request.answers)
    with as_file(request) as path:
        sheet = answer("sheet", given["sheet"]) if "sheet" in given else None
        table = read_table(path, what="log", one_column="sample_rate" in given, sheet=sheet)
        layout = table.layout
        is_bare = not table.has_header and len(layout.numeric) > 1
        clock = time_column(table, {}, layout.numeric[0] if is_bare else None)
        rate = stated_rate(table)
    headings = {index: layout.headings[index] for index in layout.numeric if index != clock}
    roles = {index: ".".join(target) for index, target in suggested(headings, model).items()}
    roles |= {} if clock is None else {clock: "time"}
    listed = [
        wire.LogColumn(
            number=index + 1,
            label=layout.headings[index].label or f"Column {index + 1}",
            unit=layout.headings[index].unit,
            suggested=roles.get(index, ""),
        )
        for index in sorted({*headings, *roles})
    ]
    note = caution(model, (role.partition(".")[2] for role in roles.values()))
    return wire.LogColumns(columns=listed, sample_rate=rate or None, note=note)


def read(workspace: Workspace, request: wire.Reading) -> wire.Read:
    """Read a log into the lists of a record.

    The answers have each column's role by its number, such as `time` or `channels.travel`, and beside that
    `unit.NUMBER` and `scale.NUMBER`. Those about the whole file are `sheet`, `sample_rate`, `from` and `to`.
    """
    request, model = with_content(workspace, request), _model(workspace, request)
    record, name = _record(_given(request.answers)), str(request.address[-1])
    with as_file(request) as path:
        record["path"] = path.name
        try:
            section = RecordSection.parse(record)
            log = read_logs({name: section}, model, Context(Source(path.parent, confined=True)))[name]
        except InputError as error:
            faults = (replace(fault, address=_within(fault.address, name)) for fault in error.faults)
            raise InputError(*faults) from None
    if (count := len(log.recording.time)) > MOST_POINTS:
        problem = f"{count:,} rows are past the limit of {MOST_POINTS:,} for an upload"
        raise refusal(problem, "Keep fewer rows, or name the file in a study file and open that")
    value, before = embedded_record(record, log), typed_at(request.study, request.address)
    origin = value.pop("origin")
    if section.sample_rate:
        del value["time"]
        value["sample_rate"] = section.sample_rate
    for role, key in section.columns:
        value[role][key] |= _kept(typed_at(before, (role, key)), _OF_A_COLUMN)
    return wire.Read(
        value=value,
        notes=origin["notes"],
        warnings=origin["warnings"],
        kept=_kept(before, _OF_A_RECORD),
        copy_name=workspace.drafts.keep_copy(request.content),
    )


def _model(workspace: Workspace, request: wire.Reading) -> Description:
    if not (study := valid_part(workspace, request.study | {"measured": None}).study):
        raise refusal("the model is at fault", "Mend it first")
    return study.setup.model


def _given(answers: Mapping[str, str]) -> dict[str, str]:
    return {key: text.strip() for key, text in answers.items() if text.strip()}


def _within(address: Address, name: str) -> Address:
    return address[2:] if address[:2] == ("measured", name) else address


def _kept(before: object, keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: item for key, item in before.items() if key in keys} if isinstance(before, dict) else {}


def _record(given: Mapping[str, str]) -> dict[str, Any]:
    """Return the record that the answers describe, as a study file would have it."""
    record: dict[str, Any] = {
        key: answer(key, given[key]) for key in ("sheet", "sample_rate") if key in given
    }
    if rows := {key: given[key] for key in ("from", "to") if key in given}:
        record["rows"] = rows
    for number in filter(str.isdecimal, given):
        role, _, name = given[number].partition(".")
        place, key = (record.setdefault(role, {}), name) if role in ROLES else (record, "time")
        if key in place:
            raise refusal(f"two columns are given as {quoted(key)}", "Leave one of them unused")
        place[key] = {"column": answer("columns", number)}
        place[key] |= {"unit": given[unit]} if (unit := f"unit.{number}") in given else {}
        place[key] |= (
            {"scale": given[scale]} if role in ROLES and (scale := f"scale.{number}") in given else {}
        )
    if "channels" not in record:
        raise refusal(
            "no column is one of the model's channels", "Choose at least one to compare the model with"
        )
    if record.keys() >= {"time", "sample_rate"}:
        raise refusal("both a time column and a sample rate are given", "Keep one of them")
    return record
