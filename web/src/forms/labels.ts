// The form's own words for the keys that the library's messages use.
import type { Choice, Group } from "../api/wire";
import { type Address, dotted } from "../state/address";

export interface Labelled {
  address: Address;
  label: string;
  /** The analyses beside which it is on screen; none means all. A field that is not drawn has no list. */
  analyses?: Group["analyses"];
  choices?: Choice[];
}

type Field = Group["fields"][number];

// The fields that the page labels itself, and sections that have another title.
const OTHER_WORDS = new Map([
  ["explore", "Designs"],
  ["measured", "Records"],
  ["vary", "Varied values"],
  ["initial", "Initial state"],
  ["std", "Standard deviation"],
  ["log", "Logarithmic"],
  ["kinetic", "Kinetic energy"],
  ["potential", "Potential energy"],
]);

const known = new WeakMap<Group[], Labelled[]>();

/** Every field of the form, also those within cards and signals. */
export function labelsOf(groups: Group[]): Labelled[] {
  const found =
    known.get(groups) ??
    groups.flatMap(({ fields, analyses }) =>
      fields.flatMap((field) => [{ ...field, analyses }, ...within(field, analyses)]),
    );
  known.set(groups, found);
  return found;
}

function within(field: Field, analyses: Group["analyses"]): Labelled[] {
  const under = (key: Address, label: string) => ({ address: [...field.address, ...key], label });
  const asked = "questions" in field ? field.questions.map(({ key, label }) => under([key], label)) : [];
  if (field.type === "card") {
    const items = field.fields.flatMap((item) => (item.type === "table" ? item.columns : [item]));
    return [...items.map((item) => ({ ...item, analyses })), ...asked];
  }
  const shapes = field.type === "signal" ? field.shapes : field.type === "definition" ? field.elements : [];
  return [
    ...shapes.flatMap(({ rows }) => rows.flat().map((item) => under(item.address, item.label))),
    ...asked,
  ];
}

/** The field that a key stands for: the nearest whose address ends in it. One far off gives only its label. */
export function fieldFor(fields: Labelled[], key: string, near: Address = []): Labelled | undefined {
  const shared = ({ address }: Labelled) => {
    const parting = address.findIndex((part, index) => part !== near[index]);
    return parting < 0 ? address.length : parting;
  };
  const isWhole = ({ address }: Labelled) => [key, `parameters.${key}`].includes(dotted(address));
  const [found] = fields
    .filter((field) => field.label && `.${dotted(field.address)}`.endsWith(`.${key}`))
    .toSorted((a, b) => shared(b) - shared(a) || Number(isWhole(b)) - Number(isWhole(a)));
  return found && (shared(found) || isWhole(found) ? found : { ...found, analyses: undefined });
}

/** As some menu of the form offers it. */
export function choiceFor(fields: Labelled[], key: string): string | undefined {
  return fields.flatMap(({ choices }) => choices ?? []).find(({ value }) => value === key)?.label;
}

/** The words for a key that the form does not have. */
export function wordsFor(key: string): string {
  const spelled = key.replace(/^(hardware|parameters)\./, "").replace(/[._]/g, " ");
  return OTHER_WORDS.get(key) ?? spelled.replace(/^./, (first) => first.toUpperCase());
}
