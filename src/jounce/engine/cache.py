"""Generated source and machine code are kept on disk: the commonest in the package, and the rest in the user's cache.

A damaged entry is rebuilt, and an unwritable cache is done without.
"""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib.util
import logging
import os
import threading
from collections.abc import Callable
from pathlib import Path

from jounce.files import atomic

_PACKAGE = Path(__file__).parent.parent
PREBUILT = _PACKAGE / "engine" / "prebuilt"
STAMP = "sources.txt"  # It lists the digests of the sources that the prebuilt files were made from.
_NOTICED = 4  # After so many seconds, as with a large model, the user is told why there is a wait.
_PATIENCE = 60  # After waiting so many seconds for another process, this one makes the entry itself.

_log = logging.getLogger("jounce")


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


def prebuilt(name: str, sources: tuple[str, ...]) -> bytes | None:
    """Return a file that comes with the package, if there is one that was built from the sources as they are."""
    with contextlib.suppress(OSError):
        if source_digest(*sources) in (PREBUILT / STAMP).read_text().split():
            return (PREBUILT / name).read_bytes()
    return None


def fetch(name: str, make: Callable[[], bytes]) -> bytes:
    """Return an entry's content, which is made and stored if it is missing or fails its checksum."""
    path = folder() / name
    if (content := _read(path)) is None:
        import filelock

        with contextlib.ExitStack() as held:
            notice = threading.Timer(_NOTICED, _log.info, ["still making %s", name])
            notice.daemon = True
            notice.start()
            held.callback(notice.cancel)
            # Another process may be making it. Then this one waits, and reads what that one stored.
            with contextlib.suppress(OSError, NotImplementedError):
                held.enter_context(filelock.FileLock(path.with_name(f"{name}.lock"), timeout=_PATIENCE))
            if (content := _read(path)) is None:
                _log.debug("making %s", name)
                content = make()
                with contextlib.suppress(OSError), atomic(path) as file:
                    file.write(_seal(name, content) + b"\n" + content)
    return content


def _read(path: Path) -> bytes | None:
    with contextlib.suppress(OSError):
        seal, _, content = path.read_bytes().partition(b"\n")
        if seal == _seal(path.name, content):
            return content
    return None


def _seal(name: str, content: bytes) -> bytes:
    return f"# checksum {digest(name, content)}".encode()
