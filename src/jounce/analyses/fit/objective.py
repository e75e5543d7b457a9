"""This module gives the residuals of some stretches and their Jacobian, from one batch of simulations each."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from jounce.analyses.fit.stretch import Batch, Solver, Stretch
from jounce.analyses.fit.unknowns import Role, Unknown
from jounce.arrays import Floats
from jounce.threads import map_in_threads

# A record's name and a channel's.
Key = tuple[str, str]

# The relative step of a forward difference. Fixed steps are smooth down to roundoff; events are located to a
# tolerance, and the stiff method chooses its steps anew for each design.
_DIFFERENCE, _WITH_EVENTS, _IF_STIFF = 1e-7, 1e-6, 1e-5
# Where steps cross a jump in a force, only a difference that moves it by some steps shows what its timing does.
_ACROSS_JUMPS = 1e-2
# If a call of the solver takes less than this, in seconds, threads would only wait for the interpreter.
_WORTH_THREADS = 1e-3
# Past this many numbers a Jacobian is kept in single precision, which is as much as a difference has.
_LARGE = 2**24
_AT_ONCE = 2**14  # samples
# Successive residuals that are noise have no more than this correlation, beyond chance.
_WHITE = 0.02


@dataclass
class Workers:
    """The workers run batches on several threads, and count the simulations. `poll` may raise to cancel."""

    threads: int
    poll: Callable[[], None]
    simulations: int = 0

    def run(
        self, batches: Sequence[tuple[Batch, Sequence[str], Callable[[Batch, list[Floats]], None]]]
    ) -> None:
        """Simulate the named channels of each batch, and hand them to the function that goes with it."""
        total, has_ended = sum(batch.work for batch, *_ in batches), threading.Event()
        calls = sum(1 if batch.problem.has_fast_path else len(batch.rows) for batch, *_ in batches)
        threads = self.threads if total > _WORTH_THREADS * calls else 1
        parts = [
            (part, names, receive)
            for batch, names, receive in sorted(batches, key=lambda entry: -entry[0].work)
            for part in batch.split(max(1, round(threads * batch.work / total)))
        ]

        def poll() -> None:
            if has_ended.is_set():
                raise InterruptedError
            self.poll()

        def run_part(index: int) -> None:
            part, names, receive = parts[index]
            with np.errstate(all="ignore"):
                receive(part, part.run(names, poll))

        self.simulations += sum(len(part.rows) for part, *_ in parts)
        try:
            if threads > 1 and len(parts) > 1:
                map_in_threads(run_part, range(len(parts)), threads)
            else:
                for index in range(len(parts)):
                    run_part(index)
        finally:
            has_ended.set()


@dataclass(frozen=True, eq=False)
class Response:
    """This is one channel of one stretch at a point. `slopes` has a row for each of the unknowns in `columns`."""

    stretch: Stretch
    key: Key
    time: Floats
    measured: Floats
    simulated: Floats
    columns: list[int]
    slopes: Floats

    @cached_property
    def residuals(self) -> Floats:
        return self.simulated - self.measured

    @cached_property
    def squares(self) -> float:
        with np.errstate(all="ignore"):
            total = float(self.residuals @ self.residuals)
        return total if total < 1e200 else math.inf

    def times_slopes(self, rows: Floats) -> Floats:
        """Return rows·slopesᵀ, summed in double precision."""
        parts = (slice(first, first + _AT_ONCE) for first in range(0, len(self.time), _AT_ONCE))
        blocks = ((np.asarray(rows[..., p], float), np.asarray(self.slopes[:, p], float)) for p in parts)
        return np.asarray(sum(left @ right.T for left, right in blocks))

    @cached_property
    def gram(self) -> Floats:
        return self.times_slopes(self.slopes)

    @cached_property
    def gradient(self) -> Floats:
        return self.times_slopes(self.residuals)


@dataclass(frozen=True, eq=False)
class Point:
    """A point holds a value for every unknown, and what the stretches of its `objective` do there."""

    objective: Objective
    values: Floats
    responses: tuple[Response, ...]

    @cached_property
    def by_channel(self) -> dict[Key, list[Response]]:
        found: dict[Key, list[Response]] = {}
        for response in self.responses:
            found.setdefault(response.key, []).append(response)
        return found

    @cached_property
    def counts(self) -> dict[Key, int]:
        return {key: sum(len(part.time) for part in parts) for key, parts in self.by_channel.items()}

    @cached_property
    def errors(self) -> dict[Key, float]:
        """Return the RMS error of each channel, which is infinite if its simulation failed."""
        return {
            key: math.sqrt(sum(part.squares for part in parts) / self.counts[key])
            for key, parts in self.by_channel.items()
        }

    @cached_property
    def misfit(self) -> float:
        """Return the geometric mean of the errors, by sample. The likeliest point has the least, in any units."""
        logarithms = [math.log(error + 1e-300) for error in self.errors.values()]
        return math.exp(np.average(logarithms, weights=list(self.counts.values())))

    @cached_property
    def is_noise(self) -> dict[Key, bool]:
        """Tell for each channel whether nothing is left in its residuals that a better model could follow."""
        found = dict.fromkeys(self.errors, False)
        for key in (key for key, error in self.errors.items() if error < math.inf):
            parts = self.by_channel[key]
            products = sum(float(part.residuals[1:] @ part.residuals[:-1]) for part in parts)
            found[key] = products <= (_WHITE + 2 / math.sqrt(self.counts[key])) * sum(
                p.squares for p in parts
            )
        return found

    def cost(self, weights: Mapping[Key, float]) -> float:
        return sum(weights[part.key] ** 2 * part.squares for part in self.responses)

    def normal_equations(self, weights: Mapping[Key, float]) -> tuple[Floats, Floats]:
        """Return JᵀJ and Jᵀr of the weighted residuals r, for the free unknowns."""
        size, free = len(self.values), self.objective.free
        gram, gradient = np.zeros((size, size)), np.zeros(size)
        for part in self.responses:
            gram[np.ix_(part.columns, part.columns)] += weights[part.key] ** 2 * part.gram
            gradient[part.columns] += weights[part.key] ** 2 * part.gradient
        return gram[np.ix_(free, free)], gradient[free]


@dataclass(frozen=True, eq=False)
class Objective:
    """The objective fits the `free` unknowns, by index, to some stretches. Each record has a solver of its own."""

    stretches: Sequence[Stretch]
    free: list[int]
    workers: Workers
    solvers: Mapping[str, Solver] = field(default_factory=dict)
    has_jumps: bool = False

    @property
    def unknowns(self) -> Sequence[Unknown]:
        return self.stretches[0].unknowns

    def suited_to(self, values: Floats) -> Objective:
        """Return it with the solvers that suit a design."""
        firsts = (stretch for stretch in self.stretches if not stretch.segment)
        return replace(self, solvers={stretch.record.name: stretch.solver(values) for stretch in firsts})

    def finer(self, factors: Mapping[str, float]) -> Objective:
        return replace(self, solvers={name: own.finer(factors[name]) for name, own in self.solvers.items()})

    def simulated(self, designs: Sequence[Floats]) -> list[list[Floats]]:
        """Simulate a table of designs for each stretch. Return its channels by design and sample, NaN if one fails."""
        found = [
            [np.full((len(table), part.stop - part.start), np.nan) for part in stretch.samples]
            for stretch, table in zip(self.stretches, designs, strict=True)
        ]
        self.workers.run(list(self._batches(designs, found)))
        return found

    def _batches(
        self, designs: Sequence[Floats], rooms: Sequence[Sequence[Floats]]
    ) -> Iterator[tuple[Batch, Sequence[str], Callable[[Batch, list[Floats]], None]]]:
        for stretch, table, own in zip(self.stretches, designs, rooms, strict=True):

            def receive(batch: Batch, channels: list[Floats], own: Sequence[Floats] = own) -> None:
                for room, samples in zip(own, channels, strict=True):
                    room[batch.rows] = samples

            for batch in stretch.batches(table, self.solvers[stretch.record.name]):
                yield batch, stretch.names, receive

    def at(self, values: Floats, *, slopes: bool = True) -> Point:
        """Simulate a design, and beside it a neighbor for each free unknown."""
        free = set(self.free if slopes else ())
        moved, tables, steps = [], [], []
        for stretch in self.stretches:
            columns = [c for c in stretch.columns if c in free and self.unknowns[c].role is not Role.OFFSET]
            table, share = np.tile(values, (1 + len(columns), 1)), self._difference(stretch)
            for row, column in enumerate(columns, 1):
                table[row, column] = self.unknowns[column].beside(values[column], share)
            moved.append(columns)
            tables.append(table)
            steps.append((table[1:] - values).sum(axis=1))
        responses = []
        for stretch, columns, step, channels in zip(
            self.stretches, moved, steps, self.simulated(tables), strict=True
        ):
            for index, name in enumerate(stretch.names):
                rows, channels[index] = channels[index], np.empty(0)
                if rows.size:
                    offset = stretch.column_of(Role.OFFSET, name)
                    own = [offset] if offset is not None and offset in free else []
                    simulated, found = _differences(rows, step)
                    curves = *stretch.measured(index, values), simulated
                    key = stretch.record.name, name
                    responses.append(Response(stretch, key, *curves, own + columns, found[not own :]))
        return Point(self, values, tuple(responses))

    def _difference(self, stretch: Stretch) -> float:
        if self.has_jumps:
            return _ACROSS_JUMPS
        if self.solvers[stretch.record.name].is_stiff:
            return _IF_STIFF
        return _WITH_EVENTS if stretch.layout.switches else _DIFFERENCE


def _differences(rows: Floats, steps: Floats) -> tuple[Floats, Floats]:
    """Return the first row, and turn the rows into the slopes of an offset and then of each neighbor."""
    simulated = rows[0].copy()
    with np.errstate(all="ignore"):
        rows[1:] -= simulated
        rows[1:] /= steps[:, None]
        rows[0] = -1.0
        # A neighbor that fails says nothing of the way to go.
        rows[~(np.abs(rows.sum(axis=1)) < 1e100)] = 0.0
        return simulated, rows.astype(np.float32) if rows.size > _LARGE else rows
