import type { SignalField } from "../api/wire";
import { asList, asMapping, valueAt } from "../state/address";
import { tell } from "../state/notices";
import { useArrival } from "./actions";
import { type Binding, controlId, within } from "./binding";
import { Remove, Select } from "./inputs";
import { Faults } from "./Row";
import { reshaped } from "./reshaping";
import { ShapeRows } from "./ShapeRows";
import { FileOrigin, Upload } from "./Upload";

interface Props {
  field: SignalField;
  binding: Binding;
}

/** A road or another input: one signal, or several that add up. */
export function SignalEditor({ field, binding }: Props) {
  const whole = { ...binding, value: binding.value ?? field.default };
  const parts = [whole.value].flat();
  const starter = field.shapes.find((shape) => Object.keys(shape.starter).length > 1)?.starter;
  const remove = (index: number) => {
    const rest = parts.toSpliced(index, 1);
    whole.set(rest.length > 1 ? rest : rest[0]);
  };
  // A file takes the place of the whole signal, or of the one part that came from a file.
  const read = Array.isArray(whole.value) ? parts.findIndex((part) => valueAt(part, ["origin"])) : -1;
  const target = read < 0 ? field : { ...field, address: [...field.address, read] };
  const add = (
    <button type="button" class="link" onClick={() => whole.set([...parts, starter])}>
      + Add a signal
    </button>
  );
  const removeAll = field.is_optional ? () => binding.set(undefined) : undefined;

  return (
    <Upload field={target} class="signal" action={add}>
      {Array.isArray(whole.value) ? (
        parts.map((_, index) => (
          <Part
            key={index}
            field={index ? { ...field, label: "plus" } : field}
            binding={within(whole, index)}
            onRemove={() => remove(index)}
          />
        ))
      ) : (
        <Part field={field} binding={whole} onRemove={removeAll} />
      )}
      {Array.isArray(whole.value) && <Faults address={whole.address} />}
    </Upload>
  );
}

function Part({ field, binding, onRemove }: Props & { onRemove?(): void }) {
  const signal = typeof binding.value === "string" ? { kind: binding.value } : asMapping(binding.value);
  const kind = String(signal.kind).toLowerCase();
  const shape = field.shapes.find((known) => known.kind === kind);
  const offered = field.shapes.filter((known) => known === shape || "kind" in known.starter);
  const head = useArrival<HTMLDivElement>(binding.address);
  const points = asList(signal.distance ?? signal.time).length;
  const id = controlId(binding.address);
  const choose = (chosen: string) => {
    const next = field.shapes.find((known) => known.kind === chosen);
    if (!next) return;
    const { value, left } = reshaped(signal, shape, next);
    binding.set(value);
    if (left.length) tell({ title: `Left behind: ${left.join(", ")}.`, lines: ["Undo takes it back."] });
  };

  return (
    <>
      <div class="row part" ref={head}>
        <span class="with-remove">
          <label for={id}>{field.label}</label>
          {onRemove && <Remove what="this signal" onRemove={onRemove} />}
        </span>
        <Select
          id={id}
          value={kind}
          choices={offered.map((known) => ({ value: known.kind, label: known.label }))}
          onChoose={choose}
        />
        {points > 0 && (
          <p class="note">
            {points.toLocaleString("en-US")} points{"left" in signal && " on two tracks"}, held in the study
          </p>
        )}
        <Faults address={binding.address} />
      </div>
      <FileOrigin field={field} binding={binding} />
      {shape && <ShapeRows shape={shape} binding={{ ...binding, value: signal }} />}
    </>
  );
}
