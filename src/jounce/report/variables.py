"""These tables list a study's states, inputs and parameters, and say what each symbol stands for."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from jounce import units
from jounce.display import Beside, Block, Equation, Grid, Text
from jounce.engine.table import LINEAR, Table
from jounce.errors import dotted
from jounce.models.description import EquipmentParameter, Parameter
from jounce.report import controllers
from jounce.simulate.problem import starting_values
from jounce.study.setup import Setup

# Enough to give back what was typed, and too few to show the roundoff of a conversion.
_DIGITS = 10
_DERIVED_DIGITS = 6
_FOLDS, _MOST_POINTS = 3, 12
_SETTLED = "The initial state is counted from the equilibrium under the loads."


@dataclass(frozen=True)
class Variable:
    """A variable is a symbol of the equations. An input has no `value`, and a number in an element no `kind`.

    A number that is not a parameter was typed at `address`, or else `is_derived` from such numbers.
    """

    name: str
    kind: units.Kind | None
    value: float | None
    address: str = ""
    is_derived: bool = False

    @property
    def text(self) -> str:
        digits = _DERIVED_DIGITS if self.is_derived else _DIGITS
        return "" if self.value is None else f"{self.value + 0.0:.{digits}g}"

    @property
    def unit(self) -> str:
        return self.kind.si if self.kind else "SI"


def states(setup: Setup) -> list[Variable]:
    values, plant = starting_values(setup), setup.model.plant or setup.model
    return [Variable(state.name, state.kind, values[state.name]) for state in plant.states]


def inputs(setup: Setup) -> list[Variable]:
    channels = setup.model.all_channels
    return [Variable(name, channels[name].kind, None) for name in setup.inputs]


def parameters(setup: Setup) -> list[Variable]:
    """Return the parameters that are in use, but not those of controllers."""
    model, idle = setup.model.plant or setup.model, setup.idle
    used = (p for p in (*model.parameters, *model.equipment_parameters) if f"parameters.{p.name}" not in idle)
    return [
        *(_variable(parameter, setup.values[parameter.name]) for parameter in used),
        *(Variable(name, None, value) for name, value in model.constants.items()),
    ]


def _variable(parameter: Parameter, value: float) -> Variable:
    if isinstance(parameter, EquipmentParameter):
        address = dotted(parameter.address or ())
        return Variable(parameter.name, parameter.kind, value, address, is_derived=not address)
    return Variable(parameter.name, parameter.kind, value, is_derived=parameter.set_by is not None)


def tables(setup: Setup, symbols: Mapping[str, Equation], *, wide: bool, initial: bool = True) -> list[Block]:
    """Tabulate the variables in SI, as the equations are; side by side on a page that is `wide` enough."""
    heads = "state or input" if setup.inputs else "state", "initial" if initial else None
    moving, fixed = _grid(heads, states(setup) + inputs(setup), symbols), parameters(setup)
    groups = {
        "parameter": [v for v in fixed if not (v.address or v.is_derived)],
        "part or load": [v for v in fixed if v.address],
        "derived": [v for v in fixed if v.is_derived],
    }
    grids = (moving, *(_grid((head, "value"), group, symbols) for head, group in groups.items() if group))
    half = 2 if len(grids) > 2 else 1
    blocks = [Beside(grids[:half], grids[half:])] if wide and fixed else grids
    notes = [_SETTLED] * (initial and setup.model.starts_settled) + list(_curves(setup, symbols))
    return [*blocks, *(Text(note, "note") for note in notes), *controllers.laws(setup)]


def _curves(setup: Setup, symbols: Mapping[str, Equation]) -> Iterator[str]:
    for name, curve in setup.model.curves.items():
        if isinstance(curve, Table):
            yield f"{symbols[name].text} is a table of {_extent(curve)}"
            continue
        points = [f"({x + 0.0:g}, {y + 0.0:g})" for x, y in zip(curve.x, curve.y, strict=True)]
        listed = ", ".join(points)
        if len(points) > _MOST_POINTS:
            listed = f"{len(points):,} points from {points[0]} to {points[-1]}"
        where = " at the shaft" * name.startswith(("spring", "damper"))
        yield f"{symbols[name].text}, the {name}, joins {listed} by straight lines, in SI{where}."


def _extent(table: Table) -> str:
    sizes = " × ".join(f"{len(axis):,}" for axis in table.axes)
    spans = " and ".join(f"from {axis[0] + 0.0:g} to {axis[-1] + 0.0:g}" for axis in table.axes)
    joined = "straight lines" if table.degree == LINEAR else "a natural cubic spline"
    return f"{sizes} points, {spans} in SI, joined by {joined} and straight beyond its ends."


def folded(setup: Setup, symbols: Mapping[str, Equation]) -> Grid:
    """Tabulate the variables in a third of the height, to be read down each column in turn."""
    rows = _grid(("", ""), states(setup) + inputs(setup) + parameters(setup), symbols).rows
    height = math.ceil(len(rows) / _FOLDS)
    lines = tuple(tuple(cell for row in rows[line::height] for cell in row) for line in range(height))
    return Grid((), lines, numeric=tuple(range(2, 4 * _FOLDS, 4)))


def _grid(heads: Sequence[str | None], group: Sequence[Variable], symbols: Mapping[str, Equation]) -> Grid:
    rows = ((symbols[v.name], v.address or v.name, v.text, units.pretty(v.unit)) for v in group)
    return Grid.of(("", *heads, "unit"), rows, numeric=(2,))
