"""Uses an installed Jounce as a stranger would. `scripts/check-install` runs it, with nothing else installed."""

import contextlib
import io
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from importlib.util import find_spec
from pathlib import Path

import jounce
from jounce.cli import main


def a_first_plot_needs_no_compiler_and_no_notice():
    assert not any(map(shutil.which, ("cc", "gcc", "clang", "node"))) and not find_spec("numba")
    with tempfile.TemporaryDirectory() as cache:
        command = [
            "jounce",
            "run",
            "half_car",
            "--json",
            "-o",
            "ride.png",
            "-o",
            "ride.pdf",
            "-o",
            "ride.csv",
        ]
        done = subprocess.run(command, env=os.environ | {"JOUNCE_CACHE_DIR": cache}, capture_output=True)
    # Matplotlib may say that it is listing the fonts.
    said = [line for line in done.stderr.splitlines() if b"font cache" not in line]
    assert (done.returncode, said) == (0, []), done.stderr
    assert Path("ride.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads(done.stdout)["accuracy"]["error"] < 1e-6
    assert Path("ride.pdf").read_bytes().startswith(b"%PDF")


def the_studio_serves_its_page():
    command = ["jounce", "studio", "--no-browser", "--port", "0"]
    environment = os.environ | {"JOUNCE_DATA_DIR": str(Path.cwd())}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            parts = re.findall(r'(?:src|href)="([^"]+)"', fetch(address).read().decode())
            assert any(part.endswith(".js") for part in parts)
            assert all(fetch(address + part.lstrip("/")).read() for part in parts)
        finally:
            server.terminate()


def every_example_does_what_it_says():
    examples = sorted(Path(jounce.__file__).with_name("examples").glob("*.yaml"))
    assert examples
    for example in examples:
        advice = re.search(r"Run it with: (.*)", example.read_text("utf-8"))
        for command in re.findall(r"jounce ([^,]+)", advice[1]) if advice else [f"run {example.stem}"]:
            print("jounce", command, flush=True)
            with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")):
                try:
                    main(shlex.split(command))
                except SystemExit as stop:
                    assert stop.code == 0, command


if __name__ == "__main__":
    assert Path(jounce.__file__).is_relative_to(sys.prefix)
    a_first_plot_needs_no_compiler_and_no_notice()
    the_studio_serves_its_page()
    every_example_does_what_it_says()
