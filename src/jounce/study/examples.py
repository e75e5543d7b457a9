"""This module lists the example studies that ship in the package."""

from __future__ import annotations

from pathlib import Path


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted((Path(__file__).parent.parent / "examples").glob("*.yaml"))}
