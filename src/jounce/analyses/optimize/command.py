"""This module has the command `jounce optimize`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

from jounce.analyses.command import Request, common_options, parallel_options
from jounce.analyses.optimize.analysis import optimize
from jounce.analyses.promoting import check_new_study
from jounce.errors import refusal
from jounce.export import terminal

_BALANCED = ("best", "balanced")


@click.command("optimize")
@click.argument("study")
@common_options
@parallel_options
@click.option(
    "--promote",
    type=(str, click.Path(path_type=Path)),
    metavar="DESIGN FILE",
    help="Write a design to a new study file: its number, `best` or `balanced`.",
)
def optimize_command(study: str, promote: tuple[str, Path] | None, **options: Any) -> int:
    """Search the ranges in STUDY's `optimize` section for the best design, or for the Pareto front."""
    request = Request.take(options)
    checked = request.study(study)
    if promote:
        _check_design(promote[0])
        check_new_study(promote[1], request.outputs)
    with terminal.progress("designs") as report:
        result = optimize(checked, progress=report, **options)
    status = request.deliver(result, passed=bool(result.designs))
    if promote and result.balanced is not None:
        number = result.balanced if promote[0] in _BALANCED else int(promote[0])
        result.promote(number).save(promote[1])
        print(f"Wrote design {number} to {promote[1]}.", file=sys.stderr)
    elif promote:
        terminal.note(f"There is no design to promote, so {promote[1]} was not written.")
    return status


def _check_design(design: str) -> None:
    """Refuse a bad `--promote` before the search, which may be long."""
    if design not in _BALANCED and not (design.isascii() and design.isdigit() and len(design) < 9):
        raise refusal(f"--promote {design!r} names no design", "Give its number, `best` or `balanced`")
