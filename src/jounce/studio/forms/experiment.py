"""These fields describe the experiment: the road and inputs, the time and the solver."""

from __future__ import annotations

from jounce import units
from jounce.engine.methods import METHODS
from jounce.models.description import Wheel
from jounce.studio.forms import fields, lap, machine, signals, xy
from jounce.studio.forms.context import FormContext
from jounce.studio.wire.form import Field, Group, MenuField, QuantityField, RoadModeField, TextField, choices
from jounce.study.road import Road
from jounce.study.road_warnings import cut_short
from jounce.study.schema import Solver, StudyFile, Window
from jounce.study.sections.figures import Figures
from jounce.study.strobe import periods

_ROAD_MODES = {
    "front_then_rear": "Front then rear",
    "same": "Same at both axles",
    "independent": "Independent",
}


def groups(context: FormContext) -> list[Group]:
    model = context.model
    given = (c for c in model.optional_inputs if context.typed("inputs", c.name) is not None)
    inputs: list[Field] = [
        signals.other_input(
            ("inputs", c.name),
            c.label,
            c.kind,
            context.typed("inputs", c.name),
            is_optional=c in model.optional_inputs and context.typed("inputs", c.name) is not None,
        )
        for c in dict.fromkeys((*model.inputs, *given))
    ]
    flags = [machine.option(context, option) for option in model.options if option.is_flag]
    is_offered = bool(model.wheels) and not lap.has_speed_signal(context)
    menu = [
        MenuField(address=("road", "lap"), label="Add to the road", actions=[lap.changing_speed(context)])
    ] * is_offered
    duration = "auto" if context.valid.faults else f"{context.setup.grid.duration:.6g}"
    stops_short = " ".join(warning.message for warning in cut_short(context.setup))
    extras = [
        name for name in model.all_channels if name not in {c.name for c in (*model.states, *model.channels)}
    ]
    strobed = xy.cards(context) if periods(context.setup) or context.typed("figures") is not None else []
    return [
        Group(title="Road", fields=[*_road(context), *menu, *flags], previews_inputs=True),
        Group(title="Inputs", fields=inputs, previews_inputs=True),
        Group(
            title="Time", fields=[fields.of_key(StudyFile, ("duration",), hint=duration)], warning=stops_short
        ),
        Group(title="Figures", fields=_figures(context), analyses=["run", "compare"], beside_result=True),
        Group(title="Bifurcation diagram", fields=strobed, analyses=["explore"], beside_result=True),
        Group(title="Solver", fields=_solver(context), advanced=True),
        Group(
            title="Record",
            fields=[
                fields.of_key(Window, ("window", "from"), "Metrics from"),
                fields.of_key(Window, ("window", "to"), "Metrics to", duration),
                fields.several(("extra_channels",), "Extra CSV columns", extras),
                TextField(type="notes", address=("notes",), label="Notes"),
            ],
            advanced=True,
        ),
    ]


def speed(context: FormContext) -> Field:
    if lap.has_speed_signal(context):
        return signals.other_input(
            lap.SPEED, "Speed", units.SPEED, context.typed(*lap.SPEED), is_optional=True
        )
    address, usual = ("road", "speed"), Road().speed
    field, mark = fields.of_key(Road, address), Road.quantity("speed")
    assert isinstance(field, QuantityField) and mark
    value = context.setup.road.speed if context.setup.road else usual
    field.slider = fields.slider(value, 2 * usual, units.SPEED, mark.allowed, context.typed(*address))
    field.idle = context.idle(address)
    return field


def _road(context: FormContext) -> list[Field]:
    wheels, typed = context.model.wheels, context.mapping("road")
    if not wheels:
        return []

    def signal(key: str, label: str, default: dict[str, str] = signals.FLAT) -> Field:
        return signals.road(("road", key), label, default, typed.get(key))

    own = {wheel.key: _place(wheel) for wheel in wheels if wheel.key}
    sides: list[str] = list(dict.fromkeys(wheel.side for wheel in wheels if wheel.side))
    shared = [signal(side, f"{side.capitalize()} road") for side in sides if typed.keys() & sides]
    shared = shared or [signal("profile", "Profile", signals.DEFAULT_ROAD)]
    if not own:
        return [speed(context), *shared]
    implied = "independent" if typed.keys() & own else "front_then_rear"
    mode = RoadModeField(
        address=("road", "mode"),
        label="Road mode",
        choices=choices(_ROAD_MODES),
        value=str(typed.get("mode") or implied).strip().lower(),
        own=list(own),
        sides=sides,
    )
    if mode.value == "independent":
        return [mode, speed(context), *(signal(key, f"{place} road") for key, place in own.items())]
    return [mode, speed(context), *shared]


def _place(wheel: Wheel) -> str:
    return f"{'Rear' if wheel.behind else 'Front'} {wheel.side or ''}".strip()


def _figures(context: FormContext) -> list[Field]:
    channels = {name: channel.label for name, channel in context.model.all_channels.items()}
    found: list[Field] = [fields.several(("figures", "spectra"), "Spectra", channels)]
    if context.model.suspension:
        ways = {"": "Auto", "true": "Shown", "false": "Hidden"}
        found += [
            fields.choice(("figures", "ride"), "Tire loads and dampers", ways),
            fields.of_key(Figures, ("figures", "damper_split"), "Damper's high speed from"),
        ]
    return [*found, *xy.cards(context)]


def _solver(context: FormContext) -> list[Field]:
    method = METHODS.get(str(context.typed("solver", "method") or context.model.method).strip().lower())
    control = "step" if method is None or method.fixed_step else "tolerance"
    sample = "auto" if context.valid.faults else f"{context.setup.grid.sample:.6g}"
    return [
        fields.choice(("solver", "method"), "Method", list(METHODS), context.model.method),
        fields.of_key(Solver, ("solver", control)),
        fields.of_key(Solver, ("solver", "accuracy"), "Accuracy", "off"),
        fields.of_key(Solver, ("solver", "sample"), "Sample interval", sample),
        fields.of_key(Solver, ("solver", "events"), "Locate events"),
        fields.of_key(Solver, ("solver", "check"), "Estimate the error"),
    ]
