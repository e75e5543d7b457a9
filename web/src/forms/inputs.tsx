// The small controls.
import { useReducer, useState } from "preact/hooks";
import type { Choice } from "../api/wire";
import { Icon } from "../shell/Icon";
import { ignoreSecondClick } from "../state/clicks";
import { endGesture } from "../state/study";
import { type Binding, controlProps } from "./binding";

interface TextProps {
  binding: Binding;
  label?: string;
  hint?: string;
  multiline?: boolean;
}

export function TextInput({ binding, label, hint, multiline }: TextProps) {
  const props = {
    ...controlProps(binding.address),
    "aria-label": label,
    value: [binding.value ?? ""].flat().join(", "),
    placeholder: hint,
    spellcheck: false,
    onInput: (event: Event) => binding.set((event.currentTarget as HTMLInputElement).value || undefined),
  };
  return multiline ? <textarea rows={1} {...props} /> : <input autocomplete="off" {...props} />;
}

interface SelectProps {
  label?: string;
  id?: string;
  value: string;
  choices: Choice[];
  onChoose(value: string): unknown;
}

/** For a menu whose choice may take a while, or come to nothing: afterwards it shows what holds. */
export function useChoice(onChoose: (value: string) => unknown) {
  const [, redraw] = useReducer((count: number, _: null) => count + 1, 0);
  return async (event: { currentTarget: HTMLSelectElement }) => {
    const done = onChoose(event.currentTarget.value);
    endGesture();
    await done;
    redraw(null);
  };
}

export function Select({ label, value, choices, onChoose, ...rest }: SelectProps) {
  const isKnown = choices.some((choice) => choice.value === value);
  const choose = useChoice(onChoose);
  return (
    <select {...rest} aria-label={label} value={value} onChange={choose}>
      {(isKnown ? choices : [{ value, label: value }, ...choices]).map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </select>
  );
}

interface AdderProps {
  label: string;
  choices: (Choice & { section?: string })[];
  onChoose(value: string): void;
}

/** A menu from which to add one more of something. */
export function Adder({ label, choices, onChoose }: AdderProps) {
  const [chosen, setChosen] = useState("");
  // Arrow keys step through a closed menu, so by keyboard it is Enter that adds.
  const [byArrows, setByArrows] = useState(false);
  const add = (value: string) => {
    setChosen("");
    if (value) onChoose(value);
    endGesture();
  };
  if (!choices.length) return null;
  return (
    <select
      class="adder"
      aria-label={label}
      value={chosen}
      onKeyDown={(event) => {
        setByArrows(event.key !== "Enter");
        if (event.key !== "Enter" || !chosen) return;
        event.preventDefault();
        add(chosen);
      }}
      onPointerDown={() => setByArrows(false)}
      onBlur={() => setChosen("")}
      onChange={(event) => (byArrows ? setChosen : add)(event.currentTarget.value)}
    >
      <option value="">+ {label}</option>
      {[...new Set(choices.map(({ section }) => section))].map((section) => {
        const options = choices
          .filter((choice) => choice.section === section)
          .map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ));
        return section ? (
          <optgroup key={section} label={section}>
            {options}
          </optgroup>
        ) : (
          options
        );
      })}
    </select>
  );
}

export function Remove({ what, onRemove }: { what: string; onRemove(): void }) {
  const label = `Remove ${what}`;
  const remove = () => {
    ignoreSecondClick();
    endGesture();
    onRemove();
    endGesture();
  };
  return (
    <button type="button" class="icon small" aria-label={label} title={label} onClick={remove}>
      <Icon name="close" />
    </button>
  );
}

interface NameProps {
  label: string;
  name: string;
  taken: string[];
  onRename(name: string): void;
}

/** The key of a mapping. It changes only to one that is neither empty nor taken. */
export function NameInput({ label, name, taken, onRename }: NameProps) {
  const [typing, setTyping] = useState<string>();
  const isFree = (text: string) => text.trim() !== "" && !taken.includes(text.trim());
  const finish = () => {
    if (typing && isFree(typing)) onRename(typing.trim());
    setTyping(undefined);
  };
  return (
    <input
      class="name"
      aria-label={label}
      aria-invalid={typing !== undefined && typing.trim() !== name && !isFree(typing)}
      value={typing ?? name}
      autocomplete="off"
      spellcheck={false}
      onInput={(event) => setTyping(event.currentTarget.value)}
      onBlur={finish}
      onKeyDown={(event) => event.key === "Enter" && finish()}
    />
  );
}
