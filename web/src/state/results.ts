// Each analysis's last finished result, and whether it still holds.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { follow, Refused, reachable } from "../api/client";
import type { Fault, Figure, Shown } from "../api/wire";
import { checked, isChecked, lacking } from "./check";
import { Job } from "./job";
import { ALL_ANALYSES, type Analysis, analysis, runsItself } from "./mode";
import { recordFor } from "./record";
import { type Edition, edition, lineage } from "./study";
import { objections } from "./vetting";

export interface Result extends Shown {
  of: Edition;
  record: string | null;
  /** The figure from before the slider was taken hold of. */
  ghost?: Figure;
  /** It also holds for the study that promoting it gave, which has this key. */
  promotedKey?: string;
}

class Slot {
  readonly job = new Job();
  readonly result = signal<Result | undefined>(undefined);
  readonly failure = signal<{ faults: Fault[]; of: Edition } | undefined>(undefined);
  /** The edition that was last run, whatever came of it. */
  readonly tried = signal<Edition | undefined>(undefined);

  readonly isStale = computed(() => {
    const [result, check] = [this.result.value, checked.value];
    if (result && result.record !== recordFor(this.name)) return true;
    if (!result || !check || result.of.study === edition.value.study) return false;
    const key = check.keys[this.name];
    const isPromoted = key !== undefined && key === result.promotedKey;
    return check.of.revision > result.of.revision && key !== result.key && !isPromoted;
  });

  private wasCutOff = false;

  constructor(readonly name: Analysis) {}

  run(): void {
    const [of, record] = [edition.peek(), untracked(() => recordFor(this.name))];
    const request = { analysis: this.name, study: of.study, record, keep: resultsOnScreen() };
    batch(() => {
      this.tried.value = of;
      this.job.start(
        (onProgress, abort) => follow("analyze", request, onProgress, abort),
        (outcome) => this.finish(outcome, of, record),
      );
    });
  }

  clear(): void {
    this.job.cancel();
    this.result.value = this.failure.value = this.tried.value = undefined;
  }

  /** A run that the server never answered says nothing of the study, so Live tries it again. */
  reconnect(): void {
    if (this.wasCutOff) this.failure.value = this.tried.value = undefined;
    this.wasCutOff = false;
  }

  private finish(outcome: Shown | Refused, of: Edition, record: string | null): void {
    this.wasCutOff = !reachable.peek();
    this.failure.value = outcome instanceof Refused ? { faults: outcome.faults, of } : undefined;
    if (outcome instanceof Refused) return;
    const before = this.result.peek();
    const keepsGhost = before?.of.gesture === of.gesture || before?.key === outcome.key;
    const ghost = keepsGhost ? before.ghost : before?.figure;
    this.result.value = { ...outcome, of, record, ghost: runsItself.peek() ? ghost : undefined };
  }
}

export const slots = Object.fromEntries(ALL_ANALYSES.map((name) => [name, new Slot(name)])) as Record<
  Analysis,
  Slot
>;
export const slot = computed(() => slots[analysis.value]);

/** Those of the study itself, or else those that its last run met, or that its next one would. */
export const faults = computed(() => {
  const failure = slot.value.failure.value;
  const own = checked.value?.faults ?? [];
  if (own.length) return own;
  return failure?.of.study === edition.value.study ? failure.faults : objections.value;
});

export function resultsOnScreen(): string[] {
  return ALL_ANALYSES.flatMap((name) => slots[name].result.peek()?.id ?? []);
}

export function keepResults(): void {
  effect(() => {
    void lineage.value;
    untracked(() => {
      for (const name of ALL_ANALYSES) slots[name].clear();
    });
  });
  effect(() => {
    if (!reachable.value) return;
    untracked(() => {
      for (const name of ALL_ANALYSES) slots[name].reconnect();
    });
  });
  // A quick run is waited for, so that a drag shows every result it can. A slow one gives way, if it can.
  effect(() => {
    const { job, tried, result } = slot.value;
    if (!runsItself.value || tried.value === edition.value) return;
    if (job.isRunning.value && job.progress.value?.fraction == null) return;
    if (!result.value && (!isChecked.value || lacking.value.length)) return;
    untracked(() => slot.value.run());
  });
}
