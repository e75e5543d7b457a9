"""The few operations that kernels need and plain Numba lacks."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from jounce.engine.kernels.records import Record
from jounce.engine.work import TERM, WORK

Run: TypeAlias = Any  # a WORK record
Vector: TypeAlias = Any  # floats to index: a field of the record, or a pointer
Values: TypeAlias = tuple[float, ...]  # floats in registers

RUN = Record("Run", WORK)
_TERM = Record("Term", TERM)
INTEGER = types.int64
FLOAT = types.float64
POINTER = types.CPointer(FLOAT)


def primitive(function: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(function))


def _data(builder: Any, value: Any) -> Any:
    """Casts an address or a pointer to a pointer to floats."""
    convert = builder.inttoptr if isinstance(value.type, ir.IntType) else builder.bitcast
    return convert(value, ir.DoubleType().as_pointer())


@primitive
def floats(_: Any, place: Any, offset: Any) -> Any:
    """Gives a pointer to the floats that start `offset` after an address or a pointer."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.gep(_data(builder, arguments[0]), [arguments[1]], inbounds=True)

    return POINTER(place, types.int64), emit


@primitive
def term_at(_: Any, address: Any, index: Any) -> Any:
    """Gives a record of the TERM array at an address."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        offset = builder.mul(arguments[1], arguments[1].type(TERM.itemsize))
        return builder.inttoptr(builder.add(arguments[0], offset), cgutils.voidptr_t)

    return _TERM(types.int64, types.int64), emit


@primitive
def call(_: Any, function: Any, *given: Any) -> Any:
    """Call the compiled function at an address, with floats, pointers and addresses."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        values = cgutils.unpack_tuple(builder, arguments[1])
        values = [v if isinstance(v.type, ir.DoubleType) else _data(builder, v) for v in values]
        kind = ir.FunctionType(ir.VoidType(), [value.type for value in values])
        builder.call(builder.inttoptr(arguments[0], kind.as_pointer()), values)
        return context.get_dummy_value()

    return types.void(function, types.StarArgTuple.from_types(given)), emit
