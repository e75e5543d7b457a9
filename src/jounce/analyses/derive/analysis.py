"""This module has the function `jounce.derive`, its result and its declaration."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from jounce import units
from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.arrays import Floats
from jounce.errors import refusal
from jounce.fields import Quantity, as_list, named
from jounce.study.document import plain

if TYPE_CHECKING:
    from jounce.derivation.derive import Derivation

State = Mapping[str, float | str] | ArrayLike | None


class DeriveResult(Result):
    """The result holds the equations M·q̈ + bias = applied, where bias = coriolis + gravity.

    The methods return numbers in SI units with the study's parameters, at a `state` and a `time` in seconds. A state
    is a value for each of `states`, or a mapping of some of them; the rest, or all if it is None, are the initial ones.

    Attributes:
        coordinates: The name of each row of the equations.
        states: The names of the states, in order.
        equations: The equations of motion, in LaTeX.
    """

    def __init__(self, record: Derivation) -> None:
        from jounce.analyses.derive.view import DeriveView

        super().__init__(record, view := DeriveView(record), record.study)
        self._derivation, self.coordinates = record, record.coordinates
        self.states = tuple(state.name for state in self.study.setup.model.states)
        self.equations = [equation.latex for equation in view.motion()]

    def mass_matrix(self, state: State = None, *, time: float = 0.0) -> Floats:
        """Return M at a `state` and a `time`."""
        return self._at(state, time)["mass_matrix"]

    def bias(self, state: State = None, *, time: float = 0.0) -> Floats:
        """Return the sum of `coriolis` and `gravity` at a `state` and a `time`."""
        return self._at(state, time)["bias"]

    def coriolis(self, state: State = None, *, time: float = 0.0) -> Floats:
        """Return the Coriolis, centrifugal and gyroscopic terms at a `state` and a `time`."""
        return self._at(state, time)["coriolis"]

    def gravity(self, state: State = None, *, time: float = 0.0) -> Floats:
        """Return the slope of the potential energy, without the elements' springs, at a `state` and a `time`."""
        return self._at(state, time)["gravity"]

    def _at(self, state: State, time: float) -> dict[str, Floats]:
        given: Any = plain(state)
        if not isinstance(given, dict | None):
            if len(values := as_list(given)) != len(self.states):
                problem = f"the state has {len(values)} values, and the model has {len(self.states)}"
                raise refusal(problem, f"Give {', '.join(self.states)}, or a mapping of some by name")
            given = dict(zip(self.states, values, strict=True))
        parsers = {state.name: Quantity(state.kind).parse for state in self.study.setup.model.states}
        return self._derivation.at(named(given, parsers, "state"), units.parse(time, units.TIME))

    def _repr_html_(self) -> str | None:
        """A notebook prefers HTML to LaTeX, so the equations are typeset only if there is none."""
        return super()._repr_html_() if self.warnings else None

    def _repr_latex_(self) -> str:
        return r"$$\begin{gathered}" + r" \\ ".join(self.equations) + r"\end{gathered}$$"


def derive(study: StudyOrName) -> DeriveResult:
    """Return the equations of a study's model, from the definition that runs. Nothing is simulated.

    Args:
        study: A Study, or whatever `load` takes.

    Raises:
        InputError: The study is invalid.

    Example:
        >>> jounce.derive(jounce.Study("oscillator", parameters={"mass": "2 kg"})).mass_matrix()
        array([[2.]])
    """
    from jounce.derivation import derive as derivation  # It imports SymPy, which is slow.

    return DeriveResult(derivation.derive(as_study(study)))


ANALYSES = [
    Analysis(
        derive,
        help="Show the energies, mass matrix and equations of motion of STUDY's model.",
        tab="Model",
        purpose="The equations appear once the model is complete.",
        depends_on=lambda study: (),
        has_plots=False,
    )
]
