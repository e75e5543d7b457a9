"""This module makes the fields that belong to one analysis each, and the first settings of each."""

from __future__ import annotations

import string
from collections.abc import Sequence

from jounce import units
from jounce.analyses.compare.variants import default_variants
from jounce.engine.methods import METHODS
from jounce.fields import Trait
from jounce.linear.expected.ride import expected_kinds
from jounce.linear.metrics import GAIN, modal_kinds
from jounce.measures import ride
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models import CATALOG
from jounce.models.response import response_plots
from jounce.models.verification import NO_CORIOLIS
from jounce.report.names import metric_name
from jounce.simulate.metrics import headline, metric_kinds
from jounce.studio.forms import fields, fitting, targets
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.base import Analysis, StudyData
from jounce.studio.wire.form import (
    Field,
    Group,
    QuantityField,
    SearchField,
    VariantsField,
    VaryField,
)
from jounce.study import Study
from jounce.study.examples import examples
from jounce.study.schema import sections
from jounce.study.sections.conflict import Conflict
from jounce.study.sections.frequency import Frequencies
from jounce.study.sections.optimize import Optimize
from jounce.study.sections.variants import MAX_VARIANTS
from jounce.study.sections.verify import Verify

_FIRST_METRICS = 6
_STARTS = {"": "Afresh", "true": "Where the last ended", "both": "Likewise, there and back"}


