"""Drafts keep studies on disk as they were last edited, so that they outlive the server and the browser.

Each page writes only drafts of its own, so no two overwrite each other. A file has two lines of JSON: what a list
needs, and then the whole draft.
"""

from __future__ import annotations

import contextlib
import os
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from jounce.engine.cache import digest
from jounce.errors import refusal
from jounce.files import atomic
from jounce.models import CATALOG
from jounce.studio.wire.base import StudyData
from jounce.studio.wire.messages import Draft, DraftHead, Listed, WholeDraft
from jounce.study.addresses import typed_paths

MOST_LISTED = 100
# Those that were not edited, or that a later draft goes on from. An open page may still come back to one.
MOST_UNLISTED = 30
_MOST_COPIES = 30

_writing = threading.Lock()


def data_folder() -> Path:
    """Return the folder of the user's work. Unlike the cache, it is not safe to delete."""
    if chosen := os.environ.get("JOUNCE_DATA_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("jounce", appauthor=False)


@dataclass(frozen=True)
class Drafts:
    folder: Path

    def read(self, name: str) -> WholeDraft:
        try:
            return WholeDraft.model_validate_json(self._path(name).read_bytes().partition(b"\n")[2])
        except (OSError, ValueError):
            raise refusal("this draft is no longer kept") from None

    def write(self, draft: WholeDraft, folder: Path | None = None, *, if_newer: bool = True) -> None:
        """Store a draft, with the `folder` of the files that its study may name."""
        head = Listed(
            **draft.model_dump(include=set(DraftHead.model_fields)),
            title=_title(draft.study),
            folder=str(folder) if folder and any(typed_paths(draft.study)) else None,
        )
        with _writing:
            if if_newer and (kept := _head(self._path(draft.id))) and kept.edited > draft.edited:
                return
            try:
                _store(
                    self._path(draft.id), f"{head.model_dump_json()}\n{draft.model_dump_json()}\n".encode()
                )
            except OSError as error:
                problem = f"cannot write to {str(self.folder)!r}: {error.strerror or error}"
                raise refusal(problem, "Save the study, or name another folder in JOUNCE_DATA_DIR") from None
            heads = self.heads()
            shown = listed(heads)
            hidden = [head for head in heads if head not in shown]
            _remove(self._path(old.id) for old in (*shown[MOST_LISTED:], *hidden[MOST_UNLISTED:]))

    def heads(self) -> list[Listed]:
        """Return the head of every draft, the newest first."""
        found = filter(None, map(_head, self.folder.glob("*.jsonl")))
        return sorted(found, key=lambda head: head.edited, reverse=True)

    def take_over(self, folder: Path) -> None:
        """Move in the drafts that the first release kept, one for each workspace. Any that cannot be moved stay."""
        for path in folder.glob("*.json"):
            with contextlib.suppress(OSError, ValueError):
                old = Draft.model_validate_json(path.read_bytes())
                self.write(WholeDraft(id=path.stem, workspace=path.stem, study=old.study, edited=old.edited))
                path.unlink()

    def keep_copy(self, content: bytes) -> str | None:
        """Keep an uploaded file for reading again, and give the copy's name."""
        path = self.folder / "files" / digest(content)
        try:
            with _writing:
                _store(path, content)
                _remove(sorted(path.parent.iterdir(), key=lambda p: p.stat().st_mtime)[:-_MOST_COPIES])
        except OSError:
            return None
        return path.name

    def copy(self, name: str) -> bytes:
        try:
            return (self.folder / "files" / name).read_bytes()
        except OSError:
            raise refusal("the Studio no longer has a copy of this file", "Choose the file again") from None

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.jsonl"


def listed(heads: list[Listed]) -> list[Listed]:
    """List the drafts that have work in them, and that no later draft goes on from."""
    continued = {(head.parent, head.parent_edited) for head in heads}
    return [head for head in heads if head.is_edited and (head.id, head.edited) not in continued]


def _title(study: StudyData) -> str:
    model = study.get("model")
    known = CATALOG.get(str(model).lower()) if isinstance(model, str) else None
    name = model.get("name") if isinstance(model, dict) else known and known.title
    return str(study.get("title") or name or "Untitled study")[:80]


def _head(path: Path) -> Listed | None:
    try:
        with path.open("rb") as file:
            return Listed.model_validate_json(file.readline())
    except (OSError, ValueError):
        return None


def _store(path: Path, content: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with atomic(path) as file:
        file.write(content)


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            path.unlink()
