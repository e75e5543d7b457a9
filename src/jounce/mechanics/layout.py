"""A layout tells the engine, as plain data, where a system keeps its states, inputs and channels.

Every generated function is f(x, u, p, out):

    x   each position and its velocity, then the internal (first-order) states; any hidden states;
        the ledger's dissipated energy and input work
    u   time; the inputs' values, then rates; the switches' modes, then holding forces;
        the inputs' accelerations, then the jumps that they have just made;
        if any input is `inertial`, then the jumps that their rates have just made; last, for each clock, 1 if it
        ticks now and otherwise 0
    p   the constants: terms that depend on parameters alone
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

ENERGY_CHANNELS = (
    "kinetic_energy",
    "potential_energy",
    "gravity_energy",
    "elastic_energy",
    "mechanical_energy",
    "dissipated_energy",
    "input_work",
    "total_energy",
)
LEDGER_SIZE = 2
# Those of the channels that need the ledger's two integrals.
LEDGER_CHANNELS = ENERGY_CHANNELS[-3:]

# Friction in a plane is a "plane" and then an "across". Constraints come before all other switches.
SwitchKind = Literal["friction", "contact", "impact", "limit", "constraint", "plane", "across", "condition"]

# A sliding friction's mode is the sign of its rate. At ±HELD it is at its static limit, and others hold it.
STUCK, HELD = 0.0, 2.0
# A CLAMPED contact is still compressed, but lets go rather than pull.
AIRBORNE, PRESSED, CLAMPED = 0.0, 1.0, 2.0
RESTING, FREE = 0.0, 1.0


class Switch(NamedTuple):
    """A switch is an element with modes, a force's condition, or a limit, whose `name` says why a run must stop."""

    kind: SwitchKind
    name: str


class StateOrder:
    """States begin with `pairs` of position and velocity. The rest are internal: each has a first-order equation."""

    states: tuple[str, ...]

    @property
    def pairs(self) -> int:
        raise NotImplementedError

    @property
    def positions(self) -> slice:
        return slice(0, 2 * self.pairs, 2)

    @property
    def velocities(self) -> slice:
        return slice(1, 2 * self.pairs, 2)

    @property
    def internal(self) -> slice:
        return slice(2 * self.pairs, len(self.states))

    @property
    def has_internal(self) -> bool:
        return len(self.states) > 2 * self.pairs

    @cached_property
    def resting(self) -> list[int]:
        """Return the indices of the states that have a value at rest: the positions, then the internal ones."""
        every = range(len(self.states))
        return [*every[self.positions], *every[self.internal]]

    @cached_property
    def balanced(self) -> list[int]:
        """Return, for each of `resting`, the index of the state whose rate is zero in equilibrium."""
        every = range(len(self.states))
        return [*every[self.velocities], *every[self.internal]]


@dataclass(frozen=True)
class Layout(StateOrder):
    states: tuple[str, ...]
    hidden: int
    coordinates: int  # x starts with this many pairs of position and velocity; 0 in a first-order system
    inputs: tuple[str, ...]
    switches: tuple[Switch, ...]
    channels: tuple[str, ...]
    linear: bool
    kinked: bool
    timed: bool = False  # its forces or energies depend on the time itself
    kinked_channels: tuple[str, ...] = ()  # those whose expressions may have a kink or a jump
    needs_events: bool = False  # it has constraints, or friction in a plane
    inertial: tuple[
        str, ...
    ] = ()  # the inputs and their rates that are in the kinetic energy, or drive a constraint
    clocks: tuple[str, ...] = ()  # those of sampled controllers
    queued: int = 0  # the last hidden states, which hold delayed outputs; no rate or channel reads them

    @property
    def pairs(self) -> int:
        return self.coordinates

    @cached_property
    def constraints(self) -> int:
        return sum(switch.kind == "constraint" for switch in self.switches)

    @property
    def constraint_forces(self) -> slice:
        """Return where in u the constraints' forces are."""
        first = self.first_mode + len(self.switches)
        return slice(first, first + self.constraints)

    def is_smooth(self, channel: str) -> bool:
        """Tell whether it has no kink between corners and events."""
        return not self.kinked and channel not in self.kinked_channels

    @property
    def size(self) -> int:
        return len(self.states) + self.hidden + LEDGER_SIZE

    @property
    def discrete(self) -> range:
        """Return where in x the states are that change only when a clock ticks."""
        return range(len(self.states), len(self.states) + self.hidden * bool(self.clocks))

    @property
    def first_mode(self) -> int:
        return 1 + 2 * len(self.inputs)

    @property
    def first_acceleration(self) -> int:
        return self.first_mode + 2 * len(self.switches)

    @property
    def recorded(self) -> int:
        """Return how much of u the channels may depend on."""
        return self.first_acceleration + len(self.inputs) * bool(self.inertial)

    @cached_property
    def rows(self) -> dict[str, int]:
        """Return where in a trace the time, each input, each state and each channel is."""
        return {
            **{name: i for i, name in enumerate(("time", *self.inputs))},
            **{name: i for i, name in enumerate(self.states, self.recorded)},
            **{name: i for i, name in enumerate(self.channels, self.recorded + self.size)},
        }

    @property
    def external_size(self) -> int:
        return self.recorded + 2 * len(self.inputs) + len(self.clocks)
