import type { Choice } from "../api/wire";
import { useChoice } from "../forms/inputs";
import { valueAt } from "../state/address";
import { checked } from "../state/check";
import { listRecent, recent } from "../state/drafts";
import { chooseExample, chooseModel, extendModel, resume, start, startOwnModel } from "../state/project";
import { study } from "../state/study";

const [EXAMPLE, DRAFT, OWN, NEW, EXTEND] = ["example:", "draft:", "own:present", "own:new", "own:extend"];
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

async function choose(value: string): Promise<void> {
  if (value === NEW) await startOwnModel();
  else if (value === EXTEND) extendModel();
  else if (value.startsWith(EXAMPLE)) await chooseExample(value.slice(EXAMPLE.length));
  else if (value.startsWith(DRAFT)) await resume(value.slice(DRAFT.length));
  else if (value !== OWN) await chooseModel(value);
}

function options(choices: Choice[] = [], prefix = "") {
  return choices.map(({ value, label }) => (
    <option key={value} value={prefix + value}>
      {label}
    </option>
  ));
}

export function ModelPicker() {
  const { model } = study.value;
  const present = typeof model === "string" ? model.toLowerCase() : OWN;
  const drafts = recent.value.map(({ id, file_name, title, edited }) => ({
    value: id,
    label: [file_name, title, WHEN.format(edited)].filter(Boolean).join(" · "),
  }));
  return (
    <select
      class="picker"
      aria-label="Model or example"
      value={present}
      onChange={useChoice(choose)}
      onPointerEnter={listRecent}
      onFocus={listRecent}
    >
      <optgroup label="Models">{options(start.value?.models)}</optgroup>
      <optgroup label="Your own">
        {present === OWN && <option value={OWN}>{String(valueAt(model, ["name"]) ?? "model")}</option>}
        {checked.value?.can_be_extended && <option value={EXTEND}>Extend this model…</option>}
        <option value={NEW}>Type in a new model…</option>
      </optgroup>
      {drafts.length > 0 && <optgroup label="Recent">{options(drafts, DRAFT)}</optgroup>}
      <optgroup label="Examples">{options(start.value?.examples, EXAMPLE)}</optgroup>
    </select>
  );
}
