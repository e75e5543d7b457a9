import json
import os
import signal
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest

# Set before any worker starts, so that all share one cache, and none touches the user's.
if "JOUNCE_CACHE_DIR" not in os.environ:
    _cache = tempfile.TemporaryDirectory(prefix="jounce-tests-")
    os.environ["JOUNCE_CACHE_DIR"] = _cache.name
_data = tempfile.TemporaryDirectory(prefix="jounce-tests-")
os.environ["JOUNCE_DATA_DIR"] = _data.name
os.environ.setdefault("MPLBACKEND", "Agg")
# A background job starts deaf to Ctrl-C, and would hand that on to the processes that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the slow kinds of test, by the fixtures that they use."""
    for item in items:
        for fixture, marker in {"browser": "browser", "video_folder": "browser", "follow": "manual"}.items():
            if fixture in item.fixturenames:
                item.add_marker(marker)


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """cli("run", "half_car") runs the command in this process, in an empty folder."""
    from jounce.cli import main

    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Outcome(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def public_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public sample data is not in ../shared/data")
    return folder
