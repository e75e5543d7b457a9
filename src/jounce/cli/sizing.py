"""`jounce setup`."""

from __future__ import annotations

from typing import Any

import click

from jounce.cli.options import Request, common_options


@click.command("setup")
@click.argument("study")
@common_options
def setup_command(study: str, **options: Any) -> int:
    """Show a car's spring and damper rates, ride frequencies, sag and travel left."""
    request = Request(**options)
    checked = request.study(study)

    from jounce.analyses.setup_sheet.sheet import sizing
    from jounce.analyses.setup_sheet.view import SizingView

    record = sizing(checked)
    return request.deliver(SizingView(record), record.warnings)


COMMANDS = (setup_command,)
