"""Signals' files are cached here, so that a sweep or a form, which rebuilds its study, reads none twice."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from jounce.study.source import version_of

Content = TypeVar("Content")

# A file stays for as long as a study holds it, or it is one of the last few.
_held: WeakValueDictionary[object, Any] = WeakValueDictionary()
_latest: deque[object] = deque(maxlen=4)


def content_of(read: Callable[..., Content], path: Path, **choices: Any) -> Content:
    """Read a file with these choices, but only once unless it has changed."""
    key = (read, path, version_of(path), repr(choices))
    content: Content | None = _held.get(key)
    if content is None:
        content = _held[key] = read(path, **choices)
        _latest.append(content)
    return content
