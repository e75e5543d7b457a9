"""This module has the command `jounce compare`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import click

from jounce.analyses.command import Request, common_options, video_options
from jounce.analyses.compare.analysis import compare


@click.command("compare")
@click.argument("study")
@common_options
@video_options
@click.option("--frequency", "in_frequency", is_flag=True, help="Compare modes and frequency responses.")
def compare_command(study: str, in_frequency: bool, **options: Any) -> int:
    """Compare STUDY with its `variants`, on one experiment.

    With none given, variant A has 20 % more damping.
    """
    request = Request.take(options)
    checked = (replace(request, film=None) if in_frequency else request).study(study)
    return request.deliver(compare(checked, frequency=in_frequency))
