"""Runs an exported FMU in FMPy, on the inputs of the study that it came from."""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from unittest import mock

import fmpy
import numpy as np

from jounce.export.fmu import binaries

# A compiler that is installed goes first, so that the source is tried with another than Zig's.
CC = ["cc"] if shutil.which("cc") and sys.platform != "win32" else [sys.executable, "-m", "ziglang", "cc"]
STRICT = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror")


def local_binary(identifier, source):
    """Compile an FMU's source for this platform alone, as an importer would. It stands in for `binaries`."""
    name = f"{identifier}{fmpy.sharedLibraryExtension}"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model.c").write_bytes(source)
        subprocess.run(
            [*CC, *STRICT, "-shared", "-fPIC", "model.c", "-o", name, "-lm"], cwd=folder, check=True
        )
        return {f"binaries/{fmpy.platform}/{name}": Path(folder, name).read_bytes()}


def built(study, folder):
    """Export `model.fmu` with a binary for this platform, and unpack it in the same folder."""
    with mock.patch.object(binaries, "binaries", local_binary):
        study.export(folder / "model.fmu")
    with zipfile.ZipFile(folder / "model.fmu") as archive:
        archive.extractall(folder)
    return folder


def inputs_of(study, step):
    """Return the study's inputs as FMPy takes them, sampled at this step. Two rows at one time make a jump."""
    if not (signals := study.setup.inputs):
        return None
    times = np.arange(round(study.duration / step) + 2) * step
    before, after = (
        np.array([signal.at(times + side) for signal in signals.values()]) for side in (-1e-13, 1e-13)
    )
    jumps = np.flatnonzero((np.abs(after - before) > 1e-6).any(axis=0)[1:]) + 1
    columns = np.insert(after, jumps, before[:, jumps], axis=1)
    return np.rec.fromarrays([np.insert(times, jumps, times[jumps]), *columns], names=["time", *signals])


def simulated(folder, study, interface, step=1e-3, **options):
    """Return FMPy's table, with only the last row of each time."""
    options = {
        "input": inputs_of(study, step),
        "output_interval": step,
        "stop_time": study.duration,
    } | options
    table = fmpy.simulate_fmu(str(folder), fmi_type=interface, validate="start_values" in options, **options)
    return table[np.append(np.diff(table["time"]) > 1e-9, True)]


def differences(table, result, names):
    """Return each channel's greatest difference from Jounce's result, as a share of its range there."""
    return {
        name: np.abs(np.interp(result["time"], table["time"], table[name]) - result[name]).max()
        / (np.ptp(result[name]) or 1.0)
        for name in names
    }
