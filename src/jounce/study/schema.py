"""This module defines the keys of a study file. Those that depend on the model are checked against it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import PlainValidator, ValidationInfo

from jounce import units
from jounce.engine.methods import METHODS
from jounce.errors import refusal
from jounce.fields import Flag, Key, Quantity, Range, Section, Trait, as_list, choose, named, one_of, quoted
from jounce.models import CATALOG
from jounce.models.car.aero import Aero
from jounce.models.car.hardware import AxleHardware, CornerHardware, parse_hardware
from jounce.models.car.sections import Geometry, Payload, Point, parse_payload, parse_points
from jounce.models.custom import Definition
from jounce.models.description import Description
from jounce.study.road import Road
from jounce.study.sections.cases import Cases
from jounce.study.sections.conflict import Conflict
from jounce.study.sections.controllers import Controllers
from jounce.study.sections.explore import Explore
from jounce.study.sections.figures import Figures
from jounce.study.sections.fit import Fit
from jounce.study.sections.frequency import Frequencies
from jounce.study.sections.measured import Measured
from jounce.study.sections.optimize import Optimize
from jounce.study.sections.variants import Variants
from jounce.study.sections.verify import Verify
from jounce.study.shape import Moment, Span
from jounce.study.signals import AnyShape, parse_shapes
from jounce.study.versions import Versions

FORMAT = "jounce.study.v1"

_WORDS = Trait.FIXED | Trait.PRESENTATION | Trait.UNREAD_BY_SWEEP
_PART = Trait.MACHINE | Trait.EQUIPMENT
_TIMING = Trait.EXPERIMENT | Trait.IN_TIME
_CHANGES = Trait.FIXED | Trait.CHANGES | Trait.NAMES_FILES

Parsers = Mapping[str, Callable[[Any], Any]]


def _names_of_the_model(what: str, parsers: Callable[[Description], Parsers], values: Any) -> PlainValidator:
    def parse(value: object, info: ValidationInfo) -> dict[str, Any]:
        model = (info.context or {}).get("model")
        return named(value, parsers(model), f"{what} of {model.name}") if model else {}

    return PlainValidator(parse, dict[str, values])


def _parameters(model: Description) -> Parsers:
    return {p.name: Quantity(p.kind, p.allowed).parse for p in model.parameters}


def _states(model: Description) -> Parsers:
    return {state.name: Quantity(state.kind, state.allowed).parse for state in model.states}


def _options(model: Description) -> Parsers:
    return {option.name: option.parse for option in model.options}


def _inputs(model: Description) -> Parsers:
    return {name: partial(parse_shapes, kind=kind) for name, kind in model.input_kinds.items()}


def _for_a_car(parse: Callable[[Any, Description], Any], schema: Any) -> PlainValidator:
    def checked(value: object, info: ValidationInfo) -> Any:
        model = (info.context or {}).get("model")
        if model and not model.suspension:
            raise refusal(f"the model {model.name} is not a car", "Remove this section")
        return parse(value, model) if model else None

    return PlainValidator(checked, schema)


def _hardware(value: object, model: Description) -> CornerHardware | AxleHardware:
    return parse_hardware(value, by_axle=len(model.suspension) > 1)


def _channel_names(value: object, info: ValidationInfo) -> tuple[str, ...]:
    """Check a list of channels. Those that hardware or controllers may add to are checked later."""
    names = tuple(str(name) for name in as_list(value))
    if (model := (info.context or {}).get("model")) and not (
        model.equip or (info.context or {}).get("is_controlled")
    ):
        check_channels(names, model)
    return names


def check_channels(names: tuple[str, ...], model: Description) -> None:
    named(dict.fromkeys(names, "as a channel"), dict.fromkeys(model.all_channels, str), "channel")


def check_format(value: object) -> str:
    if value != FORMAT:
        newer = str(value).startswith("jounce.study.v")
        remedy = "Upgrade Jounce to open it" if newer else f"Write {FORMAT}, or leave the key out"
        raise refusal(f"the format {quoted(value)} is not {FORMAT}, which this version reads", remedy)
    return FORMAT


class Window(Section):
    """Metrics cover this span of the run."""

    first: Moment = Key(0.0, "When it begins.", alias="from")
    last: Span | None = Key(None, "Default: the end of the run.", alias="to")


def _method(value: object, info: ValidationInfo) -> str:
    model = (info.context or {}).get("model")
    return choose(value, METHODS, "method", model.unsuited_methods if model else ())


class Solver(Section):
    method: Annotated[str, PlainValidator(_method, json_schema_input_type=Literal[tuple(METHODS)])] | None = (
        Key(None, "Default: the model's.")
    )
    step: Span = Key(0.001, "Of the fixed-step methods.")
    tolerance: Annotated[float, Quantity(units.NUMBER, Range(1e-13, 0.1))] = Key(
        1e-9, "Of `adaptive` and `stiff`: the error of a step, relative to each state's peak."
    )
    accuracy: Annotated[float, Quantity(units.FRACTION, Range(1e-9, 0.1))] | None = Key(
        None,
        "Such as `0.1 %`: shorten the step, or tighten the tolerance, until the figures are that good.",
        Trait.FIXED,
    )
    sample: Span | None = Key(None, "Default: the step; 1 ms for `adaptive` and `stiff`.")
    events: Flag = Key(True, "False steps straight through switches, as a textbook loop does.")
    check: Flag = Key(True, "False skips the finer rerun that estimates the error.", Trait.FIXED)


_Model = Annotated[Any, PlainValidator(lambda value: value, Literal[tuple(CATALOG)] | str | Definition)]
_Options = Annotated[dict[str, Any], _names_of_the_model("option", _options, str | bool)]
_Parameters = Annotated[dict[str, float], _names_of_the_model("parameter", _parameters, float | str)]
_States = Annotated[dict[str, float], _names_of_the_model("state", _states, float | str)]
_Inputs = Annotated[dict[str, Any], _names_of_the_model("input", _inputs, AnyShape | list[AnyShape])]
_Hardware = Annotated[Any, _for_a_car(_hardware, AxleHardware | CornerHardware)]
_Payload = Annotated[tuple[Payload, ...], _for_a_car(lambda value, _: parse_payload(value), list[Payload])]
_Aero = Annotated[Aero | None, _for_a_car(lambda value, _: Aero.parse(value), Aero)]
_Geometry = Annotated[Geometry | None, _for_a_car(lambda value, _: Geometry.parse(value), Geometry)]
_Points = Annotated[dict[str, Point], _for_a_car(lambda value, _: parse_points(value), dict[str, Point])]


class StudyFile(Section):
    """This is a Jounce study. A bare number is in SI; text carries its unit, such as "32.4 km/h"."""

    format: Annotated[str, PlainValidator(check_format, Literal["jounce.study.v1"])] = Key(
        FORMAT, "The format of this file.", Trait.FIXED
    )
    versions: Versions = Key(Versions, "The versions that saved it.", Trait.FIXED)
    title: str = Key("", "The heading of its results.", _WORDS)
    notes: str = Key("", "Free text, which reports show.", _WORDS)
    model: _Model = Key(
        ...,
        "A catalog model's name, a model of one's own, or its file's path.",
        Trait.FIXED | Trait.NAMES_FILES,
    )
    options: _Options = Key({}, "The model's choices and switches.", Trait.MACHINE)
    parameters: _Parameters = Key({}, "Values in place of the model's defaults.", Trait.MACHINE)
    initial: _States = Key({}, "The states at the start.", Trait.CONDITION)
    start: Annotated[str, one_of(("initial", "equilibrium"), "start")] | None = Key(
        None, "`equilibrium` starts at rest in static equilibrium, plus `initial`.", Trait.EXPERIMENT
    )
    hardware: _Hardware = Key(None, "A car's parts.", _PART | Trait.LOOSE | Trait.NAMES_FILES)
    payload: _Payload = Key((), "Masses that a car carries.", _PART)
    aero: _Aero = Key(None, "A car's downforce and ride heights.", _PART | Trait.LOOSE | Trait.NAMES_FILES)
    geometry: _Geometry = Key(None, "What decides a car's load transfer.", _PART | Trait.LOOSE)
    points: _Points = Key(
        {}, "Places on the body, such as a seat, at which to give comfort.", Trait.EQUIPMENT | Trait.NAMED
    )
    road: Road | None = Key(
        None, "The road and the speed.", Trait.EXPERIMENT | Trait.CONDITION | Trait.LOOSE | Trait.NAMES_FILES
    )
    inputs: _Inputs = Key(
        {}, "A signal for each other input.", _TIMING | Trait.CONDITION | Trait.LOOSE | Trait.NAMES_FILES
    )
    controllers: Controllers = Key(
        {}, "Controllers in the loop, by name.", Trait.MACHINE | Trait.NAMED | Trait.SAVED_IF_GIVEN
    )
    duration: Span | None = Key(None, "Default: the model's, or what the road needs.", _TIMING)
    window: Window = Key(Window, "The part of the run that counts.", _TIMING | Trait.LOOSE)
    solver: Solver = Key(Solver, "The method and its accuracy.", _TIMING | Trait.LOOSE)
    extra_channels: Annotated[tuple[str, ...], PlainValidator(_channel_names, list[str])] = Key(
        (), "Energies and other channels to add to a table.", Trait.FIXED | Trait.PRESENTATION | Trait.RESULTS
    )
    figures: Figures = Key(Figures, "What the plots show.", _WORDS)
    frequency: Frequencies = Key(Frequencies, "The settings of `frequency`.", Trait.EXPERIMENT | Trait.LOOSE)
    variants: Variants = Key(
        {}, "For `compare`: each variant's name and changes.", _CHANGES | Trait.NAMED | Trait.UNREAD_BY_SWEEP
    )
    explore: Explore = Key(Explore, "The sweep that `explore` runs.", _CHANGES | Trait.SWEEP)
    optimize: Optimize = Key(
        Optimize, "The search that `optimize` runs.", _CHANGES | Trait.SWEEP | Trait.SAVED_IF_GIVEN
    )
    fit: Fit = Key(
        Fit, "The values that `fit` finds from the records.", _CHANGES | Trait.SWEEP | Trait.SAVED_IF_GIVEN
    )
    conflict: Conflict = Key(
        Conflict, "The settings of `conflict`.", Trait.FIXED | Trait.UNREAD_BY_SWEEP | Trait.SAVED_IF_GIVEN
    )
    cases: Cases = Key(
        {},
        "For `explore` and `optimize`: named conditions that every design meets. A seed may be `{from, to}`.",
        _CHANGES | Trait.SWEEP | Trait.NAMED,
    )
    measured: Measured = Key(
        {},
        "For `run` and `fit`: logs of the real machine, by name.",
        Trait.FIXED | Trait.NAMED | Trait.NAMES_FILES | Trait.UNREAD_BY_SWEEP | Trait.SAVED_IF_GIVEN,
    )
    verify: Verify = Key(
        Verify, "The settings of `verify`.", Trait.FIXED | Trait.UNREAD_BY_SWEEP | Trait.SAVED_IF_GIVEN
    )

    @classmethod
    def parse(cls, data: Any, context: Mapping[str, Any] | None = None) -> Self:
        return super().parse(data, {**(context or {}), "is_controlled": bool(data.get("controllers"))})

    @classmethod
    def unfit(cls, context: Mapping[str, Any]) -> Collection[str]:
        if not (model := context.get("model")):
            return ()
        needs = {
            "options": model.options,
            "road": model.wheels,
            "inputs": model.inputs or model.optional_inputs,
        }
        needs |= dict.fromkeys(sections(Trait.EQUIPMENT), model.suspension)
        return [key for key, needed in needs.items() if not needed]


def sections(traits: Trait) -> tuple[str, ...]:
    """Return the keys at the top of a study that have all of these traits."""
    return tuple(place[0] for place in StudyFile.places(traits) if len(place) == 1)
