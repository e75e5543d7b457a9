"""Reading and rating 100 km of profile at 25 mm, against `numpy.loadtxt` reading it; and how the cost grows.

Run it with `python benchmarks/roads.py`. It exits with 1 if the road is misread or misrated.
"""

import sys
import tempfile
import tracemalloc
from pathlib import Path

import numpy as np
from timing import best_times, report

from jounce.analyses.road.rating import rate_file
from jounce.signals import rough


def written(folder, kilometers, tracks):
    """A class C road, in meters to a micrometer."""
    along = np.arange(kilometers * 40_000 + 1) / 40
    lines = (rough.track(1, kilometers * 1000.0, (0.011, 2.83), -1.5 * side) for side in range(tracks))
    heights = [0.0016 * np.interp(along, *line) for line in lines]
    path = Path(folder, f"{kilometers}_km_{tracks}.csv")
    header = "distance [m]," + ("height [m]" if tracks == 1 else "left [m],right [m]")
    np.savetxt(
        path,
        np.column_stack([along, *heights]),
        ["%.3f", *["%.6f"] * tracks],
        ",",
        header=header,
        comments="",
    )
    return path


def rated(path):
    path.touch()  # A file that has not changed is not read again.
    return rate_file(path, {})


def peak_memory(path):
    tracemalloc.start()
    rated(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main():
    is_right = True
    with tempfile.TemporaryDirectory() as folder:
        for tracks in (1, 2):
            short, long = (written(folder, kilometers, tracks) for kilometers in (10, 100))
            theirs, ours, tenth = best_times(
                lambda long=long: np.loadtxt(long, delimiter=",", skiprows=1),
                lambda long=long: rated(long),
                lambda short=short: rated(short),
                rounds=5,
            )
            note = (
                f"10 km takes {1000 * tenth:.0f} ms and {peak_memory(short):.0f} MB, "
                f"100 km {ours / tenth:.1f}x that time and {peak_memory(long):.0f} MB"
            )
            work = f"Read and rate 100 km at 25 mm, {tracks} track{'s' * (tracks > 1)}"
            report(work, ours, "numpy.loadtxt (reading only)", theirs, as_time=True, note=note)
            is_right &= all(abs(t.classification.roughness / 256e-6 - 1) < 0.05 for t in rated(long).tracks)
    return int(not is_right)


if __name__ == "__main__":
    sys.exit(main())
