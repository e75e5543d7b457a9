"""Generated source and machine code on disk. A damaged entry is rebuilt, and an unwritable cache is skipped."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib.util
import os
from collections.abc import Callable
from pathlib import Path

from jounce.files import atomic

_PACKAGE = Path(__file__).parent.parent


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:32]


@functools.cache
def source_digest(*patterns: str) -> str:
    """Gives a digest of some of this package's files, so that an edit or an upgrade never meets stale code."""
    return digest(*(path.read_bytes() for pattern in patterns for path in sorted(_PACKAGE.glob(pattern))))


@functools.cache
def library_digest(name: str, version_file: str) -> str:
    """Gives a digest of a library's version, without the cost of importing it."""
    spec = importlib.util.find_spec(name)
    with contextlib.suppress(OSError):
        if spec and spec.origin:
            return digest(Path(spec.origin).with_name(version_file).read_bytes())
    return digest(importlib.import_module(name).__version__)


def folder() -> Path:
    if chosen := os.environ.get("JOUNCE_CACHE_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("jounce", appauthor=False)


def fetch(name: str, make: Callable[[], bytes]) -> bytes:
    """Gives an entry's content, which is made and stored if it is missing or fails its checksum."""
    path = folder() / name
    with contextlib.suppress(OSError):
        seal, _, content = path.read_bytes().partition(b"\n")
        if seal == _seal(name, content):
            return content
    content = make()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic(path) as file:
            file.write(_seal(name, content) + b"\n" + content)
    return content


def _seal(name: str, content: bytes) -> bytes:
    return f"# checksum {digest(name, content)}".encode()
