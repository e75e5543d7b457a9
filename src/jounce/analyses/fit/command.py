"""This module has the command `jounce fit`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

from jounce.analyses.command import Request, common_options
from jounce.analyses.fit.analysis import fit
from jounce.analyses.promoting import check_new_study
from jounce.export import terminal


@click.command("fit")
@click.argument("study")
@common_options
@click.option("--threads", type=click.IntRange(1, 1024), help="Default: one for each core.")
@click.option(
    "--promote", type=click.Path(path_type=Path), metavar="FILE", help="Write the fitted study to a new file."
)
def fit_command(study: str, promote: Path | None, **options: Any) -> int:
    """Fit the values in STUDY's `fit` section to its `measured` records, and say how well each is known."""
    request = Request.take(options)
    checked = request.study(study)
    if promote:
        check_new_study(promote, request.outputs)
    with terminal.progress("fit") as report:
        result = fit(checked, progress=report, **options)
    status = request.deliver(result)
    if promote:
        result.promote().save(promote)
        print(f"Wrote the fitted study to {promote}.", file=sys.stderr)
    return status
