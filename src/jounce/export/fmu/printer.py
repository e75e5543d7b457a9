"""This module prints a program's assignments as C, and tells which of their arguments each result depends on."""

from __future__ import annotations

import ast
import functools
import math
import re
from collections.abc import Collection, Iterable

from jounce.engine.program import Program

_OPERATORS = {ast.Add: ("+", 1), ast.Sub: ("-", 1), ast.Mult: ("*", 2), ast.Div: ("/", 2)}
_UNARY, _ATOM = 3, 4
_SPECIAL = {"inf": "HUGE_VAL", "nan": "NAN"}
_WIDTH = 110
_parsed = functools.lru_cache(maxsize=1)(ast.parse)


def number(value: float) -> str:
    value = float(value)
    return repr(value).replace("inf", "HUGE_VAL") if not math.isnan(value) else "NAN"


def identifier(name: str) -> str:
    """Return a name in ASCII letters, digits and underscores. It starts with a letter, and so is not reserved."""
    plain = re.sub(r"[^\x00-\x7f]", lambda found: f"u{ord(found[0]):04X}", name)
    plain = re.sub(r"\W", "_", plain)
    return plain if plain[:1].isalpha() else f"n{plain}"


def identifiers(names: Collection[str]) -> dict[str, str]:
    """Return an identifier for each name, no two alike. A name that is one already stays as it is."""
    found = {name: name for name in names if identifier(name) == name}
    for name in (name for name in names if name not in found):
        plain = identifier(name)
        while plain in found.values():
            plain += "_"
        found[name] = plain
    return found


def string(text: str) -> str:
    """Return a string literal in UTF-8. It holds no trigraph, and nothing that starts or ends a comment."""
    kept = (chr(b) if 32 <= b < 127 and chr(b) not in '"\\?*' else f"\\{b:03o}" for b in text.encode())
    return f'"{"".join(kept)}"'


def array(declaration: str, items: Iterable[str]) -> str:
    """Define a constant array. C has no empty ones, so it always ends in a spare zero."""
    lines = [f"static const {declaration}[] = {{"]
    for item in (*items, "0"):
        if len(lines) == 1 or len(lines[-1]) + len(item) > _WIDTH:
            lines.append("   ")
        lines[-1] += f" {item},"
    return "\n".join([*lines, "};"])


class Function:
    """This is one function of a program, cut down to the results that are `kept`, in their order."""

    def __init__(
        self, program: Program, name: str, kept: Iterable[int] | None = None, prefix: str = ""
    ) -> None:
        source, kept = _parsed(program.source), range(program.sizes[name]) if kept is None else kept
        found = next(node for node in source.body if isinstance(node, ast.FunctionDef) and node.name == name)
        self.name, self.arguments = prefix + name, [argument.arg for argument in found.args.args[:-1]]
        assignments = [line for line in found.body if isinstance(line, ast.Assign)]
        values = {ast.unparse(line.targets[0]): line.value for line in assignments}
        self._results = [values.pop(f"out[{index}]") for index in kept]
        self._uses = dict[str, set[str]]()
        for step, value in values.items():
            self._uses[step] = {step} | self._used_by(value)
        needed = set[str]().union(*map(self._used_by, self._results))
        self._steps = {step: value for step, value in values.items() if step in needed}
        self._names = identifiers(self._steps)

    def _used_by(self, value: ast.expr) -> set[str]:
        if isinstance(value, ast.Subscript):
            return {ast.unparse(value)}
        names = (node.id for node in ast.walk(value) if isinstance(node, ast.Name))
        return set[str]().union(*(self._uses.get(name, ()) for name in names))

    def reads(self, argument: str, result: int | None = None) -> set[int]:
        """Return the indices of the argument that one result depends on, or that any does."""
        results = self._results if result is None else [self._results[result]]
        used = set[str]().union(*map(self._used_by, results))
        return {int(item[len(argument) + 1 : -1]) for item in used if item.startswith(f"{argument}[")}

    def __str__(self) -> str:
        arguments = "".join(f"const double *{argument}, " for argument in self.arguments)
        lines = [f"(void){argument};" for argument in self.arguments if not self.reads(argument)]
        lines += [
            f"const double {self._names[step]} = {self._c(value)};" for step, value in self._steps.items()
        ]
        lines += [f"out[{index}] = {self._c(value)};" for index, value in enumerate(self._results)]
        body = "".join(f"    {line}\n" for line in lines)
        return f"static void {self.name}({arguments}double *out)\n{{\n{body}}}"

    def _c(self, node: ast.expr, least: int = 0) -> str:
        text, binding = self._printed(node)
        return text if binding >= least else f"({text})"

    def _printed(self, node: ast.expr) -> tuple[str, int]:
        """Return an expression's text, and how tightly it binds."""
        match node:
            case ast.Constant(float(value) | int(value)):
                return number(value), _ATOM
            case ast.Name(name):
                return _SPECIAL.get(name) or self._names[name], _ATOM
            case ast.Subscript():
                return ast.unparse(node), _ATOM
            case ast.UnaryOp(ast.USub(), operand):
                return f"-{self._c(operand, _ATOM)}", _UNARY
            case ast.BinOp(base, ast.Pow(), exponent):
                return f"pow({self._c(base)}, {self._c(exponent)})", _ATOM
            case ast.BinOp(left, operator, right):
                sign, binding = _OPERATORS[type(operator)]
                sign = f" {sign} " if binding == 1 else sign
                return f"{self._c(left, binding)}{sign}{self._c(right, binding + 1)}", binding
            case ast.Call(ast.Name("where"), [ast.Compare(left, [ast.Lt()], [right]), then, otherwise]):
                return "{} < {} ? {} : {}".format(*(self._c(n, 1) for n in (left, right, then, otherwise))), 0
            case ast.Call(ast.Name("interpolated"), [table, _, *rest]):
                orders, point = (", ".join(map(self._c, half)) for half in _halves(rest))
                return f"interpolated({self._c(table)}, (double[]){{{orders}}}, (double[]){{{point}}})", _ATOM
            case ast.Call(ast.Name(name), arguments):
                return f"{name}({', '.join(map(self._c, arguments))})", _ATOM
        raise NotImplementedError(ast.unparse(node))


def _halves(items: list[ast.expr]) -> tuple[list[ast.expr], list[ast.expr]]:
    return items[: len(items) // 2], items[len(items) // 2 :]
