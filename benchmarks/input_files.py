"""An input from a log of 100,000 to ten million rows: reading it, its spline, and how a sweep's time grows.

Run it with `python benchmarks/input_files.py`, or give the largest number of rows. It exits with 1 if the spline
differs from SciPy's away from the ends, whose conditions differ.
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
from scipy.interpolate import CubicSpline
from timing import best_times, report

import jounce
from jounce import units
from jounce.readers.logs.series import read_series
from jounce.signals import Spline, spline

MODEL = {
    "coordinates": {"x": "m"},
    "parameters": {"m": "2 kg"},
    "inputs": {"base": "m"},
    "kinetic": "m*x_rate^2/2",
    "elements": [
        {"kind": "spring", "along": "x - base", "stiffness": "50 N/m"},
        {"kind": "damper", "along": "x - base", "damping": "3 N*s/m"},
    ],
}
SWEEP = {"vary": {"m": {"from": 1, "to": 3, "points": 16}}, "metrics": ["rms.x"]}


def measure(path, rows):
    times = np.arange(rows) / 1000
    values = 0.01 * np.sin(7 * times)
    np.savetxt(path, np.transpose([times, values]), "%.3f,%.7f", header="t,base", comments="")
    read = partial(read_series, path, name="base", kind=units.LENGTH)
    ours, theirs = best_times(read, partial(np.loadtxt, path, delimiter=",", skiprows=1), rounds=2)
    report(f"Read {rows:,} rows", ours, "numpy.loadtxt", theirs, as_time=True)
    ours, theirs = best_times(
        partial(spline.curvatures, times, values), partial(CubicSpline, times, values), rounds=2
    )
    report(f"A spline through {rows:,} points", ours, "SciPy", theirs, as_time=True)
    for way in ("linear", "hold", "smooth"):
        inputs = {"base": {"kind": "file", "path": str(path), "interpolation": way}}
        study = jounce.Study(
            MODEL, inputs=inputs, solver={"method": "rk4", "sample": 0.1, "check": False}, explore=SWEEP
        )
        (took,) = best_times(partial(jounce.explore, study), rounds=2)
        print(f"16 designs, {way}: {1e9 * took / rows:.0f} ns a row", flush=True)
    middle = times[100:200] + 0.0004
    return np.abs(Spline.through(times, values).at(middle) - CubicSpline(times, values)(middle)).max() > 1e-14


def main():
    most = float(sys.argv[1]) if sys.argv[1:] else 1e7
    with tempfile.TemporaryDirectory() as folder:
        sizes = [rows for rows in (10**5, 10**6, 10**7) if rows <= most]
        return int(sum(measure(Path(folder, f"{rows}.csv"), rows) for rows in sizes) > 0)


if __name__ == "__main__":
    sys.exit(main())
