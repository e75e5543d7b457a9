"""Every analysis's command shares these options, and loads its study and delivers its result alike."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import click

from jounce import export
from jounce.analyses.declaration import Analysis
from jounce.analyses.result import Result
from jounce.errors import InputError, refusal
from jounce.export import terminal, video
from jounce.export.tables import to_json
from jounce.fields import Faults
from jounce.study import Study
from jounce.study.document import parse_document
from jounce.study.loading import load_with

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

set_option = click.option(
    "--set", "settings", multiple=True, metavar="PATH=VALUE", help="Change a value of the study."
)
new_file_option = click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="Write it to a new file."
)


def _together(*options: Decorator) -> Decorator:
    return lambda command: functools.reduce(lambda inner, option: option(inner), reversed(options), command)


output_options = _together(
    click.option(
        "-o",
        "--output",
        "outputs",
        multiple=True,
        type=click.Path(path_type=Path, readable=False),
        metavar="FILE",
        help=f"Write the result: {', '.join(export.WRITERS)}.",
    ),
    click.option("--json", "as_json", is_flag=True, help="Print one JSON object in place of the summary."),
    click.option("--strict", is_flag=True, help="Exit with 1 if there is a warning."),
)
common_options = _together(set_option, output_options)
video_options = _together(
    click.option(
        "--view", metavar="model|vehicle", help="The view of a video, -o FILE.mp4 or .webm. [model]"
    ),
    click.option("--camera", metavar="3/4|side|behind", help="The camera of the vehicle view. [3/4]"),
    click.option("--scale", metavar="X", help="How much a video amplifies vertical motion. [automatic]"),
    click.option("--fps", metavar="N", help="A video's frames per second. [30]"),
    click.option("--speed", metavar="X", help="Simulated seconds per second of video. [1]"),
    click.option("--resolution", metavar="720p|1080p", help="A video's size. [720p]"),
)
parallel_options = _together(
    click.option("--threads", type=click.IntRange(1, 1024), help="Default: one for each core."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at tcp://HOST:PORT."),
)


def standard_command(analysis: Analysis) -> click.Command:
    """Return the command of an analysis that takes a study and has no options of its own."""

    def command(study: str, **options: Any) -> int:
        request = Request.take(options)
        return request.deliver(analysis.perform(request.study(study), lambda done, total: None))

    options = _together(click.argument("study"), common_options)
    return click.command(analysis.name, help=analysis.help)(options(command))


@dataclass(frozen=True)
class Request:
    """A request holds the values of the options that commands share."""

    outputs: tuple[Path, ...]
    as_json: bool
    strict: bool
    settings: tuple[str, ...] = ()
    film: video.Film | None = None

    @classmethod
    def take(cls, options: dict[str, Any]) -> Request:
        """Take the shared options out of a command's `options`, which leaves those of its own."""
        shared = {field.name: options.pop(field.name) for field in fields(cls) if field.name in options}
        filmed = fields(video.Film) if "fps" in options else ()  # A road has a `speed` too.
        given = {field.name: options.pop(field.name) for field in filmed}
        return cls(**shared, film=video.film_for(shared["outputs"], given) if given else None)

    def study(self, name: str, *other_inputs: Path) -> Study:
        """Load a study with the settings made, and check the outputs before any work is done."""
        faults = Faults()
        with faults.under():
            study = study_with(name, self.settings)
        with faults.under():
            self.check_outputs(*other_inputs, *([] if faults else study.files))
        faults.check()
        if self.film:
            video.check(study, self.film)
        return study

    def check_outputs(self, *inputs: Path) -> None:
        faults = Faults()
        for path in self.outputs:
            with faults.under():
                export.check_destination(path, inputs=inputs)
                if video.is_video(path) and not self.film:
                    raise refusal(f"Cannot write '{path}': {video.NO_MOTION}", "Choose another ending")
        faults.check()

    def deliver(self, result: Result, *, passed: bool = True) -> int:
        """Write and show a result, and give the exit status."""
        for path in self.outputs:
            with terminal.progress("Frames") if video.is_video(path) else nullcontext() as report:
                export.save(result.view, path, self.film, report)
        if self.as_json:
            print_json(result.view.summary())
        else:
            terminal.show(result.view.brief())
        sys.stdout.flush()
        terminal.warn(result.warnings)
        return int(not passed or (self.strict and bool(result.warnings)))


def study_with(name: str, settings: Iterable[str]) -> Study:
    """Load a study, changed by the texts of `--set`."""
    return load_with(name, dict(map(_setting, settings)))


def print_json(value: object) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(to_json(value) + b"\n")


def _setting(text: str) -> tuple[str, Any]:
    address, equals, value = (part.strip() for part in text.partition("="))
    if not (address and equals and value):
        remedy = "Write, for example, --set road.speed=50km/h"
        raise refusal(f"--set {text!r} is not of the form PATH=VALUE", remedy)
    if address.rpartition(".")[2] in ("title", "notes", "path"):
        return address, value
    try:
        document = parse_document(value)
        Faults(document.faults).check()
    except InputError as error:
        raise error.under(address) from None
    return address, document.data
