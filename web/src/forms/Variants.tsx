import type { VariantsField } from "../api/wire";
import { asMapping, renamed } from "../state/address";
import { type Binding, lasting, within } from "./binding";
import { Adder, NameInput, Remove, TextInput } from "./inputs";
import { ChoiceInput } from "./PlainField";
import { QuantityInput } from "./QuantityInput";
import { Faults, Per, Row } from "./Row";
import { type Target, unused } from "./targets";

const SEED = /^road\.(.*\.)?seed$/i;

interface Props {
  field: VariantsField;
  binding: Binding;
}

/** Each variant of a comparison, or case of a sweep, as its differences from the study. */
export function Variants({ field, binding }: Props) {
  const names = Object.keys(asMapping(binding.value));
  const next = field.names.find((name) => !names.includes(name));
  const noun = field.noun.replace(/^./, (first) => first.toUpperCase());
  return (
    <>
      {names.map((name, index) => (
        <fieldset class="card" key={index} aria-label={`${noun} ${name}`}>
          <div class="card-head">
            <NameInput
              label={`${noun} name`}
              name={name}
              taken={names}
              onRename={(to) => binding.set(renamed(binding.value, name, to))}
            />
            <Remove what={`${field.noun} ${name}`} onRemove={() => within(binding, name).set(undefined)} />
          </div>
          <Differences field={field} binding={within(binding, name)} />
        </fieldset>
      ))}
      <Faults address={binding.address} />
      <div class="actions">
        {next && (
          <button type="button" class="link" onClick={() => within(binding, next).set({})}>
            + Add a {field.noun}
          </button>
        )}
        {names.length > 0 && <span class="note">Give a value, or +20%</span>}
      </div>
    </>
  );
}

function Differences({ field, binding }: Props) {
  const present = Object.keys(asMapping(binding.value));
  const add = (name: string) => {
    const target = field.targets[name];
    const first = target?.type === "choice" ? target.choices.at(-1)?.value : target?.is_zero ? 0 : "+10%";
    within(binding, name).set(first);
  };
  return (
    <>
      {present.map((name) => {
        const [target, place] = [field.targets[name], within(binding, name)];
        const label = target?.label ?? name;
        const heading = (
          <span class="with-remove">
            <span>
              {label} <Per per={target?.type === "choice" ? "" : target?.per} />
            </span>
            <Remove what={`the difference in ${label}`} onRemove={() => place.set(undefined)} />
          </span>
        );
        return (
          <Row key={name} address={place.address} label={heading}>
            {field.noun === "case" && SEED.test(name) ? (
              <Seeds binding={place} label={label} />
            ) : (
              <Difference target={target} binding={place} label={label} />
            )}
          </Row>
        );
      })}
      <Faults address={binding.address} />
      <Adder label="Add a difference" choices={unused(field.targets, present)} onChoose={add} />
    </>
  );
}

/** A case runs with one seed, or with each of a range. */
function Seeds({ binding, label }: { binding: Binding; label: string }) {
  const { from, to } =
    typeof binding.value === "object" ? asMapping(binding.value) : { from: binding.value, to: undefined };
  const write = (first: unknown, last: unknown) =>
    last === undefined ? (first ?? "") : { from: first ?? "", to: last };
  const first: Binding = {
    ...within(binding, "from"),
    value: from,
    set: (typed, at) => binding.set(write(typed, to), at),
  };
  const last: Binding = {
    ...within(binding, "to"),
    value: to,
    set: (typed, at) => binding.set(write(from, typed), at),
  };
  return (
    <span class="seeds">
      <TextInput binding={first} label={`${label}, from`} />
      to
      <TextInput binding={last} label={`${label}, to`} hint="same" />
    </span>
  );
}

function Difference({ target, binding, label }: { target?: Target; binding: Binding; label: string }) {
  if (typeof binding.value === "object") return <span class="note">As in the study file</span>;
  if (target?.type === "choice") return <ChoiceInput field={target} binding={binding} label={label} />;
  if (!target) return <TextInput binding={lasting(binding)} label={label} />;
  return (
    <QuantityInput field={{ ...target, default: null, hint: "" }} binding={lasting(binding)} label={label} />
  );
}
