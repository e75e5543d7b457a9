"""This view shows modes and frequency responses."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np

from jounce import units
from jounce.analyses.frequency.expected_view import ExpectedView
from jounce.analyses.frequency.response import FrequencyResponse
from jounce.arrays import Floats
from jounce.display import Axis, Block, Column, Curve, Figure, Grid, Heading, Named, Plot, Style, Text
from jounce.linear.metrics import GAIN
from jounce.linear.modes import Mode
from jounce.models.description import Description
from jounce.models.response import response_plots
from jounce.report import common, frame
from jounce.report.names import channel_words

FREQUENCY_AXIS = Axis("Frequency", "Hz", log=True)
PHASE_AXIS = Axis("", "deg", 180 / math.pi)
# Fewer frequencies than this are marked, since the lines between them are only a guide.
_FEW = 30
_MOST_SHAPES = 8


@dataclass(frozen=True)
class FrequencyView:
    record: FrequencyResponse

    @property
    def _model(self) -> Description:
        return self.record.study.setup.model

    @property
    def expected(self) -> ExpectedView:
        return ExpectedView(self.record.study, self.record.expected)

    def table(self) -> tuple[Column, ...]:
        columns, kinds = [Column("frequency", "Hz", self.record.excitation.hertz)], self.record.kinds
        for name, values in self.record.responses.items():
            unit = kinds[GAIN.name(name)].si
            parts = {"real": values.real, "imag": values.imag, "magnitude": np.abs(values)}
            columns += (Column(f"{name}.{key}", unit, part) for key, part in parts.items())
            columns.append(Column(f"{name}.phase", "rad", self.record.phases[name]))
        return tuple(columns)

    def summary(self) -> dict[str, Any]:
        record = self.record
        return {
            "model": record.study.setup.model.name,
            "input": record.excitation.input.name,
            "delay": record.excitation.delay,
            **self.findings(),
            **common.remarks(
                [*common.damper_notes(record.study.setup), *self.expected.notes()], record.warnings
            ),
        }

    def findings(self) -> dict[str, Any]:
        """Return the part of the summary that belongs to the machine, and not to the experiment."""
        record, linear = self.record, self.record.linear
        margins = {name: asdict(loop) for name, loop in record.margins.items()}
        return {
            "equilibrium": linear.equilibrium,
            "undamped": list(record.undamped),
            "modes": [_mode_summary(mode) for mode in record.modes],
            **({"real_poles": list(map(asdict, record.real_poles))} if linear.has_internal else {}),
            **({"stable": record.is_stable, "margins": margins} if margins else {}),
            "centers": dict(record.centers),
            "metrics": dict(record.metrics),
            **({"accuracy": {"metrics": record.expected.first_errors}} if record.expected else {}),
        }

    def figure(self) -> Figure:
        """Set each phase plot under its magnitudes, or beside them where the rows would not come out even."""
        pairs = [*self.expected.pairs(), *self._pairs()]
        columns = next(count for count in (3, 2, 1) if len(pairs) % count == 0)
        rows = (pairs[first : first + columns] for first in range(0, len(pairs), columns))
        plots = tuple(pair[i] for row in rows for i in (0, 1) for pair in row)
        return Figure(self.record.study.title, plots, self.experiment_text(), max(columns, 2))

    def _pairs(self) -> list[tuple[Plot, Plot]]:
        """Plot magnitudes and phases. A channel keeps its usual plot, whichever others are added or taken away."""
        model, chosen = self._model, [name for names in self.record.plots.values() for name in names]
        groups = {
            title: kept
            for title, names in model.response.plots.items()
            if (kept := tuple(name for name in names if name in chosen))
        }
        others = [name for name in chosen if not any(name in names for names in groups.values())]
        further = response_plots(model, others).items() if others else ()
        return [self._pair(*group) for group in (*groups.items(), *further)]

    def _pair(self, title: str, names: tuple[str, ...]) -> tuple[Plot, Plot]:
        labels, curves = _distinct([self._model.all_channels[name].label for name in names]), []
        for index, (name, label) in enumerate(zip(names, labels, strict=True)):
            remark = "" if self.record.responses[name].any() else " (zero)"
            curves.append(self.curves(name, label + remark, "dashed" if index % 2 else "solid", index))
        magnitudes, phases = zip(*curves, strict=True)
        return (
            Plot(title, FREQUENCY_AXIS, self.gain_axis(names[0]), magnitudes),
            Plot(f"{title}: phase", FREQUENCY_AXIS, PHASE_AXIS, tuple(replace(c, label="") for c in phases)),
        )

    def gain_axis(self, name: str) -> Axis:
        return common.axis("", self.record.kinds[GAIN.name(name)], log=True)

    def curves(self, name: str, label: str, style: Style, color: int) -> tuple[Curve, Curve]:
        """Return a channel's magnitude and its phase."""
        hertz = self.record.excitation.hertz
        rising = np.argsort(hertz)
        style = "line_and_points" if style == "solid" and len(hertz) < _FEW else style
        magnitude = np.abs(self.record.responses[name])[rising]
        phase = np.where(magnitude == 0, np.nan, self.record.phases[name][rising])
        curve = Curve(label, hertz[rising], magnitude, style, color)
        return curve, replace(curve, y=phase)

    def experiment_text(self) -> str:
        excitation = self.record.excitation
        model = common.model_text(self.record.study.setup)
        parts = [model, f"per unit of {channel_words(excitation.input)}", span_text(excitation.hertz)]
        if excitation.delay is not None:
            parts.insert(2, f"rear delay {excitation.delay:.3f} s ({excitation.timing})")
        return " · ".join(parts)

    def brief(self) -> list[Block]:
        head: list[Block] = [Heading(self.record.study.title), Text(self.experiment_text())]
        head += map(Text, common.damper_notes(self.record.study.setup))
        return [
            *head,
            *self.expected.blocks(),
            self.equilibrium(),
            *self.modes(),
            *self.undamped(),
            *self.margins(),
            self.gains(),
            *self.notes(),
        ]

    def report(self) -> list[Block]:
        record = self.record
        signs = (
            f"An input sin ωt on {record.excitation.input.name} gives magnitude · sin(ωt + phase), "
            "so a lag is negative. The phase counts whole turns."
        )
        results = [
            Text(self.experiment_text()),
            *self.modes(),
            *self.undamped(),
            *self.margins(),
            self.gains(),
            *self.notes(),
            *self.expected.report(),
            Heading("Magnitude and phase", minor=True),
            *frame.paged([plot for pair in self._pairs() for plot in pair]),
            Text(signs, "note"),
            Heading("Equilibrium and mode shapes", minor=True),
            self.equilibrium(),
            *self.shapes(),
        ]
        return frame.engineering(record.study, "Frequency response", results, record.warnings)

    def equilibrium(self) -> Text:
        linear, channels = self.record.linear, self._model.all_channels
        rest = ((channels[name], value) for name, value in linear.equilibrium.items())
        listed = ", ".join(f"{channel_words(c)} = {units.readable(value, c.kind)}" for c, value in rest)
        return Text(f"Static equilibrium: {listed if linear.rest.any() else 'every coordinate at zero'}.")

    def modes(self) -> list[Block]:
        record = self.record
        blocks: list[Block] = [self._modes() if record.modes else Text("No modes: nothing oscillates.")]
        rows = [
            (
                f"{real.pole:.5g}",
                "none" if real.time_constant is None else f"{real.time_constant:.5g}",
                real.state,
            )
            for real in record.real_poles
        ]
        header = ("real pole [1/s]", "time constant [s]", "mostly in")
        return [*blocks, Grid.of(header, rows, (0, 1))] if rows else blocks

    def _modes(self) -> Grid:
        rows = []
        for number, mode in enumerate(self.record.modes, 1):
            mover = "" if mode.label == mode.coordinate else f" ({_mover(mode, self._model)})"
            ratio = "none" if mode.damping_ratio is None else f"{mode.damping_ratio:.4g}"
            hertz = f"{mode.frequency:.5g}", f"{mode.damped_frequency:.5g}"
            rows.append((str(number), mode.label + mover, *hertz, ratio))
        return Grid.of(("mode", "label", "frequency [Hz]", "damped [Hz]", "damping ratio"), rows, (2, 3, 4))

    def undamped(self) -> list[Text]:
        record = self.record
        listed = ", ".join("unstable" if hertz is None else f"{hertz:.5g} Hz" for hertz in record.undamped)
        held = ", and with the first-order states held" * record.linear.has_internal
        held = ", and without the sampled controllers" if record.linear.sampling else held
        lines = [f"Without damping{held}: {listed}."] if listed else []
        if body := record.study.setup.model.response.centers:
            centers = (
                f"{label} {'at infinity' if place is None else units.show(place, units.DISTANCE)}"
                for label, place in record.centers.items()
            )
            lines.append(f"Centers, {body.measured}: {', '.join(centers)}.")
        return [Text(line) for line in lines]

    def margins(self) -> list[Block]:
        def shown(value: float | None, scale: float = 1.0) -> str:
            return "none" if value is None else f"{scale * value:.4g}"

        rows = [
            (
                name,
                *(shown(loop.gain_margin), shown(loop.phase_crossover)),
                *(shown(loop.phase_margin, 180 / math.pi), shown(loop.gain_crossover)),
                *(shown(loop.delay_margin, 1000), shown(loop.stability_margin)),
            )
            for name, loop in self.record.margins.items()
        ]
        header = (
            "loop",
            "gain margin",
            "at [Hz]",
            "phase margin [deg]",
            "at [Hz]",
            "delay [ms]",
            "min |1+L|",
        )
        verdict = "stable" if self.record.is_stable else "unstable"
        is_free = any(real.pole == 0 for real in self.record.real_poles)
        is_neutral = is_free or any(not mode.damping_ratio for mode in self.record.modes)
        verdict = "neutrally stable" if is_neutral and self.record.is_stable else verdict
        note = Text(f"The closed loop is {verdict} for small motions. Its margins, at each actuator:")
        return [note, Grid.of(header, rows, range(1, len(header)))] if rows else []

    def shapes(self) -> list[Block]:
        modes = self.record.modes[:_MOST_SHAPES]
        if len(modes) < 2:
            return []
        rows = tuple((name, *(_polar(mode.shape[name]) for mode in modes)) for name in modes[0].shape)
        header = ("shape", *(f"mode {number}" for number in range(1, len(modes) + 1)))
        note = "Shapes are in SI, as size ∠ phase, per unit of the coordinate that gives the mode its label."
        return [Grid(header, rows, tuple(range(1, len(header)))), Text(note, "note")]

    def gains(self) -> Grid:
        record, kinds, rows = self.record, self.record.kinds, []
        for name, values in record.responses.items():
            gain = common.number(record.metrics[GAIN.name(name)], kinds[GAIN.name(name)])
            place = f"{record.peaks[name]:.4g}" if values.any() else ""
            rows.append((Named(self._model.all_channels[name].label, name), *gain, place))
        return Grid.of(("channel", "largest gain", "unit", "at [Hz]"), rows, (1, 3))

    def notes(self) -> Iterator[Text]:
        hertz = self.record.excitation.hertz
        for number, mode in enumerate(self.record.modes, 1):
            if mode.damping_ratio is None:
                yield Text(f"Mode {number} is free: no stiffness holds it at this equilibrium.", "note")
            elif mode.damping_ratio == 0 and hertz.min() <= mode.frequency <= hertz.max():
                effect = "a response that it reaches grows without limit there"
                yield Text(f"Mode {number} is undamped: {effect}.", "note")


