"""A million designs against a tenth as many: whole processes, each of which writes a CSV file."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import report


def sweep(folder, rows):
    """Its seconds, and its peak memory in bytes."""
    vary = {
        "damping_front": {"from": 1000, "to": 6000, "points": rows},
        "damping_rear": {"from": 1000, "to": 6000, "points": 1000},
    }
    metrics = ["rms.heave_acceleration", "peak.travel_front"]
    study, table = Path(folder, "study.json"), Path(folder, "table.csv")
    study.write_text(json.dumps({"model": "half_car", "explore": {"vary": vary, "metrics": metrics}}))
    command, began = [sys.executable, "-m", "jounce", "explore", study, "-o", table], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    with table.open() as lines:
        assert status == 0 and sum(1 for _ in lines) == 1 + 1000 * rows
    table.unlink()
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def main():
    with tempfile.TemporaryDirectory() as folder:
        sweep(folder, 2)  # It may compile.
        rounds = [[sweep(folder, rows) for rows in (100, 1000)] for _ in range(2)]
    (quick, small), (slow, large) = map(min, zip(*rounds, strict=True))
    memory = f"{large / small:.2f}x the memory ({small / 1e6:.0f} to {large / 1e6:.0f} MB)"
    report("1,000,000 designs to a CSV file", slow, "100,000", quick, as_time=True, note=memory)


if __name__ == "__main__":
    main()
