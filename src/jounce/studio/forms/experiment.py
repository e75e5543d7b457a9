"""The fields that describe what is done to the machine: its road and inputs, the time and the solver."""

from __future__ import annotations

from jounce import units
from jounce.engine.methods import METHODS
from jounce.models.description import Wheel
from jounce.studio.forms import fields, machine, signals
from jounce.studio.forms.subject import Subject
from jounce.studio.wire.form import (
    Choice,
    ChoiceField,
    Field,
    Group,
    QuantityField,
    RoadModeField,
    SeveralField,
    TextField,
)
from jounce.study.road import Road
from jounce.study.road_warnings import cut_short
from jounce.study.schema import Solver, StudyFile, Window
from jounce.study.sections.figures import Figures

_ROAD_MODES = {
    "front_then_rear": "Front then rear",
    "same": "Same at both axles",
    "independent": "Independent",
}


def groups(subject: Subject) -> list[Group]:
    model = subject.model
    given = (c for c in model.optional_inputs if subject.typed("inputs", c.name) is not None)
    inputs: list[Field] = [
        signals.other_input(("inputs", c.name), c.label, c.kind, is_optional=c in model.optional_inputs)
        for c in dict.fromkeys((*model.inputs, *given))
    ]
    flags = [machine.option(subject, option) for option in model.options if option.is_flag]
    duration = "auto" if subject.valid.faults else f"{subject.setup.grid.duration:.6g}"
    stops_short = " ".join(warning.message for warning in cut_short(subject.setup))
    extras = [
        name for name in model.all_channels if name not in {c.name for c in (*model.states, *model.channels)}
    ]
    return [
        Group(title="Road", fields=[*_road(subject), *flags], previews_inputs=True),
        Group(title="Inputs", fields=inputs, previews_inputs=True),
        Group(
            title="Time", fields=[fields.of_key(StudyFile, ("duration",), hint=duration)], warning=stops_short
        ),
        Group(title="Figures", fields=_figures(subject), analyses=["run", "compare"], beside_result=True),
        Group(title="Solver", fields=_solver(subject), advanced=True),
        Group(
            title="Record",
            fields=[
                fields.of_key(Window, ("window", "from"), "Metrics from"),
                fields.of_key(Window, ("window", "to"), "Metrics to", duration),
                SeveralField(
                    address=("extra_channels",), label="Extra CSV columns", choices=fields.names(extras)
                ),
                TextField(type="notes", address=("notes",), label="Notes"),
            ],
            advanced=True,
        ),
    ]


def speed(subject: Subject) -> QuantityField:
    address, usual = ("road", "speed"), Road().speed
    field, mark = fields.of_key(Road, address), Road.quantity("speed")
    assert isinstance(field, QuantityField) and mark
    value = subject.setup.road.speed if subject.setup.road else usual
    field.slider, field.idle = (
        fields.slider(value, 2 * usual, units.SPEED, mark.allowed, subject.typed(*address)),
        subject.idle(address),
    )
    return field


def _road(subject: Subject) -> list[Field]:
    wheels, typed = subject.model.wheels, subject.mapping("road")
    if not wheels:
        return []

    def signal(key: str, label: str, default: dict[str, str] = signals.FLAT) -> Field:
        return signals.road(("road", key), label, default, typed.get(key))

    own = {wheel.key: _place(wheel) for wheel in wheels if wheel.key}
    sides: list[str] = list(dict.fromkeys(wheel.side for wheel in wheels if wheel.side))
    profile = signal("profile", "Profile", signals.DEFAULT_ROAD)
    if not own:
        return [speed(subject), profile]
    implied = "independent" if typed.keys() & own else "front_then_rear"
    mode = RoadModeField(
        address=("road", "mode"),
        label="Road mode",
        choices=[Choice(value=value, label=label) for value, label in _ROAD_MODES.items()],
        value=str(typed.get("mode") or implied).strip().lower(),
        own=list(own),
        sides=sides,
    )
    if mode.value == "independent":
        return [mode, speed(subject), *(signal(key, f"{place} road") for key, place in own.items())]
    if typed.keys() & sides:
        return [mode, speed(subject), *(signal(side, f"{side.capitalize()} road") for side in sides)]
    return [mode, speed(subject), profile]


def _place(wheel: Wheel) -> str:
    return f"{'Rear' if wheel.behind else 'Front'} {wheel.side or ''}".strip()


def _figures(subject: Subject) -> list[Field]:
    channels = [Choice(value=name, label=c.label) for name, c in subject.model.all_channels.items()]
    found: list[Field] = [SeveralField(address=("figures", "spectra"), label="Spectra", choices=channels)]
    if subject.model.suspension:
        ways = [
            Choice(value=v, label=label)
            for v, label in (("", "Auto"), ("true", "Shown"), ("false", "Hidden"))
        ]
        found += [
            ChoiceField(
                address=("figures", "ride"), label="Tire loads and dampers", choices=ways, default=""
            ),
            fields.of_key(Figures, ("figures", "damper_split"), "Damper's high speed from"),
        ]
    return found


def _solver(subject: Subject) -> list[Field]:
    method = METHODS.get(str(subject.typed("solver", "method") or subject.model.method).strip().lower())
    control = "step" if method is None or method.fixed_step else "tolerance"
    sample = "auto" if subject.valid.faults else f"{subject.setup.grid.sample:.6g}"
    return [
        ChoiceField(
            address=("solver", "method"),
            label="Method",
            choices=fields.names(METHODS),
            default=subject.model.method,
        ),
        fields.of_key(Solver, ("solver", control)),
        fields.of_key(Solver, ("solver", "accuracy"), "Accuracy", "off"),
        fields.of_key(Solver, ("solver", "sample"), "Sample interval", sample),
        fields.of_key(Solver, ("solver", "events"), "Locate events"),
        fields.of_key(Solver, ("solver", "check"), "Estimate the error"),
    ]
