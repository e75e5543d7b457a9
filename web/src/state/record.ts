// Which measured record a run follows. The choice is the page's, so it leaves a fit current.
import { computed, signal } from "@preact/signals";
import { asMapping } from "./address";
import type { Analysis } from "./mode";
import { study } from "./study";

export const chosenRecord = signal<string | undefined>(undefined);
export const recordNames = computed(() => Object.keys(asMapping(study.value.measured)));
export const record = computed(
  () => recordNames.value.find((name) => name === chosenRecord.value) ?? recordNames.value[0] ?? null,
);

export const recordFor = (analysis: Analysis): string | null => (analysis === "run" ? record.value : null);
