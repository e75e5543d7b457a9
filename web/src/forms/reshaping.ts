// Giving a signal another kind.
import type { ShapeForm } from "../api/wire";
import { areAlike, type Mapping } from "../state/address";
import type { Plain } from "./PlainField";
import { shown } from "./typed";

const keysOf = (row: Plain[]) => row.map(({ address }) => String(address[0]));

/** What the user typed goes along where the new kind has the same row. The rest is `left`, by its label. */
export function reshaped(signal: Mapping, from: ShapeForm | undefined, to: ShapeForm) {
  const value: Mapping = { ...to.starter };
  const left = signal.distance || signal.time ? ["the points"] : [];
  for (const row of from?.rows ?? []) {
    for (const field of row) {
      const key = String(field.address[0]);
      const words = (item: unknown) => (field.type === "quantity" ? shown(item, field) : String(item));
      const usual = from?.starter[key] ?? ("default" in field ? field.default : undefined);
      if (signal[key] === undefined || areAlike(words(signal[key]), words(usual))) continue;
      if (to.rows.some((other) => areAlike(keysOf(other), keysOf(row)))) {
        for (const rival of keysOf(row)) delete value[rival];
        value[key] = signal[key];
      } else left.push(field.label.toLowerCase());
    }
  }
  return { value, left };
}
