"""A cluster's worker: it opens the study that it is sent, and does its jobs."""

import pickle
import tempfile
import threading
from pathlib import Path

from jounce.sweep.jobs import Runner

# The last few studies, each with the folder that holds its files until it is dropped.
_opened: dict[str, tuple[Runner, tempfile.TemporaryDirectory[str]]] = {}
_opening = threading.Lock()
_MOST_OPEN = 4  # A few sweeps may share a cluster.


def work(key: str, packed: bytes, job: bytes) -> bytes:
    with _opening:
        if key not in _opened:
            folder = tempfile.TemporaryDirectory(prefix="jounce-")
            _opened[key] = Runner(pickle.loads(packed).opened(Path(folder.name))), folder
        held = _opened[key] = _opened.pop(key)
        if len(_opened) > _MOST_OPEN:
            del _opened[next(iter(_opened))]
    return pickle.dumps(held[0].scores(pickle.loads(job), lambda: None))
