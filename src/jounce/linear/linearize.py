"""This module linearizes one design, or many at once, exactly about static equilibrium."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats, Mask
from jounce.engine.assembly import assembled
from jounce.engine.problem import Problem
from jounce.errors import InputError, ResultWarning, refusal
from jounce.linear import at_speed, control
from jounce.linear.constrained import reduced
from jounce.linear.sampled import Sampling
from jounce.mechanics.layout import ENERGY_CHANNELS, StateOrder
from jounce.models.controlled import steady
from jounce.models.description import Channel, Values
from jounce.models.forced import with_inputs
from jounce.signals import Signal
from jounce.simulate.equilibrium import Statics
from jounce.simulate.problem import no_equilibrium, problem_of
from jounce.study import Study
from jounce.study.setup import Setup

# A kink or a contact this close to equilibrium, in SI, is at it.
_CLOSE = 1e-10
# Beside the equilibrium itself, the equations are probed this far to either side, and at one other time.
_OFFSETS = np.array([0, 1, -1, 1000, -1000, 0]) * _CLOSE
_OTHER_TIME = 0.7310585786
# The complex step gives a vertical tangent a slope above this.
_VERTICAL = 1e25
_DEAD_CENTER = "it comes to rest at a dead center of its constraints, where it has no single set of modes"


@dataclass(frozen=True, eq=False)
class Linear(StateOrder):
    """This holds ẋ = A·x + B·u + B_rate·u̇ and y = C·x + D·u + D_rate·u̇, with designs along each first axis.

    An input that moves a constraint, or whose rate is in the kinetic energy, also adds
    B_acceleration·ü and D_acceleration·ü.

    x holds offsets from equilibrium: a position and its rate for each degree of freedom, then the internal states.
    `mass` goes by all the model's `coordinates`, and `rest` by those and then the internal states. Every one of them
    is an output, so there may be fewer degrees of freedom than coordinates.

    With `sampling`, the rows of the states that it holds give their changes at a sample, and not their rates.

    `failures` and `warnings` say which designs each applies to. The matrices of a design that failed are zero.
    """

    states: tuple[str, ...]
    freedoms: int
    coordinates: tuple[str, ...]
    inputs: tuple[Channel, ...]
    outputs: tuple[str, ...]
    rest: Floats
    mass: Floats
    A: Floats
    B: Floats
    B_rate: Floats
    B_acceleration: Floats
    C: Floats
    D: Floats
    D_rate: Floats
    D_acceleration: Floats
    failures: Mapping[str, Mask]
    warnings: Mapping[ResultWarning, Mask]
    sampling: Sampling | None = None

    @property
    def pairs(self) -> int:
        return self.freedoms

    @property
    def resting_names(self) -> tuple[str, ...]:
        return (*self.coordinates, *self.states[self.internal])

    @property
    def equilibrium(self) -> dict[str, float]:
        """Return the first design's `rest` by name."""
        return dict(zip(self.resting_names, (self.rest[0] + 0.0).tolist(), strict=True))

    @property
    def basis(self) -> Floats:
        """Return how far each coordinate moves with each degree of freedom, by design."""
        return self.C[:, self.rows(self.coordinates), self.positions]

    @property
    def reduced_mass(self) -> Floats:
        """Return the mass matrices of the degrees of freedom."""
        return self.basis.transpose(0, 2, 1) @ self.mass @ self.basis

    def of_designs(self, designs: NDArray[np.intp]) -> Linear:
        """Return the matrices of some designs, which may repeat."""
        names = ("rest", "mass", "A", "B", "B_rate", "B_acceleration", "C", "D", "D_rate", "D_acceleration")
        return replace(self, **{name: getattr(self, name)[designs] for name in names})

    def rows(self, outputs: Sequence[str]) -> list[int]:
        """Return where these outputs are. A driven input's channel comes after its signal, and takes its place."""
        rows = {name: row for row, name in enumerate(self.outputs)}
        return [rows[name] for name in outputs]


def linearized(study: Study) -> Linear:
    """Linearize the study's own design. It is bad input if that has no linearization."""
    try:
        problem = static_problem(study.setup)
        if faults := tuple(study.setup.model.check_start(problem)):
            raise InputError(*faults)
        linear = linearize(study.setup, problem)
        if linear.failures:
            raise refusal(next(iter(linear.failures)), "", "model")
    except InputError as error:
        raise study.source.located(error) from None
    return linear


