"""An uploaded file, where the library's readers can read it."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from jounce.errors import InputError
from jounce.studio.wire.messages import Upload


@contextmanager
def as_file(upload: Upload) -> Iterator[Path]:
    """Put an upload in a temporary file, whose faults name it as its owner knows it."""
    name = re.sub(r"[^\w .()+-]", "_", upload.name)[-60:].strip(". ") or "upload"
    with tempfile.TemporaryDirectory(prefix="jounce-") as folder:
        path = Path(folder, name)
        path.write_bytes(upload.content)
        try:
            yield path
        except InputError as error:
            faults = (replace(fault, file=fault.file and upload.name) for fault in error.faults)
            raise InputError(*faults) from None
