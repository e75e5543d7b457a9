"""This module runs one problem a block of rows at a time, so that memory is flat and Ctrl-C is heard."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jounce.arrays import Floats
from jounce.engine import entries
from jounce.engine.methods import METHODS
from jounce.engine.native import Kernel
from jounce.engine.problem import Problem, Workspace, address, aligned
from jounce.engine.work import (
    EVENT_KINDS,
    MODEL_FUNCTIONS,
    NODE_STRIDE,
    SWITCH_KINDS,
    TRACE_ROWS,
    Status,
    entry_room,
    has_step_matrix,
    step_matrix_room,
)
from jounce.errors import SimulationError
from jounce.mechanics.layout import FREE
from jounce.signals import Wave

MAX_STEPS = 2 * 10**9
MAX_EVENTS = 10**6
_NEAR_DEAD_CENTER = 1e-4  # A pivot of the constraints has fallen to this share of its peak.
# Each thread keeps its last table of pieces, since fresh memory would cost a short run more than its steps do.
_spare = threading.local()

# Is given the pieces that the solver took, some at a time, by row, node and piece. It must not keep the array.
Measure = Callable[[Floats], None]


@dataclass(frozen=True)
class Event:
    """An event is an instant at which an element changed its mode."""

    time: float
    kind: str
    element: str


@dataclass(frozen=True, eq=False)
class Block:
    """A block is a part of a trace, with a column for each fixed step, or for each sample of an adaptive run.

    The rows are u, x and then the channels, as `Layout.rows` lists them. `is_sample` is None if all are.
    """

    rows: Floats
    is_sample: NDArray[np.bool_] | None
    events: tuple[Event, ...] = ()
    # The largest swing of a rate that has so far fallen between two rows, against its peak.
    unseen: float = 0.0
    proven_stable: bool = False  # Without the proof, the step may still be stable.
    skipped_steps: int = 0  # So far, by powers of the step matrix.
    # When simultaneous impacts first had an outcome that hung on their order.
    ambiguous_time: float | None = None

    @property
    def time(self) -> Floats:
        return self.rows[0]  # type: ignore[no-any-return]

    @property
    def samples(self) -> Floats:
        return self.rows if self.is_sample is None else self.rows.compress(self.is_sample, axis=1)


def trace(
    problem: Problem,
    measure: Measure | None = None,
    *,
    channels: bool = True,
    ledger: bool = True,
    plain: bool = False,
) -> Iterator[Block]:
    """Yield the run's blocks in order. `plain` keeps to the general solver, which the fast path is tested against.

    Without the `ledger`, which `measure` and the `channels` need, its rows mean nothing.
    """
    work, layout = Workspace(problem), problem.program.layout
    work.point(constants=problem.constants)
    states, is_fast = layout.recorded + layout.size, problem.has_fast_path and not plain
    fill: Kernel = entries.channels_kernel(problem.program) if measure or channels else lambda *_: None
    constants, size = int(work.record["constants"]), (states + len(layout.channels)) * TRACE_ROWS
    room = vars(_spare).pop("room", ())
    room = room if len(room) >= size else aligned(size)
    pieces, first = room[:size].reshape(-1, 3, NODE_STRIDE), address(room)
    work.set(pieces=first if measure or is_fast else 0, states_only=not ledger)

    def hand_over() -> None:
        count = int(work.record["piece_count"])
        work.set(piece_count=0)
        if measure and count:
            for node in range(3):
                fill(first + node * pieces.strides[1], count, constants)
            measure(pieces[:, :, :count])

    solve = _fast_blocks if is_fast else _general_blocks
    for block in solve(problem, work, states + channels * len(layout.channels), hand_over):
        if channels:
            fill(address(block.rows), block.rows.shape[1], constants)
        yield block
    _spare.room = room


def _fast_blocks(
    problem: Problem, work: Workspace, height: int, hand_over: Callable[[], None]
) -> Iterator[Block]:
    layout = problem.program.layout
    library, stable = entries.trace(problem.program, problem.method), False
    batch = np.concatenate([problem.start, problem.constants, problem.start])
    work.use_fast_path(library, entry_room(layout))
    work.point(batch=batch)
    if has_step_matrix(layout, len(layout.states)):
        work.point(matrices=np.empty(step_matrix_room(len(layout.states))))
        work.set(may_skip=True, longest_step=min(problem.grid.step, problem.grid.duration))
        stable = not work.record["states_only"] and work.is_proven_stable(library, batch[None])
    for times, is_sample in problem.grid.blocks():
        rows = aligned(height * TRACE_ROWS).reshape(height, TRACE_ROWS)
        work.point(rows=rows)
        work.step_through(times, poll=hand_over)
        if not np.isfinite(batch[: layout.size]).all():
            finite = np.isfinite(
                rows[
                    layout.recorded + np.r_[: len(layout.states), layout.size - 2 : layout.size], : len(times)
                ]
            )
            raise _failure(problem, Status.OVERFLOW, times[finite.all(axis=0).argmin()])
        hand_over()
        skipped = int(work.record["skipped_steps"])
        yield Block(rows[:, : len(times)], is_sample, proven_stable=stable, skipped_steps=skipped)


def _general_blocks(
    problem: Problem, work: Workspace, height: int, hand_over: Callable[[], None]
) -> Iterator[Block]:
    layout, record = problem.program.layout, work.record
    kernel = entries.solvers().kernel("drive")
    prepare_driver(problem, work)
    allowance = steps_per_call(problem)
    conditions = [
        i for i, switch in enumerate(layout.switches, layout.first_mode) if switch.kind == "condition"
    ]
    steps = 0
    for times, is_sample in problem.grid.blocks():
        work.point(times=times)
        work.set(time_count=len(times), reached=0)
        while (first := record["reached"]) < len(times):
            rows, began = np.empty((height, TRACE_ROWS)), record["t"]
            work.point(rows=rows)
            work.set(row_count=0, event_count=0, steps=allowance)
            kernel(work.address)
            steps = check_call(problem, record, began, steps)
            hand_over()
            rows[conditions] = 0  # At the very instant of a change, a sample follows the comparison as typed.
            logged = record["events"][: record["event_count"]].tolist()
            yield Block(
                rows[:, : record["row_count"]],
                None if is_sample is None else is_sample[first : record["reached"]],
                tuple(Event(t, EVENT_KINDS[int(k)], layout.switches[int(j)].name) for t, j, k in logged),
                _unseen(record, len(layout.states)),
                ambiguous_time=float(record["ambiguous_time"]) if record["is_ambiguous"] else None,
            )


def steps_per_call(problem: Problem) -> int:
    """Count the general solver's steps that take about a tenth of a second at the most, for any size and method."""
    return 20 + 10**6 // int(problem.program.layout.size ** (3 if problem.method == "stiff" else 2))


