"""Sweeps to files: in pages, and going on after an interruption."""

import csv
import errno
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from pyarrow import parquet

from jounce.export import tables
from jounce.sweep import jobs, journal, packed_study, plans
from jounce.sweep.designs import Designs
from jounce.sweep.scores import Scores

STUDY = """\
model: quarter_car
road:
  profile: {kind: file, path: road.csv}
solver: {check: false}
explore:
  vary:
    unsprung_mass: [40 kg, 10 g]
    damping: {from: 500, to: 3000, points: 150}
  metrics: [rms.heave_acceleration, peak.travel]
cases:
  town: {road.speed: 20 km/h}
  lane: {road.profile.path: lane.csv}
"""
ROAD = "distance [m],height [mm]\n0,0\n2,10\n4,-90\n20,0\n"
SWEEP = ("explore", "sweep.yaml", "--json", "-o", "rows.csv")
KEPT = Path("rows.csv.resume")


@pytest.fixture(autouse=True)
def study_file(cli, monkeypatch):
    monkeypatch.setattr(journal, "PAGE", 250)
    Path("road.csv").write_text(ROAD)
    Path("lane.csv").write_text(ROAD.replace("-90", "5"))
    Path("sweep.yaml").write_text(STUDY)


@pytest.fixture
def interrupted(cli):
    """Runs a command, and presses Ctrl-C once so many jobs are kept."""

    def run(count, *arguments):
        add, added = journal.Journal.add, []

        def add_and_count(*own):
            add(*own)
            added.append(1)
            if len(added) == count:
                raise KeyboardInterrupt

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(journal.Journal, "add", add_and_count)
            outcome = cli(*(arguments or SWEEP), "--threads", 2)
        assert outcome.status == 130
        return outcome

    return run


def whole(cli, *settings):
    outcome = cli("explore", "sweep.yaml", "--json", "-o", "whole.csv", *settings)
    return Path("whole.csv").read_bytes(), outcome.json["warnings"]


def names():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize("count", [1, 2, 5, 6])
def test_an_interrupted_sweep_does_only_what_is_left_and_ends_the_same(cli, interrupted, monkeypatch, count):
    expected, before = whole(cli), names()
    Path("rows.csv").write_text("earlier")
    assert "The same command goes on from there" in interrupted(count).err
    assert Path("rows.csv").read_text() == "earlier"
    scored, scores = [], jobs.Runner.scores
    monkeypatch.setattr(jobs.Runner, "scores", lambda *own: scored.append(own[1].count) or scores(*own))
    outcome = cli(*SWEEP, "--threads", 1)
    assert 0 < outcome.json["resumed"] == 600 - sum(scored) and "Resuming" in outcome.err
    assert (Path("rows.csv").read_bytes(), outcome.json["warnings"]) == expected
    assert names() == sorted([*before, "rows.csv"])


def test_samples_resume_among_their_probes(cli, interrupted):
    settings = ("--set", "explore.samples=64", "--set", "explore.vary.unsprung_mass={std: 2}")
    expected = cli("explore", "sweep.yaml", "--json", "-o", "whole.csv", *settings).json
    interrupted(3, *SWEEP, *settings)
    found = cli(*SWEEP, *settings).json
    assert found["resumed"] > 128 and Path("rows.csv").read_bytes() == Path("whole.csv").read_bytes()
    assert (found["tolerance"], found["warnings"]) == (expected["tolerance"], expected["warnings"])


@pytest.mark.parametrize(
    "damage",
    [
        lambda b: b[:-7],
        lambda b: b.replace(b"limit", b"limiT", 1),
        lambda b: b + bytes(64),
        lambda b: b[:20],
        lambda b: b"",
    ],
    ids=["cut short", "a wrong byte", "zeros after", "half a heading", "empty"],
)
def test_damaged_rows_are_done_again(cli, interrupted, damage):
    interrupted(5)
    KEPT.write_bytes(damage(KEPT.read_bytes()))
    assert cli(*SWEEP).status == 0
    assert Path("rows.csv").read_bytes() == whole(cli)[0]


@pytest.mark.parametrize("change", ["study", "road.csv", "lane.csv", "dyno.csv", "version"])
def test_nothing_that_has_changed_resumes_into_old_rows(cli, interrupted, monkeypatch, change):
    if change == "dyno.csv":
        Path(change).write_text("velocity [m/s],force [N]\n-1,-900\n0,0\n1,1500\n")
        dampers = "hardware: {damper: {path: dyno.csv}}\n"
        Path("sweep.yaml").write_text(STUDY.replace("damping:", "sprung_mass:") + dampers)
    interrupted(5)
    if change == "version":
        monkeypatch.setattr(packed_study, "build", lambda: "99.0")
    else:
        path = Path("sweep.yaml" if change == "study" else change)
        path.write_text(
            path.read_text().replace("20 km", "21 km").replace("2,10", "2,11").replace("1500", "1600")
        )
    outcome = cli(*SWEEP)
    assert outcome.json["resumed"] == 0 and "Starting afresh" in outcome.err
    assert Path("rows.csv").read_bytes() == whole(cli)[0]


def test_a_new_title_or_a_refused_attempt_loses_nothing(cli, interrupted):
    interrupted(5)
    assert cli(*SWEEP, "--set", "explore.metrics=[rms.nothing]").status == 2
    assert cli(*SWEEP, "--set", "title=Another").json["resumed"] > 0


