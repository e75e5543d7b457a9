import { useState } from "preact/hooks";
import type { QuantityField, RecordsField } from "../api/wire";
import { type Binding, faultsUnder, lasting, within } from "../forms/binding";
import { Adder, NameInput, Remove, TextInput } from "../forms/inputs";
import { ChoiceInput } from "../forms/PlainField";
import { QuantityInput } from "../forms/QuantityInput";
import { Faults, Row } from "../forms/Row";
import type { Origin } from "../forms/reading";
import { unused } from "../forms/targets";
import { NO_UNIT, type Units } from "../forms/typed";
import { FileOrigin } from "../forms/Upload";
import { FileButton } from "../shell/FileButton";
import { asMapping, dotted, isMapping, renamed, valueAt } from "../state/address";
import { endGesture } from "../state/study";
import { match, matchAgain } from "./Matching";

const SECONDS = { unit: "s", si: "s", scale: 1 };
const MILLISECONDS = { unit: "ms", si: "s", scale: 1000 };
// With no more columns than this, none is folded.
const FEW = 2;
const USES = { fit: "Fit to it", validate: "Validate only" };
const INTERPOLATIONS = { linear: "Straight lines", hold: "Held", smooth: "Smooth" };

/** The measured records: for each, its columns and how they are to be read. */
export function Records({ field, binding }: { field: RecordsField; binding: Binding }) {
  const names = Object.keys(asMapping(binding.value));
  return (
    <>
      {names.map((name) => (
        <fieldset key={name} class="card record" aria-label={`Record ${name}`}>
          <div class="card-head">
            <NameInput
              label="Name"
              name={name}
              taken={names}
              onRename={(to) => binding.set(renamed(binding.value, name, to))}
            />
            <Remove
              what={`record ${name}`}
              onRemove={() => (names.length > 1 ? within(binding, name) : binding).set(undefined)}
            />
          </div>
          <Record field={field} name={name} binding={within(binding, name)} />
        </fieldset>
      ))}
      <Faults address={binding.address} />
      <div class="actions">
        <FileButton class="link" label="Log to upload" onFile={match}>
          Drop or choose {names.length ? "another" : "a"} log…
        </FileButton>
      </div>
    </>
  );
}

function Record({ field, name, binding }: { field: RecordsField; name: string; binding: Binding }) {
  const [path, settings] = [valueAt(binding.value, ["path"]), within(binding, "set")];
  const origin = valueAt(binding.value, ["origin"]) as Origin | undefined;
  const columns = ["inputs", "channels"].flatMap((role) =>
    Object.keys(asMapping(valueAt(binding.value, [role]))).map((key) => [role, key]),
  );
  const set = Object.keys(asMapping(settings.value));
  const free = field.quantities.filter(({ address }) => valueAt(binding.value, address) === undefined);
  return (
    <>
      {path !== undefined && <p class="note">From {String(path)}</p>}
      <FileOrigin
        field={{ ...field, questions: [] }}
        binding={binding}
        onReadAgain={() => origin && matchAgain(name, origin)}
      />
      <Choice label="Use" binding={within(binding, "use")} labels={USES} />
      <Quantity label="Scored from" binding={within(binding, "window", "from")} units={SECONDS} hint="0" />
      <Quantity label="Scored to" binding={within(binding, "window", "to")} units={SECONDS} hint="end" />
      <Faults address={[...binding.address, "window"]} />
      {columns.map((address) => (
        <Column
          key={dotted(address)}
          quantity={field.quantities.find((one) => dotted(one.address) === dotted(address))}
          binding={spelledOut(within(binding, ...address))}
          isInFile={path !== undefined}
          isOpen={columns.length <= FEW}
        />
      ))}
      {set.length > 0 && <strong class="column">For this record alone</strong>}
      {set.map((key) => (
        <Row key={key} address={[...settings.address, key]} label={field.targets[key]?.label ?? key}>
          <span class="with-remove">
            <QuantityInput binding={lasting(within(settings, key))} field={unitsOf(field.targets[key])} />
            <Remove
              what={field.targets[key]?.label ?? key}
              onRemove={() => within(settings, key).set(undefined)}
            />
          </span>
        </Row>
      ))}
      <Faults address={binding.address} />
      <div class="actions wrapping">
        {path !== undefined && (
          <Adder
            label="Match a column"
            choices={free.map(({ address, label, section }) => ({ value: dotted(address), label, section }))}
            onChoose={(chosen) => within(binding, ...chosen.split(".")).set({ column: chosen.split(".")[1] })}
          />
        )}
        <Adder
          label="Set a value for this record"
          choices={unused(field.targets, set)}
          onChoose={(key) => within(settings, key).set("")}
        />
      </div>
    </>
  );
}

