"""The fields that belong to one analysis each, and what those sections start as."""

from __future__ import annotations

import string

from jounce import units
from jounce.analyses.compare.variants import default_variants
from jounce.engine.methods import METHODS
from jounce.errors import Address
from jounce.linear.metrics import GAIN, modal_kinds
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models import CATALOG
from jounce.models.response import response_plots
from jounce.models.verification import NO_CORIOLIS
from jounce.report.names import metric_name
from jounce.simulate.metrics import headline, metric_kinds
from jounce.studio.forms import fields, search, targets
from jounce.studio.forms.subject import Subject
from jounce.studio.wire.base import Analysis, StudyData
from jounce.studio.wire.form import Choice, ChoiceField, Field, Group, SeveralField, VariantsField, VaryField
from jounce.study import Study
from jounce.study.examples import examples
from jounce.study.sections.frequency import Frequencies
from jounce.study.sections.variants import MAX_VARIANTS
from jounce.study.sections.verify import Verify

_FIRST_METRICS = 6


def groups(subject: Subject, settable: targets.Targets) -> list[Group]:
    variants = VariantsField(
        address=("variants",),
        label="Variants",
        noun="variant",
        names=list(string.ascii_uppercase[:MAX_VARIANTS]),
        targets=targets.of_the_machine(settable),
    )
    names = list(string.ascii_uppercase)
    cases = VariantsField(address=("cases",), label="Cases", noun="case", names=names, targets=settable)
    return [
        Group(title="Variants", fields=[variants], analyses=["compare", "compare_frequency"]),
        Group(title="Designs", fields=_explore(subject, settable), analyses=["explore"]),
        *search.groups(subject, settable, metrics(subject)),
        Group(title="Cases", fields=[cases], analyses=["explore", "optimize"]),
        Group(title="Frequencies", fields=_frequency(subject), analyses=["frequency", "compare_frequency"]),
        Group(title="Verification", fields=_verify(subject), analyses=["verify"]),
    ]


def starters(study: Study) -> dict[Analysis, StudyData]:
    """Return first settings for each analysis. They vary the damping, or else the first parameter.

    A car keeps all its headline metrics, so that no wheel goes unjudged.
    """
    setup, idle = study.setup, study.setup.idle
    usable = [name for name, value in study.parameters.items() if value and f"parameters.{name}" not in idle]
    variants = default_variants(study) or {"A": dict.fromkeys(usable[:1], "+20%")}
    varied = [] if study.spec.cases else list(next(iter(variants.values())))[:1]
    sweep = {
        "vary": {name: {"from": "-50%", "to": "+50%", "points": 5} for name in varied},
        "metrics": list(setup.model.headline[: None if setup.model.suspension else _FIRST_METRICS]),
    }
    compared = {"variants": variants}
    searched = search.starter(study, list(next(iter(variants.values()))))
    return {
        "compare": compared,
        "compare_frequency": compared,
        "explore": {"explore": sweep},
        "optimize": {"optimize": searched},
    }


def metrics(subject: Subject) -> dict[str, units.Kind]:
    """Return each metric's kind. A gain's unit depends on the input that is driven, so it is a bare number."""
    model, setup = subject.model, subject.setup
    channels = (*model.states, *model.channels) if model.wheels or model.inputs else ()
    gains = {GAIN.name(channel.name): units.NUMBER for channel in channels}
    return {**metric_kinds(setup), **modal_kinds(model), **gains}


def _explore(subject: Subject, settable: targets.Targets) -> list[Field]:
    model, setup = subject.model, subject.setup
    return [
        VaryField(address=("explore", "vary"), label="Varied values", targets=settable),
        SeveralField(
            address=("explore", "metrics"),
            label="Metrics",
            choices=[Choice(value=key, label=metric_name(model, key)) for key in metrics(subject)],
            default=headline(setup),
        ),
    ]


def _frequency(subject: Subject) -> list[Field]:
    model = subject.model
    found: list[Field] = [fields.quantity(("frequency", "at"), "At", units.FREQUENCY, type="quantities")]
    if subject.typed("frequency", "at") is None:
        found = [fields.of_key(Frequencies, ("frequency", key)) for key in ("from", "to", "points")]
    if len(model.wheels) > 1:
        found.append(fields.of_key(Frequencies, ("frequency", "delay"), "Rear delay", "as road"))
    if len(inputs := [*(wheel.input for wheel in model.wheels), *(c.name for c in model.inputs)]) > 1:
        usual = "Road" if model.wheels else "First input"
        named = [Choice(value=name, label=model.all_channels[name].label) for name in inputs]
        found.append(_optional(("frequency", "input"), "Driven by", usual, named))
    channels = [
        Choice(value=name, label=channel.label)
        for name, channel in model.all_channels.items()
        if name not in ENERGY_CHANNELS
    ]
    usual_channels = [name for names in response_plots(model).values() for name in names]
    return [
        *found,
        SeveralField(
            address=("frequency", "channels"), label="Channels", choices=channels, default=usual_channels
        ),
    ]


def _verify(subject: Subject) -> list[Field]:
    mistakes = [mistake.name for mistake in subject.model.verification.mistakes]
    if isinstance(subject.typed("model"), dict):  # Whether it has such terms shows only once it is derived.
        mistakes.append(NO_CORIOLIS.name)
    if planted := subject.typed("verify", "demonstrate"):
        mistakes = list(dict.fromkeys([*mistakes, str(planted)]))
    return [
        SeveralField(
            address=("verify", "methods"),
            label="Methods",
            choices=fields.names(METHODS),
            hint="All that apply",
        ),
        fields.quantity(
            ("verify", "steps"), "Steps for the orders", units.TIME, type="quantities", hint="auto"
        ),
        fields.of_key(Verify, ("verify", "step"), "Step for comparing methods", "auto"),
        *(
            [
                _optional(
                    ("verify", "demonstrate"), "Also show a planted fault", "None", fields.choices(mistakes)
                )
            ]
            if mistakes
            else []
        ),
        SeveralField(
            address=("verify", "also"), label="Further studies", choices=fields.names([*CATALOG, *examples()])
        ),
    ]


def _optional(address: Address, label: str, otherwise: str, others: list[Choice]) -> ChoiceField:
    choices = [Choice(value="", label=otherwise), *others]
    return ChoiceField(address=address, label=label, choices=choices, default="")
