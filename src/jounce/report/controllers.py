"""This module puts a study's controllers into words."""

from __future__ import annotations

import math
from collections.abc import Iterator

from jounce import units
from jounce.display import Text
from jounce.mechanics.feedback import Controller
from jounce.study.setup import Setup


def _matrices(setup: Setup, controller: Controller) -> dict[str, list[list[float]]]:
    """Return those of A, B, C and D that it has."""
    states, measures, drives = controller.order, len(controller.measures), len(controller.drives)
    sizes = {"A": (states, states), "B": (states, measures), "C": (drives, states), "D": (drives, measures)}
    return {
        key: [
            [setup.values.get(controller.parameter(key, i, j), 0.0) for j in range(columns)]
            for i in range(rows)
        ]
        for key, (rows, columns) in sizes.items()
        if rows and columns
    }


def laws(setup: Setup) -> Iterator[Text]:
    """Yield a sentence for each controller, with its equations and all of its numbers."""
    for controller in setup.model.controllers:
        sample, delay, limit = (
            setup.values.get(controller.parameter(key)) for key in ("sample", "delay", "limit")
        )
        law = "C·x + D·y" if controller.order else "D·y"
        parts = [f"The controller {controller.name} adds {law} to {', '.join(controller.drives)}"]
        parts.append(f"where y = ({', '.join(controller.measures)})")
        parts += [f"read every {units.readable(sample, units.TIME)}"] if sample else []
        if controller.order:
            parts.append("and then x becomes A·x + B·y" if sample else "and dx/dt = A·x + B·y")
        text = f"{', '.join(parts)}."
        text += f" Its output is delayed by {units.readable(delay, units.TIME)}." if delay else ""
        text += f" Each output is held within ±{limit:g}." if limit is not None and limit < math.inf else ""
        gains = (f"{key} = {_written(rows)}" for key, rows in _matrices(setup, controller).items())
        yield Text(f"{text} In SI, {', '.join(gains)}.")


def _written(rows: list[list[float]]) -> str:
    return f"[{'; '.join(', '.join(f'{gain + 0.0:.6g}' for gain in row) for row in rows)}]"
