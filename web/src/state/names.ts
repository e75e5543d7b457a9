// The names of metrics, for where the page has only their keys.
import { computed } from "@preact/signals";
import { checked } from "./check";

let known: Record<string, string> = {};

/** A study at fault has none, so the last ones stand. */
const names = computed(() => {
  if (checked.value && !checked.value.faults.length) known = checked.value.names;
  return new Map(Object.entries(known));
});

export const metricName = (key: string): string | undefined => names.value.get(key);
