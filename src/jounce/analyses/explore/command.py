"""This module has the commands `jounce explore` and `jounce promote`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

from jounce.analyses.command import Request, common_options, new_file_option, parallel_options, study_with
from jounce.analyses.explore.analysis import ExploreResult
from jounce.analyses.explore.resuming import store_for
from jounce.analyses.explore.sweep import explore
from jounce.display import Text
from jounce.errors import refusal
from jounce.export import terminal
from jounce.study import saving
from jounce.sweep.designs import designs_of


@click.command("explore")
@click.argument("study")
@common_options
@parallel_options
def explore_command(study: str, **options: Any) -> int:
    """Run every design of STUDY's `explore` section: a grid, or samples for a tolerance study.

    A sweep to a file that is interrupted goes on where it stopped when the command is given again.
    """
    request = Request.take(options)
    checked = request.study(study)
    with store_for(request.outputs) as store:
        with terminal.progress("designs") as report:
            sweep = explore(checked, progress=report, store=store, **options)
        return request.deliver(ExploreResult(sweep), passed=sweep.failed < len(sweep.designs))


@click.command("promote")
@click.argument("study")
@click.argument("row", type=int)
@click.option("--set", "settings", multiple=True, metavar="PATH=VALUE", help="As given to `explore`.")
@new_file_option
def promote_command(study: str, row: int, settings: tuple[str, ...], output: Path | None) -> None:
    """Print a ROW of STUDY's sweep, counted from 0, as a study of its own. Only `continue` runs anything."""
    designs = designs_of(study_with(study, settings))
    promoted = designs.promoted(row)
    if output is None:
        sys.stdout.buffer.write(saving.to_text(promoted).encode())
        return
    if output.exists():
        raise refusal(f"'{output}' already exists", "Choose another name")
    saving.save(promoted, output)
    terminal.show([Text(f"Wrote row {row} to {output}: {designs.shown(row)}.")])
