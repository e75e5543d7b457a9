"""The compiled entry points. Each is built when it is first used."""

from __future__ import annotations

import functools
import importlib
from typing import Any

from jounce.engine import native
from jounce.engine.program import Program
from jounce.engine.tallies import Plan
from jounce.engine.work import PARTS


def _kernels(module: str) -> Any:
    return importlib.import_module(f"jounce.engine.kernels.{module}")


def _specialized(module: str, name: str, program: Program, *arguments: object) -> native.Kernel:
    def build() -> Any:
        return getattr(_kernels(module), name)(program, *arguments), (_kernels("primitives").RUN,)

    return native.kernel(native.address(name, f"{program.key}{arguments}", build, vectorize=True))


@functools.lru_cache(maxsize=64)
def tracing(program: Program, method: str) -> native.Kernel:
    return _specialized("march", "tracing", program, method)


def tallying(program: Program, method: str, kept: int, plan: Plan) -> native.Kernel:
    return _specialized("lanes", "tallying", program, method, kept, plan)


@functools.lru_cache(maxsize=64)
def metering(plan: Plan) -> native.Kernel:
    def build() -> Any:
        return _kernels("tallies").metering(plan), (_kernels("primitives").INTEGER,) * 4

    return native.kernel(native.address("metering", repr(plan), build), 4)


@functools.cache
def shared(name: str) -> native.Kernel:
    """A function of `kernels/survey.py`, which serves every model."""

    def build() -> Any:
        return getattr(_kernels("survey"), name), (_kernels("primitives").INTEGER,) * 6

    return native.kernel(native.address(name, "", build, vectorize=True), 6)


@functools.lru_cache(maxsize=64)
def channels(program: Program) -> native.Kernel:
    def build() -> Any:
        return _kernels("march").channels(program), (_kernels("primitives").INTEGER,) * 3

    return native.kernel(native.address("channels", program.key, build, vectorize=True), 3)


def driver() -> native.Kernel:
    def build() -> Any:
        return _kernels("driver").drive, (_kernels("primitives").RUN,)

    return native.kernel(native.address("driver", "", build))


def part(name: str) -> int:
    """The address by which the driver calls one of its own optional parts."""

    def build() -> Any:
        module, arguments = PARTS[name]
        return getattr(_kernels(module), name), tuple(
            getattr(_kernels("primitives"), a) for a in ("RUN", *arguments)
        )

    return native.address(name, "", build)


def model_function(program: Program, name: str) -> int:
    """The address by which the driver calls a generated function."""

    def build() -> Any:
        function = _kernels("equations").Equations(program).on_pointers(name)
        return function, (_kernels("primitives").POINTER,) * 4

    return native.address(name, program.key, build)
