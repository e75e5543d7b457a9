"""This view shows a derivation. Importing it imports SymPy."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict
from functools import cached_property
from typing import Any

import numpy as np

from jounce.derivation.derive import Derivation
from jounce.display import Axis, Block, Column, Equation, Figure, Grid, Heading, HeatMap, Plot, Text, Title
from jounce.report import changes, common, frame, variables
from jounce.report.equations import TOO_LONG, Equations, bounded
from jounce.report.frame import section
from jounce.report.mathematics import pieces

_VECTORS = ("bias", "coriolis", "gravity")
# In characters of plain text.
_LONGEST_REPEATED = 350
_WIDEST_NUMBERS = 8
_LAGRANGE = (
    "Lagrange's equations take this form. The bias c holds the Coriolis and centrifugal terms of T and the "
    "slope of V; Q holds the forces of the elements, and is the right side of the equations of motion."
)
_FIRST_ORDER = "The model is given as the rates of its states. Those of its velocities take this form."
_HELPERS = "The states that the table does not list serve within one step, and start it from zero."
_ELEMENTS = "A force F is positive along its element's deflection d, and adds F·∂d/∂q to Q."


class DeriveView:
    def __init__(self, derivation: Derivation) -> None:
        self.derivation, self.study, self.equations = derivation, derivation.study, Equations(derivation)

    def table(self) -> tuple[Column, ...]:
        """Return the terms at the initial state, a row for each coordinate. An entry's unit follows its place."""
        names, start = self.derivation.coordinates, self.derivation.at({})
        return (
            Column("coordinate", None, np.array(names, dtype=object)),
            *(Column(f"mass_matrix.{n}", "SI", start["mass_matrix"][:, i]) for i, n in enumerate(names)),
            *(Column(name, "SI", start[name]) for name in _VECTORS),
        )

    def summary(self) -> dict[str, Any]:
        derivation, equations, setup = self.derivation, self.equations, self.study.setup

        def listed(group: Iterable[variables.Variable]) -> list[dict[str, Any]]:
            return [
                {"name": v.name, "symbol": equations.symbols[v.name].latex, "unit": v.unit, "value": v.value}
                for v in group
            ]

        written = {name: [energy] for name, energy in equations.energies().items()} | self._terms
        written |= {
            "elements": [equation for law in derivation.laws for equation in equations.law(law)],
            "state_equations": equations.of_states(),
            "after_step": equations.corrections(),
            "shorthands": [*equations.terms().values(), *equations.shorthands()],
        }
        return {
            "model": setup.model.name,
            "assumptions": list(setup.model.assumptions),
            "coordinates": list(derivation.coordinates),
            "states": listed(variables.states(setup)),
            "parameters": listed(variables.parameters(setup)),
            "inputs": listed(variables.inputs(setup)),
            **(
                {"controllers": changes.plain(self.study.spec.controllers)} if setup.model.controllers else {}
            ),
            **{name: term.tolist() for name, term in derivation.at({}).items()},
            "equations": [equation.latex for equation in self.motion()],
            "latex": {name: [equation.latex for equation in group] for name, group in written.items()},
            "warnings": [asdict(warning) for warning in derivation.warnings],
        }

    def figure(self) -> Figure:
        names, masses = self.derivation.coordinates, self.derivation.at({})["mass_matrix"]
        if not names:
            nothing = Plot("Mass matrix", Axis("Column"), Axis("Row"), ())
            return Figure(self.study.title, (nothing,), "The model has no coordinates.")
        places = np.arange(1.0, len(names) + 1)
        axes = Axis("Column"), Axis("Row", downward=True), Axis("Entry", "SI")
        heat = HeatMap("Mass matrix at the initial state", *axes, places, places, masses)
        order = ", ".join(f"{number} {name}" for number, name in enumerate(names, 1))
        return Figure(self.study.title, (heat,), order)

    def brief(self) -> list[Block]:
        return [Heading(self.study.title), *self._body(wide=False)]

    def report(self) -> list[Block]:
        warnings = [Text(warning.message, "warning") for warning in self.derivation.warnings]
        versions = section("Versions", [frame.versions(self.study)])
        return [Title(self.study.title, "Derivation"), *warnings, *self._body(wide=True), *versions]

    def _body(self, *, wide: bool) -> list[Block]:
        equations, setup = self.equations, self.study.setup
        return [
            Text(setup.model.summary),
            *map(Text, common.options(setup)),
            *section("Assumptions", [Text(line, "item") for line in setup.model.assumptions]),
            *section("States, inputs and parameters", variables.tables(setup, equations.symbols, wide=wide)),
            *section("Terms that recur", equations.term_grid()),
            *section("Energies", list(equations.energies().values())),
            *section("Elements", self._elements()),
            *self._dynamics(),
            *section("State equations", equations.of_states()),
            *([Text(_HELPERS, "note")] if equations.has_helpers else []),
            *section("After each step", equations.corrections()),
            *section("Shorthands", equations.shorthands()),
            *section("Channels", equations.channels()),
            *section("At the initial state, in SI", self._numbers()),
        ]

    def _dynamics(self) -> list[Block]:
        equations, terms = self.equations, self._terms
        if not self.derivation.velocities:
            return []
        return [
            Heading("Mass matrix and bias"),
            Text(_LAGRANGE if equations.has_positions else _FIRST_ORDER),
            pieces.row(equations.form(), pieces.APART, equations.coordinates()),
            *(block for name in ("mass_matrix", "bias") for block in bounded(terms.get(name, []))),
            *([] if terms else [Text(TOO_LONG)]),
            *self._whole_or_applied(),
        ]

    def _whole_or_applied(self) -> list[Block]:
        """Show the equations of motion, or only the applied forces if they would repeat a long M and c."""
        whole = self.equations.of_motion()
        if all(len(equation.text) <= _LONGEST_REPEATED for equation in whole):
            return section("Equations of motion", whole)
        return section("Applied forces", self._terms["applied"])

    @cached_property
    def _terms(self) -> dict[str, list[Equation]]:
        motion, equations = self.derivation.motion, self.equations
        if motion is None:
            return {}
        return {
            "mass_matrix": equations.array("M", motion.mass_matrix),
            "bias": equations.column("c", motion.bias),
            "applied": equations.column("Q", motion.applied),
        }

    def motion(self) -> list[Equation]:
        """Return all the equations that it takes to simulate the model."""
        return [*self.equations.to_simulate(), *self.equations.terms().values()]

    def _elements(self) -> list[Block]:
        equations, laws = self.equations, self.derivation.laws
        blocks: list[Block] = [Text(_ELEMENTS)] if laws else []
        if smooth := [law for law in laws if not law.named]:
            rows = tuple((law.name, equations.show(law.along), equations.show(law.force)) for law in smooth)
            blocks.append(Grid(("element", "deflection d", "force F"), rows))
        for law in laws:
            if law.named:
                lead = pieces.word(law.name), pieces.phrase("acts along"), equations.show(law.along)
                blocks += [pieces.row(*lead), *equations.law(law)]
        return blocks

    def _numbers(self) -> list[Block]:
        names, start = self.derivation.coordinates, self.derivation.at({})
        count, masses = len(names), start["mass_matrix"]
        whole = count <= _WIDEST_NUMBERS
        heads = [f"M, column {i + 1}" if count <= 4 else f"M {i + 1}" for i in range(count)]
        header = ("", *(heads if whole else ["M, diagonal"]), "c", "Coriolis", "gravity")
        values = np.column_stack([masses if whole else np.diag(masses), *(start[name] for name in _VECTORS)])
        rows = tuple((name, *(f"{v:.6g}" for v in row)) for name, row in zip(names, values, strict=True))
        return [Grid(header, rows, tuple(range(1, len(header))))] if rows else []
