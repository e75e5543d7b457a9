"""Whole processes: `jounce run` of the half car and of models of one's own, with an empty and a warm cache."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import best_times, report

BLOCK = {
    "model": {
        "coordinates": {"x": "m"},
        "parameters": {"m": "2 kg", "k": "200 N/m", "grip": "3 N"},
        "kinetic": "m*x_rate^2/2",
        "potential": "k*x^2/2",
        "elements": [{"kind": "friction", "along": "x", "sliding": "grip"}],
    },
    "initial": {"x": 0.2},
}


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

        def cold_and_warm(study):
            def cold():
                python("-m", "jounce", "run", study, cache=tempfile.mkdtemp(dir=folder))

            return best_times(cold, lambda: python("-m", "jounce", "run", study), rounds=5)

        studies = {"half_car": "half_car"}
        for name, study in {"a block with friction": BLOCK, "five links": chain(5)}.items():
            studies[name] = Path(folder, f"{name}.json")
            studies[name].write_text(json.dumps(study))
        for name, study in studies.items():
            cold, warm = cold_and_warm(study)
            report(f"jounce run, {name}, empty cache", cold, "a warm cache", warm, as_time=True)
        warm, plain = best_times(lambda: python("-m", "jounce", "run", "half_car"), script, rounds=6)
        report("jounce run, half_car, warm cache", warm, "a SciPy script", plain, as_time=True)


if __name__ == "__main__":
    main()
