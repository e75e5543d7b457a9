"""Compiling kernels: Numba turns each function into LLVM code on its own, and they are optimized together.

Left to itself, Numba optimizes a function again inside each of its callers, and takes several times as long.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, TypeVar

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba import types
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

_F = TypeVar("_F", bound=Callable[..., Any])
# Fused multiply-add only: the other fast-math flags would hide overflow and reorder sums.
_OPTIONS = {"error_model": "numpy", "fastmath": {"contract"}, "_nrt": False, "_dbg_optnone": True}
_OPTIONS |= {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_ATTRIBUTES = re.compile(r"^(attributes #\d+ = \{.*?)noinline (.*?)optnone", re.MULTILINE)
# The widest vectors; and a frame pointer, without which they spill across two cache lines.
_FOR_VECTORS = '"prefer-vector-width"="512" "frame-pointer"="all"'

# By symbol: each function's LLVM code, and those that must be inlined.
_code: dict[str, str] = {}
_inlined: set[str] = set()


def jit(function: _F, *, always_inline: bool = False) -> _F:
    """Let kernels call the function. It is compiled for each set of argument types that they pass."""
    dispatcher = numba.njit(**_OPTIONS)(function)

    class Template(AbstractTemplate):  # type: ignore[misc]
        key = staticmethod(function)

        def generic(self, arguments: Any, keywords: Any) -> Any:
            arguments = tuple(map(types.unliteral, arguments))
            if arguments not in dispatcher.overloads:
                dispatcher.compile(arguments)
                symbol = dispatcher.overloads[arguments].fndesc.mangled_name
                _code[symbol] = dispatcher.inspect_llvm(arguments)
                _inlined.update([symbol] * always_inline)
            return dispatcher.overloads[arguments].signature

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return context.call_internal(builder, dispatcher.overloads[signature.args].fndesc, signature, values)

    infer_global(function, types.Function(Template))
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


def inline(function: _F) -> _F:
    return jit(function, always_inline=True)


def _entry(function: Callable[..., None], arguments: tuple[Any, ...], name: str) -> Any:
    """Gives a module that calls the function. Numba's own wrapper would need Numba, for errors that cannot arise."""
    dispatcher = numba.njit(**_OPTIONS)(function)
    dispatcher.compile(arguments)
    compiled, module = dispatcher.overloads[arguments], ir.Module()
    _code[compiled.fndesc.mangled_name] = dispatcher.inspect_llvm(arguments)
    inner = compiled.target_context.declare_function(module, compiled.fndesc)
    result, error, *given = inner.ftype.args
    entry = ir.Function(module, ir.FunctionType(ir.VoidType(), given), name)
    builder = ir.IRBuilder(entry.append_basic_block())
    unread = builder.alloca(result.pointee), builder.alloca(error.pointee)
    builder.call(inner, [*unread, *entry.args], attrs=["noinline"])
    builder.ret_void()
    return module


def optimized(
    function: Callable[..., None], arguments: tuple[Any, ...], name: str, machine: Any, *, vectorize: bool
) -> Any:
    """Gives an LLVM module that holds the function under `name`, with C's calling convention."""
    module, linked = llvm.parse_assembly(str(_entry(function, arguments, name))), set[str]()
    module.triple, module.data_layout = llvm.get_process_triple(), str(machine.target_data)
    while missing := {f.name for f in module.functions if f.is_declaration and f.name in _code} - linked:
        for symbol in sorted(missing):
            module.link_in(_parsed(_code[symbol]))
        linked |= missing
    for item in (*module.functions, *module.global_variables):
        if not item.is_declaration and item.name != name:
            item.linkage = "internal"
        if item.name in _inlined:
            item.add_function_attribute("alwaysinline")
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    # A loop over a few states only loses by these.
    tuning.loop_vectorization = tuning.loop_unrolling = vectorize
    tuning.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    return module


def _parsed(code: str) -> Any:
    """Parses a function's LLVM code, and lifts the ban on optimizing it."""
    return llvm.parse_assembly(_ATTRIBUTES.sub(rf"\1\2{_FOR_VECTORS}", code))
