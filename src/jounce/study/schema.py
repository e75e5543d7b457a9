"""The keys of a study file. Those that depend on the model are checked against the one in the context."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator, ValidationInfo

from jounce import units
from jounce.engine.methods import METHODS
from jounce.errors import refusal
from jounce.fields import (
    Flag,
    Quantity,
    Range,
    Section,
    as_list,
    count,
    named,
    one_of,
    quoted,
)
from jounce.models import CATALOG
from jounce.models.car.hardware import AxleHardware, CornerHardware, parse_hardware
from jounce.models.car.sections import Aero, Payload, Point, parse_payload, parse_points
from jounce.models.custom import Definition
from jounce.models.description import Description, Parameter
from jounce.study.road import Road
from jounce.study.sections.explore import Cases, Explore
from jounce.study.sections.figures import Figures
from jounce.study.sections.frequency import Frequencies
from jounce.study.sections.optimize import Optimize
from jounce.study.sections.variants import Variants
from jounce.study.sections.verify import Verify
from jounce.study.shape import Moment, Span
from jounce.study.signals import AnyShape, parse_shapes

FORMAT = "jounce.study.v1"

Parsers = Mapping[str, Callable[[Any], Any]]


def _names_of_the_model(what: str, parsers: Callable[[Description], Parsers], values: Any) -> PlainValidator:
    def parse(value: object, info: ValidationInfo) -> dict[str, Any]:
        model = (info.context or {}).get("model")
        return named(value, parsers(model), f"{what} of {model.name}") if model else {}

    return PlainValidator(parse, dict[str, values])


def _quantities(variables: tuple[Parameter, ...]) -> Parsers:
    return {variable.name: Quantity(variable.kind, variable.allowed).parse for variable in variables}


def _options(model: Description) -> Parsers:
    return {option.name: option.parse for option in model.options}


def _inputs(model: Description) -> Parsers:
    return {c.name: partial(parse_shapes, kind=c.kind) for c in (*model.inputs, *model.optional_inputs)}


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
    """A car's channels depend on what is fitted to it, and are checked after that."""
    names = tuple(str(name) for name in as_list(value))
    if (model := (info.context or {}).get("model")) and not model.equip:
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


class Versions(Section):
    """Written on saving, so that a later change of the equations or the methods cannot pass unnoticed."""

    model: Annotated[int, count(1, 10**6)] | None = None
    solver: Annotated[int, count(1, 10**6)] | None = None


class Window(Section):
    """The span that metrics cover."""

    first: Moment = Field(default=0.0, alias="from")
    last: Span | None = Field(default=None, alias="to", description="Default: the end of the run.")


class Solver(Section):
    method: Annotated[str, one_of(METHODS, "method")] | None = Field(
        default=None, description="Default: the model's."
    )
    step: Span = Field(default=0.001, description="Of the fixed-step methods.")
    tolerance: Annotated[float, Quantity(units.NUMBER, Range(1e-13, 0.1))] = Field(
        default=1e-9,
        description="Of `adaptive` and `stiff`: the error of a step, relative to each state's peak.",
    )
    accuracy: Annotated[float, Quantity(units.FRACTION, Range(1e-9, 0.1))] | None = Field(
        default=None,
        description="Such as `0.1 %`: shorten the step, or tighten the tolerance, until the figures are that good.",
    )
    sample: Span | None = Field(
        default=None, description="Default: the step; 1 ms for `adaptive` and `stiff`."
    )
    events: Flag = Field(
        default=True, description="False steps straight through switches, as a textbook loop does."
    )
    check: Flag = Field(default=True, description="False skips the finer rerun that estimates the error.")


class StudyFile(Section):
    """A Jounce study. A bare number is in SI; text carries its unit, such as "32.4 km/h"."""

    format: Annotated[str, PlainValidator(check_format, Literal["jounce.study.v1"])] = FORMAT
    versions: Versions = Field(default_factory=Versions)
    title: str = ""
    notes: str = ""
    model: Annotated[Any, PlainValidator(lambda value: value, Literal[tuple(CATALOG)] | str | Definition)] = (
        Field(
            description="The name of a catalog model, a model of one's own, or the path of a file that holds one."
        )
    )
    options: Annotated[dict[str, Any], _names_of_the_model("option", _options, str | bool)] = {}
    parameters: Annotated[
        dict[str, float], _names_of_the_model("parameter", lambda m: _quantities(m.parameters), float | str)
    ] = {}
    initial: Annotated[
        dict[str, float], _names_of_the_model("state", lambda m: _quantities(m.states), float | str)
    ] = {}
    hardware: Annotated[
        CornerHardware | AxleHardware | None, _for_a_car(_hardware, AxleHardware | CornerHardware)
    ] = None
    payload: Annotated[
        tuple[Payload, ...], _for_a_car(lambda value, _: parse_payload(value), list[Payload])
    ] = ()
    aero: Annotated[Aero | None, _for_a_car(lambda value, _: Aero.parse(value), Aero)] = None
    points: Annotated[
        dict[str, Point], _for_a_car(lambda value, _: parse_points(value), dict[str, Point])
    ] = Field(
        default={},
        description="Places on the body, such as a seat, at which to give acceleration and comfort.",
    )
    road: Road | None = None
    inputs: Annotated[dict[str, Any], _names_of_the_model("input", _inputs, AnyShape | list[AnyShape])] = {}
    duration: Span | None = Field(default=None, description="Default: the model's, or what the road needs.")
    window: Window = Field(default_factory=Window)
    solver: Solver = Field(default_factory=Solver)
    extra_channels: Annotated[tuple[str, ...], PlainValidator(_channel_names, list[str])] = Field(
        default=(), description="Energies and other channels to add to a table."
    )
    figures: Figures = Field(default_factory=Figures)
    frequency: Frequencies = Field(default_factory=Frequencies)
    variants: Variants = Field(
        default={}, description="For `compare`: each variant's name, and what differs in it."
    )
    explore: Explore = Field(default_factory=Explore)
    optimize: Optimize = Field(default_factory=Optimize)
    cases: Cases = Field(
        default={}, description="For `explore` and `optimize`: named conditions that every design meets."
    )
    verify: Verify = Field(default_factory=Verify)
