"""This prints the JSON Schema from which the page's types are generated, and the analyses that get a tab."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar, get_type_hints

from fastapi import Response
from pydantic import create_model

from jounce.studio.calls import CALLS
from jounce.studio.wire.base import ANALYSES, Message
from jounce.studio.wire.messages import Progress, Refusal

Asked = TypeVar("Asked")
Answered = TypeVar("Answered")


class Call(Message, Generic[Asked, Answered]):
    request: Asked
    answer: Answered


def _call(function: Callable[..., Any]) -> Any:
    types = get_type_hints(function)
    answer = Refusal if types["return"] is Response else types["return"]  # A file is no message.
    generic: Any = Call
    return generic[types["request"], answer | Progress if "progress" in types else answer]


_DOC = "These are the calls. Any answer may be a `Refusal`, and long work sends `Progress` before its answer."
api = create_model("Api", __base__=Message, __doc__=_DOC, **{name: _call(f) for name, f in CALLS.items()})
tabs = {name: {"tab": a.tab, "purpose": a.purpose, "isInstant": a.is_instant} for name, a in ANALYSES.items()}
print(json.dumps({"schema": api.model_json_schema(mode="serialization"), "analyses": tabs}))
