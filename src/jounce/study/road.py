"""The `road` section gives each wheel an explicit signal."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any

from jounce import units
from jounce.errors import Fault, refusal
from jounce.fields import Faults, Key, Range, Section, one_of
from jounce.models.description import Values, Wheel
from jounce.signals.speed import SpeedTrace
from jounce.study.context import Context, Place
from jounce.study.profiles import File, Iso8608
from jounce.study.shape import Shape, TimedSignal
from jounce.study.signals import Shapes, parse_shapes, timed_signal
from jounce.study.source import Source
from jounce.study.speed import SpeedOrSignal, met, start_of

DEFAULT_PROFILE = {"kind": "bump"}
_WHEEL_KEYS = ("front", "rear", "fl", "fr", "rl", "rr")
_SIDES = ("left", "right")
_FRONT = {None: "fl", "left": "fl", "right": "fr"}


class Road(Section):
    mode: Annotated[str, one_of(("front_then_rear", "same", "independent"), "mode")] | None = Key(
        None, "Default: front_then_rear, or independent if the wheels have signals of their own."
    )
    speed: Annotated[Any, SpeedOrSignal(units.SPEED, Range(1000 / 3600, 250_000 / 3600))] = Key(
        9.0, "The vehicle's speed: a number, or any signal that stays above zero."
    )
    profile: Shapes | None = Key(None, "The road under every wheel. Default: a bump.")
    left: Shapes | None = Key(None, "With `right`, in place of `profile`. Default: flat.")
    right: Shapes | None = Key(None, "The right side's road.")
    front: Shapes | None = Key(None, "The front axle's own road.")
    rear: Shapes | None = Key(None, "The rear axle's own road.")
    fl: Shapes | None = Key(None, "The front left wheel's own road.")
    fr: Shapes | None = Key(None, "The front right wheel's own road.")
    rl: Shapes | None = Key(None, "The rear left wheel's own road.")
    rr: Shapes | None = Key(None, "The rear right wheel's own road.")

    @classmethod
    def unfit(cls, context: Mapping[str, Any]) -> Collection[str]:
        if not (model := context.get("model")):
            return ()
        sides = () if any(wheel.side for wheel in model.wheels) else _SIDES
        return {*_WHEEL_KEYS, *sides} - {wheel.key for wheel in model.wheels}

    @property
    def own_keys(self) -> list[str]:
        return [key for key in _WHEEL_KEYS if getattr(self, key) is not None]

    @property
    def side_keys(self) -> list[str]:
        return [key for key in _SIDES if getattr(self, key) is not None]

    @property
    def chosen_mode(self) -> str:
        return self.mode or ("independent" if self.own_keys else "front_then_rear")

    def delay_of(self, wheel: Wheel, values: Values) -> float:
        return wheel.distance(values) / float(self.speed) if self.is_delayed(wheel) else 0.0

    def is_delayed(self, wheel: Wheel) -> bool:
        """Tell whether the wheel follows another. One that can have no road of its own follows the front one."""
        return self.chosen_mode == "front_then_rear" or (self.chosen_mode == "independent" and not wheel.key)

    def key_of(self, wheel: Wheel) -> str:
        """Return the key that holds the wheel's signal."""
        if self.chosen_mode == "independent":
            return wheel.key or ("front" if {"front", "rear"} & {*self.own_keys} else _FRONT[wheel.side])
        return (wheel.side or "left") if self.side_keys else "profile"

    def shape_of(self, wheel: Wheel) -> Shape | tuple[Shape, ...]:
        key = self.key_of(wheel)
        shape: Shape | tuple[Shape, ...] | None = getattr(self, key)
        return parse_shapes(DEFAULT_PROFILE if key == "profile" else "flat") if shape is None else shape

    def written_out(
        self,
        typed: Any,
        wheel: Wheel,
        wheels: tuple[Wheel, ...],
        values: Values,
        trace: SpeedTrace | None = None,
    ) -> Any:
        """Return the signal, as it was typed under the wheel's key, that gives this wheel the same road as its own."""
        if isinstance(typed, list):
            return [self.written_out(part, wheel, wheels, values, trace) for part in typed]
        shape, typed = parse_shapes(typed), {"kind": typed} if isinstance(typed, str) else dict(typed)
        context = Context(Source(Path()), place=Place.of(wheel, self.key_of(wheel), wheels, values))
        if isinstance(shape, Shape) and (delay := self.delay_of(wheel, values)):
            typed["delay"] = shape.delay + delay
            if trace:  # The wheel must reach the same place.
                start = start_of(shape, trace)
                typed["delay"] += (
                    float(trace.time_at(trace.distance(start) + wheel.distance(values))) - start - delay
                )
        if isinstance(shape, Iso8608) and context.from_left_track():
            typed["offset"] = shape.offset + context.from_left_track()
        if isinstance(shape, File) and shape.offset is not None:
            typed["offset"] = shape.lateral(context)
        return typed

    def timed_signals(
        self, wheels: tuple[Wheel, ...], values: Values, context: Context, until: float | None = None
    ) -> dict[str, TimedSignal]:
        """Return each wheel's road, by the name of its input. At a changing speed it is made up to `until`."""
        faults, timed_inputs = Faults(self._conflicts(wheels)), {}
        faults.check()
        for key in dict.fromkeys(map(self.key_of, wheels)):
            sharing, made = [w for w in wheels if self.key_of(w) == key], dict[Place | None, TimedSignal]()
            with faults.under(key):
                for wheel in sharing:
                    place = context.place = Place.of(wheel, key, wheels, values)
                    if context.trace:
                        behind = wheel.distance(values) * self.is_delayed(wheel)
                        timed_inputs[wheel.input] = met(self.shape_of(wheel), behind, context, until)
                        continue
                    if place not in made:
                        made[place] = timed_signal(self.shape_of(wheel), context)
                    delay = self.delay_of(wheel, values)
                    timed_inputs[wheel.input] = made[place].delayed(delay)
                    context.uses_speed |= bool(delay)
        context.place = None
        sideless = [wheel.input for wheel in wheels if wheel.side is None]
        if sideless and (self.side_keys or {"fl", "fr"} & {*self.own_keys}):
            context.note(f"With no `side`, the left road is under {' and '.join(sideless)}.")
        faults.check()
        return {wheel.input: timed_inputs[wheel.input] for wheel in wheels}

    def _conflicts(self, wheels: tuple[Wheel, ...]) -> list[Fault]:
        keys = [wheel.key for wheel in wheels if wheel.key]
        listed = ", ".join(f"`{key}`" for key in keys[:-1]) + f" and `{keys[-1]}`" if keys else ""
        if self.side_keys and not any(wheel.side for wheel in wheels):
            raise refusal("this model has no left and right", "Give its road as `profile`", self.side_keys[0])
        if not keys and (self.own_keys or self.mode == "independent"):
            problem = (
                "has a single road" if len(wheels) == 1 else "is not on two axles, so its wheels share a road"
            )
            raise refusal(f"this model {problem}", "Give it as `profile`", *self.own_keys[:1] or ["mode"])
        if strangers := [key for key in self.own_keys if key not in keys]:
            return [Fault("this model has no such wheel", f"Use {listed}", (key,)) for key in strangers]
        shared = ["profile"] * (self.profile is not None) + self.side_keys
        if self.chosen_mode == "independent":
            remedy = f"Give {listed}, and no `{(shared or ['profile'])[0]}`; or use another mode"
            fault = Fault(
                "independent roads take a signal for each wheel", remedy, ((shared or ["mode"])[0],)
            )
            return [fault] if shared or not self.own_keys else []
        if self.profile is not None and self.side_keys:
            remedy = "Give `profile` for both sides, or `left` and `right`"
            return [
                Fault(f"both `profile` and `{self.side_keys[0]}` are given", remedy, (self.side_keys[0],))
            ]
        problem = f"a road for one wheel does not go with the mode {self.mode}"
        return [Fault(problem, "Use `profile`, or the mode independent", (key,)) for key in self.own_keys]
