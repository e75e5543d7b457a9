"""The `jounce` command, which imports an analysis only when one of its commands is asked for."""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Iterable
from typing import Any

import click

import jounce
from jounce.analyses import PACKAGES
from jounce.analyses.command import standard_command
from jounce.analyses.declaration import declared

_OTHER_MODULES = ("jounce.cli.studies", "jounce.cli.studio")


class ClosedPipeError(Exception):
    """A stand-in for BrokenPipeError, on which Click would exit without a word."""


class _Commands(click.Group):
    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in PACKAGES:
            self.list_commands(ctx)
        elif cmd_name not in self.commands:
            self._add(_commands_of(cmd_name))
        return super().get_command(ctx, cmd_name)

    def list_commands(self, ctx: click.Context) -> list[str]:
        for commands in (*map(_commands_of, PACKAGES), *map(_commands_in, _OTHER_MODULES)):
            self._add(commands)
        return super().list_commands(ctx)

    def _add(self, commands: Iterable[click.Command]) -> None:
        self.commands.update((str(command.name), command) for command in commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise ClosedPipeError from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(jounce.__version__, prog_name="jounce")
def cli() -> None:
    """A workbench for mechanical dynamics and ride studies.

    STUDY is a YAML or JSON file, or the name of a model or an example. Try: jounce run half_car
    """


def _commands_of(analysis: str) -> list[click.Command]:
    own = f"{PACKAGES[analysis]}.command"
    return _commands_in(own) if importlib.util.find_spec(own) else [standard_command(declared(analysis)[0])]


def _commands_in(module: str) -> list[click.Command]:
    return [
        value for value in vars(importlib.import_module(module)).values() if isinstance(value, click.Command)
    ]
