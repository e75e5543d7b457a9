"""The fields of the `optimize` section, and what it starts as."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from jounce.measures import ride
from jounce.report.names import metric_name
from jounce.simulate.metrics import headline
from jounce.studio.forms import fields, targets
from jounce.studio.forms.subject import Subject
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.form import Choice, ChoiceField, Field, Group, SearchField
from jounce.study import Study
from jounce.study.sections.optimize import Optimize
from jounce.units import Kind


def groups(subject: Subject, settable: targets.Targets, metrics: Mapping[str, Kind]) -> list[Group]:
    limited = subject.typed("optimize", "limits")
    search = SearchField(
        address=("optimize",),
        label="Search",
        targets=targets.numbers(settable),
        metrics=list(metrics),
        limits={
            name: fields.quantity(
                ("optimize", "limits", name), metric_name(subject.model, name), metrics[name]
            )
            for name in (limited if isinstance(limited, dict) else ())
            if name in metrics
        },
    )
    ways = [Choice(value="worst", label="Worst case"), Choice(value="mean", label="Mean of the cases")]
    over: list[Field] = [
        ChoiceField(address=("optimize", "over"), label="Judge by", choices=ways, default="worst")
    ]
    labels = {"population": "Designs in a generation", "generations": "Most generations", "seed": "Seed"}
    effort: list[Field] = [fields.of_key(Optimize, ("optimize", key), label) for key, label in labels.items()]
    return [
        Group(
            title="Search", fields=[search, *(over if subject.typed("cases") else ())], analyses=["optimize"]
        ),
        Group(title="Search effort", fields=effort, advanced=True, analyses=["optimize"]),
    ]


def starter(study: Study, varied: Sequence[str]) -> StudyData:
    """Return a first search, which for a car weighs comfort against the grip of its worst wheel."""
    known = headline(study.setup)
    sizes = [name for name in known if name.startswith(("settling", "peak", "rms"))] or known
    objectives = [ride.RMS.name(), ride.LOAD_VARIATION.name()] if ride.RMS.name() in known else sizes[:1]
    return {"vary": {name: {"from": "-75%", "to": "+200%"} for name in varied}, "minimize": objectives}
