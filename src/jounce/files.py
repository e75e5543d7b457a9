"""Writing a file so that it is either whole or as it was before."""

from __future__ import annotations

import errno
import os
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from jounce.errors import refusal

_SHARING_VIOLATION = 32  # Windows gives this code for a file that another program holds.


@contextmanager
def atomic(path: Path) -> Iterator[BinaryIO]:
    """Open a draft that takes the place of `path` only if the block ends without an exception.

    Otherwise it behaves as `open(path, "wb")`: it follows a link, respects the umask, and keeps
    the permissions of an existing file.
    """
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    if mode is not None and not stat.S_ISREG(mode):
        # Replacing a pipe or a device would destroy it.
        with path.open("wb") as stream:
            yield stream
        return
    if mode is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))

    target = path.resolve()
    draft = target.with_name(f"{_prefix(target)}{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if mode is not None:
                with suppress(OSError):  # Some file systems have no permissions to set.
                    draft.chmod(stat.S_IMODE(mode))
            yield stream
        draft.replace(target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def check_not_in_use(path: Path) -> None:
    """Refuse a file that cannot be replaced because a program has it open, as happens on Windows."""
    try:
        # Giving a file the name that it has changes nothing, but takes the same right as replacing it.
        (target := Path(os.path.realpath(path))).rename(target)
    except OSError as error:
        if getattr(error, "winerror", None) == _SHARING_VIOLATION:
            problem = f"Cannot write '{path}': it is open in another program, such as Excel"
            raise refusal(problem, "Close it, or choose another name") from None


def discard_drafts(path: Path) -> None:
    """Remove the drafts that a killed process left. The caller must know that no other is writing `path`."""
    target = path.resolve()
    with suppress(OSError):
        for draft in target.parent.glob(f"{_prefix(target)}*.tmp"):
            draft.unlink()


def _prefix(target: Path) -> str:
    # Not the target's name itself, which may already be as long as a name can be.
    return f".jounce-{zlib.crc32(os.fsencode(target.name)):08x}-"
