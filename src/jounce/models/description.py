"""A description gives a model's names, units, defaults and plots as plain data. Only `build` needs SymPy."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from jounce import mechanics, units
from jounce.display import Style
from jounce.engine.methods import METHODS, unsuited
from jounce.errors import Address, Fault
from jounce.fields import POSITIVE, Range, as_label, choose, flag
from jounce.mechanics.feedback import Controller
from jounce.mechanics.layout import ENERGY_CHANNELS
from jounce.models.shapes import Schematic
from jounce.models.variables import (
    Channel,
    EquipmentParameter,
    Options,
    Parameter,
    Rule,
    State,
    Surrogate,
    TableArgument,
    Values,
    Watch,
)
from jounce.models.verification import Verification
from jounce.models.wheel import Wheel

if TYPE_CHECKING:
    from jounce.engine.curve import Curve
    from jounce.engine.problem import Problem
    from jounce.engine.table import Table
    from jounce.measures.meter import Formula, Meter
    from jounce.models.car.hardware import Equipment
    from jounce.models.car.suspension import Suspension
    from jounce.signals import Signal

__all__ = [
    "Channel",
    "EquipmentParameter",
    "Options",
    "Parameter",
    "Rule",
    "State",
    "Values",
    "Watch",
    "Wheel",
]


@dataclass(frozen=True)
class Option:
    """An option chooses between forms of a model. The first choice is the default."""

    name: str
    label: str
    choices: tuple[str, ...]

    @property
    def is_flag(self) -> bool:
        return self.choices == ("false", "true")

    @property
    def default(self) -> str | bool:
        return self.parse(self.choices[0])

    def parse(self, value: object) -> str | bool:
        return flag(value) if self.is_flag else choose(value, self.choices, self.name)


@dataclass(frozen=True)
class Line:
    channel: str
    label: str
    style: Style = "solid"


@dataclass(frozen=True)
class Panel:
    """A panel plots one kind of quantity against time. `second_scale` is a label and its unit's size."""

    title: str
    lines: tuple[Line, ...]
    downward: bool = False
    second_scale: tuple[str, Callable[[Values], float]] | None = None
    metrics: tuple[str, ...] = ()  # to state beside the title
    band: float = 0.0  # a share of the first value to mark on both sides of it, so that roundoff looks level


@dataclass(frozen=True)
class Idle:
    """This says why an address has no effect, and which address would give it one."""

    reason: str
    depends_on: str


@dataclass(frozen=True)
class Centers:
    """This describes a body that moves along one coordinate and turns about another.

    Each of the two has a mode, and in that mode one point of the body's axis stands still.
    """

    translation: str
    rotation: str
    measured: str


@dataclass(frozen=True, kw_only=True)
class Response:
    """A model says here what frequency studies and comparisons show of it. Every field may be left out.

    plots      each frequency plot's title and channels; default: the coordinates and channels, by unit
    labels     what to call the mode in which a coordinate moves most; default: the coordinate's name
    twins      named pairs of coordinates that mirror each other, and so move together or opposed in a mode
    compared   the channels that a comparison plots; default: the first that a run plots
    dampers    the addresses that the default variant raises; default: every damping rate
    """

    plots: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    twins: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    centers: Centers | None = None
    compared: tuple[str, ...] = ()
    dampers: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True, eq=False)
