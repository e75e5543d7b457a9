"""A model's generated code, derived once and then taken from the cache."""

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

_programs: dict[str, Program] = {}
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
        from jounce.mechanics.mechanism import Mechanism
        from jounce.mechanics.reduction import reduce

        built = mistake.build(options) if mistake and mistake.build else model.build(options)
        if not isinstance(built, Mechanism):
            return built
        if bare:
            built = replace(built, elements=(), channels={}, limits={})
        return reduce(built, events=events, coriolis=mistake is None)

    equations = (model.name, model.structure, model.form, sorted(options.items()))
    key = repr((*equations, events, mistake and mistake.name, bare))
    with _lock:
        if key not in _programs:
            sources = cache.source_digest("models/**/*.py")
            _programs[key] = Program.cached("model" if model.structure else model.name, key + sources, build)
        return _programs[key]
