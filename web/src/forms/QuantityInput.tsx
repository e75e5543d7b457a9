import { useRef, useState } from "preact/hooks";
import type { QuantityField } from "../api/wire";
import { type Binding, controlProps, faultsAt } from "./binding";
import { entered, hasUnit, shown, type Units } from "./typed";

interface Props {
  binding: Binding;
  field: Units & Partial<QuantityField>;
  /** Where no label stands beside it. */
  label?: string;
}

export function QuantityInput({ binding, field, label }: Props) {
  const value = binding.value ?? field.default;
  // A unit that was refused stays in the box, where it can be mended, and is not lent to the next number.
  const isRefused = faultsAt(binding.address).some(({ message }) => message.startsWith(`In '${value}'`));
  const present = isRefused ? { number: String(value), unit: "" } : shown(value, field);
  // What is being typed, and the unit that was beside it at the start. An undo makes it void.
  const [typing, setTyping] = useState<{ text: string; unit: string; wrote: unknown }>();
  const draft = typing?.wrote === binding.value ? typing : undefined;
  // A number is shown rounded, so typing what was shown brings back the number itself.
  const exact = useRef<{ text: string | undefined; value: number }>(undefined);
  if (typeof binding.value === "number") {
    exact.current = { text: entered(present.number, present.unit), value: binding.value };
  }

  const type = (text: string) => {
    const unit = draft?.unit ?? (present.unit || field.unit);
    const typed = entered(text, unit);
    const wrote = exact.current && exact.current.text === typed ? exact.current.value : typed;
    setTyping({ text, unit, wrote });
    binding.set(wrote);
  };
  const fallback = shown(field.default, field);
  const unit = draft ? (hasUnit(draft.text) ? "" : draft.unit) : present.unit;

  const text = draft?.text ?? present.number;
  const placeholder = unit === fallback.unit ? fallback.number || field.hint : undefined;

  return (
    <span class="quantity" style={{ "--characters": (text || placeholder || "").length }}>
      <input
        {...controlProps(binding.address)}
        aria-label={label}
        aria-description={[unit && `in ${unit}`, field.per].filter(Boolean).join(", ") || undefined}
        value={text}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyping(undefined)}
        onKeyDown={(event) => event.key === "Enter" && setTyping(undefined)}
      />
      <span class="unit" aria-hidden="true">
        {unit}
      </span>
    </span>
  );
}
