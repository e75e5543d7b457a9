"""These stand for a kernel's numbers and memory while it is built. Python's operators on them write LLVM code.

A number may be several floats side by side, in SIMD lanes. One with a single lane is repeated to suit the others.
"""

from __future__ import annotations

import functools
import operator
import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from jounce.engine.compiler.assembly import current
from jounce.engine.native import SYMBOL_PREFIX

# In mixed arithmetic, each of these kinds is converted to those after it.
_KINDS = BOOLEAN, INTEGER, FLOAT = "i1", "i64", "double"
_CONVERSIONS = {(BOOLEAN, INTEGER): "zext", (BOOLEAN, FLOAT): "uitofp", (INTEGER, FLOAT): "sitofp"}
_CONVERSIONS["i32", INTEGER] = "sext"

Operand: TypeAlias = "Number | float"
_Operator: TypeAlias = "Callable[[Number, Operand], Number]"


def _operator(on_integers: str, on_floats: str, least: str = INTEGER, result: str = "") -> _Operator:
    def apply(left: Operand, right: Operand) -> Number:
        a, b = alike(left, right, least=least)
        instruction = on_floats if a.kind == FLOAT else on_integers
        return Number(current().compute(f"{instruction} {a}, {b.code}"), result or a.kind, a.width)

    return apply


_add, _subtract = _operator("add nsw", "fadd contract"), _operator("sub nsw", "fsub contract")


def _sum(a: Any, b: Any) -> Number:
    if isinstance(b, _Negative):
        return _subtract(a, b.opposite)
    return _subtract(b, a.opposite) if isinstance(a, _Negative) else _add(a, b)


def _difference(a: Any, b: Any) -> Number:
    return _sum(a, b.opposite) if isinstance(b, _Negative) else _subtract(a, b)


def _both_ways(apply: Any) -> tuple[_Operator, _Operator]:
    return apply, lambda self, other: apply(other, self)


def _comparison(on_integers: str, on_floats: str) -> Any:
    return _operator(f"icmp {on_integers}", f"fcmp {on_floats}", result=BOOLEAN)


