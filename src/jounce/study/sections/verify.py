"""This module defines the `verify` section."""

from __future__ import annotations

from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from jounce import units
from jounce.engine.methods import METHODS
from jounce.errors import refusal
from jounce.fields import Key, Quantity, Range, Section, as_list, one_of
from jounce.study.shape import Span

MAX_LISTED_STEPS = 20


class Verify(Section):
    methods: tuple[Annotated[str, one_of(METHODS, "method")], ...] = Key(
        (), "To put to the test. Default: all that apply."
    )
    steps: Annotated[tuple[Span, ...], BeforeValidator(as_list)] = Key(
        (), "At which the errors and orders are measured. Default: chosen to suit."
    )
    step: Span | None = Key(
        None, "At which the methods' invariants are compared. Default: a tenth of the fastest time constant."
    )
    tolerance: Annotated[float, Quantity(units.FRACTION, Range(1e-9, 1))] = Key(
        1e-3, "For `--against`: the error allowed, relative to each channel's peak."
    )
    also: tuple[str, ...] = Key((), "Further studies for the same report: files, models or examples.")
    demonstrate: str | None = Key(None, "A fault to plant in an extra, labelled run, which does not count.")

    @model_validator(mode="after")
    def _can_show_an_order(self) -> Self:
        if self.methods and not any(METHODS[method].fixed_step for method in self.methods):
            raise refusal("none of these has a step to refine", "Add one that has, such as rk4", "methods")
        if len(set(self.steps)) < len(self.steps):
            raise refusal("a step is listed twice", "Keep one of them", "steps")
        if self.steps and not 2 <= len(self.steps) <= MAX_LISTED_STEPS:
            problem = f"an order is measured on 2 to {MAX_LISTED_STEPS} steps, not {len(self.steps):,}"
            raise refusal(problem, "List them as in [4 ms, 2 ms, 1 ms], or leave them out", "steps")
        return self
