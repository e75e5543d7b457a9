"""This module has the command `jounce verify`."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from jounce.analyses.command import Request, common_options
from jounce.analyses.verify.analysis import verify
from jounce.analyses.verify.planting import MISTAKES
from jounce.analyses.verify.verification import with_companions
from jounce.analyses.verify.view import VerifyView
from jounce.export import terminal


@click.command("verify")
@click.argument("studies", nargs=-1, required=True, metavar="STUDY...")
@common_options
@click.option(
    "--break", "mistake", metavar="NAME", help=f"Plant a fault for this run: {', '.join(MISTAKES)}."
)
@click.option(
    "--against",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Check a trajectory from your own code.",
)
def verify_command(studies: Sequence[str], mistake: str | None, against: Path | None, **options: Any) -> int:
    """Test STUDY's equations and solvers: convergence, invariants and an independent check."""
    request = Request.take(options)
    checked = [request.study(name, *([against] if against else [])) for name in studies]
    request.check_outputs(*(file for study in with_companions(checked) for file in study.files))
    with terminal.progress("stages") as report:
        result = verify(*checked, fault=mistake, against=against, progress=report)
    words = ["jounce", "verify", *studies, *(word for text in request.settings for word in ("--set", text))]
    words += ["--break", mistake] if mistake else ["--against", str(against)] if against else []
    result.view = VerifyView(result.record, shlex.join([*words, "-o", "report.pdf", "-o", "errors.csv"]))
    return request.deliver(result, passed=result.passed)
