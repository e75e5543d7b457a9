"""This module translates kernels: Python functions with branches and loops that depend on a run's numbers.

It follows a function's statements once. Whatever is known already, such as a model's size, is worked out by Python.
The rest are the stand-ins of `values`, whose operators write code; so any plain function that does not branch on them
can be called as it is. A variable keeps the type of its first value.
"""

from __future__ import annotations

import ast
import functools
import inspect
import math
import operator
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from jounce.engine.compiler.assembly import Function, Module, current
from jounce.engine.compiler.values import (
    BOOLEAN,
    FLOAT,
    Memory,
    Number,
    Pointer,
    alike,
    library,
    number,
)

_F = TypeVar("_F", bound=Callable[..., Any])

_OPERATORS: dict[type, Any] = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_OPERATORS |= {ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod}
_OPERATORS |= {ast.Pow: operator.pow, ast.BitAnd: operator.and_, ast.BitOr: operator.or_}
_OPERATORS |= {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_OPERATORS |= {ast.Eq: operator.eq, ast.NotEq: operator.ne}
_BUILT_INS: dict[Any, Any] = {
    min: lambda a, b: (b < a).choose(b, a),
    max: lambda a, b: (b > a).choose(b, a),
    int: Number.truncated,
    float: lambda value: value.to(FLOAT),
} | {f: functools.partial(library, f.__name__) for f in (math.sin, math.cos, math.pow)}


def inline(function: _F) -> _F:
    """Mark a kernel function whose code is written out at each call, for the arguments known there."""
    return cast(_F, lambda *arguments: _Translation(function, arguments).result())


def jit(function: _F) -> _F:
    """Mark a kernel function that is compiled once for each set of argument types."""
    body = function if function.__name__ == "<lambda>" else inline(function)

    def call(*arguments: Any) -> Any:
        caller, given = current(), list(_leaves(arguments))
        key = function, *(each.type if isinstance(each, Number) else each.named("") for each in given)
        if key not in caller.module.calls:
            name = f"{function.__name__.strip('<>')}{next(caller.module.numbers)}"
            caller.module.calls[key] = name, _define(caller.module, name, body, arguments, "internal")
        name, result = caller.module.calls[key]
        text = f"@{name}({', '.join(map(str, given))})"
        if result is None:
            return caller.write(f"call void {text}")
        return result.named(caller.compute(f"call {result.type} {text}"))

    return cast(_F, call)


def assembly(entries: Mapping[str, tuple[Callable[..., None], Sequence[Any]]]) -> str:
    """Return the LLVM code of functions that C can call, each given by name with examples of its arguments."""
    module = Module()
    for name, (function, examples) in entries.items():
        _define(module, name, function, tuple(examples), "external")
    return str(module)


def _define(module: Module, name: str, body: Callable[..., Any], examples: Any, linkage: str) -> Any:
    """Add a function to a module, and return an example of its result."""
    function = Function(module)
    parameters = _each(examples, lambda example: example.named(function.name()))
    with function.writing():
        result = _each(body(*parameters), lambda value: value)
    function.write(f"ret {'void' if result is None else result}")
    kind = "void" if result is None else result.type
    function.define(name, f"{linkage} {kind} @{name}({', '.join(map(str, _leaves(parameters)))})")
    return result


def _each(value: Any, change: Callable[[Any], Any]) -> Any:
    """Apply `change` to each number and pointer, also within tuples and lists."""
    if isinstance(value, tuple | list):
        return tuple(_each(item, change) for item in value)
    return None if value is None else change(value if isinstance(value, Pointer) else number(value))


def _leaves(value: Any) -> Iterator[Any]:
    found: list[Any] = []
    _each(value, found.append)
    return iter(found)


class _Variable:
    """A variable holds values of the type of the first that it is given."""

    def __init__(self) -> None:
        self._places: Any = None

    def set(self, value: Any) -> None:
        function = current()
        if self._places is None:
            self._places = _each(value, lambda first: first.named(function.allocate(first.type)))
        for place, new in zip(_leaves(self._places), _leaves(value), strict=True):
            stored = new.to(place.kind) if isinstance(new, Number) else new
            function.write(f"store {stored}, ptr {place.code}")

    def get(self) -> Any:
        return _each(self._places, lambda at: at.named(current().compute(f"load {at.type}, ptr {at.code}")))


@functools.cache
def _definitions(file: str) -> dict[int, tuple[ast.FunctionDef, set[str]]]:
    """Find a file's functions by their first lines, each with the names that it binds more than once."""
    found = {}
    for node in ast.walk(ast.parse(Path(file).read_bytes())):
        if isinstance(node, ast.FunctionDef):
            names = Counter(argument.arg for argument in node.args.args)
            names.update(n.id for n in ast.walk(node) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store)
            line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
            found[line] = node, {name for name, count in names.items() if count > 1}
    return found


def _truth(value: Any) -> Any:
    return (value if value.kind == BOOLEAN else value != 0) if isinstance(value, Number) else bool(value)


class _Translation:
    """A translation writes the code of one call of a function."""

    def __init__(self, function: Callable[..., Any], arguments: Sequence[Any]) -> None:
        self._node, changing = _definitions(function.__code__.co_filename)[function.__code__.co_firstlineno]
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        self._names: dict[str, Any] = {name: cell.cell_contents for name, cell in cells}
        self._names |= {name: _Variable() for name in changing}
        self._function, self._out, self._returned = function, current(), _Variable()
        self._end, self._loops = self._out.name(), list[tuple[str, str]]()
        for parameter, value in zip(self._node.args.args, arguments, strict=True):
            self._assign(ast.Name(parameter.arg), value)

    def result(self) -> Any:
        self._run(self._node.body)
        self._out.branch(self._end, self._end)
        return self._returned.get()

    def _run(self, statements: Sequence[ast.stmt]) -> None:
        for statement in statements:
            try:
                self._execute(statement)
            except Exception as error:
                error.add_note(f"In the kernel at {inspect.getfile(self._function)}:{statement.lineno}")
                raise

    def _execute(self, statement: ast.stmt) -> None:
        out = self._out
        match statement:
            case ast.Expr(value):
                self._value(value)
            case ast.Assign(targets, value):
                found = self._value(value)
                for target in targets:
                    self._assign(target, found)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._assign(target, self._value(value))
            case ast.AugAssign(target, operation, value):
                self._assign(target, self._value(ast.BinOp(target, operation, value)))
            case ast.If(test, body, otherwise):
                self._either(self._value(test), lambda: self._run(body), lambda: self._run(otherwise))
            case ast.While(test, body, []):
                self._loop(lambda: self._value(test), lambda: self._run(body), lambda: None)
            case ast.For(target, ast.Call(ast.Name("range"), limits), body, []):
                self._count(target, [self._value(limit) for limit in limits], body)
            case ast.For(target, ast.Tuple(items), body, []):
                self._run(
                    [
                        part
                        for item in items
                        for part in (ast.Assign([target], item, lineno=item.lineno), *body)
                    ]
                )
            case ast.Return(value):
                if value:
                    self._returned.set(self._value(value))
                out.branch(self._end)
            case ast.Continue():
                out.branch(self._loops[-1][0])
            case ast.Break():
                out.branch(self._loops[-1][1])
            case _:
                raise TypeError(f"A kernel cannot hold `{ast.unparse(statement)}`.")

    def _either(self, test: Any, then: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
        """Write a branch, and return the value of the side that is taken."""
        if not isinstance(test, Number):
            return then() if test else otherwise()
        out, other, end = self._out, self._out.name(), self._out.name()
        ends = out.name(), out.name()
        out.branch_unless(_truth(test).code, other)
        first = then()
        out.branch(ends[0], other)
        second = otherwise()
        out.branch(ends[1], ends[0])
        # Only now is the type known that suits both sides.
        result = _Variable()
        result.set(alike(first, _example(second))[0] if isinstance(first, Number | int) else first)
        out.branch(end, ends[1])
        result.set(second)
        out.branch(end, end)
        return result.get()

    def _loop(self, test: Callable[[], Any], body: Callable[[], None], advance: Callable[[], None]) -> None:
        out, start, following, end = self._out, self._out.name(), self._out.name(), self._out.name()
        out.branch(start, start)
        out.branch_unless(number(_truth(test())).code, end)
        self._loops.append((following, end))
        body()
        self._loops.pop()
        out.branch(following, following)
        advance()
        out.branch(start, end)

    def _count(self, target: ast.expr, limits: list[Any], body: Sequence[ast.stmt]) -> None:
        start, stop, step = [*limits, 1][:3] if len(limits) > 1 else (0, *limits, 1)
        counter = _Variable()
        counter.set(start)

        def turn() -> None:
            self._assign(target, counter.get())
            self._run(body)

        within = operator.lt if step > 0 else operator.gt
        self._loop(lambda: within(counter.get(), stop), turn, lambda: counter.set(counter.get() + step))

    def _assign(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Name(name) if isinstance(self._names.get(name), _Variable):
                self._names[name].set(value)
            case ast.Name(name):
                self._names[name] = value
            case ast.Tuple(parts):
                for part, item in zip(parts, value, strict=True):
                    self._assign(part, item)
            case ast.Attribute(record, name):
                self._value(record).field(name)[0] = value
            case ast.Subscript(memory, index):
                self._value(memory)[self._value(index)] = value
            case _:
                raise TypeError(f"A kernel cannot assign to `{ast.unparse(target)}`.")

    def _value(self, expression: ast.expr) -> Any:
        value = self._value
        match expression:
            case ast.Name(name) if name in self._names:
                return found.get() if isinstance(found := self._names[name], _Variable) else found
            case ast.Name(name):
                return eval(name, self._function.__globals__)
            case ast.Constant(constant):
                return constant
            case ast.Attribute(owner, name):
                return getattr(value(owner), name)
            case ast.Subscript(owner, index):
                found = value(owner)
                return (Memory.constant(found) if isinstance(found, np.ndarray) else found)[value(index)]
            case ast.Tuple(parts):
                return tuple(map(value, parts))
            case ast.BinOp(left, operation, right):
                return _OPERATORS[type(operation)](value(left), value(right))
            case ast.UnaryOp(ast.USub(), operand):
                return -value(operand)
            case ast.UnaryOp(ast.Not(), operand):
                return _truth(value(operand)) == 0
            case ast.Compare(left, relations, others):
                sides = [value(left), *map(value, others)]
                outcomes = map(lambda r, a, b: _OPERATORS[type(r)](a, b), relations, sides, sides[1:])
                return functools.reduce(operator.and_, outcomes)
            case ast.BoolOp(_, [last]):
                return _truth(value(last))
            case ast.BoolOp(ast.And(), [first, *rest]):
                return self._either(value(first), lambda: value(ast.BoolOp(ast.And(), rest)), lambda: False)
            case ast.BoolOp(ast.Or(), [first, *rest]):
                return self._either(value(first), lambda: True, lambda: value(ast.BoolOp(ast.Or(), rest)))
            case ast.IfExp(test, chosen, otherwise):
                return self._either(value(test), lambda: value(chosen), lambda: value(otherwise))
            case ast.Call(callee, given, []):
                function, arguments = value(callee), list(map(value, given))
                is_known = not any(isinstance(argument, Number) for argument in arguments)
                return (function if is_known else _BUILT_INS.get(function, function))(*arguments)
        raise TypeError(f"A kernel cannot hold `{ast.unparse(expression)}`.")


def _example(value: Any) -> Number:
    """Return a constant of the same type, which unlike the value itself can be used anywhere."""
    return number(value).named("zeroinitializer")