def static_problem(setup: Setup, values: Values | None = None) -> Problem:
    """Return the problem with every input zero, and with switches as modes, so that each can be held."""
    model, inputs = with_inputs(steady(setup.model))
    quiet = replace(setup, model=model, inputs=dict.fromkeys(inputs, Signal()), events=True, method="rk4")
    values = dict.fromkeys((state.name for state in model.states), 0.0) | dict(values or setup.values)
    for surrogate in model.surrogates:
        values |= surrogate.values(values)
    problem = problem_of(quiet, values)
    if 0 < problem.program.layout.coordinates <= problem.program.layout.constraints:
        reason = "the constraints fix every coordinate, so no motion is left to have modes"
        raise refusal(reason, "Use `jounce run`, or drive it through a spring", "model", "elements")
    if "mass" not in problem.program.sizes:
        reason = (
            f"{model.name} is not made of coordinates and forces, so it has no static equilibrium or modes"
        )
        raise refusal(reason, "Use `jounce run`", "model")
    # What `initial` gives may fit the constraints only with the inputs as they were.
    problem = assembled(problem, ()) if problem.program.layout.constraints and setup.inputs else problem
    return control.near_set_point(problem, model, values) if model.controllers else problem


def linearize(setup: Setup, problem: Problem) -> Linear:
    """Linearize a `static_problem`, which may be a batch, about its equilibrium."""
    layout = problem.program.layout
    size, driven = len(layout.states), len(layout.inputs)
    start = problem.initial.reshape(size, -1)[layout.resting].T
    statics = Statics(problem.program, problem.constants.reshape(-1, len(start)))
    rest, found = statics.equilibrium(start)
    x, u = statics.point(rest, _CLOSE)
    gaps = statics.gaps(x, u)
    with np.errstate(all="ignore"):
        probes = _probed(statics, x, u)
        slopes, kinks = _across_kinks(probes, at_speed.two_sloped(setup, layout))
        is_steep = ~(np.abs(slopes).max(axis=(1, 2)) < _VERTICAL)
        is_timed = (probes[-1, :, :size] != probes[0, :, :size]).sum(axis=(1, 2)) > 0
        is_timed |= layout.timed and layout.kinked  # A force that switches may be the same at both times.
        if layout.constraints:
            later = statics.gaps(x, u + _OTHER_TIME * np.eye(len(u), 1))
            is_timed |= (later != gaps)[: layout.constraints].any(axis=0)
    overloaded: Mask = np.isnan(start.sum(axis=1)) & setup.model.starts_settled
    causes = [(no_equilibrium(setup.model).problem, overloaded), *_failures(statics, found, gaps, is_steep)]
    failures = {cause: which for cause, which in causes if which.any()}
    failed = np.any([np.zeros_like(found), *failures.values()], axis=0)
    slopes[failed], kinks[failed] = 0, False
    warnings = dict(_switch_warnings(statics, gaps))
    for surrogate in setup.model.surrogates:
        warnings[ResultWarning("no_single_slope", surrogate.message)] = np.ones_like(found)
    rows = [*(f"the rate of {state}" for state in layout.states), *layout.channels]
    warnings |= _kink_warnings(kinks & [row not in setup.model.hidden_channels for row in rows], rows)
    warnings |= at_speed.out_of_range(setup, dict(zip(rows, probes[0, :, :, 0].T, strict=True)))
    warnings |= dict.fromkeys(at_speed.speed_taken(setup), np.ones_like(found))
    message = "The equations depend on the time, t. They were frozen at t = 0."
    warnings[ResultWarning("time_varying", message)] = is_timed
    # States and inputs are outputs too.
    slopes = np.pad(slopes, ((0, 0), (0, 0), (0, size + 3 * driven - slopes.shape[2])))
    itself = np.tile(np.eye(size + driven, slopes.shape[2]), (len(rest), 1, 1))
    states, rates, shown = layout.states, slopes[:, :size], np.concatenate([itself, slopes[:, size:]], axis=1)
    if layout.constraints:
        with np.errstate(all="ignore"):
            left = reduced(statics, x, u, rates, shown)
        if (is_locked := left.is_dead_center & ~failed).any():
            failures[_DEAD_CENTER], failed = is_locked, failed | is_locked
        states, rates = left.states, np.where(failed[:, None, None], 0.0, left.rates)
        shown = np.where(failed[:, None, None], np.eye(*left.outputs.shape[1:]), left.outputs)
    by_state, by_output = (np.split(m, len(states) + driven * np.arange(3), axis=2) for m in (rates, shown))
    inputs = tuple(with_inputs(setup.model)[1][name] for name in layout.inputs)
    outputs = (*layout.states, *layout.inputs, *layout.channels)
    mass = np.where(failed[:, None, None], np.eye(layout.coordinates), statics.mass(rest))
    sampling = control.sampling_of(setup, states)
    warnings |= control.aliased(sampling, by_state[0])
    warnings = {warning: which & ~failed for warning, which in warnings.items() if (which & ~failed).any()}
    names = states, layout.coordinates - layout.constraints, layout.states[layout.positions], inputs, outputs
    return Linear(*names, rest, mass, *by_state, *by_output, failures, warnings, sampling)  # type: ignore[call-arg]


