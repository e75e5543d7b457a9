"""Machine code: compiled by Numba once, then loaded by LLVM alone.

Importing Numba and loading from its own cache takes longer than a whole plain SciPy script does. The
kernels allocate nothing and call only the C math library, so their object code stands on its own.
"""

from __future__ import annotations

import ctypes
import functools
import gc
import logging
import threading
from collections.abc import Callable
from typing import Any

import llvmlite
import llvmlite.binding as llvm

from jounce.engine import cache

Kernel = Callable[..., None]
Build = Callable[[], tuple[Callable[..., None], tuple[Any, ...]]]

ENTRY = "jounce_entry"

_log = logging.getLogger("jounce")
_lock = threading.RLock()
_loaded: dict[str, tuple[int, Any]] = {}


def address(label: str, key: str, build: Build, *, vectorize: bool = False) -> int:
    """Gives the address of a compiled function.

    `build` returns the function with its argument types, and `key` tells it apart from all others.
    """
    name = f"{label}-{key}"
    if name not in _loaded:
        with _lock:
            if name not in _loaded:
                file = f"{label}-{cache.digest(key, _platform())}.o"
                _loaded[name] = _load(cache.fetch(file, lambda: _compile(label, build, vectorize)))
    return _loaded[name][0]


@functools.cache
def kernel(address: int, arguments: int = 1) -> Kernel:
    """Wraps compiled code that takes addresses and counts. Other threads run while it does."""
    return ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * arguments)(address)


def has_feature(name: str) -> bool:
    """Tells whether this processor has a set of instructions, by LLVM's name for it."""
    return f"+{name}" in _host()[1].split(",")


@functools.cache
def _host() -> tuple[str, str]:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return llvm.get_host_cpu_name(), features


@functools.cache
def _platform() -> str:
    """Gives a digest of all that shapes machine code, besides the model's generated source."""
    sources = cache.source_digest("engine/**/*.py", "mechanics/layout.py")
    numba = cache.library_digest("numba", "_version.py")
    return cache.digest(sources, numba, llvmlite.__version__, llvm.get_process_triple(), *_host())


def _machine() -> Any:
    cpu, features = _host()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=3, reloc=relocation, jit=True)


def _compile(label: str, build: Build, vectorize: bool) -> bytes:
    _log.info("compiling %s", label)
    from jounce.engine.kernels.compiler import optimized

    machine = _machine()
    collecting = gc.isenabled()
    gc.disable()  # Numba makes so many objects that looking among them for garbage takes a quarter of its time
    try:
        module = optimized(*build(), ENTRY, machine, vectorize=vectorize)
    finally:
        if collecting:
            gc.enable()
    declared = [item for item in (*module.functions, *module.global_variables) if item.is_declaration]
    needs = [item.name for item in declared if not item.name.startswith("llvm.")]
    header = " ".join(needs)
    code: bytes = machine.emit_object(module)
    return header.encode() + b"\n" + code


def _load(content: bytes) -> tuple[int, Any]:
    needs, _, code = content.partition(b"\n")
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
    if not all(llvm.address_of_symbol(name) for name in ["sin", *needs.decode().split()]):
        # Where the process does not export the math library, Numba registers one as it first compiles.
        import numba

        numba.cfunc("void()")(lambda: None)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine.get_function_address(ENTRY), engine
