"""The commands on a machine where things go wrong."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

import jounce

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, pipes and limits")


def command(*arguments, before="", **options):
    program = f"import sys, jounce.cli\n{before}\njounce.cli.main()"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, "-c", program, *arguments], timeout=120, check=False, **options)


@contextmanager
def open_in_excel(path):
    """Windows does this to any open file. Elsewhere its refusal is imitated."""

    def refuse(*_):
        error = PermissionError(13, "The process cannot access the file")
        error.winerror = 32
        raise error

    with path.open("rb"), pytest.MonkeyPatch.context() as patch:
        if os.name != "nt":
            for name in ("rename", "replace"):
                move = getattr(os, name)
                patch.setattr(
                    os, name, lambda a, b, move=move: (refuse if Path(b).name == path.name else move)(a, b)
                )
        yield


@pytest.mark.parametrize(
    "arguments",
    [
        ("run", "half_car", "-o", "open.csv"),
        ("run", "half_car", "-o", "other.csv", "-o", "open.pdf"),
        ("explore", "loading_cases", "-o", "open.csv"),
        ("save", "half_car", "open.json"),
    ],
)
def test_an_output_that_is_open_elsewhere_is_refused_before_the_run(cli, monkeypatch, arguments):
    monkeypatch.setattr("jounce.analyses.command.Request.deliver", lambda *_: pytest.fail("it ran"))
    (output := Path(arguments[-1])).write_text("earlier")
    with open_in_excel(output):
        done = cli(*arguments)
    assert (
        done.status == 2 and f"'{output}': it is open in another program, such as Excel. Close it" in done.err
    )
    assert {path.name: path.read_text() for path in Path().iterdir()} == {output.name: "earlier"}


def test_an_output_that_is_opened_while_it_is_written_is_named_too(cli, monkeypatch):
    (output := Path("open.csv")).write_text("earlier")
    with ExitStack() as held:
        monkeypatch.setattr(
            "jounce.export.tables.write_csv", lambda *_: held.enter_context(open_in_excel(output))
        )
        assert "Close it" in cli("run", "half_car", "-o", output).err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {output.name: "earlier"}


@posix
def test_a_closed_pipe_gives_one_line():
    reader, writer = os.pipe()
    os.close(reader)
    done = command("schema", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (
        1,
        b"error: The pipe was closed before all the output was written.\n",
    )


def test_a_command_works_with_no_standard_output(tmp_path):
    done = command("new", "drop", "-o", tmp_path / "drop.yaml", before="sys.stdout = None")
    assert (done.returncode, done.stderr) == (0, b"")


@posix
def test_a_write_that_fails_halfway_gives_one_line_and_keeps_the_earlier_file(tmp_path):
    jounce.run("half_car")
    (tmp_path / "run.csv").write_text("earlier")
    limited = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10**5, 10**5))"
    done = command("run", "half_car", "-o", "run.csv", before=limited, cwd=tmp_path)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"Cannot write 'run.csv'" in done.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"run.csv": "earlier"}


@pytest.mark.parametrize(
    "section",
    [
        "variants: {A: {hardware.damper: {path: kept.csv}}}",
        "cases: {A: {road.profile: {kind: file, path: kept.csv}}}",
        "explore: {vary: {road.profile.path: [other.csv, kept.csv]}}",
        "cases: {A: {model: kept.json}}",
    ],
)
@pytest.mark.parametrize("link", [None, pytest.param(os.symlink, marks=posix), os.link])
def test_an_output_never_replaces_a_file_of_a_variant_or_case(cli, section, link):
    kept = Path("kept.json" if "model" in section else "kept.csv")
    output = kept.with_stem("link") if link else kept
    kept.write_text("kept")
    Path("car.yaml").write_text(f"model: quarter_car\n{section}")
    if link:
        link(kept, output)
    assert "one of the input files" in cli("run", "car.yaml", "-o", output).err
    assert kept.read_text() == "kept"


@posix
def test_names_and_values_with_accents_work_under_an_ascii_locale(tmp_path):
    (tmp_path / "Straße.csv").write_text("x [m],z [mm]\n0,0\n100,10\n")
    study = "model: half_car\nroad: {profile: {kind: file, path: Straße.csv}}\nduration: 1"
    (tmp_path / "Büro.yaml").write_text(study, "utf-8")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    settings = ("--set", "title=車", "--set", "initial.pitch=1°")
    done = command("save", "Büro.yaml", "saved.json", *settings, cwd=tmp_path, env=os.environ | locale)
    assert done.stderr == b""
    saved = jounce.load(tmp_path / "saved.json")
    assert (saved.title, saved.spec.initial["pitch"]) == ("車", pytest.approx(0.01745329))


def test_ctrl_c_during_the_first_imports_gives_one_line():
    before = """
import signal
assert "numpy" not in sys.modules
sys.addaudithook(lambda event, what: event == "import" and what[0] == "numpy" and signal.raise_signal(signal.SIGINT))
"""
    done = command("models", before=before)
    assert (done.returncode, done.stderr.splitlines()) == (130, [b"error: Interrupted."])


def test_ctrl_c_that_a_loading_library_reports_as_its_own_fault_gives_one_line(cli, monkeypatch):
    def load():
        raise ImportError("initialization failed") from KeyboardInterrupt()

    monkeypatch.setattr("jounce.report.catalog.models", load)
    done = cli("models")
    assert (done.status, done.err) == (130, "error: Interrupted.\n")
