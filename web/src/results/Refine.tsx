import { valueAt } from "../state/address";
import { slot } from "../state/results";
import { edit, endGesture, study } from "../state/study";

const ADDRESS = ["solver", "accuracy"];
const ACCURACY = "0.1 %";

/** Sets the solver's accuracy and runs again. A study that asks for an accuracy has been refined already. */
export function Refine() {
  if (valueAt(study.value, ADDRESS) !== undefined) return null;
  const refine = () => {
    edit(ADDRESS, ACCURACY);
    endGesture();
    slot.peek().run();
  };
  return (
    <button type="button" class="refine" onClick={refine}>
      Refine to {ACCURACY}
    </button>
  );
}
