import logging
import shutil
import subprocess
import sys
import time

import grimp
import pytest

import jounce
from jounce.engine import cache, native


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("JOUNCE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-1], lambda b: b[:-1] + b"?", lambda b: b"junk"]
)
def test_a_damaged_entry_is_rebuilt(own_cache, damage):
    assert cache.fetch("entry", lambda: b"first\nlines") == b"first\nlines"
    assert cache.fetch("entry", lambda: b"second") == b"first\nlines"
    (own_cache / "entry").write_bytes(damage((own_cache / "entry").read_bytes()))
    assert cache.fetch("entry", lambda: b"third") == b"third"
    assert cache.fetch("entry", lambda: b"fourth") == b"third"


def test_an_entry_under_another_name_is_not_trusted(own_cache):
    cache.fetch("one", lambda: b"one")
    (own_cache / "one").rename(own_cache / "two")
    assert cache.fetch("two", lambda: b"two") == b"two"


def test_a_cache_that_cannot_be_written_is_done_without(own_cache):
    own_cache.write_text("a file in the folder's place")
    assert cache.fetch("entry", lambda: b"content") == b"content"


# Kernels import these, but only for types, errors, files, or what reaches them through a key of its own.
NO_BEARING = ("arrays", "errors", "files", "units", "measures.meter", "mechanics.system")


def test_an_edit_of_any_source_that_kernels_import_makes_new_machine_code(own_cache, tmp_path, monkeypatch):
    graph, copy = grimp.build_graph("jounce", cache_dir=None), tmp_path / "jounce"
    builders = {*graph.find_children("jounce.engine.kernels"), "jounce.engine.entries"}
    used = {
        name.removeprefix("jounce.") for name in builders.union(*map(graph.find_upstream_modules, builders))
    }
    sources = [f"{name.replace('.', '/')}.py" for name in sorted(used) if not name.startswith(NO_BEARING)]
    assert {"engine/curve.py", "engine/entries.py", "mechanics/layout.py"} < set(sources)
    shutil.copytree(cache._PACKAGE, copy, ignore=shutil.ignore_patterns("static", "__pycache__"))
    compiled = []
    monkeypatch.setattr(cache, "_PACKAGE", copy)
    monkeypatch.setattr(native, "compiled", lambda *_, **__: compiled.append(1) or b"code")
    monkeypatch.setattr(native, "Library", bytes)
    # Each call starts as a new process would.
    monkeypatch.setattr(cache, "source_digest", cache.source_digest.__wrapped__)

    def compiles_after_editing(source):
        with (copy / source).open("a") as file:
            file.write("# edited\n")
        compiled.clear()
        monkeypatch.setattr(native, "_loaded", {})
        native.library("solvers", "", str, is_shared=True)
        return bool(compiled)

    assert not compiles_after_editing("errors.py")  # The solvers come with the package.
    assert [source for source in sources if not compiles_after_editing(source)] == []
    assert not compiles_after_editing("export/layout.py")


def test_numbers_and_table_lengths_never_recompile(caplog):
    own = jounce.load("cart_pole").replace({"model.elements.0.damping": "1 N*s/m"})
    for study in (own, "half_car"):
        jounce.run(study)
    caplog.clear()
    with caplog.at_level(logging.DEBUG, "jounce"):
        for points in (3, 50):
            table = {"kind": "table", "distance": list(range(points)), "height": [0.01] * points}
            jounce.run(
                jounce.Study("half_car", parameters={"tire_damping_rear": points}, road={"profile": table})
            )
        jounce.run(own.replace({"model.parameters.M": "3 kg", "model.elements.0.damping": "2 N*s/m"}))
    assert caplog.messages == []


_RUN = """
import logging, sys, jounce
logging.basicConfig(format="%(message)s")
logging.getLogger("jounce").setLevel(logging.DEBUG)
result = jounce.run(jounce.load(sys.argv[1]))
print(result.summary, hash(tuple(result[result.keys()[1]].tolist())))
print(sorted({"sympy", "scipy", "matplotlib"} & set(sys.modules)), file=sys.stderr)
"""


def start(study):
    return subprocess.Popen(
        [sys.executable, "-c", _RUN, study], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )


def test_two_cold_processes_share_the_work_and_give_the_bytes_of_a_warm_one(own_cache):
    """This model is chaotic, so that a sine from another library would show."""
    cold = [process.communicate() for process in [start("chaotic_arm"), start("chaotic_arm")]]
    warm, said = start("chaotic_arm").communicate()
    assert cold[0][0] == cold[1][0] == warm and b"metrics" in warm
    made = [line for _, lines in cold for line in lines.splitlines() if line.startswith(b"making")]
    assert len(made) == len(set(made)) >= 2
    assert said.strip() == b"[]"


def test_a_first_run_from_the_catalog_derives_nothing_and_compiles_no_solver(own_cache):
    """If this fails after an edit of the engine or a model, run `python scripts/prebuild.py`."""
    *made, imports = start("half_car").communicate()[1].decode().splitlines()
    assert {line.split()[1].split("-")[0] for line in made} == {"trace", "channels", "statistics"}
    assert imports == "[]"


def test_only_a_long_wait_is_announced(own_cache, monkeypatch, caplog):
    with caplog.at_level(logging.INFO, "jounce"):
        cache.fetch("quick", lambda: b"content")
        assert not caplog.messages
        monkeypatch.setattr(cache, "_NOTICED", 0)

        def make():
            assert any(caplog.messages or time.sleep(0.01) for _ in range(3000))
            return b"content"

        cache.fetch("slow", make)
    assert caplog.messages == ["still making slow"]