def check_call(problem: Problem, record: Any, began: float, steps: int) -> int:
    """Raise any failure of a call of the general solver from the time `began`, and return `steps` with its own."""
    if record["status"]:
        raise _failure(problem, *_cause(record))
    taken = steps_per_call(problem) - int(record["steps"])
    recent_step = (record["t"] - began) / max(taken, 1)
    _check_progress(problem, record["t"], recent_step, steps + taken, record["crossings"])
    return steps + taken


def _cause(record: Any) -> tuple[Status, float, int]:
    """Steps also stall or overflow on the way into a dead center, as the forces grow."""
    status = Status(record["status"])
    if status in (Status.STALLED, Status.OVERFLOW) and 0 < record["least_pivot"] < _NEAR_DEAD_CENTER:
        return Status.DEAD_CENTER, record["t"], record["weakest"]
    return status, record["t"], record["culprit"]


def _unseen(record: Any, count: int) -> float:
    swings, peaks = record["unseen"][:count].tolist(), record["peak_rate"][:count].tolist()
    return float(
        max(swing / (peak + 1e-6 * max(peaks) + 1e-300) for swing, peak in zip(swings, peaks, strict=True))
    )


def prepare_driver(problem: Problem, work: Workspace) -> None:
    """Set a workspace up for the general solver."""
    program, layout, method = problem.program, problem.program.layout, METHODS[problem.method]
    functions = entries.model_functions(program)
    work.set(**{name: functions.address(name) for name in MODEL_FUNCTIONS if name in program.sizes})
    longest = (problem.grid.step if method.fixed_step else _longest_step(problem)) / problem.substeps
    work.set(size=layout.size, coordinates=layout.coordinates, switch_count=len(layout.switches))
    work.set(method=method.code, tolerance=problem.tolerance, longest_step=longest, proposal=1e-3 * longest)
    work.set(longest_piece=_longest_piece(problem))
    work.set(loops=layout.constraints, planes=sum(switch.kind == "plane" for switch in layout.switches))
    # The error of a slide's direction goes with the square of this.
    share = 1 / 32 if method.fixed_step else min(1 / 32, 100 * math.sqrt(problem.tolerance))
    work.set(turning_time=share * longest)
    work.set(next_hold=math.inf)
    if problem.holds and len(rows := problem.holds.rows):
        work.point(holds=rows)
        work.set(hold_count=len(rows), next_hold=rows[0, 0])
    work.record["x"][: layout.size] = problem.start
    for index, switch in enumerate(layout.switches):
        work.record["kinds"][index] = SWITCH_KINDS.index(switch.kind)
        work.record["u"][layout.first_mode + index] = FREE * (switch.kind == "impact")
    if problem.method == "stiff":
        work.point(matrices=np.empty(12 * layout.size * (layout.size + 1)))


