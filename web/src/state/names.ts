// The names of metrics and channels, for where the page has only their keys.
import { checked } from "./check";

export function metricName(key: string): string | undefined {
  const names = checked.value?.names ?? {};
  return Object.hasOwn(names, key) ? names[key] : undefined;
}
