"""Formulas written with Python's operators, which emit LLVM code directly.

They may loop over anything that is known when the kernel is built, and Numba never has to type them. A
formula has a width: each of its numbers is that many floats side by side, in SIMD registers.
"""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from jounce.engine.kernels.primitives import primitive

FLOAT = ir.DoubleType()
INDEX = ir.IntType(64)
LANE = ir.IntType(32)


def _operator(instruction: str, *, reflected: bool = False) -> Callable[[Number, Number | float], Number]:
    def apply(self: Number, other: Number | float) -> Number:
        operands = (self.code, self.like(other).code)[:: -1 if reflected else 1]
        return Number(self.builder, getattr(self.builder, instruction)(*operands))

    return apply


def _comparison(relation: str) -> Callable[[Number, Number | float], Number]:
    def compare(self: Number, other: Number | float) -> Number:
        return Number(self.builder, self.builder.fcmp_ordered(relation, self.code, self.like(other).code))

    return compare


class Number:
    """A number is a float, or the outcome of a comparison, in each lane of a kernel that is being built."""

    def __init__(self, builder: Any, code: Any) -> None:
        self.builder, self.code = builder, code
        self.width: int = code.type.count if isinstance(code.type, ir.VectorType) else 1

    def kind(self, item: Any = FLOAT) -> Any:
        return ir.VectorType(item, self.width) if self.width > 1 else item

    def like(self, other: Number | float) -> Number:
        """Gives `other` with as many lanes as this number has."""
        code = other.code if isinstance(other, Number) else FLOAT(float(other))
        if self.width > 1 and code.type == FLOAT:
            first = self.builder.insert_element(ir.VectorType(FLOAT, 1)(None), code, LANE(0))
            code = self.builder.shuffle_vector(first, first, self.kind(LANE)(None))
        return Number(self.builder, code)

    __add__, __radd__ = _operator("fadd"), _operator("fadd", reflected=True)
    __sub__, __rsub__ = _operator("fsub"), _operator("fsub", reflected=True)
    __mul__, __rmul__ = _operator("fmul"), _operator("fmul", reflected=True)
    __truediv__, __rtruediv__ = _operator("fdiv"), _operator("fdiv", reflected=True)
    __lt__, __gt__ = _comparison("<"), _comparison(">")
    __le__, __ge__ = _comparison("<="), _comparison(">=")
    __and__, __or__ = _operator("and_"), _operator("or_")

    def __neg__(self) -> Number:
        return Number(self.builder, self.builder.fneg(self.code))

    def __abs__(self) -> Number:
        return self.intrinsic("fabs")

    def __pow__(self, power: Number | float) -> Number:
        if not isinstance(power, int):
            return self.library("pow", power)
        if power == 1:
            return self
        square = (self * self) ** (power // 2)
        return square * self if power % 2 else square

    def __rpow__(self, base: float) -> Number:
        return self.like(base) ** self

    def choose(self, chosen: Number | float, otherwise: Number | float) -> Number:
        codes = (self.like(value).code for value in (chosen, otherwise))
        return Number(self.builder, self.builder.select(self.code, *codes))

    def intrinsic(self, name: str) -> Number:
        """Applies a function that processors have an instruction for."""
        full_name = f"llvm.{name}.{f'v{self.width}' * (self.width > 1)}f64"
        return Number(self.builder, self._call(full_name, self.code))

    def library(self, name: str, *others: Number | float) -> Number:
        """Applies a function of the C math library."""
        return self.by_lane(functools.partial(self._call, name), *map(self.like, others))

    def lane(self, index: int) -> Any:
        return self.builder.extract_element(self.code, LANE(index)) if self.width > 1 else self.code

    def by_lane(self, emit: Callable[..., Any], *others: Number) -> Number:
        """Gives the floats that `emit` makes of the code of each lane."""
        code = self.kind()(None)
        for index in range(self.width):
            one = emit(*(number.lane(index) for number in (self, *others)))
            code = self.builder.insert_element(code, one, LANE(index)) if self.width > 1 else one
        return Number(self.builder, code)

    def _call(self, name: str, *arguments: Any) -> Any:
        kind = ir.FunctionType(arguments[0].type, [argument.type for argument in arguments])
        function = cgutils.get_or_insert_function(self.builder.module, kind, name)
        # Nobody reads errno, and so LLVM may share or drop calls.
        function.attributes.add("readnone")
        return self.builder.call(function, arguments)


@dataclass(frozen=True)
class Memory:
    """Memory is rows of floats that lie `stride` apart. Indexing reads or writes the first lanes of a row."""

    pointer: Any
    zero: Number
    stride: int
    is_shared: bool = False

    def every(self, stride: int) -> Memory:
        return replace(self, stride=stride)

    def after(self, rows: int) -> Memory:
        return replace(self, pointer=self._place(rows, FLOAT))

    def anew(self) -> Memory:
        """Disguises the pointer, so that LLVM reads the memory again rather than keep copies on the stack."""
        kind = ir.FunctionType(self.pointer.type, [self.pointer.type])
        return replace(self, pointer=self.zero.builder.asm(kind, "", "=r,0", [self.pointer], True))

    def shared(self) -> Memory:
        """Views the memory as plain floats, each of which is read into every lane."""
        return replace(self, stride=1, is_shared=True)

    def __getitem__(self, row: int) -> Number:
        place = self._place(row, FLOAT if self.is_shared else self.zero.kind())
        return self.zero.like(Number(self.zero.builder, self.zero.builder.load(place, align=8)))

    def __setitem__(self, row: int, value: Number | float) -> None:
        self.zero.builder.store(self.zero.like(value).code, self._place(row, self.zero.kind()), align=8)

    def read(self, count: int, first: int = 0) -> list[Number]:
        return [self[first + row] for row in range(count)]

    def write(self, values: Iterable[Number | float], first: int = 0) -> None:
        for row, value in enumerate(values, first):
            self[row] = value

    def _place(self, row: int, kind: Any) -> Any:
        place = self.zero.builder.gep(self.pointer, [INDEX(row * self.stride)], inbounds=True)
        return self.zero.builder.bitcast(place, kind.as_pointer())


def total(terms: Iterable[Number]) -> Number:
    return functools.reduce(operator.add, terms)


def dot(first: Iterable[Number], second: Iterable[Number]) -> Number:
    return total(a * b for a, b in zip(first, second, strict=True))


def formula(function: Callable[..., Any], size: int = 0, *, width: int = 1) -> Callable[..., Any]:
    """Lets kernels call `function`, which sees their floats, tuples and pointers as Numbers, lists and Memory.

    It returns a tuple of `size` floats, if the width is one.
    """
    result = types.UniTuple(types.float64, size) if size else types.void

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zero = Number(builder, (ir.VectorType(FLOAT, width) if width > 1 else FLOAT)(None))

        def seen(code: Any) -> Any:
            if code.type == FLOAT:
                return zero.like(Number(builder, code))
            if code.type.is_pointer:
                return Memory(code, zero, width)
            return [seen(item) for item in cgutils.unpack_tuple(builder, code)]

        numbers = function(*seen(arguments[0]))
        if not size:
            return context.get_dummy_value()
        return context.make_tuple(builder, result, [zero.like(number).code for number in numbers])

    return primitive(lambda _, *given: (result(types.StarArgTuple.from_types(given)), emit))
