"""`jounce compare`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import click

from jounce.analyses.compare.comparison import compare, compare_frequency
from jounce.analyses.compare.view import ComparisonView, FrequencyComparisonView
from jounce.cli.options import Request, common_options, video_options


@click.command("compare")
@click.argument("study")
@common_options
@video_options
@click.option("--frequency", "in_frequency", is_flag=True, help="Compare modes and frequency responses.")
def compare_command(study: str, in_frequency: bool, **options: Any) -> int:
    """Compare STUDY with its `variants`, on one experiment.

    With none given, variant A has 20 % more damping.
    """
    request = Request.with_video(**options)
    if in_frequency:
        responses = compare_frequency(replace(request, film=None).study(study))
        return request.deliver(FrequencyComparisonView(responses), responses.warnings)
    runs = compare(request.study(study))
    return request.deliver(ComparisonView(runs), runs.warnings)


COMMANDS = (compare_command,)
