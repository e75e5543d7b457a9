import { call } from "../api/client";
import type { ShapeForm } from "../api/wire";
import { valueAt } from "../state/address";
import { attempt, tell } from "../state/notices";
import { rewriteBy } from "../state/rewriting";
import { type Binding, lasting, within } from "./binding";
import { Select } from "./inputs";
import { type Plain, PlainField } from "./PlainField";

/** The fields of one kind of signal or element. */
export function ShapeRows({ shape, binding }: { shape: ShapeForm; binding: Binding }) {
  return (
    <>
      {shape.rows.map((row) => (
        <Either key={`${shape.kind} ${row[0]?.label}`} fields={row} binding={binding} />
      ))}
    </>
  );
}

const hasDefault = (field: Plain) => field.type === "quantity" && field.default !== null;

/** One of some fields that exclude each other. Its label chooses which. */
function Either({ fields, binding }: { fields: Plain[]; binding: Binding }) {
  const field =
    fields.find(({ address }) => valueAt(binding.value, address) !== undefined) ??
    fields.find(hasDefault) ??
    fields[0];
  if (!field) return null;

  const choose = (label: string) =>
    attempt(`It cannot be given as ${label.toLowerCase()} yet.`, async () => {
      const key = String(fields.find((option) => option.label === label)?.address[0]);
      const answer = await rewriteBy((study) =>
        call("convert", { study, address: [...binding.address], key }),
      );
      if (answer?.notes.length)
        tell({ title: `It is now given as ${label.toLowerCase()}.`, lines: answer.notes });
    });
  // An emptied field stays, at fault. Otherwise its alternative's default would run in its place.
  const place = within(binding, ...field.address);
  const kept = fields.length > 1 && !hasDefault(field) ? lasting(place) : place;
  const chooser = (
    <span class="either">
      <Select
        label={fields.map(({ label }) => label).join(" or ")}
        value={field.label}
        choices={fields.map(({ label }) => ({ value: label, label }))}
        onChoose={choose}
      />
    </span>
  );
  const label = fields.length > 1 ? chooser : field.label;
  return <PlainField key={field.label} field={field} binding={kept} label={label} />;
}
