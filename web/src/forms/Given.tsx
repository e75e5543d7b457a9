// What the rest of the form gives for the names that a definition declares.
import { type Address, asMapping, renamed, valueAt, withValue } from "../state/address";
import { rewrite, study } from "../state/study";
import { controlId, useBinding } from "./binding";
import { reveal } from "./reveal";
import { forTheEye } from "./typed";

/** For each list of a definition, the study's section that has values for it, and the endings of their names. */
const SECTIONS: Record<string, [string, string[]]> = {
  coordinates: ["initial", ["", "_rate"]],
  states: ["initial", [""]],
  parameters: ["parameters", [""]],
  inputs: ["inputs", [""]],
};

/** Renames a declared name, or with no `to` removes it. The values that the study gives for it go along. */
export function redeclare(list: Address, from: string, to?: string): void {
  const moved = (data: unknown, place: Address, ending = "") => {
    if (!(from + ending in asMapping(valueAt(data, place)))) return data;
    if (!to) return withValue(data, [...place, from + ending], undefined);
    return withValue(data, place, renamed(valueAt(data, place), from + ending, to + ending));
  };
  const [section, endings] = SECTIONS[String(list.at(-1))] ?? ["", []];
  const declared = moved(study.peek(), list);
  rewrite(asMapping(endings.reduce((data, ending) => moved(data, [section], ending), declared)));
}

const inWords = (value: unknown) => (typeof value === "number" ? `${value} in SI` : forTheEye(String(value)));

/** The initial state, whose own fields lie below the whole definition. */
export function Start({ names }: { names: string[] }) {
  const given = Object.entries(asMapping(useBinding(["initial"]).value)).filter(([, value]) => value !== 0);
  const first = given[0]?.[0] ?? names[0];
  if (first === undefined) return null;
  return (
    <p class="note given">
      Initial state: {given.map(([name, value]) => `${name} = ${inWords(value)}`).join(", ") || "the default"}
      .{" "}
      <button
        type="button"
        class="link"
        aria-label="Change the initial state"
        onClick={() => reveal(document.getElementById(controlId(["initial", first])))}
      >
        Change
      </button>
    </p>
  );
}

/** Says so where the study has a value of its own, since editing the default then changes nothing. */
export function Overruled({ name }: { name: string }) {
  const { value, set } = useBinding(["parameters", name]);
  if (value === undefined) return null;
  return (
    <p class="note given">
      The form overrules this with {inWords(value)}.{" "}
      <button
        type="button"
        class="link"
        aria-label={`Use the default of ${name}`}
        onClick={() => set(undefined)}
      >
        Use the default
      </button>
    </p>
  );
}
