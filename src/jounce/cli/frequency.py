"""`jounce frequency`."""

from __future__ import annotations

from typing import Any

import click

from jounce.analyses.frequency.response import frequency
from jounce.analyses.frequency.view import FrequencyView
from jounce.cli.options import Request, common_options


@click.command("frequency")
@click.argument("study")
@common_options
def frequency_command(study: str, **options: Any) -> int:
    """Find STUDY's modes and frequency response, about static equilibrium."""
    request = Request(**options)
    record = frequency(request.study(study))
    return request.deliver(FrequencyView(record), record.warnings)


COMMANDS = (frequency_command,)
