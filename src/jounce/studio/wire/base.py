"""Every message is built from these types."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, ConfigDict

from jounce.analyses.declaration import with_tabs

ANALYSES = with_tabs()
if TYPE_CHECKING:
    Analysis = str
else:
    Analysis = Literal[tuple(ANALYSES)]
Address = tuple[str | int, ...]
# The content of a study file, as typed. It need not be valid.
StudyData = dict[str, Any]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)