def test_a_second_sweep_is_refused_until_the_first_has_died(cli):
    script = "import pathlib; from jounce.analyses.explore.resuming import store_for\n"
    script += "with store_for([pathlib.Path('rows.csv')]): input('held')"
    before = names()
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        assert first.stdout.read(4) == b"held"
        for _ in range(2):  # A refused sweep must not take the lock away.
            assert "another sweep is writing" in cli(*SWEEP).err
        first.kill()
    assert cli(*SWEEP).status == 0 and names() == sorted([*before, "rows.csv"])


def test_a_file_system_without_locks_is_no_obstacle(cli, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("filelock.FileLock.acquire", refuse)
    assert cli(*SWEEP).status == 0


def test_a_refused_sweep_leaves_no_file(cli):
    before = names()
    assert cli(*SWEEP, "--set", "explore.metrics=[rms.nothing]").status == 2 and names() == before


def test_a_file_that_changes_midway_stops_the_sweep(cli, monkeypatch):
    add = journal.Journal.add
    monkeypatch.setattr(journal.Journal, "add", lambda *own: (add(*own), Path("lane.csv").write_text(ROAD)))
    outcome = cli(*SWEEP)
    assert outcome.status == 1 and "lane.csv' changed while" in outcome.err and not Path("rows.csv").exists()


def test_someone_elses_file_is_not_taken_for_a_journal(cli):
    KEPT.write_text("Curriculum vitae")
    assert "is in the way" in cli(*SWEEP).err and KEPT.read_text() == "Curriculum vitae"


def test_rows_outlast_an_output_that_cannot_be_written(cli, monkeypatch):
    def fill_up(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(tables, "write_csv", fill_up)
        assert cli(*SWEEP).status == 2
    assert cli(*SWEEP).json["resumed"] == 600


def test_a_full_disk_is_named_and_its_rows_are_kept(cli):
    resource = pytest.importorskip("resource")
    expected, before = whole(cli)[0], resource.getrlimit(resource.RLIMIT_FSIZE)
    script = f"import resource as r, runpy; r.setrlimit(r.RLIMIT_FSIZE, (20000, {before[1]})); "
    script += "runpy.run_module('jounce', run_name='__main__')"
    stopped = subprocess.run([sys.executable, "-c", script, *SWEEP], capture_output=True, text=True)
    assert stopped.returncode == 1 and stopped.stderr.rstrip().endswith("rows.csv.resume.")
    journal.PAGE = 2**16  # As in the other process. The fixture puts it back.
    assert 0 < cli(*SWEEP).json["resumed"] < 600
    assert Path("rows.csv").read_bytes() == expected


def test_every_format_holds_the_same_pages(cli):
    assert cli(*SWEEP, "-o", "rows.parquet", "-o", "rows.json").status == 0
    header, *rows = csv.reader(Path("rows.csv").read_text().splitlines())
    stored, saved = parquet.read_table("rows.parquet").to_pydict(), json.loads(Path("rows.json").read_text())
    assert list(stored) == header and list(stored.values()) == list(saved["data"].values())
    assert stored["peak.travel [m]"] == [float(row[4]) if row[4] else None for row in rows]
    assert stored["status"] == [row[5] for row in rows] and len(rows) == 600 and saved["failed"] == 300


@pytest.mark.parametrize("settings", [(), ("--set", "explore.samples=1000")], ids=["grid", "samples"])
def test_no_more_than_a_page_of_rows_is_ever_held(cli, monkeypatch, settings):
    monkeypatch.setattr(plans, "MOST_FOR_INDICES", 16)
    counts, blank, values = [], Scores.blank, Designs.values
    monkeypatch.setattr(Scores, "blank", lambda *own: counts.append(own[1]) or blank(*own))
    monkeypatch.setattr(Designs, "values", lambda *own: counts.append(len(own[1])) or values(*own))
    assert cli(*SWEEP, "-o", "rows.parquet", "-o", "rows.json", *settings).json["designs"] >= 600
    assert max(counts) == journal.PAGE


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
def test_a_real_sweep_is_killed_then_stopped_then_finished(cli):
    settings = ("--set", "explore.vary.damping.points=5000", "--set", "solver.step=0.25 ms")
    expected, before = whole(cli, *settings), names()
    for ending, status in ((signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)):
        had = KEPT.stat().st_size if KEPT.exists() else 1000
        command = [sys.executable, "-m", "jounce", *SWEEP, *settings, "--threads", "1"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            while not (KEPT.exists() and KEPT.stat().st_size > had):
                assert process.poll() is None
                time.sleep(0.002)
            process.send_signal(signal.SIGSTOP)
            assert "another sweep is writing" in cli(*SWEEP, *settings).err
            process.send_signal(ending)
            process.send_signal(signal.SIGCONT)
        assert process.returncode == status and not Path("rows.csv").exists()
    journal.PAGE = 2**16  # As in the other processes. The fixture puts it back.
    outcome = cli(*SWEEP, *settings)
    assert 0 < outcome.json["resumed"] < 20_000
    assert (Path("rows.csv").read_bytes(), outcome.json["warnings"]) == expected
    assert names() == sorted([*before, "rows.csv"])
