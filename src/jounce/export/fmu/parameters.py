"""This module finds the numbers that exported code lets its user set, and writes what follows from them as C.

A description gives a derived value, such as a wheel rate, or a rule, as a Python function. Calling that on
stand-ins gives its formula. If it is more than arithmetic, the numbers that it reads are not offered.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin

from jounce.errors import dotted
from jounce.export.fmu.printer import identifiers, number
from jounce.models.variables import Parameter, Values
from jounce.study.setup import Setup

_FORMS = {
    "add": "({} + {})",
    "subtract": "({} - {})",
    "multiply": "({}*{})",
    "divide": "({}/{})",
    "negative": "(-{})",
    "power": "pow({}, {})",
    "square": "pow({}, 2.0)",
    "sqrt": "sqrt({})",
    "absolute": "fabs({})",
    "minimum": "fmin({}, {})",
    "maximum": "fmax({}, {})",
    "less": "({} < {})",
    "less_equal": "({} <= {})",
    "greater": "({} > {})",
    "greater_equal": "({} >= {})",
    "bitwise_and": "({} && {})",
    "bitwise_or": "({} || {})",
}


class _Formula(NDArrayOperatorsMixin):
    """A formula stands in for a number. Anything but arithmetic on it raises TypeError."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *operands: Any, **options: Any) -> Any:
        if ufunc.__name__ not in _FORMS or method != "__call__" or any(np.ndim(o) for o in _plain(operands)):
            return NotImplemented
        return _Formula(_FORMS[ufunc.__name__].format(*map(_text, operands)))

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        """Interpolate between points, as a sum of ramps."""
        if function is not np.interp or len(arguments) != 3 or options:
            return NotImplemented
        at, x, y = arguments
        ramps = zip(x[:-1], np.diff(x), np.diff(y), strict=True)
        return sum((rise * np.minimum(np.maximum((at - x0) / run, 0), 1) for x0, run, rise in ramps), y[0])

    def _refuse(self, *arguments: Any, **options: Any) -> Any:
        raise TypeError("a formula has no value")

    __array__ = __bool__ = _refuse


def _plain(operands: Iterable[Any]) -> Iterator[Any]:
    return (operand for operand in operands if not isinstance(operand, _Formula))


def _text(value: Any) -> str:
    return value.text if isinstance(value, _Formula) else number(value)


class _Computed(Mapping[str, Any]):
    """These values are worked out as they are asked for."""

    def __init__(self, names: Values, value: Callable[[str], Any]) -> None:
        self._names, self._value = names, value

    def __getitem__(self, name: str) -> Any:
        return self._value(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


class Parameters:
    """These are the settable numbers behind the `needed` values. `offered` has them by their address in a study."""

    def __init__(self, setup: Setup, needed: Iterable[str]) -> None:
        model, self._values, self._controllers = setup.model, setup.values, setup.model.controllers
        self._derived = {
            variable.name: partial(_default, variable, setup)
            for variable in (*model.parameters, *model.states, *model.equipment_parameters)
            if callable(variable.default) and variable.name not in setup.given
        }
        wanted: list[Callable[[Values], Any]] = [operator.itemgetter(name) for name in needed]
        # The rules on where a wheel meets the road do not bear on code that takes its roads as inputs.
        self._rules = [rule for rule in model.rules if rule.address[:2] != ("model", "roads")]
        free = set[str]().union(*map(self._read_by, wanted))
        self.offered = {
            dotted(address).removeprefix("parameters."): variable
            for address, variable in model.variables.items()
            if variable.name in free and math.isfinite(setup.values[variable.name])
        }
        for function in (*wanted, *(rule.holds for rule in self._rules)):
            try:
                _text(function(self._formulas()))
            except TypeError:
                fixed = self._read_by(function)
                self.offered = {key: v for key, v in self.offered.items() if v.name not in fixed}

    def _following(self, leaf: Callable[[str], Any]) -> Values:
        values: Values = _Computed(
            self._values, lambda name: self._derived[name](values) if name in self._derived else leaf(name)
        )
        return values

    def _read_by(self, function: Callable[[Values], Any]) -> set[str]:
        """Return the names of the numbers that a function reads, directly or through derived values."""
        read = dict[str, float]()
        with np.errstate(all="ignore"):
            function(self._following(lambda name: read.setdefault(name, self._values[name])))
        return set(read)

    def _formulas(self) -> Values:
        names = identifiers(self.offered)
        free = {v.name: _Formula(f"given[PARAMETER_{names[key]}]") for key, v in self.offered.items()}
        return self._following(lambda name: free[name] if name in free else self._values[name])

    def formula(self, name: str) -> str:
        return _text(self._formulas()[name])

    def checks(self) -> Iterator[tuple[str, str]]:
        """Yield each condition that the offered numbers must meet, as C, and what to say if they do not."""
        for key, variable in self.offered.items():
            value, allowed = self.formula(variable.name), variable.allowed
            bounds = [(">" if allowed.open else ">=", allowed.low), ("<=", allowed.high)]
            limits = [f"{sign} {number(bound)}" for sign, bound in bounds if math.isfinite(bound)]
            if limits:
                yield (
                    " && ".join(f"{value} {limit}" for limit in limits),
                    f"{key} must be {' and '.join(limits)}",
                )
        for form in (form for form in self._controllers if form.queue):
            delay, sample = (self.formula(form.parameter(key)) for key in ("delay", "sample"))
            problem = f"{form.parameter('delay')} must be under {form.queue} samples"
            yield f"{delay}/{sample} < {form.queue}", f"{problem}. Export a study with a longer one"
        for rule in self._rules:
            if isinstance(holds := rule.holds(self._formulas()), _Formula):
                problem = "it does not suit the other values" if "{" in rule.problem else rule.problem
                yield holds.text, f"{dotted(rule.address)}: {problem}"


def _default(variable: Parameter, setup: Setup, values: Values) -> Any:
    assert callable(variable.default)
    return variable.default(values, setup.options)
