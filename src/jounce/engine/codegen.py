"""This module prints a system's functions as Python, with common subexpressions removed and constants hoisted."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

import sympy
from sympy.printing.precedence import PRECEDENCE
from sympy.printing.str import StrPrinter

from jounce.engine.table import STACKED
from jounce.mechanics.system import TIME, Expr, Select, System, symbol

_SMOOTH = (sympy.sin, sympy.cos, sympy.exp, sympy.sinh, sympy.cosh, sympy.tanh)


def generate(system: System) -> str:
    """Gives a system's Python source, which runs as it is on NumPy arrays and also compiles."""
    hoister = _Hoister({*system.states, *system.external})
    definitions = {}
    for name, value in system.definitions.items():
        if hoister.varies(value):
            hoister.varying.add(name)
            definitions[name] = hoister.hoisted(value)
    outputs = {
        name: [hoister.hoisted(sympy.S(value)) for value in values]
        for name, values in system.functions.items()
    }
    constants = list(hoister.constants) or [sympy.S.Zero]
    used = [*constants, *_needed(constants, system.definitions).values()]
    parameters = sorted(_symbols(used) - set(system.definitions), key=str)
    arguments = {"x": system.states, "u": system.external, "p": list(hoister.constants.values())}
    layout = asdict(system.layout) | {"switches": tuple(map(tuple, system.layout.switches))}
    layout["kinked_channels"] = _kinked_channels(system, hoister)
    sizes = {"constants": len(constants)} | {name: len(values) for name, values in outputs.items()}
    header = f"LAYOUT = {layout!r}\nPARAMETERS = {tuple(map(str, parameters))!r}\nSIZES = {sizes!r}\n"
    header += f"AFFINE = {_affine_channels(system)!r}\n"
    functions = [_function("constants", {"p": parameters}, system.definitions, constants)]
    functions += [_function(name, arguments, definitions, values) for name, values in outputs.items()]
    return "\n\n".join([header, *functions])


def _affine_channels(system: System) -> tuple[int, ...]:
    """Lists the channels that are a constant plus multiples of the states, while the inputs hold still."""
    count = len(system.layout.states)
    degrees = dict.fromkeys(system.states[:count], 1) | dict.fromkeys([*system.states[count:], TIME], 2)

    def degree(value: Expr) -> int:
        if value.is_Symbol:
            if value not in degrees:
                degrees[value] = degree(system.definitions[value]) if value in system.definitions else 0
            return degrees[value]
        parts = [degree(part) for part in value.args]
        return max(parts) if value.is_Add else sum(parts) if value.is_Mul else 2 * any(parts)

    channels = enumerate(system.functions["channels"] if system.layout.linear else ())
    return tuple(index for index, value in channels if degree(sympy.S(value)) <= 1)


def _kinked_channels(system: System, hoister: _Hoister) -> tuple[str, ...]:
    """Those made of more than sums, products and smooth functions. A choice by mode changes only at an event."""
    modes, known = (
        set(system.external[system.layout.first_mode : system.layout.first_acceleration]),
        dict[Expr, bool](),
    )

    def is_smooth(value: Expr) -> bool:
        if value not in known:
            if value.is_Symbol or not hoister.varies(value):
                known[value] = value not in system.definitions or is_smooth(system.definitions[value])
            else:
                is_by_mode = isinstance(value, Select) and value.args[0].free_symbols <= modes
                is_plain = value.is_Add or value.is_Mul or (value.is_Pow and value.exp.is_Integer)
                known[value] = bool(is_plain or is_by_mode or value.func in _SMOOTH) and all(
                    map(is_smooth, value.args)
                )
        return known[value]

    channels = zip(system.layout.channels, system.functions.get("channels", ()), strict=True)
    return tuple(name for name, value in channels if not is_smooth(sympy.S(value)))


class _Choice(sympy.Function):  # type: ignore[misc]
    """A choice is its third argument if the first is less than the second, or else its fourth."""


class _Hoister:
    """Replaces each largest subexpression that depends on parameters alone by a constant."""

    def __init__(self, varying: set[Expr]) -> None:
        self.varying = varying
        self.constants: dict[Expr, Expr] = {}
        self._done: dict[Expr, Expr] = {}

    def varies(self, value: Expr) -> bool:
        return not self.varying.isdisjoint(value.free_symbols)

    def hoisted(self, value: Expr) -> Expr:
        if value not in self._done:
            self._done[value] = self._hoist(value)
        return self._done[value]

    def _hoist(self, value: Expr) -> Expr:
        if value.is_number or value in self.varying:
            return value
        if not self.varies(value):
            # In a sum or a product a sign costs nothing, and so one constant serves for both.
            return -self.hoisted(-value) if value.could_extract_minus_sign() else self._constant(value)
        if isinstance(value, Select):
            parts = (*self._sides(*value.args), *value.args[1:])
            return _Choice(
                *(self._constant(part) if self._is_fixed(part) else self.hoisted(part) for part in parts)
            )
        if value.is_Add or value.is_Mul:
            fixed = value.func(*(term for term in value.args if not self.varies(term)))
            return value.func(self.hoisted(fixed), *(self.hoisted(t) for t in value.args if self.varies(t)))
        return value.func(*map(self.hoisted, value.args))

    def _is_fixed(self, value: Expr) -> bool:
        return not (value.is_number or self.varies(value))

    def _constant(self, value: Expr) -> Expr:
        label = value.name.partition(".")[0] if value.is_Symbol else "constant"
        return self.constants.setdefault(value, symbol(f"{label}.p{len(self.constants)}"))

    def _sides(self, test: Expr, negative: Expr, otherwise: Expr) -> tuple[Expr, Expr]:
        """Writes `test < 0` as a comparison without a subtraction. One of the two choices makes a min or max."""
        for left, right in ((negative, otherwise), (otherwise, negative)):
            if left - right == test:
                return left, right
        fixed = sympy.Add(*(term for term in sympy.Add.make_args(test) if not self.varies(term)))
        return test - fixed, -fixed


