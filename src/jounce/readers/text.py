"""This module reads a user's text file, in whichever encoding it was saved."""

import math
import re
import stat
from pathlib import Path

from jounce.errors import Fault, InputError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_BINARY_FORMATS = {
    b"PK\x03\x04": "a workbook or a zip archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF file",
    b"SPPF": "a ProVAL profile (PPF)",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def file_fault(file: Path | str, problem: str, remedy: str = "", line: int | None = None) -> InputError:
    """Return an InputError of one fault in a file."""
    return InputError(Fault(problem, remedy, file=str(file), line=line))


def read_text(path: Path, *, limit: int, what: str) -> str:
    """Return the file's text, with line feeds. `limit` is in bytes, and `what` names the file in messages."""
    return text_of(path, read_bytes(path, limit, what), what)


def text_of(path: Path, data: bytes, what: str) -> str:
    from charset_normalizer import from_bytes

    for magic, name in _BINARY_FORMATS.items():
        if data.startswith(magic):
            raise file_fault(path, f"The {what} is {name}, not text", "Unpack it, or export it as plain text")
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # Its own ranking is made for prose, and takes a short table with one − or ° for another encoding.
    ranked = sorted(readings, key=lambda r: ("\0" in str(r), r.encoding != "utf_8", r.encoding != "cp1252"))
    if not ranked or "\0" in (text := str(ranked[0])) or _CONTROL.search(text, 0, 4096):
        raise file_fault(path, f"The {what} is not text, or is damaged", "Save it as plain text in UTF-8")
    if "\r" in text:  # A file that was converted twice has two.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Files that were joined each bring a byte-order mark. DOS programs end a file with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a")


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            found = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise file_fault(path, f"This is {found}, not a {what}", "Give the path of a file")
        check_size(path, f"The {what} has", status.st_size, limit)
        return path.read_bytes()
    except InputError:
        raise
    except (FileNotFoundError, NotADirectoryError):
        raise file_fault(path, f"The {what} does not exist", "Check the path") from None
    except (OSError, ValueError) as error:  # ValueError: a path that no file can have.
        cause = getattr(error, "strerror", None) or error
        raise file_fault(path, f"The {what} cannot be read: {cause}", "Check its permissions") from None


def check_size(path: Path, subject: str, size: int, limit: int) -> None:
    if size > limit:
        mega = 1e6 if limit % 2**20 else 2**20  # Either way, the limit prints as a round figure.
        problem = f"{subject} {size / mega:.4g} MB, over the limit of {limit / mega:.4g} MB"
        raise file_fault(path, problem, "Split it, or leave out what is not needed")
