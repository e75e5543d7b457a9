"""Running a command, and turning each way in which it can end into one line and an exit status."""

from __future__ import annotations

import logging
import os
import sys
from typing import TextIO

import click

from jounce.cli.commands import ClosedPipeError, cli
from jounce.cli.interrupt import INTERRUPTED
from jounce.errors import InputError, SimulationError
from jounce.export import terminal


class _CompileNotice(logging.Handler):
    """Says once why a first run is slow."""

    said = False

    def emit(self, record: logging.LogRecord) -> None:
        if not self.said:
            self.said = True
            print(
                "Jounce is compiling code for this study. That happens once; it is then cached.",
                file=sys.stderr,
            )


def status_of(arguments: list[str] | None) -> int:
    log = logging.getLogger("jounce")
    log.handlers, log.level = [_CompileNotice()], logging.INFO
    try:
        status = cli.main(arguments, prog_name="jounce", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (InputError, SimulationError) as error:
        return _failed(str(error), 2 if isinstance(error, InputError) else 1)
    except (click.Abort, KeyboardInterrupt):
        return _failed("Interrupted.", INTERRUPTED)
    except MemoryError:
        return _failed("There is not enough memory. Use a longer `solver.sample`, or fewer designs.", 1)
    except (OSError, ClosedPipeError) as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError | ClosedPipeError):
            return _failed("The pipe was closed before all the output was written.", 1)
        return _failed(f"{error.strerror or error}{f': {error.filename}' if error.filename else ''}.", 1)
    except (ImportError, RuntimeError) as error:
        # A library that is interrupted while it loads may report that as a fault of its own.
        if not isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
            raise
        return _failed("Interrupted.", INTERRUPTED)
    return status or 0


def _failed(message: str, status: int) -> int:
    try:
        terminal.fail(message)
    except OSError:
        _abandon(sys.stderr)
    return status


def _abandon(stream: TextIO) -> None:
    """Point a broken stream at the null device, since Python would try it again as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
