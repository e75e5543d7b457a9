import { useState } from "preact/hooks";
import type { QuantityField, Slider } from "../api/wire";
import { endGesture } from "../state/study";
import type { Binding } from "./binding";
import { entered, forTheEye, shown } from "./typed";

interface Props {
  binding: Binding;
  field: QuantityField;
  slider: Slider;
}

export function SliderInput({ binding, field, slider }: Props) {
  // The range follows the value, but not while the slider is in hand.
  const [held, setHeld] = useState<Slider>();
  const own = slider.as_typed ?? slider;
  const { low, high, step, unit } = held ?? own;
  const typed = shown(binding.value ?? field.default, field);
  const number = typed.unit === forTheEye(unit) && typed.number ? Number(typed.number) : Number.NaN;
  const value = Number.isNaN(number) ? own.value : number;
  const share = Math.min(Math.max((value - low) / (high - low), 0), 1);

  return (
    <input
      type="range"
      aria-label={`${field.label} slider`}
      aria-valuetext={`${value} ${forTheEye(unit)}`}
      min={low}
      max={high}
      step={step}
      value={value}
      style={{ "--share": share }}
      onInput={(event) => {
        setHeld(held ?? own);
        binding.set(entered(event.currentTarget.value, unit));
      }}
      onPointerUp={endGesture}
      onBlur={() => setHeld(undefined)}
    />
  );
}
