"""This module puts the linearization in the standard form, with no input rates, for control toolboxes."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from jounce.analyses.frequency.response import chosen_channels
from jounce.analyses.result import StudyOrName, as_study
from jounce.arrays import Floats
from jounce.errors import InputError, ResultWarning
from jounce.linear.linearize import linearized
from jounce.linear.margins import idle_loops
from jounce.linear.metrics import UNSTABLE
from jounce.linear.modes import spectrum
from jounce.simulate.control import offsets
from jounce.simulate.problem import problem_of


@dataclass(frozen=True, eq=False)
class StateSpace:
    """This is the linear system ż = A·z + B·u and y = C·z + D·u, in SI units, as offsets from static equilibrium.

    With sampled controllers it is discrete: A·z + B·u is z at the next sample, for inputs that hold until then.

    Attributes:
        A, B, C, D: The matrices, read-only.
        states, inputs, outputs: The names of z, u and y. The outputs named after states are always x itself.
        equilibrium: The value of each coordinate and first-order state at rest.
        shift: Zero, unless a damper feels an input's rate. Then z = x − shift·u, where x is the model's state.
            Where an input moves a constraint, the rates in z also leave out what follows that input's rate.
        warnings: Reasons to doubt it, each with a `code` and a `message`.
        sample: The time step if it is discrete, and otherwise None.
    """

    A: Floats
    B: Floats
    C: Floats
    D: Floats
    states: list[str]
    inputs: list[str]
    outputs: list[str]
    equilibrium: dict[str, float]
    shift: Floats
    warnings: list[ResultWarning]
    sample: float | None = None

    def __repr__(self) -> str:
        sizes = f"{len(self.states)} states, {len(self.inputs)} inputs, {len(self.outputs)} outputs"
        return f"<jounce.StateSpace: {sizes}>"

    def to_scipy(self) -> Any:
        """Return it as a `scipy.signal.StateSpace`."""
        from scipy import signal

        return signal.StateSpace(*self._copies(), **({"dt": self.sample} if self.sample else {}))

    def to_control(self) -> Any:
        """Return it as a python-control system, with its signals named. This needs python-control."""
        try:
            import control
        except ImportError:
            raise ImportError("to_control needs python-control: pip install control") from None
        names = {"states": self.states, "inputs": self.inputs, "outputs": self.outputs}
        return control.ss(*self._copies(), self.sample or 0, **names)

    def _copies(self) -> list[Floats]:
        return [matrix.copy() for matrix in (self.A, self.B, self.C, self.D)]


def linearize(study: StudyOrName) -> StateSpace:
    """Return the exact linearization of a study's model about static equilibrium.

    Its outputs are the channels of a run's table, and any that the `frequency` section lists. Any controllers'
    loops are closed. For the open loop to design them on, pass `study.replace({"controllers": None})`.

    Args:
        study: A Study, or whatever `load` takes.

    Raises:
        InputError: The study is invalid, or its model cannot be linearized.

    Example:
        >>> jounce.linearize("quarter_car").A.shape
        (4, 4)
    """
    study = as_study(study)
    chosen, linear, model = chosen_channels(study), linearized(study), study.setup.model
    tabled = [channel.name for channel in (*model.states, *model.channels)]
    names = list(dict.fromkeys([*tabled, *study.spec.extra_channels, *chosen]))
    # A state that follows an input's rate at once is taken less that part.
    by_rate = linear.D_rate[0] + linear.C[0] @ linear.B_acceleration[0]
    follows = dict(
        zip(linear.outputs, by_rate.any(axis=1) | linear.D_acceleration[0].any(axis=1), strict=True)
    )
    improper = [name for name in names if follows[name]]
    outputs = [name for name in names if name not in improper]
    A, C = linear.A[0], linear.C[0, linear.rows(outputs)]
    shift = linear.B_rate[0] + A @ linear.B_acceleration[0]
    if sampling := linear.sampling:
        shift[list(sampling.delays)] = 0  # At a sample, a held input has no rate.
    B, D = linear.B[0] + A @ shift, linear.D[0, linear.rows(outputs)] + C @ shift
    states = list(linear.states)
    if sampling:
        following, after, entries = sampling.discrete(A[None], B[None])
        (A, B), (C, through) = (np.split(m, [len(entries)], axis=1) for m in (following[0], C @ after[0]))
        D, shift = D + through, np.pad(shift, ((0, len(entries) - len(states)), (0, 0)))
        states = [states[index] + f"_{age}_ago" * (age > 1) for index, age in entries]
    warnings = [*linear.warnings, *([UNSTABLE] if spectrum(linear).is_unstable[0] else [])]
    if model.controllers:
        setup = study.setup
        of_loops = [*idle_loops(linear, setup, setup.values)]
        with suppress(InputError):  # A study that cannot run in time still has its linearization.
            of_loops += offsets(setup, problem_of(setup), setup.values)
        warnings += [warning for warning, which in of_loops if which[0]]
    if improper:
        message = (
            f"Left out of the outputs: {', '.join(improper)}. No A, B, C, D can give a channel that follows "
            "an input's rate at once; `jounce.frequency` can."
        )
        warnings.append(ResultWarning("improper_output", message))
    # Adding zero turns −0.0 into 0.0.
    A, B, C, D, shift = (np.ascontiguousarray(matrix + 0.0) for matrix in (A, B, C, D, shift))
    for matrix in (A, B, C, D, shift):
        matrix.flags.writeable = False
    inputs = [channel.name for channel in linear.inputs]
    sample = sampling.period if sampling else None
    return StateSpace(A, B, C, D, states, inputs, outputs, linear.equilibrium, shift, warnings, sample)