def _longest_step(problem: Problem) -> float:
    """At rest or in free flight every step is exact, so the error alone would let one pass over what comes."""
    waves = [term for signal in problem.inputs for term in signal.terms if isinstance(term, Wave)]
    quarter_periods = [
        math.pi / 2 / wave.highest_omega for wave in waves if wave.end == math.inf or wave.chirp
    ]
    # A force written in t, or a kink, does not announce itself as a signal does.
    layout = problem.program.layout
    unannounced = [problem.grid.sample] if layout.timed or layout.kinked else []
    return min([problem.planned_duration / 100, *quarter_periods, *unannounced])


def _longest_piece(problem: Problem) -> float:
    """Nodes lie no further apart than the samples, and closer in a finer rerun or at a tight tolerance."""
    finer: float = max(problem.substeps, (1e-9 / problem.tolerance) ** (1 / 6))
    return min(2 * problem.grid.sample, problem.grid.duration / 1000) / finer


def _check_progress(problem: Problem, time: float, recent_step: float, steps: int, events: int) -> None:
    if events > MAX_EVENTS:
        raise SimulationError(
            f"The run passed the limit of {MAX_EVENTS:,} events at t = {time:.6g} s. Shorten the duration, "
            "or look for a contact or a `where` that chatters."
        )
    if METHODS[problem.method].fixed_step or steps < 10**6:
        return
    # So many more steps mean stiffness or chatter, and it is kinder to say so now.
    bearable = 2e7 if problem.program.layout.kinked else 1e8
    if 0 < recent_step * bearable < problem.grid.duration - time or steps >= MAX_STEPS:
        left = (problem.grid.duration - time) / max(recent_step, 1e-300)
        raise SimulationError(
            f"{_failure(problem, Status.STALLED, time)} Or the run is too long: at steps of {recent_step:.2g} s "
            f"it would take {left:.0e} more, past the limit of {bearable:.0e}. Then shorten the duration."
        )


def _failure(problem: Problem, status: Status, time: float, culprit: int = 0) -> SimulationError:
    layout, at = problem.program.layout, f"at t = {time:.6g} s"
    undefined = "an expression left its domain, the mass matrix turned singular"
    if status == Status.PAST_LIMIT:
        return SimulationError(f"The run stopped {at}: {layout.switches[culprit].name}.")
    if status == Status.BAD_FRICTION:
        name = layout.switches[culprit].name
        cause = f"the sliding force of '{name}' turned negative, or rose above its static force"
        return SimulationError(f"The run stopped {at}: {cause}.")
    if status == Status.DEAD_CENTER:
        step = ", or try a shorter `solver.step`" if METHODS[problem.method].fixed_step else ""
        return SimulationError(
            f"The run stopped {at}: the constraint '{layout.switches[culprit].name}' reached a dead center, where "
            f"the linkage locks or could go on in two ways. Change a length, or drive it less far{step}."
        )
    if status == Status.NO_CONSISTENT_MODES:
        return SimulationError(f"The run stopped {at}: the contacts and stops contradict each other.")
    if status == Status.NOT_CONVERGED:
        return SimulationError(f"The implicit half-step of verlet failed {at}. Use a shorter `solver.step`.")
    if status == Status.STALLED:
        causes = f"the motion grows without bound, {undefined}, or a force flips back and forth (use events, or rk4)"
        remedy = (
            "" if problem.method == "stiff" else " If the system is only very stiff, use the method `stiff`."
        )
        return SimulationError(f"The steps became too short to finish {at}. Likely causes: {causes}.{remedy}")
    cause = "the model itself is unstable" + ("" if layout.linear else f", {undefined}")
    if METHODS[problem.method].fixed_step:
        cause = f"the step is too long for {problem.method}; otherwise {cause}"
    return SimulationError(f"A state overflowed {at}. Likely cause: {cause}.")
