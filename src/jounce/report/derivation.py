"""The parts of a derivation that every report shows. Importing this imports SymPy."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from jounce import units
from jounce.derivation.derive import Derivation
from jounce.display import Block, Equation, Grid, Text
from jounce.report.equations import Equations
from jounce.report.mathematics import pieces

_MOST_LINES = 100
_ONE_LINE = 150  # characters of plain text
TOO_LONG = (
    "The kinetic energy does not simplify to a length that could be read, so M and c are not written out. "
    "`jounce.derive` evaluates them at any state."
)


@dataclass(frozen=True)
class DerivationBlocks:
    derivation: Derivation

    @cached_property
    def equations(self) -> Equations:
        return Equations(self.derivation)

    @property
    def _has_helpers(self) -> bool:
        derivation = self.derivation
        return len(derivation.rates) + len(derivation.velocities) > len(derivation.study.setup.model.states)

    def _motion(self) -> list[Equation]:
        equations = self.equations
        kinematics = [] if equations.has_positions else equations.of_states()[: len(self.derivation.rates)]
        if self._has_helpers:
            kinematics += [*equations.corrections(), *equations.shorthands()]
        return [*(equations.of_motion() or [equations.form()]), *kinematics, *equations.named_laws()]

    def _named_terms(self) -> list[Block]:
        rows = tuple(self.equations.terms().items())
        return [Grid(("term", "definition"), rows)] if rows else []

    def channels(self) -> list[Block]:
        """Define each further channel of a table, which settles its sign, unless it is a term that recurs."""
        model, values = self.derivation.study.setup.model, self.derivation.channels
        terms = self.equations.terms()
        rows = tuple(
            (channel.name, units.pretty(channel.kind.si), self.equations.show(values[channel.name]))
            for channel in model.channels
            if channel.name in values and channel.name not in terms
        )
        return [Grid(("channel", "unit", "definition"), rows)] if rows else []

    def compact(self) -> list[Block]:
        """Return the energies and the equations of motion alone, for another report."""
        energies = list(self.equations.energies().values())
        if self.derivation.terms:  # U would say again what the forces do, and at greater length.
            energies = [energy for name, energy in self.equations.energies().items() if name != "elastic"]
        if len((line := pieces.joined(pieces.APART, energies)).text) <= _ONE_LINE:
            energies = [line]
        return [
            *energies,
            *bounded(self._motion()),
            *self._named_terms(),
            *([] if self.derivation.motion else [Text(TOO_LONG)]),
        ]


def bounded(equations: Sequence[Equation]) -> list[Block]:
    if len(equations) <= _MOST_LINES:
        return list(equations)
    rest = f"{len(equations) - _MOST_LINES:,} more are in the output of `jounce derive --json`."
    return [*equations[:_MOST_LINES], Text(rest, "note")]
