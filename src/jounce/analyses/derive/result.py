"""`jounce.derive`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from jounce import units
from jounce.analyses.result import Result, StudyOrName, as_study
from jounce.arrays import Floats
from jounce.errors import refusal
from jounce.fields import Quantity, as_list, named
from jounce.study.document import plain

if TYPE_CHECKING:
    from jounce.analyses.derive.view import DeriveView

State = Mapping[str, float | str] | ArrayLike | None


class DeriveResult(Result):
    """The equations M·q̈ + bias = applied, where bias = coriolis + gravity, with a row for each of `coordinates`.

    The methods give numbers in SI, with the study's parameters. A state is a value for each of `states`, in
    that order, or a mapping of some of them; the rest, or all if it is None, are the study's initial ones.
    """

    def __init__(self, view: DeriveView) -> None:
        self._derivation = derivation = view.derivation
        super().__init__(derivation.study, view, derivation.warnings)
        self.coordinates: tuple[str, ...] = derivation.coordinates
        self.states: tuple[str, ...] = tuple(state.name for state in self.study.setup.model.states)
        self.equations: list[str] = [equation.latex for equation in view.motion()]

    def mass_matrix(self, state: State = None, *, time: float = 0.0) -> Floats:
        return self._at(state, time)["mass_matrix"]

    def bias(self, state: State = None, *, time: float = 0.0) -> Floats:
        return self._at(state, time)["bias"]

    def coriolis(self, state: State = None, *, time: float = 0.0) -> Floats:
        """The terms that the kinetic energy gives: Coriolis, centrifugal and gyroscopic."""
        return self._at(state, time)["coriolis"]

    def gravity(self, state: State = None, *, time: float = 0.0) -> Floats:
        """The slope of the potential energy, without the elements' springs."""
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
    """The equations of a study's model, from the definition that runs. Nothing is simulated."""
    from jounce.analyses.derive.view import DeriveView
    from jounce.derivation import derive as _derive

    return DeriveResult(DeriveView(_derive.derive(as_study(study))))
