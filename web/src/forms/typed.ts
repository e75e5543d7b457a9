// Between a quantity as the study holds it and as a field shows it. The server reads the units, not this.
import type { QuantityField } from "../api/wire";

export interface Typed {
  number: string;
  unit: string;
}

export type Units = Pick<QuantityField, "unit" | "si" | "scale">;
export const NO_UNIT: Units = { unit: "", si: "", scale: 1 };

const QUANTITY = /^\s*([-+−]?[.,]?\d(?:[\d.,'’_]|\s(?=\d{3}))*(?:[eE][-+]?\d+)?)\s*(.*?)\s*$/;
const rounded = (value: number, digits: number) => Number(value.toPrecision(digits));
/** As the fields' own units are spelled: kg*m^2 is kg·m². */
export const forTheEye = (unit: string) =>
  unit
    .replace(/(?:\^|\*\*)([23])(?![\d.])/g, (_, power) => (power === "2" ? "²" : "³"))
    .replace(/(?<!\*)\*(?!\*)/g, "·");

/** A number is in SI. It is shown in the display unit, unless it is a round number, or a handy size, only in SI. */
export function shown(value: unknown, field: Units): Typed {
  if (typeof value === "number") {
    const scaled = value * field.scale;
    const isRound = (number: number) => rounded(number, 7) === rounded(number, 14);
    const isHandy = (number: number) => Math.abs(number) >= 1 && Math.abs(number) < 1e4;
    const inSi = (isRound(value) && !isRound(scaled)) || (isHandy(value) && !isHandy(scaled));
    return { number: String(rounded(inSi ? value : scaled, 7)), unit: inSi ? field.si : field.unit };
  }
  if (value === undefined || value === null) return { number: "", unit: field.unit };
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const [, number, unit] = text.match(QUANTITY) ?? [];
  // A change such as +20% stays whole, so that a number typed over it is not taken for a percentage.
  if (unit === "%" && field.unit !== "%") return { number: text, unit: "" };
  return number ? { number, unit: unit ? forTheEye(unit) : field.si } : { number: text, unit: field.unit };
}

export const hasUnit = (text: string): boolean => Boolean(text.match(QUANTITY)?.[2]);

/** A number alone is in the unit that stands beside it. */
export function entered(text: string, unit: string): string | undefined {
  const isBare = QUANTITY.test(text) && !hasUnit(text);
  return (isBare ? `${text.trim()} ${unit}` : text).trim() || undefined;
}
