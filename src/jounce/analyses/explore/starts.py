"""These checks start a driven nonlinear design in other ways, to find a second steady motion, or chaos."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from jounce import units
from jounce.arrays import Floats
from jounce.engine.grid import TimeGrid
from jounce.engine.methods import METHODS
from jounce.engine.problem import Problem
from jounce.errors import InputError, ResultWarning, SimulationError
from jounce.simulate.problem import problem_of, unsettled
from jounce.simulate.run import states_of
from jounce.study.setup import Setup
from jounce.study.strobe import sines_of
from jounce.sweep.designs import Designs
from jounce.sweep.jobs import Poll
from jounce.sweep.journal import PAGE, Journal
from jounce.sweep.plans import FullFactorial

# A design is started again with so many times its steady velocities. A branch near its end is reached from few starts.
_KICKS = np.geomspace(1.5, 24, 48) * np.resize([1, -1], 48)
# Only one in so many is tried, unless the strongest leaves it ringing for this many half cycles.
_FEWER, _RINGING = 9, 10
# Besides those at the largest jump, so many designs from all over the table are tried.
_SPREAD = 5
_SAMPLES = 4001  # A prime, so that samples seldom keep time with the drive.
# A motion is steady if its RMS changes by less than the first share, and is another if by more than the second.
_STEADY, _OTHER = 0.03, 0.25
# A motion is chaotic if a change of the first share in its start grows past the second.
_NUDGE, _APART = 1e-8, 1e-3
_MOST_NUDGED = 256


def chaotic_rows(designs: Designs, rows: Sequence[int], factor: int, poll: Poll) -> list[int]:
    """Return those of some rows in which a tiny change of the start grows large."""
    found: list[int] = []
    for row in rows[:_MOST_NUDGED] if _may_have_branches(designs) else ():
        poll()
        with suppress(InputError, SimulationError):
            setup = designs.study_of(row).setup.refined(factor)
            problem, rates = _sparsely_sampled(setup)
            own = _rates(setup, problem, rates)
            initial = problem.initial.copy()
            initial[rates] += _NUDGE * abs(own).max(axis=1)
            nudged = _rates(setup, replace(problem, initial=initial), rates)
            found += [row] * bool(abs(nudged - own).max() > _APART * abs(own).max())
    return found


def chaos_warning(among: str) -> ResultWarning:
    return ResultWarning(
        "chaotic",
        f"{among}: A tiny change in the start grows over {_APART / _NUDGE:,.0f}-fold, as in chaos, and no finer solver "
        "is likely to help. Their metrics are one sample, with only rough errors. Rely on averages over a long "
        "`window`, and on the pattern of strobed points.",
    )


def _spread(designs: Designs, most: int) -> list[int]:
    return list(map(int, np.unique(np.linspace(0, len(designs) - 1, most).round())))


def other_branch(designs: Designs, journal: Journal, factor: int, poll: Poll) -> Iterator[ResultWarning]:
    """Warn if one of a few designs of a grid settles into another motion when it is started faster."""
    is_a_grid = designs.varied and isinstance(designs.plan, FullFactorial)
    if designs.branches or not (is_a_grid and _may_have_branches(designs)):
        return
    jump = _largest_jump(designs, journal)
    for row in dict.fromkeys([*jump, *_spread(designs, _SPREAD)]):
        with suppress(InputError, SimulationError):
            if found := _other_motion(designs.study_of(row).setup.refined(factor), poll):
                jumps = (
                    f"The result jumps between rows {jump[0]} and {jump[1]}, and depends"
                    if row in jump
                    else ""
                )
                yield ResultWarning(
                    "other_branch",
                    f"{jumps or 'The result depends'} on the start. In row {row} ({designs.shown(row)}), {found}. "
                    "To follow the branches, add `continue: both` to `explore`, across the resonance.",
                )
                return


def _may_have_branches(designs: Designs) -> bool:
    return any(_is_driven_and_nonlinear(study.setup) for study in designs.specimens)


def _is_driven_and_nonlinear(setup: Setup) -> bool:
    try:
        layout = problem_of(unsettled(setup)).program.layout
    except InputError:
        return False
    is_driven = bool(sines_of(setup.inputs.values())) or layout.timed
    # A linkage's faster start would have to be assembled anew.
    return is_driven and (not layout.linear or bool(layout.switches)) and not layout.constraints


def _largest_jump(designs: Designs, journal: Journal) -> tuple[int, ...]:
    """Return the neighbors between which a metric changes by most, if that is far more than on either side."""
    if len(designs) > PAGE:
        return ()
    rows, found = np.arange(len(designs)).reshape(designs.shape), list[tuple[float, int, int]]()
    for values in journal.read(0, len(designs)).metrics:
        for number in (i for i, axis in enumerate(designs.axes) if axis.kind and len(axis) > 2):
            lines = np.moveaxis(rows, number, -1).reshape(-1, designs.shape[number])
            steps = np.nan_to_num(abs(np.diff(values[lines]))) / (np.nan_to_num(abs(values)).max() or 1)
            around = np.pad(steps, ((0, 0), (1, 1)))
            steps *= steps > 3 * np.maximum(around[:, :-2], around[:, 2:])
            line, place = np.unravel_index(steps.argmax(), steps.shape)
            found.append((steps.max(), int(lines[line, place]), int(lines[line, place + 1])))
    return max(found)[1:] if found and max(found)[0] > _OTHER / 2 else ()


def _sparsely_sampled(setup: Setup) -> tuple[Problem, slice]:
    """Return the problem, and the states to judge it by. An angle may wind up for ever, but its rate does not."""
    problem, grid = problem_of(setup), setup.grid
    sample, layout = max(grid.sample, grid.duration / _SAMPLES), problem.program.layout
    step = grid.step if METHODS[setup.method].fixed_step else sample
    rates = layout.velocities if layout.pairs else layout.internal
    return replace(problem, grid=TimeGrid(grid.duration, step, sample)), rates


def _rates(setup: Setup, problem: Problem, rates: slice) -> Floats:
    states = states_of(setup, problem)[0]
    return np.array([states[name] for name in problem.program.layout.states[rates]])


def _other_motion(setup: Setup, poll: Poll) -> str | None:
    problem, rates = _sparsely_sampled(setup)
    names = problem.program.layout.states[rates]
    plain = _rates(setup, problem, rates)
    if (own := _steady_rms(plain)) is None or not own.max() > 1e-9:
        return None

    def kicked(kick: float) -> Floats:
        poll()
        initial = problem.initial.copy()
        initial[rates] = kick * own
        try:
            return _rates(setup, replace(problem, initial=initial), rates)
        except SimulationError:
            return np.full_like(plain, np.nan)

    swings = (np.sign(row[abs(row) > own.max()]) for row in kicked(_KICKS[-1]) - plain)
    is_ringing = max(np.count_nonzero(np.diff(signs)) for signs in swings) >= _RINGING
    for kick in _KICKS if is_ringing else _KICKS[2::_FEWER]:
        other = _steady_rms(kicked(kick))
        if other is not None and (apart := abs(other - own) / np.maximum(other, own.max())).max() > _OTHER:
            index = int(apart.argmax())
            kind = setup.model.all_channels[names[index]].kind
            was, becomes = (units.readable(rms[index], kind, 2) for rms in (own, other))
            return f"`{names[index]}` settles at an RMS of {was}, but at {becomes} from a faster start"
    return None


def _steady_rms(rates: Floats) -> Floats | None:
    """Return each state's RMS over the last quarter of the run, if that over the quarter before is the same."""
    quarters = np.array_split(rates, 4, axis=1)[2:]
    with np.errstate(all="ignore"):
        # The taper keeps part of a cycle from counting for much.
        before, last = (np.sqrt(q**2 @ (w := np.hanning(q.shape[1])) / w.sum()) for q in quarters)
        return last if abs(last - before).max() <= _STEADY * last.max() < np.inf else None
