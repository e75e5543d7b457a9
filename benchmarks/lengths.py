"""A run ten times as long, which should take ten times the time and the memory at the most."""

import tempfile
import tracemalloc
from functools import partial
from pathlib import Path

from timing import best_times, report

import jounce

WAVES = {"kind": "sine", "amplitude": "30 mm", "frequency": "2.5 Hz"}
# Each study, and the shorter of its two durations.
RUNS = {
    "half car, rk4": ("half_car", {"road.profile": WAVES}, 100),
    "car with hardware, on and off its stops": ("formula_student", {"road.profile": WAVES}, 10),
    "two-link arm, adaptive": ("two_link_arm", {}, 20),
}


def peak_memory(work):
    """Of what Python and NumPy allocate. The kernels allocate nothing."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def checked_run(study):
    return jounce.run(study).accuracy


def measure(name, short, long):
    # A run works out its channels when they are first read, and that is no part of writing them.
    short(), long()
    small, large = peak_memory(short), peak_memory(long)
    quick, slow = best_times(short, long, rounds=2, repeats=[3, 1])
    memory = f"{large / small:.1f}x the memory ({small / 1e6:.0f} to {large / 1e6:.0f} MB)"
    report(f"{name}, ten times as long", slow, "the short run", quick, as_time=True, note=memory)


def main():
    for name, (source, changes, duration) in RUNS.items():
        studies = (jounce.load(source).replace(changes | {"duration": n * duration}) for n in (1, 10))
        measure(name, *(partial(checked_run, study) for study in studies))
    with tempfile.TemporaryDirectory() as folder:
        runs = (
            jounce.run(jounce.Study("half_car", road={"profile": WAVES}, duration=time)) for time in (20, 200)
        )
        measure("writing the half car's CSV", *(partial(run.save, Path(folder, "run.csv")) for run in runs))


if __name__ == "__main__":
    main()
