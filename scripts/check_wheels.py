"""Checks that nothing is built from source, on any platform and Python that Jounce admits.

It checks the lock with the development tools, and what `pip install ".[every extra]"` would choose today.
Run it with: .venv/bin/python scripts/check_wheels.py
"""

from __future__ import annotations

import itertools
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bootstrap import ROOT, find_uv
from packaging.specifiers import SpecifierSet

PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
PUBLIC_HOSTS = {"pypi.org", "files.pythonhosted.org"}
UV = find_uv()


def uv(*arguments: str | Path, given: str = "", **variables: str) -> str:
    options = {"input": given, "cwd": ROOT, "env": os.environ | variables, "text": True}
    return subprocess.run([UV, "--quiet", *arguments], capture_output=True, check=True, **options).stdout


def admitted_pythons() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return list(SpecifierSet(project["requires-python"]).filter(f"3.{minor}" for minor in range(20)))


def fault_of(platform: str, python: str, folder: Path) -> str | None:
    target = ["--python-platform", platform, "--python-version", python, "--python", sys.executable]
    install = ["pip", "install", *target, "--dry-run", "--only-binary=:all:", "--target", folder / "empty"]
    source = "the lock"
    try:
        # Jounce itself needs no more than uv's default, macOS 13; the tests' video decoder does.
        uv(*install, "-r", folder / "pylock.toml", MACOSX_DEPLOYMENT_TARGET="14.0")
        source = "pip install"
        # pip takes the newest release even if it has no wheel, so the choice is made with no regard to wheels.
        newest = uv("pip", "compile", *target, "--all-extras", "--no-annotate", "pyproject.toml")
        uv(*install, "--no-deps", "-r", "-", given=newest)
    except subprocess.CalledProcessError as error:
        return f"{platform}, Python {python}, {source}: {error.stderr.strip()}"
    return None


def main() -> None:
    if hosts := set(re.findall(r"://([^/\"]+)", (ROOT / "uv.lock").read_text("utf-8"))) - PUBLIC_HOSTS:
        sys.exit(f"error: uv.lock names a host that others cannot reach: {', '.join(hosts)}")
    targets = list(itertools.product(PLATFORMS, admitted_pythons()))
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(2) as pool:
        folder = Path(name)
        try:
            uv("export", "--locked", "--all-extras", "--no-emit-project", "-o", folder / "pylock.toml")
        except subprocess.CalledProcessError as error:
            sys.exit(error.stderr)
        faults = list(filter(None, pool.map(lambda target: fault_of(*target, folder), targets)))
    if faults:
        sys.exit("\n".join(faults))
    print(f"Every dependency has a wheel, for {len(targets)} pairs of a platform and a Python.")


if __name__ == "__main__":
    main()
