// A change to the figures that the study asks for is drawn from the finished result, without a new run.
import { effect, untracked } from "@preact/signals";
import { call, Refused } from "../api/client";
import { checked, isChecked } from "./check";
import { Job } from "./job";
import { tell } from "./notices";
import { resultsOnScreen, slot } from "./results";

export function keepFigures(): void {
  const job = new Job();
  effect(() => {
    const { name, result: held } = slot.value;
    const [result, check] = [held.value, checked.value];
    if (!result || !check || !isChecked.value || check.keys[name] !== result.key) return;
    const hasFigures = check.groups.some((group) => group.beside_result && group.analyses.includes(name));
    if (!hasFigures || check.looks === result.looks) return;
    untracked(() =>
      job.start(
        () => call("redraw", { result: result.id, study: check.of.study, keep: resultsOnScreen() }),
        (outcome) => {
          if (held.peek() !== result) return;
          if (!(outcome instanceof Refused)) held.value = { ...outcome, of: check.of, record: result.record };
          else tell({ title: "The figures were not redrawn.", lines: [outcome.message] });
        },
      ),
    );
  });
}
