// The title that the result on screen goes by, in a video and in the names of files.
import { computed } from "@preact/signals";
import { checked } from "./check";
import { slot } from "./results";
import { study } from "./study";

/** A new title needs no new run. A stale result is of another study, and keeps the title that it had. */
export const resultTitle = computed(() => {
  const { result, isStale } = slot.value;
  const present = String(study.value.title ?? "").trim() || checked.value?.title;
  return (!isStale.value && present) || (result.value?.figure.title ?? "");
});
