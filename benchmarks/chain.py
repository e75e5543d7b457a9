"""Deriving, compiling and running a chain of 100 masses against a chain of 10, each with an empty cache."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import best_times, report


def chain(masses):
    """Masses in a row from a wall, each with its own parameters, and a spring and a damper to the one before."""
    numbers = range(1, masses + 1)
    laws = ("spring", "stiffness", "k"), ("damper", "damping", "c")
    typed = {"m": "1 kg", "k": "1000 N/m", "c": "2 N*s/m"}
    model = {
        "coordinates": {f"x{i}": "m" for i in numbers},
        "parameters": {f"{name}{i}": value for i in numbers for name, value in typed.items()},
        "kinetic": " + ".join(f"m{i}*x{i}_rate^2/2" for i in numbers),
        "elements": [
            {"kind": kind, "along": f"x{i} - x{i - 1}" if i > 1 else "x1", key: f"{name}{i}"}
            for i in numbers
            for kind, key, name in laws
        ],
    }
    return {"model": model, "initial": {"x1": "10 mm"}, "duration": "5 s"}


def main():
    with tempfile.TemporaryDirectory() as folder:

        def process(masses, cache=None):
            study = Path(folder, f"chain_{masses}.json")
            study.write_text(json.dumps(chain(masses)))

            def run():
                variables = os.environ | {"JOUNCE_CACHE_DIR": cache or tempfile.mkdtemp(dir=folder)}
                command = [sys.executable, "-m", "jounce", "run", study]
                subprocess.run(command, env=variables, check=True, capture_output=True)

            return run

        works = process(100), process(10), process(100, folder), process(10, folder)
        cold_long, cold_short, warm_long, warm_short = best_times(*works, rounds=2)
    report("100 masses, empty cache", cold_long, "10 masses", cold_short, as_time=True)
    report("100 masses, warm cache", warm_long, "10 masses", warm_short, as_time=True)


if __name__ == "__main__":
    main()
