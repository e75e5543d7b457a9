"""This module compiles LLVM code to machine code, and loads it.

Kernels allocate nothing and call only the C math library, so their object code stands on its own.
"""

from __future__ import annotations

import ctypes
import functools
import os
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

import llvmlite
import llvmlite.binding as llvm

from jounce.engine import cache

Kernel = Callable[..., None]

MATH_LIBRARY = [
    "sin",
    "cos",
    "tan",
    "asin",
    "acos",
    "atan",
    "atan2",
    "sinh",
    "cosh",
    "tanh",
    "exp",
    "log",
    "pow",
]
# Kernels call these by names of their own. So LLVM puts no others in their place, and nor can another user of it.
SYMBOL_PREFIX = "jounce_"
# On Windows, a function with a large frame first calls this.
STACK_PROBE = "__chkstk"
# These are all the sources that shape machine code, besides a model's generated functions.
SOURCES = "engine/**/*.py", "mechanics/layout.py"
# A processor with these features runs code for x86-64-v3.
_LEVEL_3 = ["avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave"]

_lock = threading.RLock()


class Target(NamedTuple):
    """A target is a system and a processor, by LLVM's names for them."""

    triple: str
    cpu: str
    features: str = ""


# The solvers that all models share come compiled for these. On Windows, LLVM loads only the ELF format.
TARGETS = {
    "linux-x86_64": Target("x86_64-unknown-linux-gnu", "x86-64-v3"),
    "linux-arm64": Target("aarch64-unknown-linux-gnu", "generic"),
    "macos-x86_64": Target("x86_64-apple-darwin", "x86-64-v3"),
    "macos-arm64": Target("arm64-apple-darwin", "apple-m1"),
    "windows-x86_64": Target("x86_64-pc-windows-msvc-elf", "x86-64-v3"),
}


class Library:
    """A library is loaded machine code."""

    def __init__(self, code: bytes) -> None:
        _bind_symbols()
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine(host()))
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self._engine.finalize_object()

    @functools.cache  # noqa: B019 (a library is never unloaded)
    def address(self, name: str) -> int:
        return int(self._engine.get_function_address(name))

    @functools.cache  # noqa: B019
    def kernel(self, name: str, arguments: int = 1) -> Kernel:
        """Wrap a function that takes addresses and counts. Other threads run while it does."""
        return ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * arguments)(self.address(name))


_loaded: dict[tuple[str, str], Library] = {}


def library(label: str, key: str, assembly: Callable[[], str], *, is_shared: bool = False) -> Library:
    """Load machine code from the cache, or else compile the LLVM code that `assembly` returns.

    `key` tells it apart from all others with that label. Code that all models share comes with the package.
    """
    with _lock:
        if (label, key) not in _loaded:
            shaped_by = key, cache.source_digest(*SOURCES), llvmlite.__version__, *host()
            code = is_shared and cache.prebuilt(f"{label}-{_prebuilt_target()}.o", SOURCES)
            name = f"{label}-{cache.digest(*shaped_by)}.o"
            _loaded[label, key] = Library(
                code or cache.fetch(name, lambda: compiled(assembly(), host(), thorough=is_shared))
            )
        return _loaded[label, key]


def compiled(assembly: str, target: Target, *, thorough: bool) -> bytes:
    """Optimize LLVM code, and return it as an object file.

    A model's own code is long, straight and in SIMD form already. It needs only a few passes, which take a fifth
    of the time.
    """
    machine, module = _machine(target), llvm.parse_assembly(assembly)
    module.triple, module.data_layout = target.triple, str(machine.target_data)
    module.verify()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # A loop over a few states only loses by these.
    tuning.loop_vectorization = tuning.loop_unrolling = tuning.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, tuning)
    passes = builder.getModulePassManager() if thorough else llvm.create_new_module_pass_manager()
    for name in () if thorough else ("simplify_cfg", "sroa", "new_gvn", "simplify_cfg"):
        getattr(passes, f"add_{name}_pass")()
    passes.run(module, builder)
    return bytes(machine.emit_object(module))


def has_feature(name: str) -> bool:
    """Tell whether this processor has a set of instructions, by LLVM's name for it."""
    return f"+{name}" in host().features.split(",")


@functools.cache
def host() -> Target:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.initialize_native_asmparser()
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return Target(llvm.get_process_triple() + "-elf" * (os.name == "nt"), llvm.get_host_cpu_name(), features)


@functools.cache
def _prebuilt_target() -> str | None:
    """Name the one of `TARGETS` whose code runs here."""
    processor, _, system = host().triple.replace("aarch64", "arm64").partition("-")
    if processor == "x86_64" and not all(map(has_feature, _LEVEL_3)):
        return None
    names = {"linux": "linux", "apple": "macos", "windows": "windows"}
    return next((f"{name}-{processor}" for word, name in names.items() if word in system), None)


def _machine(target: Target) -> Any:
    host()
    relocation = "static" if target.triple.startswith("x86") else "default"
    # The large code model lets code and constants be loaded at any distance from each other.
    return llvm.Target.from_triple(target.triple).create_target_machine(
        target.cpu,
        target.features,
        opt=2,
        reloc=relocation,
        codemodel="large",
        jit=True,
    )


@functools.cache
def _bind_symbols() -> None:
    """Tell LLVM where the C library's functions are. Left to search on Windows, it may find those of an older one."""
    math_library = ctypes.CDLL("ucrtbase" if os.name == "nt" else None)
    functions = {SYMBOL_PREFIX + name: math_library[name] for name in MATH_LIBRARY}
    if os.name == "nt":
        functions[STACK_PROBE] = ctypes.CDLL("ntdll")[STACK_PROBE]
    for name, function in functions.items():
        llvm.add_symbol(name, ctypes.cast(function, ctypes.c_void_p).value)
