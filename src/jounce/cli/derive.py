"""`jounce derive`."""

from __future__ import annotations

from typing import Any

import click

from jounce.cli.options import Request, common_options


@click.command("derive")
@click.argument("study")
@common_options
def derive_command(study: str, **options: Any) -> int:
    """Show the energies, mass matrix and equations of motion of STUDY's model."""
    request = Request(**options)
    checked = request.study(study)

    from jounce.analyses.derive.view import DeriveView
    from jounce.derivation.derive import derive

    record = derive(checked)
    return request.deliver(DeriveView(record), record.warnings)


COMMANDS = (derive_command,)
