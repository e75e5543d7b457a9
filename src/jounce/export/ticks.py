"""This module sets the limits, ticks and label of one axis of a plot."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal

from matplotlib import ticker
from matplotlib.axes import Axes

from jounce.export import theme
from jounce.export.scales import Scale, power_of_ten

Side = Literal["bottom", "left", "right"]

# From the frame to the label, past the widest tick labels.
LABEL_DISTANCE = {"bottom": 28, "left": 68, "right": 68}
TICK_SPACING = {"bottom": 75, "left": 32, "right": 32}


def set_up_axis(
    axes: Axes, side: Side, scale: Scale, *, backward: bool | None = None, label: bool = True
) -> None:
    """Set up the axis on one side. `backward` overrides which way the SI values run."""
    horizontal = side == "bottom"
    axis = axes.xaxis if horizontal else axes.yaxis
    box = axes.get_position()
    page_width, page_height = theme.size_of(axes.figure)
    width, height = box.width * page_width, box.height * page_height
    length = width if horizontal else height

    start, end = scale.limits
    if runs_backward(scale) if backward is None else backward:
        start, end = end, start
    count = min(max(int(length / TICK_SPACING[side]), 3), 10)
    if scale.axis.log:
        (axes.set_xscale if horizontal else axes.set_yscale)("log")
        axis.set_major_locator(_LogTicks(count))
        axis.set_minor_locator(_MinorLogTicks(length))
        axis.set_major_formatter(_LogLabels())
        axis.set_minor_formatter(ticker.NullFormatter())
    else:
        axis.set_major_locator(ticker.MaxNLocator(count, steps=[1, 2, 5, 10], min_n_ticks=3))
        formatter = ticker.ScalarFormatter(useOffset=False, useMathText=False, useLocale=False)
        formatter.set_scientific(False)
        axis.set_major_formatter(formatter)
    (axes.set_xlim if horizontal else axes.set_ylim)(start, end)

    if side == "right":
        axes.yaxis.tick_right()
        axes.yaxis.set_label_position("right")
    axis.set_tick_params(which="both", direction="out", color=theme.FRAME, width=0.6, length=0)
    axis.set_tick_params(length=3, pad=2.5, labelsize=theme.TICK.size, labelcolor=theme.TICK.color)
    axis.set_tick_params(labelfontfamily=theme.TICK.font.get_family())
    if label:
        axis.set_label_text(_label(scale, length + 40, two_lines=not horizontal), **theme.LABEL.options)
    distance = LABEL_DISTANCE[side]
    if horizontal:
        axis.set_label_coords(0.5, -distance / height)
    else:
        axis.set_label_coords(-distance / width if side == "left" else 1 + distance / width, 0.5)


def runs_backward(scale: Scale) -> bool:
    return scale.axis.downward != (scale.axis.factor < 0)


def _label(scale: Scale, room: float, *, two_lines: bool) -> str:
    """Return an axis's name and unit. Where room is short, the name gives way."""
    font = theme.LABEL
    name, suffix = font.fitted(scale.axis.label, room), font.fitted(scale.suffix, room)
    if two_lines and font.width(f"{name} {suffix}") > room:
        words = font.fitted(scale.axis.label, 2 * room).split()
        for cut in range(len(words), 0, -1):
            lines = [" ".join(words[:cut]), " ".join([*words[cut:], suffix])]
            if max(map(font.width, lines)) <= room:
                return "\n".join(font.fitted(line, room) for line in lines).strip()
        return f"{name}\n{suffix}".strip()
    return f"{font.fitted(name, room - font.width(f' {suffix}'))} {suffix}".strip()


class _LogTicks(ticker.Locator):
    """This finds up to about `count` round values. Matplotlib's own locator overflows near the largest floats."""

    def __init__(self, count: int) -> None:
        self.count = count

    def nonsingular(self, v0: float, v1: float) -> tuple[float, float]:
        # The inherited rule takes a range of very small values for an empty one.
        return (v0, v1) if 0 < v0 < v1 or 0 < v1 < v0 else (1.0, 10.0)

    def __call__(self) -> Sequence[float]:
        assert self.axis is not None
        low, high = sorted(map(float, self.axis.get_view_interval()))
        ones = _multiples(low, high, [1])
        if len(ones) >= 3:
            stride = next(n for n in (1, 2, 3, 5, 10, 20, 50, 100, 200, 300) if len(ones) <= n * self.count)
            return [value for value in ones if round(math.log10(value)) % stride == 0]
        fives = _multiples(low, high, [1, 2, 5])
        if len(fives) >= 3:
            return fives if len(fives) <= self.count + 1 else _multiples(low, high, [1, 3])
        unit = 10.0 ** math.floor(math.log10(low))
        even = ticker.MaxNLocator(min(self.count, 5), steps=[1, 2, 5, 10])
        values = (unit * float(value) for value in even.tick_values(low / unit, high / unit))
        return [value for value in values if low <= value <= high]


class _MinorLogTicks(ticker.Locator):
    """This finds two to nine times each power of ten, where there is room for them."""

    def __init__(self, length: float) -> None:
        self.length = length

    def __call__(self) -> Sequence[float]:
        assert self.axis is not None
        low, high = sorted(map(float, self.axis.get_view_interval()))
        roomy = self.length > 80 * (math.log10(high) - math.log10(low))
        return _multiples(low, high, range(2, 10)) if roomy else []


class _LogLabels(ticker.Formatter):
    """This writes plain numbers if all on the axis are short, and powers of ten otherwise."""

    def format_ticks(self, values: Sequence[float]) -> list[str]:
        if all(1e-3 <= value <= 1e4 for value in values):
            return [f"{value:g}" for value in values]
        return [self(value) for value in values]

    def __call__(self, x: float, pos: int | None = None) -> str:
        digits, exponent = f"{x:.5e}".split("e")
        power = power_of_ten(int(exponent))
        return power if float(digits) == 1 else f"{float(digits):g}·{power}"


def _multiples(low: float, high: float, digits: Sequence[int]) -> list[float]:
    exponents = range(math.floor(math.log10(low)), math.floor(math.log10(high)) + 1)
    values = (float(f"{digit}e{exponent}") for exponent in exponents for digit in digits)
    return [value for value in values if low * (1 - 1e-12) <= value <= high * (1 + 1e-12)]