def _probed(statics: Statics, x: Floats, u: Floats) -> Floats:
    """Return values, then slopes in x, u, u̇ and any ü, by probe, design and row (state rates, then channels)."""
    program, layout, designs = statics.program, statics.layout, x.shape[1]
    size, moved = len(layout.states), layout.first_mode
    # With no kink or time to find, the equilibrium itself is the only probe.
    is_plain = layout.linear and not (layout.kinked or layout.kinked_channels or layout.timed)
    distances = _OFFSETS[:1] if is_plain else _OFFSETS
    x, u, constants = (np.tile(array, len(distances)) for array in (x, u, statics.constants))
    # No simple sum of the variables is level in this direction, so the probes straddle every kink.
    offsets = np.outer(np.sqrt(np.pi + np.arange(size + moved - 1)), np.repeat(distances, designs))
    x[:size] += offsets[:size]
    u[1:moved] += offsets[size:]
    u[0, -designs:] = 0 if is_plain else _OTHER_TIME
    blocks, driven = [], [*range(1, moved), *range(layout.first_acceleration, layout.recorded)]
    for function, rows in (("derivative", size), ("channels", len(layout.channels))):
        values = Statics(program, constants).values(function, x, u).T[..., None]
        in_x = program.slopes(function, x, u, constants, count=size)
        in_u = program.slopes(function, x, u, constants, count=max(driven, default=0) + 1, of="u")[
            ..., driven
        ]
        blocks.append(np.concatenate([values, in_x, in_u], axis=2)[:, :rows])
    probes = np.concatenate(blocks, axis=1)
    return probes.reshape(len(distances), designs, *probes.shape[1:])


def _across_kinks(probes: Floats, untold: Sequence[int]) -> tuple[Floats, Mask]:
    """Return the slopes, with the mean of both sides at a kink; and which rows have a kink or a jump.

    The difference between the two sides shrinks with their distance, unless there is one.
    Kinks in the `untold` columns are not reported.
    """
    if len(probes) == 1:
        return probes[0, ..., 1:].copy(), np.zeros(probes.shape[1:3], bool)
    here, above, below, far_above, far_below, _ = probes
    gap = np.abs(above - below)
    is_broken = (gap > np.abs(far_above - far_below) / 2) & (gap > 1e-9 * np.abs(above))
    is_broken &= gap > 1e-13 * np.abs(above[..., 1:]).max(axis=2, keepdims=True)  # not the roundoff of a zero
    return np.where(is_broken, (above + below) / 2, here)[..., 1:], np.delete(is_broken, untold, axis=2).any(
        axis=2
    )


def _failures(statics: Statics, found: Mask, gaps: Floats, is_steep: Mask) -> Iterator[tuple[str, Mask]]:
    switches = statics.layout.switches
    rigid = "is rigid and so has no slope. Write it as a `contact`, with a stiffness"
    cause = "no static equilibrium was found, from the initial state and with every input at zero. "
    if stop := next((switch for switch in switches if switch.kind == "impact"), None):
        cause += f"It may rest on '{stop.name}', but that {rigid}"
    else:
        without = ", other than by friction" * any(
            switch.kind in ("friction", "plane") for switch in switches
        )
        cause += f"Check that every steady force is resisted{without}, or set `initial` nearer to rest"
    yield cause, ~found
    for switch, gap in zip(switches, gaps, strict=True):
        if switch.kind == "impact":
            yield f"it comes to rest against '{switch.name}', which {rigid}", found & (gap < -_CLOSE)
        elif switch.kind == "limit":
            yield f"at static equilibrium {switch.name}", found & (gap < 0)
    yield "a force or channel has no finite slope at equilibrium. Look for a root of zero", found & is_steep


def _switch_warnings(statics: Statics, gaps: Floats) -> Iterator[tuple[ResultWarning, Mask]]:
    for (kind, name), gap in zip(statics.layout.switches, gaps, strict=True):
        if kind in ("friction", "plane"):
            message = f"The friction '{name}' has no slope at rest. It was left out, as if it slid freely."
            yield ResultWarning("no_single_slope", message), np.ones(len(gap), bool)
        elif kind in ("contact", "impact"):
            used = "It was taken as pressed" if kind == "contact" else "It was left out"
            message = f"The {kind} '{name}' just touches at equilibrium, so it has no single slope. {used}."
            yield ResultWarning("no_single_slope", message), np.abs(gap) <= _CLOSE


def _kink_warnings(kinks: Mask, rows: Sequence[str]) -> dict[ResultWarning, Mask]:
    """Forces are named if any is among the channels, because they point to the element."""
    kinks = kinks & [row not in ENERGY_CHANNELS for row in rows]
    warnings: dict[ResultWarning, Mask] = {}
    for pattern in np.unique(kinks[kinks.any(axis=1)], axis=0) if kinks.any() else ():
        names = [row for row, is_kinked in zip(rows, pattern, strict=True) if is_kinked]
        listed = ", ".join(([name for name in names if "_force" in name] or names)[:4])
        message = (
            f"There is no single slope at equilibrium in {listed}. "
            "The mean of the slopes on the two sides was used, and any jump left out."
        )
        warning = ResultWarning("no_single_slope", message)
        warnings[warning] = warnings.get(warning, False) | (kinks == pattern).all(axis=1)
    return warnings
