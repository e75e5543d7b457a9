// The browser's storage, which may be full or forbidden.
import { effect, type Signal, signal } from "@preact/signals";

/** The second belongs to one tab, and outlasts its reloads. */
type Area = "localStorage" | "sessionStorage";

export function stored(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(`jounce.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Those that begin with `prefix`. */
export function storedKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(`jounce.${prefix}`) ? key.replace("jounce.", "") : [],
    );
  } catch {
    return [];
  }
}

/** Says whether it worked. Undefined removes the value. */
export function store(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === undefined) window[area].removeItem(`jounce.${key}`);
    else window[area].setItem(`jounce.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A setting that outlasts a reload. It starts as the first of its choices. */
export function preference<Choice>(key: string, choices: readonly [Choice, ...Choice[]]): Signal<Choice> {
  const setting = signal(choices.find((choice) => choice === stored(key)) ?? choices[0]);
  effect(() => void store(key, setting.value));
  return setting;
}
