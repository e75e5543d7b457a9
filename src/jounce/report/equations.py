"""This module typesets a derivation's equations. Importing it imports SymPy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import sympy

from jounce import units
from jounce.derivation.derive import Derivation, Law, Motion
from jounce.display import Block, Equation, Grid, Text
from jounce.mechanics.system import TIME, Expr, symbol
from jounce.report.mathematics import pieces, symbols
from jounce.report.mathematics.pieces import bold, equals, letter, row
from jounce.report.mathematics.printer import Printer
from jounce.report.mathematics.symbols import Spelling

# In characters of plain text. A matrix that is wider is listed entry by entry.
_WIDEST_MATRIX, _TALLEST_MATRIX = 110, 8
_ONE_LINE = 150
_MOST_LINES = 100
_ZERO = pieces.number(0)
TOO_LONG = (
    "The kinetic energy does not simplify to a length that could be read, so M and c are not written out. "
    "`jounce.derive` evaluates them at any state."
)


@dataclass(frozen=True)
class Equations:
    derivation: Derivation

    @cached_property
    def symbols(self) -> dict[str, Equation]:
        """Return the symbols by name: the parameters, then whatever varies. A rate is its variable with a dot."""
        derivation, model = self.derivation, self.derivation.study.setup.model

        def spelled(name: str) -> Spelling:
            is_typed = name in model.added_names if model.parent else model.structure
            return symbols.as_typed(name) if is_typed else symbols.abbreviated(name)

        rates, inputs = derivation.rates, derivation.study.setup.inputs
        rate_of = {state.name: rate.name for state, rate in rates.items() if rate in derivation.velocities}
        states = [state.name for state in (*rates, *derivation.velocities, *derivation.internal)]
        terms = [term.name for term in (*derivation.terms, *derivation.shorthands)]
        moving = [*(name for name in states if name not in rate_of.values()), *inputs]
        moving += (name for name in terms if name not in self._fixed)
        rate_of |= {name: f"{name}_rate" for name in inputs}
        wanted = {name: spelled(name) for name in (*self._fixed, *moving)}
        wanted |= {law.symbol.name: Spelling("F", law.name) for law in derivation.laws}
        spellings = symbols.distinct(wanted, [Spelling("t"), Spelling("π")])
        written = {name: spellings[name].written() for name in self._fixed} | {TIME.name: letter("t")}
        for name in moving:
            chain = [name, *([rate_of[name]] if name in rate_of else [])]
            chain.append(f"{chain[-1]}.rate")
            written |= {rate: spellings[name].written(order) for order, rate in enumerate(chain)}
        return written | {law.symbol.name: spellings[law.symbol.name].written() for law in derivation.laws}

    @cached_property
    def _fixed(self) -> list[str]:
        model = self.derivation.study.setup.model
        # Gravity stands after the masses and before the lengths, as in m·g·ℓ.
        parameters = [*model.parameters, *model.equipment_parameters]
        parameters.sort(key=lambda p: (not p.kind.dimension[0], not p.kind.dimension[2]))
        names = [*model.constants, *(parameter.name for parameter in parameters), *model.curves]
        known, terms = set(map(symbol, names)), self.derivation.terms
        return [*names, *(name.name for name in terms if terms[name].free_symbols <= known)]

    @cached_property
    def show(self) -> Printer:
        return Printer(self.symbols, frozenset(self.symbols) - frozenset(self._fixed))

    def coordinates(self) -> Equation:
        names = pieces.joined(pieces.COMMA, (self.symbols[name] for name in self.derivation.coordinates))
        return equals(bold("q" if self.has_positions else "v"), pieces.bracketed(names))

    @property
    def has_positions(self) -> bool:
        return all(velocity in self.derivation.rates.values() for velocity in self.derivation.velocities)

    @property
    def _accelerations(self) -> Equation:
        return pieces.dotted(bold("q"), 2) if self.has_positions else pieces.dotted(bold("v"), 1)

    def form(self) -> Equation:
        """Return the general form, M·q̈ + c = Q."""
        return equals(row(bold("M"), pieces.TIMES, self._accelerations, pieces.PLUS, bold("c")), bold("Q"))

    def energies(self) -> dict[str, Equation]:
        """Return the model's energies. `potential` is V, whose slope is in c; U is stored in the elements."""
        return {
            name: equals(self._free(sign, name), self.show(value))
            for sign, name in zip("TVU", ("kinetic", "potential", "elastic"), strict=True)
            if (value := getattr(self.derivation, name)) != 0
        }

    def array(self, name: str, rows: Sequence[Sequence[Expr]]) -> list[Equation]:
        """Write a symmetric matrix or a column whole if it fits a line, and else its entries that are not zero."""
        if all(entry == 0 for entries in rows for entry in entries):
            return [equals(bold(name), _ZERO)]
        if len(rows) == 1:
            return [equals(bold(name), self.show(rows[0][0]))]
        if len(rows) <= _TALLEST_MATRIX:
            whole = pieces.matrix([list(map(self.show, entries)) for entries in rows])
            if max(map(len, whole.text.split("\n"))) <= _WIDEST_MATRIX:
                return [equals(bold(name), whole)]
        is_column = len(rows[0]) == 1
        return [
            equals(_entry(name, i) if is_column else _entry(name, i, j), self.show(entry))
            for i, entries in enumerate(rows)
            for j, entry in enumerate(entries)
            if entry != 0 and (is_column or j >= i)
        ]

    def column(self, name: str, entries: Sequence[Expr]) -> list[Equation]:
        return self.array(name, [[entry] for entry in entries])

    def of_motion(self) -> list[Equation]:
        """Return an equation of motion for each coordinate."""
        if (motion := self.derivation.motion) is None:
            return []
        equations = []
        terms = motion.mass_matrix, motion.coriolis, motion.gravity, motion.applied
        for masses, *bias, applied in zip(*terms, strict=True):
            inertia = sympy.Add(*(mass * rate for mass, rate in zip(masses, self._rates, strict=True)))
            equations.append(equals(self.show.in_turn(inertia, *bias), self.show(applied)))
        return equations

    def of_internal(self) -> list[Equation]:
        """Return the rate of each first-order state of a mechanism."""
        return self._defined({_rate(state): rate for state, rate in self.derivation.internal.items()})

    def of_states(self) -> list[Equation]:
        """Return each state's rate. Where more than two coordinates are coupled, M⁻¹ is left as it stands."""
        rates, motion = self.derivation.rates, self.derivation.motion
        if not self.derivation.velocities:
            return self.of_internal()
        if self.has_positions:
            first = [*self.of_internal(), equals(_rate_of(bold("q")), pieces.dotted(bold("q"), 1))]
        else:
            first = self._defined({_rate(state): rate for state, rate in rates.items()})
        if any(law.switch == "constraint" for law in self.derivation.laws):
            # M may be singular, and the constraints' forces are unknowns too.
            return [
                *first,
                row(self.form(), pieces.remark("solved together with each constraint's second derivative")),
            ]
        solved = list(self._solved(motion)) if motion else []
        inverse = pieces.raised(bold("M"), row(pieces.NEGATIVE, pieces.number(1)))
        net = pieces.bracketed(row(bold("Q"), pieces.MINUS, bold("c")))
        return [*first, *(solved or [equals(self._accelerations, row(inverse, pieces.TIMES, net))])]

    def _solved(self, motion: Motion) -> Iterator[Equation]:
        masses = sympy.Matrix(motion.mass_matrix)
        loads = [applied - bias for applied, bias in zip(motion.applied, motion.bias, strict=True)]
        if masses.is_diagonal():
            for rate, load, mass in zip(self._rates, loads, masses.diagonal(), strict=True):
                yield equals(self.show(rate), self.show.quotient(load, mass))
        elif len(loads) == 2:
            determinant = self._free("Δ", "determinant")
            for i, j in ((0, 1), (1, 0)):
                own = row(_entry("M", j, j), pieces.TIMES, _net(i))
                other = row(_entry("M", 0, 1), pieces.TIMES, _net(j))
                quotient = pieces.fraction(row(own, pieces.MINUS, other), determinant)
                yield equals(self.show(self._rates[i]), quotient)
            value = self.derivation.tidy(masses[0, 0] * masses[1, 1] - masses[0, 1] ** 2)
            definition = row(pieces.function("det"), pieces.bracketed(bold("M")))
            yield equals(determinant, definition, self.show(sympy.factor_terms(value)))

    def _free(self, sign: str, name: str) -> Equation:
        """Return the usual letter, unless the model has a use for it."""
        return pieces.word(name) if letter(sign) in self.symbols.values() else letter(sign)

    @property
    def _rates(self) -> list[Expr]:
        return [_rate(velocity) for velocity in self.derivation.velocities]

    def law(self, law: Law) -> list[Equation]:
        show, force, rate = self.show, self.show(law.symbol), self.show(law.rate)
        if law.switch == "friction":
            sliding, static = law.ratings
            slips = equals(force, show(sympy.Mul(-1, sliding, sympy.sign(law.rate, evaluate=False))))
            holds = row(pieces.magnitude(force), pieces.AT_MOST, show(static))
            return [
                row(slips, pieces.remark("while it slides")),
                row(holds, pieces.remark("while it sticks")),
            ]
        if law.switch == "constraint":
            return [row(equals(show(law.along), _ZERO), pieces.phrase("is kept by"), force)]
        if law.switch in ("plane", "across"):
            slips = row(equals(force, show(law.force)), pieces.remark("while it slides"))
            if law.switch == "plane":
                return [slips]
            laws = self.derivation.laws
            size = show(sympy.sqrt(laws[laws.index(law) - 1].symbol ** 2 + law.symbol**2))
            return [slips, row(size, pieces.AT_MOST, show(law.ratings[1]), pieces.remark("while it sticks"))]
        if law.switch == "impact":
            gap, rebound = show(law.along), show(sympy.Mul(-1, law.ratings[0], law.rate))
            rests = row(force, pieces.AT_LEAST, _ZERO, pieces.phrase("while it rests, and otherwise"), _ZERO)
            return [
                row(gap, pieces.AT_LEAST, _ZERO, pieces.APART, rests),
                row(rate, pieces.BECOMES, rebound, pieces.phrase("on reaching"), equals(gap, _ZERO)),
            ]
        return [equals(force, show(law.force))]

    def _defined(self, values: Mapping[Expr, Expr]) -> list[Equation]:
        return [equals(self.show(name), self.show(value)) for name, value in values.items()]

    def shorthands(self) -> list[Equation]:
        return self._defined(self.derivation.shorthands)

    def corrections(self) -> list[Equation]:
        return [
            row(self.show(s), pieces.BECOMES, self.show(v)) for s, v in self.derivation.corrections.items()
        ]

    def terms(self) -> dict[str, Equation]:
        """Return by name the terms that the model writes out only once."""
        terms = self.derivation.terms
        return dict(zip((term.name for term in terms), self._defined(terms), strict=True))

    @property
    def has_helpers(self) -> bool:
        """Say whether the equations have states that serve only within a step."""
        derivation = self.derivation
        return len(derivation.rates) + len(derivation.velocities) > len(derivation.study.setup.model.states)

    def to_simulate(self) -> list[Equation]:
        """Return all the equations that it takes to simulate the model, but for its `terms`."""
        kinematics = [] if self.has_positions else self.of_states()[: len(self.derivation.rates)]
        if self.has_helpers:
            kinematics += [*self.corrections(), *self.shorthands()]
        laws = (equation for law in self.derivation.laws if law.named for equation in self.law(law))
        motion = self.of_motion() if self.derivation.motion else [self.form()]
        return [*motion, *self.of_internal(), *kinematics, *laws]

    def term_grid(self) -> list[Block]:
        return [Grid.of(("term", "definition"), self.terms().items())] if self.derivation.terms else []

    def channels(self) -> list[Block]:
        """Define each further channel of a table, which settles its sign, unless it is a term that recurs."""
        values, terms = self.derivation.channels, self.terms()
        rows = tuple(
            (channel.name, units.pretty(channel.kind.si), self.show(values[channel.name]))
            for channel in self.derivation.study.setup.model.channels
            if channel.name in values and channel.name not in terms
        )
        return [Grid(("channel", "unit", "definition"), rows)] if rows else []

    def compact(self) -> list[Block]:
        """Return the energies and the equations of motion alone, for another analysis's report."""
        # Beside named terms, U would say again what the forces do, and at greater length.
        energies = [
            e for name, e in self.energies().items() if name != "elastic" or not self.derivation.terms
        ]
        if energies and len((line := pieces.joined(pieces.APART, energies)).text) <= _ONE_LINE:
            energies = [line]
        apology = [] if self.derivation.motion else [Text(TOO_LONG)]
        return [*energies, *bounded(self.to_simulate()), *self.term_grid(), *apology]


def bounded(equations: Sequence[Equation]) -> list[Block]:
    """Cut a list of equations that is too long for a report."""
    if len(equations) <= _MOST_LINES:
        return list(equations)
    rest = f"{len(equations) - _MOST_LINES:,} more are in the output of `jounce derive --json`."
    return [*equations[:_MOST_LINES], Text(rest, "note")]


def _rate(state: Expr) -> Expr:
    return symbol(f"{state.name}.rate")


def _rate_of(value: Equation) -> Equation:
    d = Equation("d", r"\mathrm{d}", "dif")
    return pieces.fraction(row(d, value), row(d, letter("t")))


def _entry(name: str, *places: int) -> Equation:
    index = ("," if max(places) >= 9 else "").join(str(place + 1) for place in places)
    return pieces.indexed(bold(name), letter(index))


def _net(index: int) -> Equation:
    return pieces.bracketed(row(_entry("Q", index), pieces.MINUS, _entry("c", index)))
