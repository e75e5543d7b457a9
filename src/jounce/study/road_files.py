"""Road files that have been read, so that a sweep or a form, which rebuilds its study, reads none twice."""

from __future__ import annotations

from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from jounce.errors import refusal

if TYPE_CHECKING:
    from jounce.readers.roads.crg import Surface
    from jounce.readers.roads.profile import Profile

# A file stays for as long as a study holds it, or it is one of the last few.
_held: WeakValueDictionary[object, Profile | Surface] = WeakValueDictionary()
_latest: deque[object] = deque(maxlen=4)


def content_of(path: Path, **choices: Any) -> Profile | Surface:
    """Read a road's file as `read_road` does, but only once unless it has changed."""
    from jounce.readers.roads.file import read_road

    try:
        status = path.stat()
    except (OSError, ValueError):
        remedy = "Give its path relative to the study file"
        raise refusal(f"there is no file {str(path)!r}", remedy, "path") from None
    key = (path, status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size, repr(choices))
    if (content := _held.get(key)) is None:
        content = _held[key] = read_road(path, **choices)
        _latest.append(content)
    return content
