// The faults in the section of the analysis on screen, found before it is run.
import { computed, effect, signal, untracked } from "@preact/signals";
import { call, Refused } from "../api/client";
import type { Fault } from "../api/wire";
import { areAlike } from "./address";
import { checked, isChecked, lacking } from "./check";
import { Job } from "./job";
import { type Analysis, analysis } from "./mode";
import { type Edition, edition, isUntouched, lineage, supply } from "./study";

const vetted = signal<{ of: Edition; analysis: Analysis; faults: Fault[] } | undefined>(undefined);
const job = new Job();

/** They stand until the next answer, so that they do not flicker as one types. */
export const objections = computed(() => {
  const last = vetted.value;
  return last?.analysis === analysis.value && last.of.lineage === lineage.value ? last.faults : [];
});

/** One question at a time, since the first may have to wait for the model's equations. */
export function keepVetting(): void {
  effect(() => {
    const asked = { of: edition.value, analysis: analysis.value };
    const isReady = isChecked.value && checked.value?.sections[asked.analysis] && !lacking.value.length;
    const isKnown = vetted.value?.of === asked.of && vetted.value.analysis === asked.analysis;
    if (!isReady || isKnown || job.isRunning.value) return;
    untracked(() =>
      job.start(
        () => call("vet", { analysis: asked.analysis, study: asked.of.study, record: null }),
        (outcome) => {
          const faults = outcome instanceof Refused ? outcome.faults : [];
          const placed = faults.filter((fault) => fault.address.length);
          const isRenewed = asked.of === edition.peek() && renew(asked.analysis, placed);
          vetted.value = { ...asked, faults: isRenewed ? [] : placed };
        },
      ),
    );
  });
}

/** A section that the user never touched starts afresh once it no longer suits, as when another damper is fitted. */
function renew(name: Analysis, faults: Fault[]): boolean {
  const outdated = Object.entries(checked.peek()?.sections[name] ?? {}).filter(
    ([key, fresh]) =>
      isUntouched(key) &&
      faults.some((fault) => fault.address[0] === key) &&
      !areAlike(fresh, edition.peek().study[key]),
  );
  if (outdated.length) supply(Object.fromEntries(outdated));
  return outdated.length > 0;
}
