import logging
import os
import shutil
import subprocess
import sys
from pathlib import Path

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
    monkeypatch.setattr(native, "_compile", lambda *_: compiled.append(1) or b"code")
    monkeypatch.setattr(native, "_load", lambda content: (0, None))
    # Each call starts as a new process would.
    monkeypatch.setattr(cache, "source_digest", cache.source_digest.__wrapped__)
    monkeypatch.setattr(native, "_platform", native._platform.__wrapped__)

    def compiles_after_editing(source):
        with (copy / source).open("a") as file:
            file.write("# edited\n")
        compiled.clear()
        monkeypatch.setattr(native, "_loaded", {})
        native.address("kernel", "key", None)
        return bool(compiled)

    assert compiles_after_editing("errors.py")  # The cache is empty.
    assert [source for source in sources if not compiles_after_editing(source)] == []
    assert not compiles_after_editing("export/layout.py")


def test_numbers_and_table_lengths_never_recompile(caplog):
    own = jounce.load("cart_pole").replace({"model.elements.0.damping": "1 N*s/m"})
    for study in (own, "half_car"):
        jounce.run(study)
    caplog.clear()
    with caplog.at_level(logging.INFO, "jounce"):
        for points in (3, 50):
            table = {"kind": "table", "distance": list(range(points)), "height": [0.01] * points}
            jounce.run(
                jounce.Study("half_car", parameters={"tire_damping_rear": points}, road={"profile": table})
            )
        jounce.run(own.replace({"model.parameters.M": "3 kg", "model.elements.0.damping": "2 N*s/m"}))
    assert caplog.messages == []


_RUN = """
import sys, jounce.cli
try:
    jounce.cli.main(["run", "oscillator", "--json", "--set", "solver.method=euler"])
finally:
    print(sorted({"sympy", "numba", "scipy", "matplotlib"} & set(sys.modules)), file=sys.stderr)
"""


def test_two_cold_processes_agree_and_leave_a_cache_that_needs_no_heavy_import(own_cache):
    def start():
        return subprocess.Popen(
            [sys.executable, "-c", _RUN], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )

    (first, said), (second, _) = (process.communicate() for process in [start(), start()])
    warm, imports = start().communicate()
    assert first == second == warm and '"overshoot"' in warm
    assert "compiling" in said and "compiling" not in imports
    assert imports.endswith("[]\n")
    assert {path.suffix for path in Path(os.environ["JOUNCE_CACHE_DIR"]).iterdir()} == {".py", ".o"}
