// The designs of a finished search: the one that is chosen, its response, and adopting it.
import { batch, effect, signal, untracked } from "@preact/signals";
import { call, follow, type Refused } from "../api/client";
import type { Front, Shown } from "../api/wire";
import { Job } from "../state/job";
import { analysis, tab } from "../state/mode";
import { attempt } from "../state/notices";
import { resultsOnScreen, slots } from "../state/results";
import { adoptDesign } from "../state/rewriting";

export const SEARCH_VIEWS = ["Response", "Search"] as const;
export const searchView = signal<(typeof SEARCH_VIEWS)[number]>("Response");

export const front = signal<Front | undefined>(undefined);
/** Ahead of `front`, which waits for the server. */
export const chosen = signal<number | null>(null);
export const shownCase = signal<string | null>(null);
export const response = signal<Shown | Refused | undefined>(undefined);
export const responseJob = new Job();

const search = slots.optimize.result;
let choices = 0;

export function keepFront(): void {
  effect(() => {
    const result = search.value;
    untracked(() => {
      responseJob.cancel();
      front.value = response.value = undefined;
      shownCase.value = null;
      if (result) choose(null);
    });
  });
}

/** Null leaves the choice to the server. */
export function choose(design: number | null): Promise<void> {
  const [result, asked] = [search.peek(), ++choices];
  chosen.value = design;
  return attempt("The designs cannot be shown.", async () => {
    const found = result && (await call("front", { result: result.id, design }));
    if (!found || asked !== choices || result !== search.peek()) return;
    batch(() => {
      front.value = found;
      chosen.value = found.design;
      respond(shownCase.peek() ?? found.cases[0] ?? null);
    });
  });
}

export function respond(underCase: string | null): void {
  const [result, design] = [search.peek(), chosen.peek()];
  shownCase.value = underCase;
  if (!result || design === null) return;
  const request = { result: result.id, design, case: underCase, keep: resultsOnScreen() };
  responseJob.start(
    (onProgress, abort) => follow("trial", request, onProgress, abort),
    (outcome) => {
      response.value = outcome;
    },
  );
}

/** Into the study itself, or into a variant to compare with it. */
export function adopt(asVariant: boolean): Promise<void> {
  const [result, design] = [search.peek(), chosen.peek()];
  return attempt(`The design was not ${asVariant ? "sent to Compare" : "promoted"}.`, async () => {
    if (!result) return;
    await adoptDesign(`Design ${design} is now ${asVariant ? "a variant" : "in the study"}.`, [], (study) =>
      call("adopt", { result: result.id, design, study, as_variant: asVariant }),
    );
    if (!asVariant || result !== search.peek()) return;
    tab.value = "Compare";
    slots[analysis.peek()].run();
  });
}
