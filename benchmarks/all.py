"""Every benchmark, each in a process of its own. Run it on an otherwise idle machine."""

import os
import platform
import subprocess
import sys
from pathlib import Path

BENCHMARKS = (
    *("single_runs", "measured_road", "lengths", "sweeps", "rough_road", "clicks", "many_designs"),
    *("startup", "chain", "own_models", "studio", "frequency", "expected", "roads", "workbooks"),
    *("input_files", "control_loop", "stepping", "fitting"),
)

if __name__ == "__main__":
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}", flush=True)
    scripts = [Path(__file__).with_name(f"{name}.py") for name in sys.argv[1:] or BENCHMARKS]
    sys.exit(max(subprocess.run([sys.executable, script], check=False).returncode for script in scripts))
