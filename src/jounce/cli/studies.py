"""The commands that help to write a study, and take it elsewhere."""

from __future__ import annotations

import sys
from pathlib import Path

import click
from pydantic.json_schema import GenerateJsonSchema

from jounce.analyses.command import new_file_option, print_json, set_option, study_with
from jounce.errors import refusal
from jounce.export import terminal
from jounce.fields import choose
from jounce.files import atomic
from jounce.models import CATALOG
from jounce.report import catalog
from jounce.report.starter import starter
from jounce.study.examples import examples
from jounce.study.schema import StudyFile


@click.command("models")
@click.argument("name", required=False)
def models_command(name: str | None) -> None:
    """List the models, or describe one."""
    terminal.show(catalog.model_sheet(CATALOG[choose(name, CATALOG, "model")]) if name else catalog.models())


@click.command("examples")
def examples_command() -> None:
    """List the example studies."""
    terminal.show(catalog.example_list())


@click.command("new")
@click.argument("name", metavar="MODEL_OR_EXAMPLE")
@new_file_option
def new_command(name: str, output: Path | None) -> None:
    """Print a commented study file to start from."""
    shipped = examples()
    name = choose(name, [*CATALOG, *shipped], "model or example")
    content = starter(CATALOG[name]).encode() if name in CATALOG else shipped[name].read_bytes()
    if output is None:
        sys.stdout.buffer.write(content)
        return
    if output.exists():
        raise refusal(f"'{output}' already exists", "Choose another name")
    if not output.parent.is_dir():
        raise refusal(f"there is no folder '{output.parent}'", "Create it, or choose another")
    with atomic(output) as file:
        file.write(content)


class _ShortNames(GenerateJsonSchema):
    """Two sections of one name are told apart by their packages, as `CarSpring`, and not by whole paths."""

    def normalize_name(self, name: str) -> str:
        *path, own = name.split(".")
        return super().normalize_name(path[2].capitalize() + own if len(path) > 2 else name)


@click.command("schema")
def schema_command() -> None:
    """Print the study file's JSON Schema, for an editor to check and complete."""
    schema = StudyFile.model_json_schema(schema_generator=_ShortNames)
    print_json({"$schema": "https://json-schema.org/draft/2020-12/schema", **schema})


@click.command("save")
@click.argument("study")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@set_option
@click.option("--embed", is_flag=True, help="Hold the content of its data files in the saved study.")
def save_command(study: str, file: Path, settings: tuple[str, ...], embed: bool) -> None:
    """Write STUDY to FILE (.yaml or .json) with every default spelled out."""
    study_with(study, settings).save(file, embed=embed)


@click.command("export")
@click.argument("study")
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="The file to write: .fmu or .c.",
)
@set_option
def export_command(study: str, output: Path, settings: tuple[str, ...]) -> None:
    """Write STUDY's model as an FMU (FMI 2.0) or as C99."""
    from jounce.export import fmu

    terminal.warn(fmu.export(study_with(study, settings), output))
