"""A cluster's worker opens the study that it is sent, and does its jobs."""

import pickle
import tempfile
import threading
from pathlib import Path

from jounce.sweep.jobs import Runner
from jounce.sweep.packed_study import build

# The last few studies, each with the folder that holds its files until it is dropped.
_opened: dict[str, tuple[Runner, tempfile.TemporaryDirectory[str]]] = {}
_opening = threading.Lock()
_MOST_OPEN = 4  # A few sweeps may share a cluster.


def work(wanted: str, key: str, packed: bytes, job: bytes) -> bytes:
    """Return the pickled scores of a pickled job, if this is the `wanted` build of Jounce."""
    if build() != wanted:  # A worker that joins during a sweep may get a job before it has been checked.
        raise RuntimeError(f"a worker has Jounce {build()}")
    with _opening:
        if key not in _opened:
            folder = tempfile.TemporaryDirectory(prefix="jounce-")
            _opened[key] = Runner(pickle.loads(packed).opened(Path(folder.name))), folder
        held = _opened[key] = _opened.pop(key)
        if len(_opened) > _MOST_OPEN:
            del _opened[next(iter(_opened))]
    return pickle.dumps(held[0].scores(pickle.loads(job), lambda: None))