export const unitsOf = ({ unit, si, scale }: Units = NO_UNIT): Units => ({ unit, si, scale });

/** A study file may give a column as its heading alone, or as its samples alone. */
function spelledOut(binding: Binding): Binding {
  const { value } = binding;
  return isMapping(value)
    ? binding
    : { ...binding, value: { [Array.isArray(value) ? "values" : "column"]: value } };
}

interface ColumnProps {
  quantity?: QuantityField;
  binding: Binding;
  isInFile: boolean;
  isOpen: boolean;
}

function Column({ quantity, binding, isInFile, isOpen }: ColumnProps) {
  const [startsOpen] = useState(isOpen || faultsUnder(binding.address).length > 0);
  const given = Object.entries({ scale: "1", offset: "0", delay: "0" }).flatMap(([key, usual]) => {
    const typed = String(valueAt(binding.value, [key]) ?? usual);
    return typed === usual
      ? []
      : key === "scale"
        ? `× ${Number(Number(typed).toPrecision(4)) || typed}`
        : typed === "fit"
          ? `fit ${key}`
          : key;
  });
  const [isInput, label] = [
    binding.address.at(-2) === "inputs",
    quantity?.label ?? String(binding.address.at(-1)),
  ];
  const text = (key: string, title: string, hint: string) => (
    <Row address={[...binding.address, key]} label={title}>
      <TextInput binding={within(binding, key)} hint={hint} />
    </Row>
  );
  return (
    <details class="column" aria-label={label} open={startsOpen}>
      <summary>
        <strong>{label}</strong> {isInput && <small class="per">input</small>}{" "}
        <small>{given.join(", ")}</small>
      </summary>
      {isInFile && text("column", "Column", "Its heading")}
      {isInFile && text("unit", "Unit", "As its heading says")}
      <Quantity label="Scale; −1 flips it" binding={within(binding, "scale")} units={NO_UNIT} hint="1" />
      <Fittable label="Offset" binding={within(binding, "offset")} units={unitsOf(quantity)} />
      <Fittable label="Delay" binding={within(binding, "delay")} units={MILLISECONDS} hint="0" />
      {isInput && (
        <Choice label="Between samples" binding={within(binding, "interpolation")} labels={INTERPOLATIONS} />
      )}
      <Faults address={binding.address} />
      <button type="button" class="link" onClick={() => binding.set(undefined)}>
        Leave it out
      </button>
    </details>
  );
}

interface QuantityProps {
  label: string;
  binding: Binding;
  units: Units;
  hint?: string;
}

export function Quantity({ label, binding, units, hint }: QuantityProps) {
  return (
    <Row address={binding.address} label={label}>
      <QuantityInput binding={binding} field={{ ...units, hint }} />
    </Row>
  );
}

/** A number that is either given or left to the fit. */
function Fittable({ label, binding, units, hint }: QuantityProps) {
  const isFitted = /^\s*fit\s*$/i.test(String(binding.value));
  const toggle = () => {
    endGesture();
    binding.set(isFitted ? undefined : "fit");
    endGesture();
  };
  return (
    <Row address={binding.address} label={label}>
      <span class="fittable">
        {!isFitted && <QuantityInput binding={binding} field={{ ...units, hint }} />}
        <label>
          <input
            type="checkbox"
            aria-label={`Fit the ${label.toLowerCase()}`}
            checked={isFitted}
            onChange={toggle}
          />
          Fit
        </label>
      </span>
    </Row>
  );
}

/** The first of the `labels` is the default. */
function Choice({ label, binding, labels }: { label: string; binding: Binding; labels: object }) {
  const choices = Object.entries(labels).map(([value, label]) => ({ value, label }));
  const field = { address: [], label, section: "", idle: "", choices, default: choices[0]?.value ?? "" };
  return (
    <Row address={binding.address} label={label}>
      <ChoiceInput field={{ type: "choice", ...field }} binding={binding} />
    </Row>
  );
}
