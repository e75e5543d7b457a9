// The designs of a finished sweep: their ranking, the responses of those ticked, and promoting one.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { call, follow, type Refused } from "../api/client";
import type { Candidates, Shown } from "../api/wire";
import { asMapping } from "./address";
import { Job } from "./job";
import { attempt } from "./notices";
import { resultsOnScreen, slots } from "./results";
import { adoptDesign } from "./rewriting";
import { study } from "./study";

export const MOST_TICKED = 6;

export const ranking = signal<(Candidates & { descending: boolean }) | undefined>(undefined);
export const ticked = signal<number[]>([]);
export const responses = signal<Shown | Refused | undefined>(undefined);
export const responsesJob = new Job();

export const bands = signal<Shown | Refused | undefined>(undefined);
export const bandsJob = new Job();

type SweepView = "Bands" | "Responses" | "Metrics";
const chosenView = signal<SweepView | undefined>(undefined);
export const sweepViews = computed<SweepView[]>(() =>
  ranking.value?.is_sampled ? ["Bands", "Metrics", "Responses"] : ["Responses", "Metrics"],
);
/** Until the user chooses, it is what says most of this kind of sweep. */
export const sweepView = computed<SweepView>(() => {
  const [chosen, views] = [chosenView.value, sweepViews.value];
  if (chosen && views.includes(chosen)) return chosen;
  if (views.includes("Bands")) return "Bands";
  const followsBranch = /true|both/i.test(String(asMapping(sweep.value?.of.study.explore).continue));
  return followsBranch || sweep.value?.figure.plots[0]?.type === "heat_map" ? "Metrics" : "Responses";
});

export function showSweep(view: string): void {
  chosenView.value = view as SweepView;
}

const sweep = slots.explore.result;
let rankings = 0;

export function keepCandidates(): void {
  effect(() => {
    const result = sweep.value;
    untracked(() => {
      bandsJob.cancel();
      ranking.value = bands.value = undefined;
      if (!result) chosenView.value = undefined;
      tick([]);
      if (result) rank(null, false);
    });
  });
  effect(() => {
    const [result, view] = [sweep.peek(), ranking.value && sweepView.value];
    if (!result || view !== "Bands" || bands.peek() || bandsJob.isRunning.peek()) return;
    untracked(() =>
      bandsJob.start(
        (onProgress, abort) =>
          follow("bands", { result: result.id, keep: resultsOnScreen() }, onProgress, abort),
        (outcome) => {
          bands.value = outcome;
        },
      ),
    );
  });
}

/** At first a few are ticked, with room for one more. Sorting leaves the ticks alone. */
export function rank(metric: string | null, descending: boolean): Promise<void> {
  const [result, asked] = [sweep.peek(), ++rankings];
  return attempt("The designs cannot be listed.", async () => {
    const ranked =
      result && (await call("candidates", { result: result.id, metric, descending, also: ticked.peek() }));
    if (!ranked || asked !== rankings || result !== sweep.peek()) return;
    batch(() => {
      const isFirst = !ranking.peek();
      ranking.value = { ...ranked, descending };
      if (isFirst) tick(ranked.rows.slice(0, MOST_TICKED - 1).map((row) => row.design));
    });
  });
}

export function tick(designs: number[]): void {
  const result = sweep.peek();
  ticked.value = designs.toSorted((a, b) => a - b);
  if (!result || !designs.length) {
    responsesJob.cancel();
    responses.value = undefined;
    return;
  }
  const request = { result: result.id, designs: ticked.peek(), keep: resultsOnScreen() };
  responsesJob.start(
    (onProgress, abort) => follow("responses", request, onProgress, abort),
    (outcome) => {
      responses.value = outcome;
    },
  );
}

export function promote(design: number): Promise<void> {
  const result = sweep.peek();
  const cases = Object.keys(asMapping(study.peek().cases)).length
    ? ["Its case is not: the cases stay as they are."]
    : [];
  return attempt("The design was not promoted.", async () => {
    if (!result) return;
    await adoptDesign(`Design ${design} is now in the study.`, cases, (study) =>
      call("promote", { result: result.id, design, study }),
    );
  });
}
