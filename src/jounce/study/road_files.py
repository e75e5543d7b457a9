"""Road files are cached here, so that a sweep or a form, which rebuilds its study, reads none twice."""

from __future__ import annotations

from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from jounce.study.source import version_of

if TYPE_CHECKING:
    from jounce.readers.roads.crg import Surface
    from jounce.readers.roads.profile import Profile

# A file stays for as long as a study holds it, or it is one of the last few.
_held: WeakValueDictionary[object, Profile | Surface] = WeakValueDictionary()
_latest: deque[object] = deque(maxlen=4)


def content_of(path: Path, **choices: Any) -> Profile | Surface:
    """Read a road's file as `read_road` does, but only once unless it has changed."""
    from jounce.readers.roads.file import read_road

    key = (path, version_of(path), repr(choices))
    if (content := _held.get(key)) is None:
        content = _held[key] = read_road(path, **choices)
        _latest.append(content)
    return content
