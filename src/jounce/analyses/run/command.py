"""This module has the command `jounce run`."""

from __future__ import annotations

from typing import Any

import click

from jounce.analyses.command import Request, common_options, video_options
from jounce.analyses.run.analysis import run


@click.command("run")
@click.argument("study")
@click.option("--record", metavar="NAME", help="Which of the `measured` records to run. [the first]")
@common_options
@video_options
def run_command(study: str, record: str | None, **options: Any) -> int:
    """Simulate STUDY, and say how accurate the answer is."""
    request = Request.take(options)
    return request.deliver(run(request.study(study), record=record, progress=lambda done, total: None))
