"""This module puts together one C file: a model's names, numbers and equations, and the solver that steps them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata
from importlib.resources import files

import numpy as np

from jounce.arrays import Floats
from jounce.engine.curve import Curve
from jounce.engine.program import Program
from jounce.engine.table import Table
from jounce.export.fmu.model import ExportedModel
from jounce.export.fmu.printer import Function, array, identifiers, number, string
from jounce.models.variables import Channel

TOLERANCE = 1e-8

_HEAD = """\
/* A model exported by Jounce {version}, in C99. Every value is in SI.
 *
 *     #include "this_file.c"
 *
 *     Jounce m;
 *     jounce_defaults(&m);                   // then change any m.parameters[PARAMETER_...]
 *     const char *error = jounce_start(&m);  // NULL, or what went wrong
 *     while (!error && m.time < 5.0) {{
 *         // Set m.inputs[INPUT_...] here, and read m.outputs[OUTPUT_...].
 *         error = jounce_step(&m, 0.001);
 *     }}
 */

#include <math.h>
#include <stddef.h>
#include <string.h>

#define TITLE {title}

static int is_finite(double value)
{{
    return fabs(value) < HUGE_VAL;
}}"""


def fixed_part(name: str) -> str:
    return (files(__package__) / name).read_text("utf-8").rstrip()


def c_source(model: ExportedModel) -> str:
    offsets, tables = _tables(model)
    equations = [str(function) for function in model.functions.values()]
    lookups = (f"{name}.c" for name in ("lookup", "area", "interpolated") if f"{name}(" in "".join(equations))
    parts = [
        _HEAD.format(version=metadata.version("jounce"), title=string(model.study.title)),
        *_names(model),
        _defined(_settings(model)),
        *_numbers(model),
        *([array("double TABLES", map(number, tables)), fixed_part("search.c")] if offsets else []),
        *map(fixed_part, lookups),
        *equations,
        _preparing(model, model.program, offsets),
        *_starting(model),
        *(_statics(model, model.resting, offsets) if model.resting else ()),
        fixed_part("simulation.c"),
    ]
    return "\n\n".join(parts) + "\n"


def _names(model: ExportedModel) -> Iterator[str]:
    def listed(prefix: str, channels: Iterable[tuple[str, Channel]]) -> str:
        units = {name: channel.kind.si for name, channel in channels}
        names = identifiers(units)
        lines = "".join(f"    {prefix}_{names[name]}, /* {unit} */\n" for name, unit in units.items())
        return f"enum {{\n{lines}    {prefix}S\n}};"

    yield listed("PARAMETER", model.parameters.offered.items())
    yield listed("INPUT", ((channel.name, channel) for channel in model.inputs))
    yield listed("OUTPUT", ((channel.name, channel) for channel in model.outputs))


def _settings(model: ExportedModel) -> dict[str, object]:
    layout = model.layout
    return {
        "STATES": len(layout.states),
        "X_SIZE": layout.size,
        "U_SIZE": layout.external_size,
        "FIRST_JUMP": layout.first_acceleration + len(layout.inputs),
        "CONSTANTS": model.program.sizes["constants"],
        "CONDITIONS": len(layout.switches),
        "CLOCKS": len(layout.clocks),
        "MOVING_INPUTS": len(model.moving),
        "HAS_JUMP": int("jump" in model.functions),
        "HAS_DELIVER": int("deliver" in model.functions),
        "HAS_AFTER_STEP": int("after_step" in model.functions),
        "STARTS_SETTLED": int(model.description.starts_settled),
        "LONGEST_STEP": number(model.setup.grid.sample),
        "TOLERANCE": number(TOLERANCE),
    }


def _numbers(model: ExportedModel) -> Iterator[str]:
    values = model.setup.values
    yield array("double DEFAULTS", (number(values[v.name]) for v in model.parameters.offered.values()))
    yield array("double FIRST_INPUTS", (number(signal.value(0.0)) for signal in model.problem.inputs))
    yield "/* The inputs whose rates the equations use. */\n" + array("int MOVING", map(str, model.moving))


def _function(signature: str, lines: Iterable[str]) -> str:
    return "\n".join([f"static {signature}", "{", *(f"    {line}" for line in ("(void)given;", *lines)), "}"])


def _preparing(model: ExportedModel, program: Program, offsets: dict[str, int], prefix: str = "") -> str:
    """Write the function from the parameters that are given to a program's constants."""
    values = (str(offsets[n]) if n in offsets else model.parameters.formula(n) for n in program.parameters)
    listed = ["const double values[] = {", *(f"    {text}," for text in (*values, "0")), "};"]
    return _function(
        f"void {prefix}prepare(const double *given, double *p)", [*listed, f"{prefix}constants(values, p);"]
    )


def _starting(model: ExportedModel) -> Iterator[str]:
    formula, states = model.parameters.formula, enumerate(model.layout.states)
    yield _function(
        "void initial(const double *given, double *x)", (f"x[{i}] = {formula(n)};" for i, n in states)
    )
    checks = (
        f"if (!({test}))\n        return {string(problem)};" for test, problem in model.parameters.checks()
    )
    yield _function("const char *fault(const double *given)", [*checks, "return NULL;"])


def _statics(model: ExportedModel, program: Program, offsets: dict[str, int]) -> Iterator[str]:
    layout = program.layout
    sizes = {"UNKNOWNS": len(layout.resting), "RESTING_CONSTANTS": program.sizes["constants"]}
    yield "/* The static equilibrium, of the model without any controllers. */"
    yield _defined(sizes | {"IS_LINEAR": int(layout.linear)})
    yield array("double REST", map(number, model.rest))
    yield array("int RESTING", map(str, layout.resting))
    yield str(Function(program, "constants", prefix="resting_"))
    yield str(Function(program, "derivative", layout.balanced, prefix="resting_"))
    yield _preparing(model, program, offsets, "resting_")
    yield fixed_part("equilibrium.c")


def _defined(values: Mapping[str, object]) -> str:
    return "\n".join(f"#define {name} {value}" for name, value in values.items())


def _tables(model: ExportedModel) -> tuple[dict[str, int], list[float]]:
    """Lay the tables out one after another, and return where each starts."""
    offsets, numbers = dict[str, int](), list[float]()
    for name, table in model.description.curves.items():
        if name in model.used:
            offsets[name] = len(numbers)
            numbers += _laid_out(table).tolist()
    return offsets, numbers


def _laid_out(table: Curve | Table) -> Floats:
    """Give the numbers in the order that `lookup.c` and `interpolated.c` describe."""
    if isinstance(table, Curve):
        return np.concatenate([[len(table.x)], table.x, table.y, table.areas])
    axes = (np.append(len(axis), axis) for axis in table.axes)
    return np.concatenate([[len(table.axes), table.degree], *axes, table.patches.ravel()])
