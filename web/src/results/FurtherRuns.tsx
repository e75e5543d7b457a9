import type { Shown } from "../api/wire";
import { FigureView } from "../plots/FigureView";
import { Findings } from "./Findings";

/** Designs run in time, under the causes of any that could not be. */
export function FurtherRuns({ shown: { id, figure, warnings } }: { shown: Shown }) {
  return (
    <div class="further-runs">
      {warnings.length > 0 && <Findings warnings={warnings} label="Designs not drawn" />}
      <FigureView figure={figure} result={id} isLow />
    </div>
  );
}
