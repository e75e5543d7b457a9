"""A finished result under the study's later edits that need no new run."""

from __future__ import annotations

import copy
from dataclasses import replace
from typing import Any

from jounce.errors import refusal
from jounce.fields import Trait
from jounce.studio.cache import CachedResult
from jounce.studio.wire.base import ANALYSES
from jounce.study import Study
from jounce.study.schema import sections

_NEED_NO_RUN = sections(Trait.PRESENTATION)
# The fields of a record in which its study is, or a further record with one.
_HOLD_STUDIES = ("study", "studies", "designs", "records", "search", "space")


def restyled(cached: CachedResult, present: Study) -> CachedResult:
    """Return a result with the title, notes, figures and extra columns as they now are, since they need no new run."""
    result = cached.result
    if ANALYSES[cached.analysis].key(present) != cached.key:
        raise refusal("the result is stale", "Run the study again")

    def renewed(value: Any) -> Any:
        if isinstance(value, Study):
            return _with_words(value, present) if value.title == result.study.title else value
        if isinstance(value, dict):
            return {key: renewed(item) for key, item in value.items()}
        if isinstance(value, tuple):
            return tuple(map(renewed, value))
        held = [name for name in _HOLD_STUDIES if name in getattr(value, "__dataclass_fields__", ())]
        return replace(value, **{name: renewed(getattr(value, name)) for name in held}) if held else value

    if all(getattr(present.spec, key) == getattr(result.study.spec, key) for key in _NEED_NO_RUN):
        return cached
    record = renewed(result.record)
    if getattr(record, "title", None) == result.study.title:
        record = replace(record, title=present.title)
    result = type(result)(record)  # type: ignore[call-arg]
    return replace(cached, result=result, figure=result.view.figure())


def _with_words(study: Study, present: Study) -> Study:
    renewed = copy.copy(study)
    renewed.spec = study.spec.model_copy(update={key: getattr(present.spec, key) for key in _NEED_NO_RUN})
    return renewed
