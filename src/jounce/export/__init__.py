"""This package writes a finished result to a file, in the format that the file's ending names."""

from __future__ import annotations

import importlib.util
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from jounce.display import View
from jounce.errors import InputError, refusal
from jounce.export import figures, pdf, tables, video
from jounce.files import atomic, check_not_in_use
from jounce.simulate.problem import Progress

WRITERS: dict[str, Callable[[View, BinaryIO], None]] = {
    ".csv": lambda view, stream: tables.write_csv(_table(view), stream),
    ".parquet": lambda view, stream: tables.write_parquet(_table(view), stream),
    ".json": lambda view, stream: tables.write_json(view.summary(), _table(view), stream),
    ".png": lambda view, stream: figures.write_png(view.figure(), stream),
    ".svg": lambda view, stream: figures.write_svg(view.figure(), stream),
    ".pdf": lambda view, stream: pdf.write_pdf(view.report(), stream),
}
ENDINGS = (*WRITERS, *video.ENDINGS)
TABLES = (".csv", ".parquet", ".json")


def _table(view: View) -> tables.Table:
    """A view whose table may be too long to hold also has `pages`."""
    return getattr(view, "pages", None) or view.table()


def check_destination(path: Path, *, inputs: Iterable[Path] = (), endings: Sequence[str] = ENDINGS) -> None:
    """Refuse a path that `save` could not write, or that is one of the files the work reads."""
    with explained(path):
        if "\0" in str(path):
            raise _cannot_write(path, "its name holds a null character", "Choose another name")
        if path.is_dir():
            raise _cannot_write(path, "it is a folder", "Give the name of a file")
        if path.suffix.lower() not in endings:
            reason = f"the ending '{path.suffix}' is unknown" if path.suffix else "it has no ending"
            raise _cannot_write(path, reason, f"End the name with one of: {', '.join(endings)}")
        if path.suffix.lower() == ".parquet" and not importlib.util.find_spec("pyarrow"):
            remedy = "Install it with `pip install 'jounce[parquet]'`, or write a .csv file"
            raise _cannot_write(path, "Parquet needs pyarrow", remedy)
        folder = Path(os.path.realpath(path)).parent if path.is_symlink() else path.parent
        if not folder.is_dir():
            raise _cannot_write(path, f"there is no folder '{folder}'", "Create it, or choose another")
        if path.exists() and any(source.exists() and path.samefile(source) for source in inputs):
            raise _cannot_write(path, "it is one of the input files", "Choose another name")
        if not os.access(path if path.exists() else folder, os.W_OK):
            raise _cannot_write(path, "permission denied", "Choose another place")
        check_not_in_use(path)


def save(view: View, path: Path, film: video.Film | None = None, progress: Progress | None = None) -> None:
    """Write the view to `path`. On any failure, a file that is already there stays as it was."""
    check_destination(path)
    with explained(path), atomic(path) as stream:
        if video.is_video(path):
            video.write(view, stream, path.suffix.lower(), film or video.Film(), progress)
        else:
            WRITERS[path.suffix.lower()](view, stream)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        check_not_in_use(path)  # It may have been opened while its draft was written.
        reason = error.strerror or str(error)
        raise _cannot_write(path, reason[:1].lower() + reason[1:], "Choose another name or place") from error


def _cannot_write(path: Path, reason: str, remedy: str) -> InputError:
    return refusal(f"Cannot write '{path}': {reason}", remedy)
