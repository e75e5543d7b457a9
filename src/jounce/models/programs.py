"""This module derives a model's generated code once, and then takes it from the cache."""

from __future__ import annotations

import threading
from dataclasses import replace
from typing import TYPE_CHECKING

from jounce.engine import cache
from jounce.engine.program import Program
from jounce.models.description import Description, Options
from jounce.models.verification import Mistake

if TYPE_CHECKING:
    from jounce.mechanics.system import System

# These are all the sources that shape a model's generated code.
SOURCES = "models/**/*.py", "mechanics/*.py", "engine/codegen.py"

loaded: dict[str, Program] = {}
_lock = threading.Lock()


def program_of(
    model: Description,
    options: Options,
    *,
    events: bool = True,
    mistake: Mistake | None = None,
    bare: bool = False,
) -> Program:
    """Return a model's code, with any `mistake` planted. A `bare` mechanism has no elements."""

    def build() -> System:
        from jounce.mechanics.closed_loop import closed
        from jounce.mechanics.mechanism import Mechanism
        from jounce.mechanics.reduction import reduce

        built = mistake.build(options) if mistake and mistake.build else model.build(options)
        if not isinstance(built, Mechanism):
            return built
        if bare:
            built = replace(
                built,
                elements=(),
                conditions=(),
                channels={},
                limits={},
                states=dict.fromkeys(built.internal_rates, 0),
            )
        system = reduce(built, events=events, coriolis=mistake is None)
        if not model.controllers:
            return system
        idle = [replace(controller, measures=()) for controller in model.controllers]
        return closed(system, idle if bare else model.controllers, is_steady=model.is_steady)

    def derive() -> bytes:
        from jounce.engine.codegen import generate

        return generate(build()).encode()

    equations = (model.name, model.structure, model.form, sorted(options.items()))
    name = _file_name(model, repr((*equations, events, mistake and mistake.name, bare)))
    with _lock:
        if name not in loaded:
            tools = cache.digest(cache.source_digest(*SOURCES), cache.library_digest("sympy", "release.py"))
            source = cache.prebuilt(name, SOURCES) or cache.fetch(f"{tools}-{name}", derive)
            loaded[name] = Program(source.decode())
        return loaded[name]


def _file_name(model: Description, key: str) -> str:
    return f"{'model' if model.structure else model.name}-{cache.digest(key)}.txt"
