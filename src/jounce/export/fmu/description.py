"""This module writes an FMU's `modelDescription.xml`. Its variables are in the order that `fmi2.c` gives them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib import metadata
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from jounce import units
from jounce.export.fmu.model import ExportedModel
from jounce.export.fmu.source import TOLERANCE
from jounce.units.symbols import readings_of

# In model exchange, an input's rate is found through a lag of this many seconds.
TIME_CONSTANT = 1e-4
# The size of a state below which a solver's tolerance is absolute. Suspensions move by millimeters.
NOMINAL = 1e-3
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


@dataclass(frozen=True)
class _Variable:
    name: str
    kind: units.Kind | None
    label: str
    causality: str = "local"
    real: dict[str, float] = field(default_factory=dict)


def model_description(model: ExportedModel, guid: str, source_file: str) -> bytes:
    variables, states = _variables(model)
    root = Element(
        "fmiModelDescription",
        fmiVersion="2.0",
        modelName=_text(model.description.name),
        guid=guid,
        description=_text(model.study.title),
        generationTool=f"Jounce {metadata.version('jounce')}",
        variableNamingConvention="flat",
        numberOfEventIndicators=str(len(model.layout.switches)),
    )
    stepping = ("canHandleVariableCommunicationStepSize", "canInterpolateInputs")
    for interface, own in (("ModelExchange", ()), ("CoSimulation", stepping)):
        flags = dict.fromkeys((*own, "canNotUseMemoryManagementFunctions", "canGetAndSetFMUstate"), "true")
        element = SubElement(root, interface, flags, modelIdentifier=model.identifier)
        SubElement(SubElement(element, "SourceFiles"), "File", name=source_file)
    _add_units(SubElement(root, "UnitDefinitions"), (v.kind for v in variables if v.kind))
    SubElement(SubElement(root, "LogCategories"), "Category", name="logStatusError")
    grid = model.setup.grid
    experiment = {
        "startTime": 0.0,
        "stopTime": grid.duration,
        "tolerance": TOLERANCE,
        "stepSize": grid.sample,
    }
    SubElement(root, "DefaultExperiment", {key: str(value) for key, value in experiment.items()})
    SubElement(root, "ModelVariables").extend(map(_element, variables, range(len(variables))))
    _add_structure(SubElement(root, "ModelStructure"), model, variables, states)
    indent(root)
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def _text(text: str) -> str:
    return _NOT_XML.sub("\ufffd", text)


def _variables(model: ExportedModel) -> tuple[list[_Variable], list[int]]:
    """Return the variables, and the index of each continuous state among them, counted from 1 as FMI does."""
    variables = []
    for name, parameter in model.parameters.offered.items():
        bounds = {"min": parameter.allowed.low, "max": parameter.allowed.high}
        real = {"start": model.setup.values[parameter.name]} | {
            k: v for k, v in bounds.items() if math.isfinite(v)
        }
        variables.append(_Variable(name, parameter.kind, parameter.label, "parameter", real))
    for channel, signal in zip(model.inputs, model.problem.inputs, strict=True):
        variables.append(
            _Variable(channel.name, channel.kind, channel.label, "input", {"start": signal.value(0.0)})
        )
    states = [len(variables) + 1 + index for index in range(len(model.layout.states))]
    variables += (_Variable(channel.name, channel.kind, channel.label, "output") for channel in model.outputs)
    for variable in _other_states(model):
        variables.append(variable)
        states.append(len(variables))
    for index in states:
        state = variables[index - 1]
        kind = state.kind and units.rate_of(state.kind)
        variables.append(_Variable(f"der({state.name})", kind, "", real={"derivative": index}))
    variables.append(_Variable("time", units.TIME, "Time", "independent"))
    if model.moving:
        label = "In model exchange, the lag with which the inputs' rates are found"
        variables.append(
            _Variable("inputs.time_constant", units.TIME, label, "parameter", {"start": TIME_CONSTANT})
        )
    return variables, states


def _other_states(model: ExportedModel) -> Iterator[_Variable]:
    yield from (_Variable(f"memory.{index}", None, "") for index in range(model.layout.hidden))
    yield _Variable("ledger.dissipated", units.ENERGY, "The energy dissipated so far")
    yield _Variable("ledger.work", units.ENERGY, "The work put in so far")
    for channel in (model.inputs[index] for index in model.moving):
        yield _Variable(
            f"{channel.name}.lagging", channel.kind, "In model exchange, this gives the input's rate"
        )


def _element(variable: _Variable, reference: int) -> Element:
    element = Element("ScalarVariable", name=_text(variable.name), valueReference=str(reference))
    if variable.label:
        element.set("description", _text(variable.label))
    element.set("causality", variable.causality)
    element.set("variability", "fixed" if variable.causality == "parameter" else "continuous")
    unit = {"unit": variable.kind.si} if variable.kind else {}
    SubElement(element, "Real", unit | {key: str(value) for key, value in variable.real.items()})
    return element


def _add_units(parent: Element, kinds: Iterable[units.Kind]) -> None:
    for name, kind in {kind.si: kind for kind in kinds}.items():
        unit = SubElement(parent, "Unit", name=name)
        exponents = next(r.exponents for r in readings_of(name) if r.dimension == kind.dimension)
        if all(power.denominator == 1 for power in exponents):  # FMI knows no others.
            bases = zip(("kg", "m", "s", "A", "rad"), exponents, strict=False)
            SubElement(unit, "BaseUnit", {base: str(power) for base, power in bases if power})


def _add_structure(
    parent: Element, model: ExportedModel, variables: list[_Variable], states: list[int]
) -> None:
    """List what each output depends on, so that a tool sees no algebraic loop where there is none."""
    inputs, outputs = (
        [index for index, variable in enumerate(variables, 1) if variable.causality == causality]
        for causality in ("input", "output")
    )
    derivatives = [index for index, variable in enumerate(variables, 1) if "derivative" in variable.real]
    lagging = dict(zip(model.moving, states[model.layout.size :], strict=True))
    channels, listed = model.functions["channels"], SubElement(parent, "Outputs")
    for place, index in enumerate(outputs, -len(model.layout.states)):
        read = channels.reads("u", place) if place >= 0 else set()
        rates = {i for i in lagging if 1 + len(inputs) + i in read}
        known = {index for i, index in enumerate(inputs) if 1 + i in read or i in rates}
        known |= {*states[: model.layout.size], *(lagging[i] for i in rates)}
        SubElement(listed, "Unknown", index=str(index), dependencies=" ".join(map(str, sorted(known))))
    for name, indices in (
        ("Derivatives", derivatives),
        ("InitialUnknowns", sorted({*outputs, *states, *derivatives})),
    ):
        SubElement(parent, name).extend(Element("Unknown", index=str(index)) for index in indices)
