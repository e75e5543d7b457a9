"""These are the compiled functions that Python calls. Each is built when it is first needed."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable
from typing import Any

from jounce.engine import native
from jounce.engine.program import Program
from jounce.engine.statistics import StatisticsPlan

SOLVERS = "solvers"


def builder(name: str, *arguments: object) -> Callable[[], str]:
    """Return a function of `kernels/libraries.py` with its arguments. Only a call of it imports the kernels."""

    def build() -> Any:
        return getattr(importlib.import_module("jounce.engine.kernels.libraries"), name)(*arguments)

    return build


@functools.cache
def solvers() -> native.Library:
    """Load the shared kernels: `drive`, `take_step`, `take_fixed_steps`, `channel_statistics` and `histogram`."""
    return native.library(SOLVERS, "", builder(SOLVERS), is_shared=True)


def _own(name: str, *arguments: object) -> native.Library:
    return native.library(name, repr(arguments), builder(name, *arguments))


@functools.lru_cache(maxsize=64)
def model_functions(program: Program) -> native.Library:
    """Load the generated functions that the general solver calls."""
    return _own("model_functions", program)


@functools.lru_cache(maxsize=64)
def trace(program: Program, method: str) -> native.Library:
    """Load a single run's half of the fast path: `perform`, and with a step matrix also `prove_stable`."""
    return _own("trace", program, method)


def batch(
    program: Program, method: str, kept: int, plan: StatisticsPlan, width: int, skips: bool
) -> native.Library:
    """Load the same for designs side by side, of which only the first `kept` states are integrated."""
    return _own("batch", program, method, kept, plan, width, skips)


@functools.lru_cache(maxsize=64)
def samples(program: Program, method: str, kept: int, rows: tuple[int, ...], width: int) -> native.Library:
    """Load the same for designs whose samples of these rows of a trace are kept."""
    return _own("samples", program, method, kept, rows, width)


@functools.lru_cache(maxsize=64)
def statistics_kernel(plan: StatisticsPlan) -> native.Kernel:
    return _own("statistics", plan).kernel("statistics", 4)


@functools.lru_cache(maxsize=64)
def channels_kernel(program: Program) -> native.Kernel:
    return _own("channels", program).kernel("channels", 3)