class Description:
    name: str
    title: str
    summary: str
    assumptions: tuple[str, ...] = ()
    version: int = 1
    parent: Description | None = None  # the catalog model that it extends
    added_names: frozenset[str] = frozenset()  # those that it adds to its parent's
    inherited_names: frozenset[str] = frozenset()  # those of its parent that its own equations use
    has_coordinates: bool = True  # `build` gives a mechanism, which can be extended

    parameters: tuple[Parameter, ...]
    states: tuple[State, ...]  # each position and its velocity, then the internal states
    options: tuple[Option, ...] = ()
    rules: tuple[Rule, ...] = ()
    wheels: tuple[Wheel, ...] = ()
    inputs: tuple[Channel, ...] = ()  # those that are not roads
    speed_input: str = ""  # one that is the road's speed less that at the start
    optional_inputs: tuple[Channel, ...] = ()  # those that it has only when the study gives them
    # Finds a parameter or channel that it has only if the study gives something, and that thing's address.
    optional_names: Callable[[str], tuple[Channel, str] | None] = lambda name: None
    channels: tuple[Channel, ...] = ()
    extra_channels: tuple[Channel, ...] = ()
    constant_channels: frozenset[str] = frozenset()  # those that depend on parameters alone
    # The channels that hold no force or acceleration, each with the states and inputs that it follows from.
    kinematic: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    duration: float = 5.0
    method: str = "adaptive"
    build: Callable[[Options], mechanics.Mechanism | mechanics.System]
    # What tells these equations from others of the same name, and numbers that they use beside the parameters.
    structure: str = ""
    physics: str = ""  # `structure` without what leaves the motion alone
    constants: Mapping[str, float] = field(default_factory=dict)
    idle: Callable[[Values, Options], Mapping[str, Idle]] = lambda given, options: {}
    has_constraints: bool = False
    check_start: Callable[[Problem], Iterable[Fault]] = lambda problem: ()
    suspects: Callable[[Problem], ArrayLike] = lambda batch: ()  # marks the designs that need `check_start`

    # `equip` gives the description with a study's hardware and loads, which fill in the fields after it.
    suspension: tuple[Suspension, ...] = ()
    equip: Callable[[Description, Equipment], Description] | None = None
    is_equipped: bool = False
    form: str = ""  # what of them shapes the equations
    equipment_parameters: tuple[EquipmentParameter, ...] = ()
    curves: Mapping[str, Curve | Table] = field(default_factory=dict)
    aero_map: Table | None = None  # the downforce area, against each axle's ride height
    starts_settled: bool = False  # the initial state is counted from the static equilibrium
    surrogates: tuple[Surrogate, ...] = ()

    # `models/controlled.py` fills these in. `build` still gives the open loop, which is that of the `plant`.
    controllers: tuple[Controller, ...] = ()
    plant: Description | None = None
    is_steady: bool = False

    panels: tuple[Panel, ...]
    headline: tuple[str, ...]
    first_to_vary: str = ""  # the parameter that a new study sweeps, if not the first
    schematic: Callable[[Options], Schematic] | None = None
    watches: tuple[Watch, ...] = ()
    table_arguments: tuple[TableArgument, ...] = ()
    meters: Callable[[Values, Mapping[str, Signal]], Sequence[Meter]] = lambda values, inputs: ()
    meters_are_headline: bool = True  # so that a sweep takes them by default, and their errors are judged
    formulas: tuple[Formula, ...] = ()
    # The channels of `pitch` and `roll`, for comfort.
    turning: Mapping[str, str] = field(default_factory=dict)
    # Channels that are negative while the model is on a stop or off the ground. Some serve only its formulas.
    clearances: tuple[str, ...] = ()
    response: Response = field(default_factory=Response)
    verification: Verification = field(default_factory=Verification)

    @cached_property
    def all_channels(self) -> dict[str, Channel]:
        """Return every channel, in the order of a table, with the extra channels last."""
        energies = (Channel(name, units.ENERGY, as_label(name)) for name in ENERGY_CHANNELS)
        everything = (*self.states, *self.channels, *self.inputs, *self.extra_channels, *energies)
        return {channel.name: channel for channel in everything}

    @property
    def positions(self) -> tuple[State, ...]:
        return tuple(state for state in self.states if not state.is_internal)[::2]

    @property
    def internal_states(self) -> tuple[State, ...]:
        return tuple(state for state in self.states if state.is_internal)

    @property
    def input_kinds(self) -> dict[str, units.Kind]:
        """Return the kind of each input that a study may give under `inputs`."""
        return {channel.name: channel.kind for channel in (*self.inputs, *self.optional_inputs)}

    @property
    def input_names(self) -> tuple[str, ...]:
        """Return the names of the roads, and then of the other inputs."""
        others = (*(channel.name for channel in self.inputs), *filter(None, [self.speed_input]))
        return (*(wheel.input for wheel in self.wheels), *others)

    @cached_property
    def hidden_channels(self) -> frozenset[str]:
        arguments = (argument.name for argument in self.table_arguments)
        return frozenset((*self.clearances, *arguments)) - self.all_channels.keys()

    @property
    def unsuited_methods(self) -> list[str]:
        kind = {
            "has_coordinates": self.has_coordinates and bool(self.positions),
            "has_states": bool(self.internal_states),
            "has_constraints": self.has_constraints,
        }
        return [method for method in METHODS if unsuited(method, **kind)]

    @property
    def has_energy(self) -> bool:
        """Tell whether there is a ledger to keep. First-order states alone hold no energy."""
        return bool(self.positions) or not self.has_coordinates

    @cached_property
    def variables(self) -> dict[Address, Parameter]:
        """Return, by address, every number that a study can change without changing the equations."""
        return {
            **{("parameters", p.name): p for p in self.parameters if p.set_by is None},
            **{("initial", state.name): state for state in self.states if state.set_by is None},
            **{p.address: p for p in self.equipment_parameters if p.address},
        }

    def completed(self, given: Values, options: Options) -> dict[str, Any]:
        """Return every parameter, initial state, constant and curve's handle, with defaults where none is given."""
        variables = (*self.parameters, *self.states, *self.equipment_parameters)
        values = {v.name: v.default for v in variables if not callable(v.default)} | dict(given)
        for variable in variables:
            if variable.name not in values and callable(variable.default):
                with np.errstate(all="ignore"):  # A rule refuses what this hides.
                    values[variable.name] = variable.default(values, options)
        handles = {name: curve.handle for name, curve in self.curves.items()}
        return (
            {variable.name: values[variable.name] for variable in variables} | dict(self.constants) | handles
        )


def panel(title: str, *channels: str, **options: Any) -> Panel:
    return Panel(title, tuple(Line(name, name.replace("_", " ")) for name in channels), **options)


def gravity(default: float = 9.81, allowed: Range = POSITIVE) -> Parameter:
    return Parameter("gravity", units.ACCELERATION, "Gravity", default, allowed, "Advanced")
