import io
import re
import sys

import pytest

from jounce.cli import main
from jounce.display import Equation, Figure, Grid, Heading, Text
from jounce.errors import ResultWarning
from jounce.export import terminal

STYLES = re.compile(r"\x1b\[[\d;]*m")


class Screen(io.TextIOWrapper):
    def __init__(self, tty, encoding):
        super().__init__(io.BytesIO(), encoding=encoding, newline="", write_through=True)
        self.tty = tty

    def isatty(self):
        return self.tty

    @property
    def raw(self):
        return self.buffer.getvalue().decode(self.encoding)

    @property
    def text(self):
        return STYLES.sub("", self.raw)


@pytest.fixture
def attach(monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "TTY_INTERACTIVE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "xterm")

    def attach(*, tty=False, encoding="utf-8"):
        out, err = Screen(tty, encoding), Screen(tty, encoding)
        monkeypatch.setattr(sys, "stdout", out)
        monkeypatch.setattr(sys, "stderr", err)
        return out, err

    return attach


@pytest.mark.parametrize("tty", [False, True])
def test_blocks_are_laid_out_plainly(attach, tty):
    out, err = attach(tty=tty)
    terminal.show(
        [
            Heading("Half car"),
            Text("A bump."),
            Figure("Not shown", ()),
            Grid(("channel", "peak", "unit"), (("heave", "21.5", "mm"), ("悬架", "3", "")), numeric=(1,)),
            Heading("Equations"),
            Equation("m x'' = F", "latex", "typst"),
        ]
    )
    assert out.text.splitlines() == [
        "Half car",
        "A bump.",
        "",
        "  channel  peak  unit",
        "  heave    21.5  mm",
        "  悬架        3",
        "",
        "Equations",
        "  m x'' = F",
    ]
    assert (out.raw != out.text) == tty
    assert err.raw == ""


@pytest.mark.parametrize("tty", [False, True])
def test_a_wide_grid_keeps_every_digit(attach, tty):
    out, _ = attach(tty=tty)
    header = tuple(f"variant_{index}" for index in range(12))
    numbers = tuple(f"-1.23456789e-{index}" for index in range(12))
    terminal.show([Grid(header, (numbers,), numeric=tuple(range(12)))])
    assert [tuple(line.split()) for line in out.text.splitlines()] == [header, numbers]


@pytest.mark.parametrize("tty", [False, True])
def test_prose_wraps_only_on_a_terminal_and_keeps_units_with_numbers(attach, tty):
    out, _ = attach(tty=tty)
    prose = " ".join(["a travel of 12.5 mm"] * 20)
    terminal.show([Text(prose), Grid((), (("name", prose),))])
    assert (max(map(len, out.text.splitlines())) <= 80) == tty
    assert out.text.count("12.5 mm") == 40


@pytest.mark.parametrize("tty", [False, True])
def test_text_is_neither_markup_nor_commands(attach, tty):
    out, err = attach(tty=tty)
    text = "[red]:car:[/x] {0} \x1b[2J\x07\r\x9b\u202e\udce9"
    terminal.show([Heading(text), Text(text), Grid((text,), ((text,),)), Equation(text, "", "")])
    terminal.warn([ResultWarning("code", text)])
    terminal.fail(text)
    spelled = r"[red]:car:[/x] {0} \x1b[2J\x07\r\x9b\u202e\udce9"
    assert (out.text.count(spelled), err.text.count(spelled)) == (5, 2)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_the_command_writes_utf8_whatever_the_encoding_of_a_pipe(attach, encoding):
    out, err = attach(encoding=encoding)
    for arguments in (["models", "half_car"], ["models", "θ悬"]):
        with pytest.raises(SystemExit):
            main(arguments)
    assert "kg·m²".encode() in out.buffer.getvalue()
    assert "θ悬".encode() in err.buffer.getvalue()


@pytest.mark.parametrize("tty", [False, True])
def test_each_warning_and_fault_is_one_line_of_standard_error(attach, tty):
    out, err = attach(tty=tty)
    long = "word " * 40 + "end."
    terminal.warn([ResultWarning("inaccurate", long)])
    terminal.fail(f"{long}\nSecond fault.")
    assert err.text == f"warning [inaccurate]: {long}\nerror: {long}\nerror: Second fault.\n"
    assert out.raw == ""


@pytest.mark.parametrize(("total", "printed"), [(1000, [250, 500, 750, 1000]), (1, [1]), (0, [0])])
def test_progress_in_a_pipe_is_a_few_lines(attach, total, printed):
    out, err = attach()
    with terminal.progress("Designs") as report:
        for done in [*range(total + 1), total]:
            report(done, total)
    assert err.raw.splitlines() == [f"Designs: {done}/{total}" for done in printed]
    assert out.raw == ""


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_progress_on_a_terminal_is_a_bar_that_gives_the_cursor_back(attach, encoding):
    out, err = attach(tty=True, encoding=encoding)
    with pytest.raises(KeyboardInterrupt), terminal.progress("[/Designs]") as report:
        report(3, 8)
        terminal.show([Text("result")])
        raise KeyboardInterrupt
    assert re.search(r"\[/Designs\] [━╸╺\- ]+ 3/8", err.text)
    assert err.raw.rfind("\x1b[?25h") > err.raw.rfind("\x1b[?25l") >= 0
    assert out.raw == "result\n"
