"""`jounce run`."""

from __future__ import annotations

from typing import Any

import click

from jounce.analyses.run.view import RunView
from jounce.cli.options import Request, common_options, video_options
from jounce.simulate.run import run


@click.command("run")
@click.argument("study")
@common_options
@video_options
def run_command(study: str, **options: Any) -> int:
    """Simulate STUDY, and say how accurate the answer is."""
    request = Request.with_video(**options)
    record = run(request.study(study))
    return request.deliver(RunView(record), record.warnings)


COMMANDS = (run_command,)
