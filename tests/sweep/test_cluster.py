"""A real scheduler and real worker processes, on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

import jounce
from jounce.sweep import cluster, journal

distributed = pytest.importorskip("distributed")

STUDY = """\
model: quarter_car
road:
  profile: {kind: file, path: ../roads/road.csv}
explore:
  vary:
    road.profile.path: [../roads/road.csv, road.csv]
    road.speed: {from: 5, to: 20, points: 20}
    unsprung_mass: [30 kg, 40 kg, 10 g]
  metrics: [rms.heave_acceleration, peak.travel]
"""
ROAD = "distance [m],height [mm]\n0,0\n2,10\n4,-90\n20,0\n"


class Dask:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.scheduler = self._start("dask_scheduler", "--port", "0", "--no-dashboard")
        self._wait(
            lambda: (
                (folder / "scheduler.json").exists() and (folder / "scheduler.json").read_text()[-1:] == "}"
            )
        )
        self.address = json.loads((folder / "scheduler.json").read_text())["address"]

    def workers(self, count):
        started = [
            self._start("dask_worker", "--no-nanny", "--nthreads", "1", "--no-dashboard")
            for _ in range(count)
        ]
        with distributed.Client(self.address) as client:
            client.wait_for_workers(count, timeout=120)
        return started

    def _start(self, program, *arguments):
        shared = [
            "--host",
            "127.0.0.1",
            "--dashboard-address",
            "127.0.0.1:0",
            "--scheduler-file",
            "scheduler.json",
        ]
        command = [sys.executable, "-m", f"distributed.cli.{program}", *shared, *arguments]
        environment = os.environ | {"TMPDIR": str(self.folder)}
        self.processes.append(
            subprocess.Popen(command, cwd=self.folder, env=environment, stderr=subprocess.DEVNULL)
        )
        return self.processes[-1]

    def _wait(self, is_ready):
        while not is_ready():
            assert self.scheduler.poll() is None
            time.sleep(0.05)


@pytest.fixture
def dask(tmp_path_factory):
    started = Dask(tmp_path_factory.mktemp("dask"))
    yield started
    for process in started.processes:
        process.kill()
        process.wait()


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_study():
    for name, text in (
        ("roads/road.csv", ROAD),
        ("own/road.csv", ROAD.replace("-90", "5")),
        ("own/s.yaml", STUDY),
    ):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    return "own/s.yaml"


def test_a_cluster_gives_the_same_rows_without_the_files_and_though_a_worker_dies(cli, dask, monkeypatch):
    study = jounce.load(write_study())
    here, workers = jounce.explore(study), dask.workers(2)
    here.save("here.csv")

    def disturb(done, total):
        if done == 60:
            workers[0].kill()
        if done == total and not Path("roads").exists():
            write_study()

    # The workers could reach this disk, so the files are gone from it until the last job is done.
    with monkeypatch.context() as patch:
        start = cluster.Cluster.__init__
        patch.setattr(cluster.Cluster, "__init__", lambda *own: (start(*own), shutil.rmtree("roads"))[0])
        patch.setattr("jounce.analyses.explore.sweep._check_unchanged", lambda stamps: None)
        there = jounce.explore(study, scheduler=dask.address, progress=disturb)
    assert workers[0].wait(10) and (there.failed, there.warnings) == (40, here.warnings)
    assert np.array_equal(there["peak.travel"], here["peak.travel"], equal_nan=True)

    sweep = ("explore", write_study(), "--scheduler", dask.address, "--json", "-o", "there.csv")
    python, build = cluster._python(), f"Jounce {cluster.build()}"
    for name, other, message in (
        ("build", lambda: "99.0", f"has {build}, and this is Jounce 99.0"),
        ("_python", lambda: "Python 3.0", f"has {python}, and this is Python 3.0"),
        ("_JOUNCE", "__import__('absent')", "has no Jounce that it can use (No module named 'absent')"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(cluster, name, other)
            patch.setattr(distributed.Client, "submit", lambda *_, **__: pytest.fail("a job was sent"))
            outcome = cli(*sweep)
        assert outcome.status == 2 and message in outcome.err

    with monkeypatch.context() as patch:
        # As for a worker that joins between two looks at the cluster.
        other = (cluster, "build", lambda: "99.0")
        patch.setattr(cluster.Cluster, "__init__", lambda *own: (start(*own), patch.setattr(*other))[0])
        outcome = cli(*sweep)
    assert outcome.status == 2 and f"has {build}, and this is Jounce 99.0" in outcome.err

    with monkeypatch.context() as patch:
        add = journal.Journal.add
        patch.setattr("jounce.sweep.journal.Journal.add", lambda *own: (add(*own), workers[1].kill()))
        patch.setattr(cluster, "WITHOUT_WORKERS", 0.5)
        outcome = cli(*sweep)
    assert outcome.status == 1 and "has had no workers" in outcome.err
    dask.workers(1)
    assert cli(*sweep).json["resumed"] > 0
    assert Path("there.csv").read_bytes() == Path("here.csv").read_bytes()

    with pytest.raises(jounce.SimulationError, match=r"The scheduler at .* was lost"):
        jounce.explore(study, scheduler=dask.address, progress=lambda *_: dask.scheduler.kill())


def test_a_search_on_a_cluster_finds_the_same_designs_though_a_worker_dies(dask):
    asked = {"vary": {"damping": {"from": 500, "to": 4000}}, "population": 16, "generations": 6}
    asked["minimize"] = ["rms.heave_acceleration", "peak.travel"]
    cases = {"slow": {"road.speed": 5}, "fast": {"road.speed": 20}}
    study = jounce.load(write_study()).replace({"optimize": asked, "cases": cases})
    here, workers = jounce.optimize(study), dask.workers(2)
    there = jounce.optimize(
        study, scheduler=dask.address, progress=lambda done, _: done >= 32 and workers[0].kill()
    )
    assert workers[0].wait(10) and len(here.designs) > 1
    assert (there.designs, there.warnings) == (here.designs, here.warnings)


@pytest.mark.parametrize("accepts", [False, True])
def test_a_scheduler_that_does_not_answer_is_bad_input(cli, monkeypatch, accepts):
    monkeypatch.setattr(cluster, "PATIENCE", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if accepts:
            silent.listen()
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        outcome = cli("explore", write_study(), "--scheduler", address, "-o", "rows.csv")
    assert outcome.status == 2 and f"no scheduler answers at {address}" in outcome.err
    assert "Traceback" not in outcome.err and not list(Path().glob("rows*"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"scheduler": ""}, "is not a scheduler's address"),
        ({"scheduler": 8786}, "is not a scheduler's address"),
        ({"scheduler": "no port"}, "is not a scheduler's address"),
        ({"scheduler": "tcp://127.0.0.1:1", "threads": 2}, "workers set their own threads"),
        ({"scheduler": "tcp://127.0.0.1:1"}, r"pip install 'jounce\[cluster\]'"),
    ],
)
def test_bad_clusters_are_refused_without_dask(monkeypatch, options, message):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(jounce.InputError, match=message):
        jounce.explore("loading_cases", **options)
