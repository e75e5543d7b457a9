import { useState } from "preact/hooks";
import { asList, asMapping, renamed } from "../state/address";
import { type Binding, controlProps, within } from "./binding";
import { NameInput, Remove, Select, TextInput } from "./inputs";
import { Faults, Row } from "./Row";

const STARTER = { x: ["0 mm", "10 mm"], value: ["0 N", "100 N"] };
const INTERPOLATIONS = [
  { value: "linear", label: "Straight lines" },
  { value: "smooth", label: "Smooth" },
];

/** A model's curves and surfaces, each on a card. */
export function Tables({ binding }: { binding: Binding }) {
  const names = Object.keys(asMapping(binding.value));
  const add = () => {
    let number = 1;
    while (names.includes(`f${number}`)) number++;
    within(binding, `f${number}`).set(STARTER);
  };
  return (
    <>
      <h3>
        Tables
        <button type="button" class="link" aria-label="Add table" onClick={add}>
          + Add
        </button>
      </h3>
      {names.map((name, index) => (
        <fieldset class="card" key={index} aria-label={`Table ${index + 1}`}>
          <div class="card-head">
            <NameInput
              label={`Name of table ${index + 1}`}
              name={name}
              taken={names}
              onRename={(to) => binding.set(renamed(binding.value, name, to))}
            />
            <Remove what={`table ${name}`} onRemove={() => within(binding, name).set(undefined)} />
          </div>
          <Table binding={within(binding, name)} />
        </fieldset>
      ))}
      <Faults address={binding.address} />
    </>
  );
}

function Table({ binding }: { binding: Binding }) {
  const [path, interpolation] = [within(binding, "path"), within(binding, "interpolation")];
  return (
    <>
      {path.value === undefined ? (
        <>
          <Numbers binding={within(binding, "x")} label="x" />
          <Numbers binding={within(binding, "y")} label="y" hint="only for a surface" />
          <Numbers
            binding={within(binding, "value")}
            label="Values"
            hasRows={within(binding, "y").value !== undefined}
          />
        </>
      ) : (
        <Row address={path.address} label="File">
          <TextInput binding={path} />
        </Row>
      )}
      <Row address={interpolation.address} label="Between points">
        <Select
          {...controlProps(interpolation.address)}
          value={String(interpolation.value ?? "linear")}
          choices={INTERPOLATIONS}
          onChoose={(chosen) => interpolation.set(chosen)}
        />
      </Row>
      {["sheet", "columns", "units"].map((key) => (
        <Faults key={key} address={[...binding.address, key]} deep />
      ))}
      <Faults address={binding.address} />
    </>
  );
}

interface NumbersProps {
  binding: Binding;
  label: string;
  hint?: string;
  hasRows?: boolean;
}

/** A comma parts two numbers only with a space after it, since it may be a decimal mark. */
const parted = (text: string): string[] =>
  text
    .split(/,\s|,$|[;\t\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

/** A list, or with `hasRows` one list a line. What is being typed stays as it is until the field is left. */
function Numbers({ binding, label, hint, hasRows }: NumbersProps) {
  const [typing, setTyping] = useState<string>();
  const items = asList(binding.value);
  const rows = items.some(Array.isArray) ? items.map(asList) : [items];
  const read = (text: string) => {
    const lines = text.split("\n").map(parted);
    const found = hasRows ? lines.filter((line) => line.length) : lines.flat();
    setTyping(text);
    binding.set(found.length ? found : undefined);
  };
  return (
    <Row address={binding.address} label={label} note={hasRows ? "A line for each x." : undefined} stacked>
      <textarea
        {...controlProps(binding.address)}
        rows={Math.min(rows.length, 8)}
        value={typing ?? rows.map((row) => row.join(", ")).join("\n")}
        placeholder={hint}
        spellcheck={false}
        onInput={(event) => read(event.currentTarget.value)}
        onBlur={() => setTyping(undefined)}
      />
    </Row>
  );
}
