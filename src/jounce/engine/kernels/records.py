"""NumPy records as Numba types whose array fields are bare pointers.

Numba's own records build an array at every use of such a field, which triples the time to compile.
"""

from __future__ import annotations

import operator
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import (
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    type_callable,
)


class Record(types.Type):  # type: ignore[misc]
    def __init__(self, name: str, dtype: np.dtype[Any]) -> None:
        super().__init__(f"jounce.{name}")
        self.fields: Any = dtype.fields

    def field_type(self, name: str) -> Any:
        dtype = self.fields[name][0]
        if dtype.ndim == 2:
            return Matrix(dtype.shape[1])
        item = numba.from_dtype(dtype.base)
        return types.CPointer(item) if dtype.ndim else item


class Matrix(types.Type):  # type: ignore[misc]
    """A matrix holds floats row by row, and is indexed as [row, column]."""

    def __init__(self, columns: int) -> None:
        super().__init__(f"jounce.Matrix{columns}")
        self.columns = columns


for _kind in (Record, Matrix):
    register_model(_kind)(models.OpaqueModel)


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = Record

    def generic_resolve(self, record: Record, name: str) -> Any:
        return record.field_type(name) if name in record.fields else None


def _field(context: Any, builder: Any, record: Record, value: Any, name: str) -> Any:
    """Gives an array field itself, or the pointer to a scalar one."""
    kind = context.get_value_type(record.field_type(name))
    place = builder.gep(value, [ir.IntType(64)(record.fields[name][1])], inbounds=True)
    return builder.bitcast(place, kind if record.fields[name][0].ndim else kind.as_pointer())


def _get_field(context: Any, builder: Any, record: Record, value: Any, name: str) -> Any:
    field = _field(context, builder, record, value, name)
    return field if record.fields[name][0].ndim else builder.load(field)


def _set_field(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    record, given = signature.args
    value = context.cast(builder, arguments[1], given, record.field_type(name))
    builder.store(value, _field(context, builder, record, arguments[0], name))


def _entry(builder: Any, signature: Any, arguments: Any) -> Any:
    row, column = (builder.extract_value(arguments[1], axis) for axis in (0, 1))
    index = builder.add(builder.mul(row, row.type(signature.args[0].columns)), column)
    return builder.gep(builder.bitcast(arguments[0], ir.DoubleType().as_pointer()), [index], inbounds=True)


def _get_entry(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_entry(builder, signature, arguments))


def _set_entry(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], _entry(builder, signature, arguments))
    return context.get_dummy_value()


infer_getattr(_Fields)
lower_getattr_generic(Record)(_get_field)
lower_setattr_generic(Record)(_set_field)
type_callable(operator.getitem)(
    lambda _: lambda matrix, at: types.float64 if isinstance(matrix, Matrix) else None
)
type_callable(operator.setitem)(
    lambda _: lambda matrix, at, new: types.void if isinstance(matrix, Matrix) else None
)
lower_builtin(operator.getitem, Matrix, types.BaseTuple)(_get_entry)
lower_builtin(operator.setitem, Matrix, types.BaseTuple, types.float64)(_set_entry)
