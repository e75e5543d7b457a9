"""A condition chooses between two forms of a force or a channel. The solver locates the instant at which it changes.

Until then a mode holds the choice, so that no step has a jump in it. Conditions on velocities and first-order
states are left as kinks: the motion often slides along those, with no end of instants to locate.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping

import sympy

from jounce.mechanics.mechanism import Mechanism, input_rate
from jounce.mechanics.system import TIME, Expr, Select


def located(mechanism: Mechanism, terms: Iterable[Expr], unlocated: Iterable[Expr]) -> list[Expr]:
    """Return those of the mechanism's conditions that stand in these terms, and hold none of the `unlocated` names."""
    tests = {select.args[0] for term in terms for select in sympy.S(term).atoms(Select)}
    moving = {TIME, *mechanism.coordinates, *mechanism.inputs, *map(input_rate, mechanism.inputs)}
    others = set(unlocated)
    used = (test for test in dict.fromkeys(mechanism.conditions) if test in tests)
    return [test for test in used if test.free_symbols & moving and not test.free_symbols & others]


def held(values: Iterable[Expr], modes: Mapping[Expr, Expr]) -> list[Expr]:
    """Let each test's mode, −1 or 1, stand for it. With a mode of zero, as outside a run, the test itself counts."""

    @functools.cache
    def rewritten(value: Expr) -> Expr:
        if not value.has(Select):
            return value
        if not (isinstance(value, Select) and value.args[0] in modes):
            return value.func(*map(rewritten, value.args))
        test, mode, branches = value.args[0], modes[value.args[0]], list(map(rewritten, value.args[1:]))
        chosen = Select(Select(mode**2 - 1, test, mode), *branches)
        # A branch such as a root may have no value past the change, where a step looks.
        may_end = any(map(_has_a_domain, value.args[1:]))
        return Select(-1 - chosen**2, chosen, Select(test, *branches)) if may_end else chosen

    return [rewritten(sympy.S(value)) for value in values]


def _has_a_domain(value: Expr) -> bool:
    roots = (not power.exp.is_Integer for power in value.atoms(sympy.Pow))
    return any(roots) or value.has(sympy.log, sympy.asin, sympy.acos)
