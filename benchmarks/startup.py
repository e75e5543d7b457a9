"""Whole processes: `jounce run` with a warm and an empty cache, and a five-link pendulum's first run."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import best_times, report


def chain(links):
    """A pendulum of point masses, written as a user would: from the velocity of each."""
    angles = [f"a{i}" for i in range(1, links + 1)]

    def down_to(link, term):
        return "(" + " + ".join(term.format(angle) for angle in angles[:link]) + ")"

    speeds = (
        f"{down_to(link, '{0}_rate*cos({0})')}^2 + {down_to(link, '{0}_rate*sin({0})')}^2"
        for link in range(1, links + 1)
    )
    model = {
        "coordinates": dict.fromkeys(angles, "rad"),
        "parameters": {"m": "1 kg", "l": "1 m", "g": "9.81 m/s^2"},
        "kinetic": f"m*l^2*({' + '.join(speeds)})/2",
        "potential": f"-m*g*l*({' + '.join(down_to(link, 'cos({0})') for link in range(1, links + 1))})",
    }
    return {"model": model, "initial": dict.fromkeys(angles, 0.3)}


def main():
    with tempfile.TemporaryDirectory() as folder:
        # As after any installation, Python may keep its bytecode.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}

        def python(*arguments, cache=folder):
            variables = environment | {"JOUNCE_CACHE_DIR": cache}
            subprocess.run([sys.executable, *arguments], env=variables, check=True, capture_output=True)

        def script():
            python(str(Path(__file__).with_name("peers.py")))

        def warm():
            python("-m", "jounce", "run", "half_car")

        def cold(study):
            return lambda: python("-m", "jounce", "run", study, cache=tempfile.mkdtemp(dir=folder))

        five_links = Path(folder, "five_links.json")
        five_links.write_text(json.dumps(chain(5)))
        warm()
        works = script, warm, cold("half_car"), cold(str(five_links))
        plain, warm_time, cold_time, links = best_times(*works, rounds=2, repeats=[4, 4, 1, 1])
    report("jounce run half_car, warm cache", warm_time, "a SciPy script", plain, as_time=True)
    report("jounce run half_car, empty cache", cold_time, "a SciPy script", plain, as_time=True)
    report("five links, empty cache", links, "the half car", cold_time, as_time=True)


if __name__ == "__main__":
    main()