class Number:
    """A number is a float, an integer or a truth value in each of its lanes."""

    __slots__ = ("code", "kind", "width")

    def __init__(self, code: str, kind: str = FLOAT, width: int = 1) -> None:
        self.code, self.kind, self.width = code, kind, width

    @property
    def type(self) -> str:
        return _type(self.kind, self.width)

    def __str__(self) -> str:
        return f"{self.type} {self.code}"

    def __bool__(self) -> bool:
        raise TypeError("Only a function marked `jit` or `inline` can branch on a kernel's numbers.")

    def named(self, code: str) -> Number:
        return Number(code, self.kind, self.width)

    # Only multiply-adds may be fused: the other fast-math flags would hide overflow and reorder sums.
    __add__, __radd__ = _both_ways(_sum)
    __sub__, __rsub__ = _both_ways(_difference)
    __mul__, __rmul__ = _both_ways(_operator("mul nsw", "fmul contract"))
    __truediv__, __rtruediv__ = _both_ways(_operator("", "fdiv", FLOAT))
    # These two agree with Python's only for integers that are not negative.
    __floordiv__, __rfloordiv__ = _both_ways(_operator("sdiv", ""))
    __mod__, __rmod__ = _both_ways(_operator("srem", ""))
    __and__, __rand__ = _both_ways(_operator("and", "", BOOLEAN))
    __or__, __ror__ = _both_ways(_operator("or", "", BOOLEAN))
    __lt__, __le__ = _comparison("slt", "olt"), _comparison("sle", "ole")
    __gt__, __ge__ = _comparison("sgt", "ogt"), _comparison("sge", "oge")
    __eq__, __ne__ = _comparison("eq", "oeq"), _comparison("ne", "une")

    def __neg__(self) -> Number:
        return _Negative(self) if self.kind == FLOAT else 0 - self

    def __abs__(self) -> Number:
        return self.intrinsic("fabs")

    def __pow__(self, power: Operand) -> Number:
        if not isinstance(power, int):
            return library("pow", self, power)
        if power == 1:
            return self
        square = (self * self) ** (power // 2)
        return square * self if power % 2 else square

    def __rpow__(self, base: float) -> Number:
        return library("pow", base, self)

    def choose(self, chosen: Operand, otherwise: Operand) -> Number:
        """Return `chosen` in the lanes where this number is true, and `otherwise` in the rest."""
        a, b = alike(chosen, otherwise, width=self.width)
        return a.named(current().compute(f"select {self}, {a}, {b}"))

    def to(self, kind: str, width: int = 1) -> Number:
        """Convert to a kind that loses nothing, and to at least so many lanes."""
        code, compute = self.code, current().compute
        if kind != self.kind:
            if (self.kind, kind) not in _CONVERSIONS:
                raise TypeError(f"A kernel would lose information by storing a {self.kind} as a {kind}.")
            code = compute(f"{_CONVERSIONS[self.kind, kind]} {self} to {_type(kind, self.width)}")
        if width <= self.width:
            return Number(code, kind, self.width)
        if not code.startswith("%"):
            return Number(f"splat ({kind} {code})", kind, width)
        first = Number(compute(f"insertelement <2 x {kind}> poison, {kind} {code}, i32 0"), kind, 2)
        return first.shuffled(first, [0] * width)

    def truncated(self, kind: str = INTEGER) -> Number:
        return Number(current().compute(f"fptosi {self} to {_type(kind, self.width)}"), kind, self.width)

    def intrinsic(self, name: str) -> Number:
        """Apply a function that processors have an instruction for."""
        value = self.to(FLOAT)
        return _call(f"llvm.{name}.{f'v{self.width}' * (self.width > 1)}f64", value)

    def lane(self, index: int) -> Number:
        if self.width == 1:
            return self
        return Number(current().compute(f"extractelement {self}, i32 {index}"), self.kind)

    def shuffled(self, other: Number, lanes: Iterable[int]) -> Number:
        """Pick lanes of this number and the other, which are counted as one row."""
        picked = [f"i32 {lane}" for lane in lanes]
        mask = f"<{len(picked)} x i32> <{', '.join(picked)}>"
        return Number(current().compute(f"shufflevector {self}, {other}, {mask}"), self.kind, len(picked))


class _Negative(Number):
    """A negated float remembers what it came from, so that a sum can subtract that and spare an instruction."""

    def __init__(self, opposite: Number) -> None:
        super().__init__(current().compute(f"fneg {opposite}"), FLOAT, opposite.width)
        self.opposite = opposite


def _type(kind: str, width: int) -> str:
    return f"<{width} x {kind}>" if width > 1 else kind


def number(value: Operand) -> Number:
    """Return a Python number as a kernel's constant, and a kernel's number as it is."""
    if isinstance(value, Number):
        return value
    if isinstance(value, int):
        return Number(str(int(value)), BOOLEAN if isinstance(value, bool) else INTEGER)
    return Number("0x" + struct.pack(">d", value).hex())


def alike(*values: Operand, least: str = BOOLEAN, width: int = 1) -> list[Number]:
    """Convert numbers to one kind and width."""
    numbers = list(map(number, values))
    kind = max(least, *(each.kind for each in numbers), key=_KINDS.index)
    width = max(width, *(each.width for each in numbers))
    return [each if each.kind == kind and each.width == width else each.to(kind, width) for each in numbers]


def library(name: str, *arguments: Operand) -> Number:
    """Apply a function of the C math library to each lane."""
    given = alike(*arguments, least=FLOAT)
    result = given[0]
    for index in range(result.width):
        one = _call(SYMBOL_PREFIX + name, *(argument.lane(index) for argument in given))
        if result.width == 1:
            return one
        result = result.named(current().compute(f"insertelement {result}, {one}, i32 {index}"))
    return result


def _call(name: str, *arguments: Number) -> Number:
    function, kind = current(), arguments[0].type
    # Nobody reads errno, and so LLVM may share or drop calls.
    declaration = (
        f"declare {kind} @{name}({', '.join([kind] * len(arguments))}) memory(none) nounwind willreturn"
    )
    function.module.definitions[name] = declaration
    return arguments[0].named(function.compute(f"call {kind} @{name}({', '.join(map(str, arguments))})"))


@dataclass(frozen=True)
class Pointer:
    """A pointer is the address of a kernel's memory or record."""

    code: str
    type = "ptr"

    def __str__(self) -> str:
        return f"ptr {self.code}"

    def named(self, code: str) -> Any:
        return replace(self, code=code)


def _moved(pointer: str, count: Operand, unit: str = FLOAT) -> str:
    if isinstance(count, int) and not count:
        return pointer
    return current().compute(f"getelementptr inbounds {unit}, ptr {pointer}, {number(count)}")


@dataclass(frozen=True)
class Memory(Pointer):
    """Memory is rows of numbers that lie `stride` apart.

    An index reads or writes the first `width` of a row, and a pair [row, column] those from that column on.
    """

    stride: int = 1
    width: int = 1
    kind: str = FLOAT

    @classmethod
    def constant(cls, table: np.ndarray) -> Memory:
        """Put a table of floats into the kernel."""
        module = current().module
        if id(table) not in module.calls:
            name, values = f"@table{next(module.numbers)}", map(str, map(number, table.ravel().tolist()))
            module.definitions[name] = (
                f"{name} = private constant [{table.size} x double] [{', '.join(values)}]"
            )
            module.calls[id(table)] = name, table
        return cls(module.calls[id(table)][0], table[0].size)

    def every(self, stride: int) -> Memory:
        return replace(self, stride=stride)

    def after(self, rows: Operand) -> Memory:
        return replace(self, code=self._place(rows))

    def anew(self) -> Memory:
        """Disguise the pointer, so that LLVM reads the memory again rather than keep copies on the stack."""
        return replace(self, code=current().compute(f'call ptr asm sideeffect "", "=r,0"({self})'))

    def shared(self) -> Memory:
        """View the memory as plain floats, which all lanes share."""
        return Memory(self.code)

    def __getitem__(self, row: Any) -> Number:
        load = f"load {_type(self.kind, self.width)}, ptr {self._place(row)}, align 8"
        return Number(current().compute(load), self.kind, self.width)

    def __setitem__(self, row: Any, value: Operand) -> None:
        current().write(f"store {number(value).to(self.kind, self.width)}, ptr {self._place(row)}, align 8")

    def read(self, count: int, first: int = 0) -> list[Number]:
        return [self[first + row] for row in range(count)]

    def write(self, values: Iterable[Operand], first: int = 0) -> None:
        for row, value in enumerate(values, first):
            self[row] = value

    def _place(self, row: Any) -> str:
        if isinstance(row, tuple):
            return _moved(self.code, row[0] * self.stride + row[1])
        return _moved(self.code, row * self.stride if self.stride != 1 else row)


@dataclass(frozen=True)
class Record(Pointer):
    """A record is one of NumPy's, whose fields are floats, integers, or arrays of them."""

    layout: np.dtype[Any]

    def field(self, name: str) -> Memory:
        kind, offset = self.layout.fields[name][:2]  # type: ignore[index]
        stride = kind.shape[1] if kind.ndim == 2 else 1
        return Memory(
            _moved(self.code, offset, "i8"), stride, kind=FLOAT if kind.base.kind == "f" else INTEGER
        )

    def __getattr__(self, name: str) -> Number | Memory:
        return self.field(name) if self.layout[name].ndim else self.field(name)[0]


def _pointer(place: Any) -> str:
    return place.code if isinstance(place, Pointer) else current().compute(f"inttoptr {place} to ptr")


def floats(place: Any, offset: Any = 0) -> Any:
    """Return the floats that start `offset` after an address or a pointer."""
    return Memory(_moved(_pointer(place), offset))


def record_at(address: Any, index: Any, layout: np.dtype[Any]) -> Any:
    """Return one of the records in an array."""
    return Record(_moved(_pointer(address), index * layout.itemsize, "i8"), layout)


def call(function: Any, *arguments: Any) -> None:
    """Call the compiled function at an address, with pointers and addresses."""
    current().write(f"call void {_pointer(function)}({', '.join(f'ptr {_pointer(a)}' for a in arguments)})")


def total(terms: Iterable[Number]) -> Number:
    return functools.reduce(operator.add, terms)


def dot(first: Iterable[Number], second: Iterable[Number]) -> Number:
    return total(a * b for a, b in zip(first, second, strict=True))


def side_by_side(function: Callable[..., Any], width: int) -> Callable[..., Any]:
    """Wrap a function so that it sees the memory that it is given as rows of `width` lanes."""

    def widened(given: Any) -> Any:
        if isinstance(given, Memory):
            return Memory(given.code, width, width)
        return number(given) if isinstance(given, float) else given

    return lambda *arguments: function(*map(widened, arguments))