def span_text(hertz: Floats) -> str:
    if len(hertz) == 1:
        return f"at {hertz[0]:.6g} Hz"
    return f"at {len(hertz):,} frequencies from {hertz.min():.4g} to {hertz.max():.4g} Hz"


def _distinct(labels: Sequence[str]) -> list[str]:
    """Drop the words that all labels share, leaving front and rear of the front and rear travel."""
    words = [label.split() for label in labels]
    shared = set(words[0]).intersection(*words)
    return [" ".join(word for word in own if word not in shared) or " ".join(own) for own in words]


def _mode_summary(mode: Mode) -> dict[str, Any]:
    return {
        "frequency": mode.frequency,
        "damped_frequency": mode.damped_frequency,
        "damping_ratio": mode.damping_ratio,
        "label": mode.label,
        "coordinate": mode.coordinate,
        "shape": {name: {"real": z.real + 0.0, "imag": z.imag + 0.0} for name, z in mode.shape.items()},
        "poles": [{"real": z.real + 0.0, "imag": z.imag + 0.0} for z in mode.poles],
    }


def _polar(value: complex) -> str:
    degrees = round(math.degrees(cmath.phase(value)))
    return f"{abs(value):.3g} ∠ {180 if degrees == -180 else degrees}°" if value else "0"


def _mover(mode: Mode, model: Description) -> str:
    """Name what moves most in a mode: a coordinate, or a pair of them."""
    for name, pair in model.response.twins.items():
        if mode.coordinate in pair:
            together = (mode.shape[pair[0]] * mode.shape[pair[1]].conjugate()).real > 0
            return f"{name}, {'together' if together else 'opposed'}"
    return channel_words(model.all_channels[mode.coordinate])
