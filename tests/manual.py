"""Follows a page of the manual as a reader would, and checks the figures that it quotes.

| block | what is done with it |
|---|---|
| `yaml` | It is saved under the name in its first line, and run unless the page runs it. |
| `sh`, `python` | It is run. |
| `text` | Each of its lines must have been printed by the last block that ran. `...` stands for anything. |
| `csv`, `plain` | It is only shown. |

In prose, a figure in bold must have been printed by that block too. A figure may be quoted with fewer digits.
"""

import contextlib
import io
import re
import shlex
from decimal import Decimal
from pathlib import Path

import click
import numpy as np

import jounce
from jounce.cli import main
from jounce.cli.commands import cli as commands

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These need a browser or a cluster, or take long. Other tests run their like.
ONLY_PARSED = re.compile(r"^studio|\.mp4|\.webm|--scheduler|verify (fundamentals|crane)")
NUMBER = r"(?<![\w.])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?"


def follow(content):
    """Does all that a page says, in the working folder."""
    write_the_readers_own_files()
    printed = None
    parts = re.split(r"^```(\w*)\n(.*?)^```", content, flags=re.DOTALL | re.M)
    for language, text, prose in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if language == "yaml":
            save_study(text, content)
        elif language in ("sh", "python"):
            with contextlib.redirect_stdout(io.StringIO()) as stream, contextlib.redirect_stderr(stream):
                if language == "sh":
                    run_commands(text, stream)
                else:
                    exec(text, {})
            printed = stream.getvalue()
        else:
            assert language in ("text", "csv", "plain")
            assert not re.search("^jounce ", text, re.M), (
                "a command belongs in an `sh` block, where it is run"
            )
        quotes = re.findall(r"\*\*([-+]?\d[^*]*)\*\*", prose)
        if language == "text" and printed is not None:
            quotes += text.splitlines()
        wrong = [quote for quote in quotes if not was_printed(quote, printed or "")]
        assert not wrong, f"The page quotes {wrong}, but its commands printed:\n{printed}"


def was_printed(quote, printed):
    """Tells whether the words of a quote stand in one printed line, with numbers that round to its own."""
    quote = " ".join(quote.split())
    words = (re.escape(part).replace(r"\.\.\.", ".*?") for part in re.split(NUMBER, quote))
    pattern = rf"({NUMBER})(?!\.?\d)".join(words)
    quoted = [Decimal(number) for number in re.findall(NUMBER, quote)]
    return not quote or any(
        all(map(rounds_to, map(Decimal, match.groups()), quoted))
        for line in printed.splitlines()
        for match in re.finditer(f"(?={pattern})", " ".join(line.split()))
    )


def rounds_to(number, quoted):
    return abs(number - quoted) <= Decimal("0.5").scaleb(quoted.as_tuple().exponent)


def write_the_readers_own_files():
    """Writes a road of 200 m, a seat's log of 10 s, a damper's curve, its clicks and a lap of 8 s."""
    random = np.random.default_rng(0)
    time = np.arange(2001) / 200
    shaking = sum(np.sin(2 * np.pi * hertz * time + hertz) / hertz for hertz in (1.3, 1.7, 4.3, 11.0))
    shaft = np.array([-750, -250, -100, -50, 0, 50, 100, 250, 750])
    firmest = np.interp(shaft, [-950, -50, 0, 50, 950], [-1830, -170, 0, 220, 2380])
    lap = time[:1601:10]
    turn = 2 * np.pi * lap / 8
    tables = {
        "clicks.csv": (
            "Velocity [mm/s],0 clicks [N],6 clicks [N],12 clicks [N]",
            *(shaft, firmest, 0.5 * firmest, 0.15 * firmest),
        ),
        "lap.csv": (
            "Time [s],Speed [km/h],Long G [g],Lat G [g]",
            lap,
            65 + 25 * np.cos(turn),
            -25 / 3.6 * 2 * np.pi / 8 * np.sin(turn) / 9.81,
            1.2 * np.sin(turn / 2) ** 4,
        ),
        "road.csv": ("distance [m],height [mm]", np.arange(801) / 4, random.normal(0, 2, 801).cumsum()),
        "drive.csv": ("time [s],Seat Z [g]", time, 1 + shaking / 7),
        "dyno.csv": ("velocity,force", [-10, -2, 0, 2, 10], [-300, -100, 0, 50, 150]),
    }
    for name, (header, *columns) in tables.items():
        np.savetxt(name, np.column_stack(columns), header=header, delimiter=",", comments="")


def save_study(text, page):
    """A block that starts `# add to NAME` goes on from that file, or from its `model` if it is indented."""
    named = re.match(r" *# (add to )?(\S+\.yaml)", text)
    path = Path(named[2] if named else "study.yaml")
    later = page.partition(text)[2]
    if named and named[1]:
        start = path.read_text("utf-8")
        text = start.replace("\ninputs:", f"\n{text}inputs:") if text.startswith(" ") else start + text
        assert text != start
    path.write_text(text, "utf-8")
    if not re.search(rf"^jounce \w+ {path}", later, re.M):
        assert jounce.run(path).accuracy.error < 1e-3


def run_commands(text, stream):
    for line in text.replace("\\\n", "").splitlines():
        program, *words = shlex.split(line, comments=True)
        if program not in ("jounce", "scripts/run") or not words:
            continue
        if ONLY_PARSED.search(" ".join(words)):
            commands.get_command(click.Context(commands), words[0]).make_context(words[0], words[1:])
            continue
        try:
            main(words)
        except SystemExit as stop:
            assert stop.code == int("# exit status 1" in line), f"{line}\n{stream.getvalue()}"
        assert all(Path(words[i + 1]).stat().st_size for i, word in enumerate(words) if word == "-o")
