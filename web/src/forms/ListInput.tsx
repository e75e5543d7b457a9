import { useState } from "preact/hooks";
import { asList } from "../state/address";
import { type Binding, controlProps, faultsUnder, readingAt } from "./binding";
import { entered, shown, type Units } from "./typed";

const MOST_ECHOED = 12;

interface Props {
  binding: Binding;
  /** A bare number is in the unit that stands beside the list. Without units, the items are words. */
  units?: Units;
  label?: string;
  hint?: string;
}

/** A comma or a space between two digits may part two numbers, or stand inside one. */
const OPEN = /\d(,\d|\s+\d(?!\s*\/))/;

/** Undefined where that is open. Beside semicolons, a comma between digits belongs to its number. */
function parted(text: string, units?: Units): string[] | undefined {
  const items = text.split(units ? /;|,(?!\d)|(?<!\d),/ : /[;,]/).flatMap((item) => item.trim() || []);
  return units && !text.includes(";") && items.some((item) => OPEN.test(item)) ? undefined : items;
}

/** A text that cannot be parted is held as it is, so that the study is at fault until it is mended. */
export function ListInput({ binding, units, label, hint }: Props) {
  const [typing, setTyping] = useState<{ text: string; wrote: unknown }>();
  const given = asList(binding.value);
  const whole = (item: unknown) =>
    units ? Object.values(shown(item, units)).join(" ").trim() : String(item);
  const isUniform = units && given.every((item) => [units.unit, ""].includes(shown(item, units).unit));
  const worded = (item: unknown) => (isUniform ? shown(item, units).number : whole(item));
  const words = given.map(worded);
  const joined = words.join(words.some((word) => OPEN.test(word)) ? "; " : ", ");

  const type = (text: string) => {
    const typed = parted(text, units);
    // A number is shown rounded, so an item that is left alone keeps its value.
    const items = typed
      ?.map((item) => entered(item, units?.unit ?? ""))
      .map((item) => given.find((old) => whole(old) === item) ?? item);
    const wrote = items ? (items.length ? items : undefined) : text;
    setTyping({ text, wrote });
    binding.set(wrote);
  };
  const read = given
    .slice(0, MOST_ECHOED)
    .map((item, index) => readingAt([...binding.address, index]) ?? whole(item));
  return (
    <>
      <span class="quantity list">
        <input
          {...controlProps(binding.address)}
          aria-label={label}
          aria-description={units?.unit ? `in ${units.unit}` : undefined}
          value={
            typing && typing.wrote === binding.value
              ? typing.text
              : typeof binding.value === "string"
                ? binding.value
                : joined
          }
          placeholder={hint}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => setTyping(undefined)}
        />
        <span class="unit" aria-hidden="true">
          {units?.unit}
        </span>
      </span>
      {units && given.length > 0 && !faultsUnder(binding.address).length && (
        <p class="note reading">
          Read as {given.length === 1 ? "one value" : `${given.length} values`}: {read.join("; ")}
          {given.length > MOST_ECHOED && "; …"}
        </p>
      )}
    </>
  );
}