def groups(context: FormContext, settable: targets.Targets) -> list[Group]:
    variants = VariantsField(
        address=("variants",),
        label="Variants",
        noun="variant",
        names=list(string.ascii_uppercase[:MAX_VARIANTS]),
        targets={name: f for name, f in settable.items() if f.address[0] in sections(Trait.MACHINE)},
    )
    names = list(string.ascii_uppercase)
    cases = VariantsField(address=("cases",), label="Cases", noun="case", names=names, targets=settable)
    return [
        Group(title="Variants", fields=[variants], analyses=["compare", "compare_frequency"]),
        Group(title="Designs", fields=_explore(context, settable), analyses=["explore"]),
        Group(title="Conflict diagram", fields=_conflict(), analyses=["conflict"]),
        *_search(context, settable),
        *fitting.groups(context, settable),
        Group(title="Cases", fields=[cases], analyses=["explore", "optimize"]),
        Group(title="Frequencies", fields=_frequency(context), analyses=["frequency", "compare_frequency"]),
        Group(title="Verification", fields=_verify(context), analyses=["verify"]),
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
    searched = _first_search(study, list(next(iter(variants.values()))))
    return {
        "compare": compared,
        "compare_frequency": compared,
        "explore": {"explore": sweep},
        "optimize": {"optimize": searched},
        # It has no first settings, and is vetted once it has some of the user's.
        **({"fit": {}} if study.spec.fit.vary else {}),
    }


def metrics(context: FormContext) -> dict[str, units.Kind]:
    """Return each metric's kind. A gain's unit depends on the input that is driven, so it is a bare number."""
    model, setup = context.model, context.setup
    rated = (model.all_channels[f.statistics[0].channel] for f in model.formulas if f.name in ride.RMS)
    channels = (*model.states, *model.channels, *rated) if model.wheels or model.inputs else ()
    gains = {GAIN.name(channel.name): units.NUMBER for channel in channels}
    return {**metric_kinds(setup), **expected_kinds(setup), **modal_kinds(model), **gains}


def _explore(context: FormContext, settable: targets.Targets) -> list[Field]:
    names = {key: metric_name(context.model, key) for key in metrics(context)}
    return [
        VaryField(address=("explore", "vary"), label="Varied values", targets=settable),
        fields.several(("explore", "metrics"), "Metrics", names, default=headline(context.setup)),
        fields.choice(("explore", "continue"), "Each design starts", _STARTS),
    ]


def _conflict() -> list[Field]:
    def factors(key: str) -> Field:
        hint = ", ".join(f"{factor:g}" for factor in getattr(Conflict(), key))
        return fields.quantity(
            ("conflict", key), f"Factors on the {key}", units.NUMBER, type="quantities", hint=hint
        )

    ways = {"": "As suits the car", "true": "Expected ride", "false": "Runs on the road"}
    return [
        factors("springs"),
        factors("dampers"),
        fields.of_key(Conflict, ("conflict", "travel_limit"), "Travel limit", "auto"),
        fields.choice(("conflict", "expected"), "Figures from", ways),
    ]


def _frequency(context: FormContext) -> list[Field]:
    model = context.model
    found: list[Field] = [fields.quantity(("frequency", "at"), "At", units.FREQUENCY, type="quantities")]
    if context.typed("frequency", "at") is None:
        found = [fields.of_key(Frequencies, ("frequency", key)) for key in ("from", "to", "points")]
    if len(model.wheels) > 1:
        found.append(fields.of_key(Frequencies, ("frequency", "delay"), "Rear delay", "as road"))
    labels = {name: c.label for name, c in model.all_channels.items() if name not in ENERGY_CHANNELS}
    if len(model.input_names) > 1:
        inputs = {"": "Road" if model.wheels else "First input"} | {n: labels[n] for n in model.input_names}
        found.append(fields.choice(("frequency", "input"), "Driven by", inputs))
    usual = [name for names in response_plots(model).values() for name in names]
    return [*found, fields.several(("frequency", "channels"), "Channels", labels, default=usual)]


def _verify(context: FormContext) -> list[Field]:
    mistakes = [mistake.name for mistake in context.model.verification.mistakes]
    if isinstance(context.typed("model"), dict):  # Whether it has such terms shows only once it is derived.
        mistakes.append(NO_CORIOLIS.name)
    if planted := context.typed("verify", "demonstrate"):
        mistakes.append(str(planted))
    found: list[Field] = [
        fields.several(("verify", "methods"), "Methods", list(METHODS), hint="All that apply"),
        fields.quantity(
            ("verify", "steps"), "Steps for the orders", units.TIME, type="quantities", hint="auto"
        ),
        fields.of_key(Verify, ("verify", "step"), "Step for comparing methods", "auto"),
    ]
    if mistakes:
        faults = {"": "None"} | fields.labeled(mistakes)
        found.append(fields.choice(("verify", "demonstrate"), "Also show a planted fault", faults))
    return [*found, fields.several(("verify", "also"), "Further studies", [*CATALOG, *examples()])]


def _search(context: FormContext, settable: targets.Targets) -> list[Group]:
    kinds = metrics(context)
    search = SearchField(
        address=("optimize",),
        label="Search",
        targets={name: field for name, field in settable.items() if isinstance(field, QuantityField)},
        metrics=list(kinds),
        limits={
            name: fields.quantity(("optimize", "limits", name), metric_name(context.model, name), kinds[name])
            for name in context.mapping("optimize", "limits")
            if name in kinds
        },
    )
    over = fields.choice(
        ("optimize", "over"), "Judge by", {"worst": "Worst case", "mean": "Mean of the cases"}, "worst"
    )
    labels = {"population": "Designs in a generation", "generations": "Most generations", "seed": "Seed"}
    effort: list[Field] = [fields.of_key(Optimize, ("optimize", key), label) for key, label in labels.items()]
    return [
        Group(
            title="Search",
            fields=[search, over] if context.typed("cases") else [search],
            analyses=["optimize"],
        ),
        Group(title="Search effort", fields=effort, advanced=True, analyses=["optimize"]),
    ]


def _first_search(study: Study, varied: Sequence[str]) -> StudyData:
    """Return a first search, which for a car weighs comfort against the grip of its worst wheel."""
    known = headline(study.setup)
    sizes = [name for name in known if name.startswith((ride.RMS.stem, "settling", "peak", "rms"))] or known
    objectives = [ride.RMS.name(), ride.LOAD_VARIATION.name()] if ride.RMS.name() in known else sizes[:1]
    return {"vary": {name: {"from": "-75%", "to": "+200%"} for name in varied}, "minimize": objectives}
