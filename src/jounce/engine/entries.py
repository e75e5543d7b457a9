"""The compiled entry points. Each is built when it is first used, and only then is Numba imported."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable
from typing import Any

from jounce.engine import native
from jounce.engine.program import Program
from jounce.engine.statistics import StatisticsPlan
from jounce.engine.work import PARTS


def _address(
    module: str, label: str, key: str, types: str, build: Callable[[Any], Any], *, vectorize: bool = False
) -> int:
    """Gives the address of what `build` makes from a module of kernels. `types` name its arguments' types."""

    def typed() -> Any:
        own, primitives = (
            importlib.import_module(f"jounce.engine.kernels.{m}") for m in (module, "primitives")
        )
        return build(own), tuple(getattr(primitives, name) for name in types.split())

    return native.address(label, key, typed, vectorize=vectorize)


def _kernel(
    module: str, name: str, key: str, types: str, *given: object, vectorize: bool = True
) -> native.Kernel:
    """Loads the kernel that a module's function makes of the arguments `given`, or without any that function."""

    def build(own: Any) -> Any:
        return getattr(own, name)(*given) if given else getattr(own, name)

    return native.kernel(_address(module, name, key, types, build, vectorize=vectorize), len(types.split()))


@functools.lru_cache(maxsize=64)
def trace_kernel(program: Program, method: str) -> native.Kernel:
    return _kernel("fixed_step", "trace_kernel", f"{program.key}{method}", "RUN", program, method)


def batch_kernel(program: Program, method: str, kept: int, plan: StatisticsPlan) -> native.Kernel:
    key = f"{program.key}{method, kept, plan}"
    return _kernel("lanes", "batch_kernel", key, "RUN", program, method, kept, plan)


@functools.lru_cache(maxsize=64)
def statistics_kernel(plan: StatisticsPlan) -> native.Kernel:
    return _kernel("statistics", "statistics_kernel", repr(plan), "INTEGER " * 4, plan, vectorize=False)


@functools.cache
def shared(name: str) -> native.Kernel:
    """Loads a function of `kernels/channel_statistics.py`, which serves every model."""
    return _kernel("channel_statistics", name, "", "INTEGER " * 6)


@functools.lru_cache(maxsize=64)
def channels(program: Program) -> native.Kernel:
    return _kernel("fixed_step", "channels", program.key, "INTEGER " * 3, program)


def driver() -> native.Kernel:
    return _kernel("driver", "drive", "", "RUN", vectorize=False)


def part(name: str) -> int:
    """Gives the address by which the driver calls one of its own optional parts."""
    module, types = PARTS[name]
    return _address(module, name, "", types, lambda own: getattr(own, name))


def model_function(program: Program, name: str) -> int:
    """Gives the address by which the driver calls a generated function."""
    types = "POINTER " * 4
    return _address(
        "equations", name, program.key, types, lambda own: own.Equations(program).on_pointers(name)
    )