def _symbols(values: Iterable[Expr]) -> set[Expr]:
    return {name for value in values for name in value.free_symbols}


def _needed(values: Sequence[Expr], definitions: Mapping[Expr, Expr]) -> dict[Expr, Expr]:
    """Gives the definitions that `values` depend on, each after those that it uses."""
    ordered: dict[Expr, Expr] = {}
    pending = sorted(_symbols(values) & definitions.keys(), key=str, reverse=True)
    while pending:
        name = pending[-1]
        missing = [s for s in definitions[name].free_symbols if s in definitions and s not in ordered]
        if missing:
            pending += sorted(missing, key=str, reverse=True)
        else:
            ordered[pending.pop()] = definitions[name]
    return ordered


def _function(
    name: str, arguments: Mapping[str, Sequence[Expr]], definitions: Mapping[Expr, Expr], outputs: list[Expr]
) -> str:
    # A mass matrix and the constraints' rows are mostly zeros, and `out` starts so.
    places = [i for i, value in enumerate(outputs) if name not in ("mass", "constraints") or value != 0]
    outputs = [outputs[i] for i in places]
    needed = _needed(outputs, definitions)
    shared, reduced = sympy.cse([*needed.values(), *outputs], sympy.numbered_symbols("shared.", real=True))
    outputs = reduced[len(needed) :]
    steps = _needed(outputs, dict(shared) | dict(zip(needed, reduced, strict=False)))
    used = _symbols([*outputs, *steps.values()])
    code = _Printer().doprint
    lines = [
        f"{code(item)} = {argument}[{index}]"
        for argument, items in arguments.items()
        for index, item in enumerate(items)
        if item in used
    ]
    lines += [f"{code(step)} = {code(value)}" for step, value in steps.items()]
    lines += [f"out[{i}] = {code(value)}" for i, value in zip(places, outputs, strict=True)]
    return f"def {name}({', '.join(arguments)}, out):\n" + "".join(
        f"    {line}\n" for line in lines or ["pass"]
    )


class _Printer(StrPrinter):  # type: ignore[misc]
    """Prints floats everywhere but in whole exponents, and selects in place of branches."""

    def _print_Symbol(self, value: Expr) -> str:
        # A model's own names end in an underscore, and ours never do.
        return str(value.name.replace(".", "_") if "." in value.name else f"{value.name}_")

    def _print_Number(self, value: Expr) -> str:
        return repr(float(value))

    _print_Integer = _print_Rational = _print_Float = _print_Zero = _print_Number
    _print_Pi = _print_Exp1 = _print_Number

    def _print_ComplexInfinity(self, _: Expr) -> str:
        return "inf"

    def _print_ImaginaryUnit(self, _: Expr) -> str:
        return "nan"

    def _print_Pow(self, value: Expr, rational: bool = False) -> str:
        base, exponent = value.args
        if exponent.is_number and exponent < 0:
            return f"(1.0/{self.parenthesize(sympy.Pow(base, -exponent), PRECEDENCE['Mul'])})"
        if exponent == sympy.S.Half:
            return f"sqrt({self._print(base)})"
        whole = exponent.is_Integer and exponent <= 16
        power = int(exponent) if whole else self.parenthesize(exponent, PRECEDENCE["Pow"])
        return f"{self.parenthesize(base, PRECEDENCE['Pow'])}**{power}"

    def _print_Select(self, value: Expr) -> str:
        test, negative, otherwise = map(self._print, value.args)
        return f"where({test} < 0.0, {negative}, {otherwise})"

    def _print__Choice(self, value: Expr) -> str:
        return "where({} < {}, {}, {})".format(*map(self._print, value.args))

    def _print_Lookup(self, value: Expr) -> str:
        return f"{type(value).__name__.lower()}({', '.join(map(self._print, value.args))})"

    _print_Area = _print_Interpolated = _print_Lookup

    def _print_Blended(self, value: Expr) -> str:
        table, at, place = map(self._print, value.args)
        return f"interpolated({table}, {STACKED}, 0.0, 0.0, {at}, {place})"

    def _print_Abs(self, value: Expr) -> str:
        # SymPy makes one of sqrt(x**2), and differentiates it to a sign.
        return f"({self._print_sign(value)}*({self._print(value.args[0])}))"

    def _print_sign(self, value: Expr) -> str:
        return f"where({self._print(value.args[0])} < 0.0, -1.0, 1.0)"

    def _print_DiracDelta(self, _: Expr) -> str:
        return "0.0"
