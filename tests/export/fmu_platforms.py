"""An FMU's binaries for every platform. These need Wine, so only `scripts/check-platforms` runs them."""

import itertools
import subprocess
import sys
import zipfile
from pathlib import Path

import fmpy
import lief
import numpy as np
import pytest
from fmu_runs import simulated

import jounce

HEADERS = Path(fmpy.__file__).parent / "c-code"
FUNCTIONS = (
    "sin(x) + cos(x) + tan(x) + asin(x) + acos(x) + atan(x) + atan2(x, 2) + sinh(x) + cosh(x) + tanh(x)"
)
MATHEMATICAL = {
    "units": "none",
    "coordinates": ["x"],
    "inputs": ["push"],
    "kinetic": "x_rate^2/2",
    "potential": "500*x^2",
    "elements": [
        {
            "kind": "force",
            "along": "x",
            "value": f"push + {FUNCTIONS} + exp(x) + log(2 + x) + sqrt(2 + x) + 2^x + 10^x",
        }
    ],
}
# This one's arrays take more than a page of the stack.
LINKS = [f"x{index}" for index in range(24)]
CHAIN = MATHEMATICAL | {
    "coordinates": ["x", *LINKS],
    "kinetic": " + ".join(f"{name}_rate^2/2" for name in ("x", *LINKS)),
    "potential": " + ".join(f"500*({a} - {b})^2" for a, b in itertools.pairwise(("0", "x", *LINKS))),
}
SHORT = {"duration": 1, "solver": {"method": "rk4", "step": "0.1 ms"}}


def zig(*arguments):
    subprocess.run([sys.executable, "-m", "ziglang", "cc", *arguments], check=True)


def unpacked(study, folder):
    study.export(folder / "model.fmu")
    with zipfile.ZipFile(folder / "model.fmu") as archive:
        archive.extractall(folder)
    return fmpy.read_model_description(folder)


@pytest.mark.parametrize(
    ("model", "sections", "given", "shown"),
    [
        ("quarter_car", {"payload": [{"mass": 40}], "options": {"lift_off": True}}, "road", "heave"),
        (
            CHAIN,
            {"start": "equilibrium", "inputs": {"push": {"kind": "step", "height": 20, "start": 0.5}}},
            "push",
            "x",
        ),
    ],
)
def test_the_windows_binary_gives_the_run_under_wine(model, sections, given, shown, tmp_path):
    study, host = jounce.Study(model, **sections, **SHORT), tmp_path / "host.exe"
    description, result = unpacked(study, tmp_path), jounce.run(study)
    zig(
        "-target",
        "x86_64-windows-gnu",
        "-O2",
        "-s",
        f"-I{HEADERS}",
        Path(__file__).with_name("fmu_host.c"),
        "-o",
        host,
    )
    at = {variable.name: str(variable.valueReference) for variable in description.modelVariables}
    (library,) = (tmp_path / "binaries" / "win64").iterdir()
    command = ["wine", host, library, description.guid, "1e-4", at[given], at[shown]]
    values = "\n".join(map(repr, study.setup.inputs[given].at(result["time"][:-1] + 1e-13).tolist()))
    printed = subprocess.run(command, input=values, stdout=subprocess.PIPE, text=True, check=True).stdout
    on_windows, size = np.array(printed.split(), float), np.ptp(result[shown])
    assert on_windows == pytest.approx(result[shown][1:], abs=1e-5 * size)
    assert on_windows == pytest.approx(
        simulated(tmp_path, study, "CoSimulation", 1e-4)[shown][1:], abs=1e-9 * size
    )


def test_every_binary_has_the_standards_functions_and_repeats_to_the_byte(tmp_path):
    study = jounce.load("race_lap")
    name = unpacked(study, tmp_path).coSimulation.modelIdentifier
    study.export(tmp_path / "again.fmu")
    assert (tmp_path / "again.fmu").read_bytes() == (tmp_path / "model.fmu").read_bytes()
    # The compiler compares each function with the standard's declaration of it.
    zig(
        "-include",
        HEADERS / "fmi2Functions.h",
        "-c",
        tmp_path / "sources" / f"{name}.c",
        "-o",
        tmp_path / "model.o",
    )
    lines = map(str.split, (HEADERS / "fmi2Functions.h").read_text("utf-8").splitlines())
    wanted = {words[2].rstrip(";") for words in lines if words[:1] == ["FMI2_Export"]}
    assert len(wanted) == 44
    universal = lief.MachO.parse(tmp_path / "binaries" / "darwin64" / f"{name}.dylib")
    assert [library.header.cpu_type.name for library in universal] == ["X86_64", "ARM64"]
    assert universal.at(1).has_code_signature  # Apple's own processors run nothing without one.
    others = (tmp_path / "binaries" / place for place in (f"win64/{name}.dll", f"linux64/{name}.so"))
    for library in (*universal, *map(lief.parse, others)):
        assert {function.name.lstrip("_") for function in library.exported_functions} >= wanted
