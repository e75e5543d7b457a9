"""This module turns a study's setup into the problem that the engine solves."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from jounce.arrays import Floats
from jounce.engine.assembly import assembled
from jounce.engine.methods import METHODS, unsuited
from jounce.engine.problem import Problem
from jounce.engine.program import Program
from jounce.engine.work import MAX_SWITCHES
from jounce.errors import Fault, InputError, refusal
from jounce.models.description import Description, Values
from jounce.models.programs import program_of
from jounce.signals import Signal
from jounce.simulate.equilibrium import Statics, only_equilibrium
from jounce.study import Study
from jounce.study.setup import Setup

# Called with the work done and the work in all. It may raise, to cancel.
Progress = Callable[[int, int], None]


def no_equilibrium(model: Description) -> Fault:
    """Give the fault of a model that is to start from a static equilibrium, and has none."""
    if model.parent and model.suspension:
        remedy = (
            "Carry every added weight on a spring, a `contact` or a constraint, where it cannot tip the car"
        )
        return Fault(
            "the car has no static equilibrium to start from, with what was added", remedy, ("model",)
        )
    if model.suspension:
        return Fault("the springs cannot carry the loads", "Stiffen them, or add a stop", ("hardware",))
    remedy = (
        "Resist every steady force with a spring, a `contact` or a constraint; or give the start in `initial`"
    )
    return Fault("no static equilibrium was found, with every input at zero", remedy, ("start",))


def problem_of(setup: Setup, values: Values | None = None) -> Problem:
    """Gives the engine's problem. `values` replace the setup's; arrays among them make a batch of designs."""
    values = setup.values if values is None else values
    program = program_of(setup.model, setup.options, events=setup.events)
    if (count := len(program.layout.switches)) > MAX_SWITCHES:
        cause = f"{count} switches, with each comparison in a `where`, are past the limit of {MAX_SWITCHES}"
        raise refusal(cause, "Use a table, or min and max", "model")
    states = [values[name] for name in program.layout.states]
    constants = program.constants(values)
    if shape := np.broadcast_shapes(*{np.shape(v) for v in values.values() if type(v) is not float}):
        states = [np.broadcast_to(state, shape) for state in states]
        constants = np.broadcast_to(constants.reshape(len(constants), -1), (len(constants), *shape))
    inputs = tuple(setup.inputs[name] for name in program.layout.inputs)
    initial = np.array(states)
    if setup.model.starts_settled:
        rest = _rest(setup, values, shape)
        initial[program.layout.resting[: len(rest)]] += rest
    solver = setup.grid, setup.method, setup.tolerance
    problem = Problem(program, constants, initial, inputs, *solver, window=setup.window, holds=setup.holds)
    if reason := why_not(setup.method, problem):
        raise refusal(f"{setup.method} does not apply: {reason}", "Use rk4", "solver", "method")
    if program.layout.needs_events and not setup.events:
        cause = "constraints and friction in a plane are solved together with the events"
        raise refusal(cause, "Remove `events: false`", "solver", "events")
    return assembled(problem, setup.given) if program.layout.constraints else problem


def starting_values(setup: Setup) -> Values:
    """Gives the setup's values, with the initial states as they are once any constraints are assembled."""
    if not setup.model.has_constraints or setup.model.starts_settled:
        return setup.values
    problem = problem_of(replace(setup, method="rk4", events=True))
    return {**setup.values, **dict(zip(problem.program.layout.states, problem.initial.tolist(), strict=True))}


def resting_state(setup: Setup) -> dict[str, float]:
    """Gives what `initial` is counted from, by state: the static equilibrium, if the model starts there."""
    if not setup.model.starts_settled:
        return {}
    layout, rest = program_of(setup.model, setup.options).layout, _rest(setup, setup.values, ())
    return {layout.states[index]: value for index, value in zip(layout.resting, rest.tolist(), strict=False)}


def unsettled(setup: Setup) -> Setup:
    """Gives a setup that skips static equilibrium, to learn what designs share even if this one has none."""
    return replace(setup, model=replace(setup.model, starts_settled=False))


def _rest(setup: Setup, values: Values, shape: tuple[int, ...]) -> Floats:
    """Gives the positions under the steady loads, with friction holding none of them. NaN where there are none."""
    # Controllers are switched on at the start, and have no part in the equilibrium before it.
    setup = replace(setup, model=setup.model.plant or setup.model)
    program = program_of(setup.model, setup.options)
    constants = program.constants(values)
    constants = np.broadcast_to(constants.reshape(len(constants), -1), (len(constants), math.prod(shape)))
    # What is added to a car may give it several equilibria, as a pendulum does.
    is_unique = setup.model.suspension and (not setup.model.parent or program.layout.linear)
    if setup.model.aero_map and not setup.model.parent:
        positions = _on_the_map(setup, program, constants)
    else:
        positions = only_equilibrium(program, constants) if is_unique else _sunk(setup, program, constants)
    if not shape and np.isnan(positions).any():
        raise InputError(no_equilibrium(setup.model))
    return positions.T.reshape(-1, *shape)


def _on_the_map(setup: Setup, program: Program, constants: Floats) -> Floats:
    """Give the equilibrium that a car with an aero map sinks into. Designs often differ only in what leaves it."""
    positions = np.repeat(_sunk(setup, program, constants[:, :1]), constants.shape[1], axis=0)
    statics = Statics(program, constants)
    if len(positions) > 1 and any(np.ptp(statics.accelerations(x * positions), axis=0).any() for x in (0, 1)):
        return _sunk(setup, program, constants)
    return positions


def _sunk(setup: Setup, program: Program, constants: Floats) -> Floats:
    """Give, of what may be several equilibria, the one at zero or else the one that it sinks into from there."""
    layout = program.layout
    zero = np.zeros((len(layout.states), constants.shape[1]))
    if layout.constraints:
        quiet = (Signal(),) * len(layout.inputs)
        zero = assembled(
            Problem(program, constants, zero, quiet, setup.grid, "rk4", setup.tolerance), ()
        ).initial
    positions, found = Statics(program, constants).equilibrium(zero[layout.resting].T)
    return np.where(found[:, None], positions, np.nan)


def checked_problem(study: Study) -> Problem:
    """Gives a study's problem, or raises the faults that show only once its model has been derived."""
    try:
        problem = problem_of(study.setup)
        if faults := tuple(study.setup.model.check_start(problem)):
            raise InputError(*faults)
    except InputError as error:
        raise study.source.located(error) from None
    return problem


def why_not(method: str, problem: Problem) -> str | None:
    """Tells why a method cannot solve this system, if it cannot."""
    program, layout = problem.program, problem.program.layout
    if not METHODS[method].fixed_step and layout.kinked and "after_step" in program.sizes:
        return (
            "with `events: false` a stop is seen only at the end of a step, which error control cannot judge"
        )
    return unsuited(
        method,
        has_coordinates=bool(layout.coordinates),
        has_states=layout.has_internal,
        has_constraints=bool(layout.constraints),
    )


def finer(problem: Problem) -> tuple[Problem, float]:
    """Gives a more accurate version, and the factor that turns the difference between the two into an error.

    The factor is Richardson's. Across a kink no order can be counted on, so the lowest is assumed.
    """
    method = METHODS[problem.method]
    order = 1 if problem.program.layout.kinked else method.order
    refined = replace(problem, substeps=2 * problem.substeps, tolerance=max(problem.tolerance / 100, 1e-15))
    return refined, 1 / (1 - 2.0**-order) if method.fixed_step else 1.0
