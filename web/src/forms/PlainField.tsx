import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { ChoiceField, SeveralField, ShapeForm, Slider } from "../api/wire";
import { checked } from "../state/check";
import { type Binding, controlProps, lasting } from "./binding";
import { Adder, Remove, Select, TextInput } from "./inputs";
import { ListInput } from "./ListInput";
import { QuantityInput } from "./QuantityInput";
import { Row } from "./Row";
import { SliderInput } from "./SliderInput";

export type Plain = ShapeForm["rows"][number][number];

interface Props {
  field: Plain;
  binding: Binding;
  label?: ComponentChildren;
}

/** A field that holds one value. */
export function PlainField({ field, binding, label = field.label }: Props) {
  // One that the server drew from the value in force stays while the study is at fault, or the form would jump.
  const slider = useRef<Slider | null>(null);
  if ("slider" in field && (field.slider || !checked.peek()?.faults.length)) slider.current = field.slider;
  const row = { address: binding.address, label };
  const ownLabel = typeof label === "string" ? undefined : field.label;
  const kept = "is_required" in field && field.is_required ? lasting(binding) : binding;
  switch (field.type) {
    case "quantity":
      return (
        <Row {...row} per={field.per} note={field.idle}>
          <QuantityInput binding={kept} field={field} label={ownLabel} />
          {slider.current && <SliderInput binding={binding} field={field} slider={slider.current} />}
        </Row>
      );
    case "choice":
      return (
        <Row {...row} note={field.idle}>
          <ChoiceInput field={field} binding={binding} label={ownLabel} />
        </Row>
      );
    case "flag":
      return (
        <Row {...row}>
          <input
            {...controlProps(binding.address)}
            type="checkbox"
            checked={/^\s*(true|yes|on)\s*$/i.test(String(binding.value ?? field.default))}
            onChange={(event) => binding.set(event.currentTarget.checked)}
          />
        </Row>
      );
    case "several":
      return (
        <Row {...row} label={<span class="label">{field.label}</span>} stacked>
          <Several field={field} binding={binding} />
        </Row>
      );
    case "quantities":
      return (
        <Row {...row} stacked>
          <ListInput binding={kept} units={field} hint={field.hint} />
        </Row>
      );
    default:
      return (
        <Row {...row} stacked={field.type === "notes"}>
          <TextInput binding={binding} hint={field.hint} multiline={field.type === "notes"} />
        </Row>
      );
  }
}

export function ChoiceInput({
  field,
  binding,
  label,
}: {
  field: ChoiceField;
  binding: Binding;
  label?: string;
}) {
  const value = String(binding.value ?? field.default);
  const props = { ...controlProps(binding.address), label, value, choices: field.choices };
  return <Select {...props} onChoose={(chosen) => binding.set(chosen || undefined)} />;
}

function Several({ field, binding }: { field: SeveralField; binding: Binding }) {
  const given = [binding.value ?? []].flat().map(String);
  const chosen = given.length ? given : field.default;
  const set = (names: string[]) => binding.set(names.length ? names : undefined);
  // While a hint stands for them all, the first that is chosen takes their place.
  const verb = !chosen.length && field.hint ? "Choose only some" : "Add to";
  const labelOf = (name: string) => field.choices.find((choice) => choice.value === name)?.label ?? name;
  return (
    <div class="chips" id={controlProps(binding.address).id} tabIndex={-1}>
      {chosen.map((name) => (
        <span class="chip" key={name} title={name}>
          {labelOf(name)}
          <Remove what={labelOf(name)} onRemove={() => set(chosen.filter((other) => other !== name))} />
        </span>
      ))}
      {!chosen.length && field.hint && <span class="note">{field.hint}</span>}
      <Adder
        label={`${verb} ${field.label.replace(/^./, (first) => first.toLowerCase())}`}
        choices={field.choices.filter((choice) => !chosen.includes(choice.value))}
        onChoose={(name) => set([...chosen, name])}
      />
    </div>
  );
}
