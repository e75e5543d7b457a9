// Reading and changing a study's data by address. Nothing is changed in place.

export type Address = readonly (string | number)[];
export type Mapping = Record<string, unknown>;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const asMapping = (value: unknown): Mapping => (isMapping(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function valueAt(data: unknown, address: Address): unknown {
  const step = (value: unknown, key: string | number) =>
    typeof value === "object" && value !== null && Object.hasOwn(value, key)
      ? (value as Mapping)[key]
      : undefined;
  return address.reduce(step, data) ?? undefined;
}

/** Undefined removes the value. */
export function withValue(data: unknown, [key, ...rest]: Address, value: unknown): unknown {
  if (key === undefined) return value;
  const changed = withValue(valueAt(data, [key]), rest, value);
  if (typeof key === "number" && !isMapping(data)) {
    return asList(data).toSpliced(key, 1, ...(changed === undefined ? [] : [changed]));
  }
  const entries = Object.entries({ ...asMapping(data), [key]: changed });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** The key keeps its place among the others. */
export function renamed(data: unknown, from: string, to: string): Mapping {
  return Object.fromEntries(
    Object.entries(asMapping(data)).map(([key, item]) => [key === from ? to : key, item]),
  );
}

export function startsWith(address: Address, start: Address): boolean {
  return start.every((key, index) => String(key) === String(address[index]));
}

export const areAlike = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
export const addressKey = (address: Address): string => JSON.stringify(address.map(String));
export const dotted = (address: Address): string => address.join(".");
