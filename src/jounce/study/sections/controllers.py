"""The section `controllers` holds state-space controllers, by name."""

from __future__ import annotations

import sys
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator, ValidationInfo

from jounce import units
from jounce.errors import InputError, faults_under, refusal, suggestion
from jounce.fields import NOT_NEGATIVE, Key, Quantity, Section, as_list, as_mapping, each, quoted
from jounce.models.description import Description
from jounce.study.shape import Moment, Span

MATRICES = ("A", "B", "C", "D")


def _names(value: object) -> tuple[str, ...]:
    names = [name.strip() for name in value.split(",")] if isinstance(value, str) else as_list(value)
    if not names:
        raise refusal("the list is empty", "Name at least one")
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise refusal(f"{quoted(twice)} is listed twice", "Keep one of them")
    return tuple(map(str, names))


def _matrix(value: object) -> tuple[tuple[float, ...], ...]:
    def row(_: int, items: object) -> tuple[float, ...]:
        return tuple(
            each(enumerate(as_list(items)), lambda _, item: units.parse(item, units.NUMBER)).values()
        )

    return tuple(each(enumerate(as_list(value)), row).values())


_Names = Annotated[tuple[str, ...], PlainValidator(_names, list[str])]
_Matrix = Annotated[tuple[tuple[float, ...], ...], PlainValidator(_matrix, list[list[float]])]


class Controller(Section):
    """A controller adds u = C·x + D·y to inputs of the model. Its matrices are lists of rows, in SI."""

    measures: _Names = Key(..., "The channels that it reads: y.")
    drives: _Names = Key(..., "The inputs to whose signals it adds its outputs: u.")
    A: _Matrix = Key((), "With `B`, the rate of its states, A·x + B·y; with `sample`, their next values.")
    B: _Matrix = Key((), "A row for each state, and a column for each measurement.")
    C: _Matrix = Key((), "A row for each output, and a column for each state.")
    D: _Matrix = Key((), "A row for each output, and a column for each measurement. Default: zero.")
    sample: Span | None = Key(None, "The time between its readings. Default: it is continuous.")
    delay: Moment | None = Key(None, "The time from a reading to its output. It needs `sample`.")
    limit: Annotated[float, Quantity(None, NOT_NEGATIVE)] | None = Key(
        None, "Each output is held within ± this."
    )


def driven_kind(drives: tuple[str, ...], model: Description) -> units.Kind:
    """Return the kind of a controller's limit: that of its outputs, or a plain number if they differ."""
    inputs = model.input_kinds
    for name in (name for name in drives if name not in inputs):
        actuator = "`inputs: {u: N}` and a `force` element with `value: u`"
        remedy = f"Add an actuator to a model of your own, or one that `extends` this one: {actuator}"
        problem = f"{quoted(name)} is not an input of {model.name} that a controller can drive"
        raise refusal(problem, suggestion(name, inputs) if model.inputs else remedy)
    kinds = [inputs[name] for name in drives]
    return kinds[0] if all(kind.dimension == kinds[0].dimension for kind in kinds) else units.NUMBER


def _controllers(value: object, info: ValidationInfo) -> dict[str, Controller]:
    def parse(name: str, typed: object) -> Controller:
        if not (name.isidentifier() and name.isascii() and name[0] != "_" and len(name) <= 40):
            raise refusal(
                f"{quoted(name)} cannot be a name", "Use letters, digits and _, starting with a letter"
            )
        drives = as_mapping(typed).get("drives")
        with faults_under("drives"):
            kind = units.NUMBER if drives is None else driven_kind(_names(drives), model)
        return Controller.parse(typed, {"input_kind": kind})

    model: Any = (info.context or {}).get("model")
    given = {name: typed for name, typed in as_mapping(value).items() if typed is not None}
    return each(given.items(), parse) if model else {}


Controllers = Annotated[dict[str, Controller], PlainValidator(_controllers, dict[str, Controller])]


def with_matrices(data: dict[str, Any]) -> dict[str, Any]:
    """Return a study's data with each controller as lists of rows, so that every gain has an address."""
    if not isinstance(controllers := data.get("controllers"), dict):
        return data
    with faults_under("controllers"):
        return data | {"controllers": each(controllers.items(), lambda _, typed: _as_rows(typed))}


def _as_rows(typed: Any) -> Any:
    if not isinstance(typed, dict):
        return typed
    typed = {key: value for key, value in typed.items() if value is not None}
    if "system" in typed:
        with faults_under("system"):
            found = _of_system(typed["system"], typed.get("sample"))
        typed = {key: value for key, value in typed.items() if key not in ("system", *MATRICES)} | found
    for key in (key for key in ("measures", "drives") if isinstance(typed.get(key), str)):
        typed[key] = [name.strip() for name in typed[key].split(",")]
    if typed.get("A") and isinstance(typed.get("measures"), list) and isinstance(typed.get("drives"), list):
        typed.setdefault("D", [[0] * len(typed["measures"]) for _ in typed["drives"]])
    for key in (key for key in MATRICES if key in typed):
        rows = typed[key] if isinstance(typed[key], list) else [typed[key]]
        typed[key] = rows if not rows or any(isinstance(row, list) for row in rows) else [rows]
    return typed


def _of_system(system: Any, sample: object) -> dict[str, Any]:
    """Return the keys that stand for a system of python-control or SciPy."""
    if not (hasattr(system, "to_ss") and hasattr(system, "dt")):
        remedy = "Give a linear system of python-control or scipy.signal, or the matrices A, B, C and D"
        raise refusal(f"{quoted(system)} is not a linear system", remedy)
    try:
        space = _state_space(system)
    except (ValueError, TypeError, NotImplementedError) as error:
        remedy = "Give a proper system; a derivative needs a filter, as in s/(0.01*s + 1)"
        raise refusal(f"it has no state-space form ({error})", remedy) from None
    has_states = bool(np.any(space.B) or np.any(space.C))  # SciPy gives a plain gain an idle state.
    found = {key: np.asarray(getattr(space, key)).tolist() for key in (MATRICES if has_states else "D")}
    if system.dt is True and sample is None:
        raise refusal("it is discrete, but has no time step", "Give the controller a `sample`")
    if system.dt and system.dt is not True:
        if sample is None:
            return found | {"sample": float(system.dt)}
        if not _is_about(sample, system.dt):
            raise refusal(
                f"its time step, {system.dt:g} s, is not the `sample`",
                "Leave `sample` out, or set it to None",
            )
    if not system.dt and has_states and sample is not None:
        remedy = "Make it discrete first, with `control.c2d` or SciPy's `to_discrete`; or leave `sample` out"
        raise refusal("it is continuous, but the controller has a `sample`", remedy)
    return found


def _state_space(system: Any) -> Any:
    control = sys.modules.get("control")
    if not (control and isinstance(system, control.LTI)):
        return system.to_ss()
    if system.issiso() or not isinstance(system, control.TransferFunction):
        return control.ss(system)
    # Without Slycot, python-control converts only one entry at a time. Each then keeps its own states.
    outputs, inputs = np.eye(system.noutputs), np.eye(system.ninputs)
    places = np.ndindex(len(outputs), len(inputs))
    return sum(outputs[:, [i]] * control.ss(system[i, j]) * inputs[[j]] for i, j in places)


def _is_about(sample: object, seconds: float) -> bool:
    try:
        return abs(units.parse(sample, units.TIME) - seconds) <= 1e-9 * seconds
    except InputError:
        return True  # The section reports this itself.
