"""These parts of a validation report say what the model was held against, and what that leaves open."""

from __future__ import annotations

import math
from pathlib import PurePath

from jounce import units
from jounce.analyses.fit.outcome import Fit
from jounce.analyses.fit.warnings import is_poor
from jounce.display import Block, Grid, Heading, Text
from jounce.errors import dotted
from jounce.report import common, overlays
from jounce.report.names import value_name
from jounce.units.kinds import suited


def verdict(fit: Fit) -> str:
    """Say how well the model follows the records that it was fitted to, and those that it has not seen."""
    sentences = []
    for is_fitted, which in ((True, "was fitted to"), (False, "was not fitted to")):
        records = [record for record in fit.records if record.is_fitted is is_fitted]
        channels = [channel for record in records for channel in record.channels]
        names = ", ".join(record.name for record in records)
        if not records:
            sentences.append(
                "No record was kept out of the fit (use: validate), so its predictions are not tested."
            )
        elif not all(math.isfinite(channel.rms_error) for channel in channels):
            sentences.append(f"The model cannot be simulated through all that it {which} ({names}).")
        else:
            verb = "does not follow all" if any(map(is_poor, channels)) else "follows the data"
            least = min(channel.explained for channel in channels)
            share = f"{overlays.percent(least)} %" if least > 0 else "none"
            worst = "its worst channel" if channels[1:] else "the channel"
            sentences.append(
                f"The model {verb} that it {which} ({names}), and explains {share} of the variance of {worst}."
            )
    own = {value.record for value in fit.values} | {record.name for record in fit.records if record.restarts}
    if names := ", ".join(r.name for r in fit.records if r.name in own and not r.is_fitted):
        sentences.append(f"Only a record's own offsets, delays or initial states were fitted to {names}.")
    return " ".join(sentences)


def not_fitted(fit: Fit) -> list[Block]:
    """List the values that were taken as known, and whether the study gave them or left them at a default."""
    setup, rows = fit.fitted.setup, []
    fitted = {dotted(v.address[3:] if v.address[2:3] == ("set",) else v.address) for v in fit.values}
    for address, variable in setup.model.variables.items():
        if dotted(address) in fitted or dotted(address) in setup.idle:
            continue
        value, kind = fit.fitted.look_up(address)
        if kind and (address[0] != "initial" or value):
            given = {"parameters": fit.study.spec.parameters, "initial": fit.study.spec.initial}.get(
                str(address[0])
            )
            is_default = given is not None and address[1] not in given
            name = value_name(setup.model, dotted(address).removeprefix("parameters."))
            source = "the model's default" if is_default else "the study"
            rows.append((name, *common.number(value, suited(variable.kind, value), most=6), source))
    tables = [f"So were the tables {', '.join(setup.model.curves)}."] if setup.model.curves else []
    text = " ".join(
        ["These were taken as known, and an error in one passes into the fitted values.", *tables]
    )
    grid = [Grid.of(("not fitted", "value", "unit", "from"), rows, (1,))] if rows else []
    body = [*grid, Text(text, "note")] if rows or tables else [Text("Every parameter was fitted.")]
    return [Heading("What was not fitted", minor=True), *body]


def data(fit: Fit) -> list[Block]:
    """Say where each record came from, and what range of motion it covers."""
    rows, texts = [], []
    for record in fit.records:
        section = fit.study.spec.measured[record.name]
        source = PurePath(section.path.replace("\\", "/")).name if section.path else "values in the study"
        settings = ", ".join(f"{address} = {value}" for address, value in section.settings.items())
        inputs = ", ".join(section.inputs)
        texts.append(
            f"{record.name}: {source}{inputs and f'; it drives {inputs}'}{settings and f'; {settings}'}."
        )
        for index, channel in enumerate(record.channels):
            kind = suited(channel.kind, channel.measured)
            ends = (
                common.number(end, kind, most=3)[0]
                for end in (channel.measured.min(), channel.measured.max())
            )
            span = " to ".join(common.number(end, units.TIME)[0] for end in channel.time[[0, -1]])
            count = f"{len(channel.time):,}"
            rows.append(
                ("" if index else record.name, channel.name, count, span, " to ".join(ends), kind.display)
            )
    return [
        Heading("The data", minor=True),
        Grid.of(("record", "channel", "samples", "scored [s]", "measured range", "unit"), rows, (2, 3, 4)),
        *(Text(text.replace("`", ""), "item") for text in (*texts, *fit.notes)),
    ]


def limits(fit: Fit) -> str:
    """Return the last line of the model's boundary."""
    if all(record.is_fitted for record in fit.records):
        return (
            "The model is calibrated, not validated: it was compared only with records that it was fitted to."
        )
    missed = [
        record.name
        for record in fit.records
        if any(is_poor(channel) or not math.isfinite(channel.rms_error) for channel in record.channels)
    ]
    if missed:
        return f"The model is not validated: it does not follow {', '.join(missed)}."
    return (
        "The model was compared with measurements that it was not fitted to. That validates the measured channels, to "
        "the errors above, at the amplitudes, frequencies and loads of these records. It says nothing beyond them."
    )
