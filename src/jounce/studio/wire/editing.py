"""The requests and answers about editing and saving a study, and about its drafts."""

# pydantic copies a mutable default.
# ruff: noqa: RUF012

from __future__ import annotations

from pydantic import Field, FiniteFloat

from jounce.studio.wire.base import Address, Message, StudyData

DIGEST = "^[0-9a-f]{32}$"


class Entry(Message):
    """How the value at an address was read."""

    address: Address
    text: str


class Rewritten(Message):
    """A study that the server has changed, and what the user should know of that."""

    study: StudyData
    notes: list[str] = []
    warnings: list[str] = []


class Conversion(Message):
    """A request to give the signal at `address` by `key`, in place of that key's alternative."""

    study: StudyData
    address: Address
    key: str


class Carrying(Message):
    study: StudyData
    model: str


class Saving(Message):
    """A request to save. `as_typed` keeps the typed units, and saves a study that is at fault as unfinished."""

    study: StudyData
    as_typed: bool = False


class OfDraft(Message):
    id: str = Field(pattern=DIGEST)


class DraftHead(OfDraft):
    """What a list of drafts needs. `edited` is in milliseconds since 1970.

    The draft was made in a Studio opened on `workspace`, and `is_first` if of the study that it was opened on.
    It goes on from the draft `parent`, as that was when `parent_edited`.
    """

    edited: FiniteFloat
    workspace: str = Field(pattern=DIGEST)
    is_first: bool = True
    is_edited: bool = True
    file_name: str | None = None
    parent: str | None = None
    parent_edited: FiniteFloat = 0


class WholeDraft(DraftHead):
    """A draft. Reset goes back to `opened`, and `supplied` has the sections as the page added them."""

    study: StudyData
    opened: StudyData | None = None
    supplied: StudyData = {}


class Listed(DraftHead):
    """A draft in a list. One that names files holds only in their `folder`."""

    title: str
    folder: str | None = None


class Recent(Message):
    """The drafts to choose from, and the `last`, which a new page starts from."""

    drafts: list[Listed]
    last: str | None
