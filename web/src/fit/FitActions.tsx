import { call } from "../api/client";
import { ignoreSecondClick } from "../state/clicks";
import { tab } from "../state/mode";
import { attempt, tell } from "../state/notices";
import { type Result, slots } from "../state/results";
import { rewriteBy } from "../state/rewriting";

/** What follows from a fit: its values in the study, and its intervals as a tolerance study. */
export function FitActions({ result }: { result: Result }) {
  const promote = (asTolerances: boolean) =>
    attempt("Nothing was changed.", async () => {
      ignoreSecondClick();
      const answer = await rewriteBy((study) =>
        call("fitted", { result: result.id, study, as_tolerances: asTolerances }),
      );
      if (!answer) return;
      const held = slots.fit.result;
      if (answer.key && held.value?.id === result.id) held.value = { ...held.value, promotedKey: answer.key };
      const title = `The fitted values are now in the study${asTolerances ? ", and their intervals take the place of any sweep in Explore" : ""}.`;
      tell({
        title,
        lines: ["They are no longer ticked.", "Undo takes it back."],
        warnings: answer.warnings,
      });
      if (!asTolerances) return;
      tab.value = "Explore";
      slots.explore.run();
    });
  return (
    <div class="fit-actions">
      <button type="button" onClick={() => promote(false)}>
        Promote
      </button>
      <button
        type="button"
        title="Promote, and draw the values from their intervals"
        onClick={() => promote(true)}
      >
        Tolerance study
      </button>
    </div>
  );
}
