"""A file beside a sweep's output holds its finished rows until the output is whole, so that it can resume."""

from __future__ import annotations

import errno
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from jounce import export, files
from jounce.analyses.explore.sweep import Store
from jounce.engine.cache import digest
from jounce.errors import refusal
from jounce.export import terminal
from jounce.sweep.journal import MARK, Journal

_ENDING = ".resume"
_LONGEST_NAME = 200


@contextmanager
def store_for(outputs: Sequence[Path]) -> Iterator[Store]:
    """Open the file, and remove it if the block ends well. Only an ordinary output file can be resumed."""
    ordinary = [path for path in outputs if path.is_file() or not path.exists()]
    if not ordinary:
        with tempfile.TemporaryFile() as scratch:
            yield Store(scratch)
        return
    output = next((path for path in ordinary if path.suffix.lower() in export.TABLES), ordinary[0]).resolve()
    is_long = len(output.name.encode(errors="replace")) > _LONGEST_NAME
    path = output.with_name((digest(ascii(output.name)) if is_long else output.name) + _ENDING)
    journals = list[Journal]()

    def tell(journal: Journal) -> None:
        journals.append(journal)
        if journal.done:
            terminal.note(f"Resuming from {path.name}: {journal.done:,} of {journal.total:,} runs are done.")
        elif journal.replaced_another:
            reason = "the study, a file of it or Jounce has changed"
            terminal.note(f"Starting afresh: {reason} since {path.name}.")

    with _locked(path, output), _naming(path, journals), _opened(path) as stream:
        for written in ordinary:
            files.discard_drafts(written)
        try:
            yield Store(stream, tell)
        except BaseException:
            if journals and (done := journals[-1].done):
                kept = f"{done:,} finished runs are kept in {path.name}."
                terminal.note(f"{kept} The same command goes on from there.")
            elif journals or not path.stat().st_size:
                stream.close()  # Windows cannot remove an open file.
                _remove(path)
            raise
        stream.close()
        _remove(path)


@contextmanager
def _naming(path: Path, journals: Sequence[Journal]) -> Iterator[None]:
    """Add this file's name to a full disk's error, since no other is written until the rows are whole."""
    try:
        yield
    except OSError as error:
        is_whole = journals and journals[-1].done == journals[-1].total
        if error.errno in (errno.ENOSPC, errno.EFBIG) and not (error.filename or is_whole):
            error.filename = str(path)
        raise


@contextmanager
def _locked(path: Path, output: Path) -> Iterator[None]:
    """Keep other sweeps away from the file. The lock ends with the process, however that ends."""
    from filelock import FileLock, Timeout

    lock = path.with_name(f".{path.name}.lock")
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(lock, blocking=False))
        except Timeout:
            problem = f"another sweep is writing '{output}'"
            raise refusal(problem, "Wait for it, or choose another name") from None
        except OSError:  # Some file systems have no locks.
            pass
        held.callback(_remove, lock)
        yield


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    """Open the file, unless it is something other than a sweep's journal."""
    with export.explained(path):
        stream = path.open("a+b")
    with stream:
        stream.seek(0)
        # A power cut may leave zeros.
        if not MARK.startswith(stream.read(len(MARK)).rstrip(b"\0")):
            problem = f"'{path}' is in the way: a sweep keeps its finished rows under that name"
            raise refusal(problem, "Move it, or give the output another name")
        yield stream


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
