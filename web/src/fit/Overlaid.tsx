import { chosenRecord, record, recordNames } from "../state/record";
import { slots } from "../state/results";

/** Which of the study's records a run follows, and is drawn against. */
export function Overlaid() {
  if (!recordNames.value.length) return null;
  const choose = (name: string) => {
    chosenRecord.value = name;
    if (slots.run.tried.peek()) slots.run.run();
  };
  return (
    <section class="group of-analysis" aria-label="Measured">
      <div class="row">
        <label for="overlaid">Measured record</label>
        <select
          id="overlaid"
          value={record.value ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {recordNames.value.map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <p class="note">It sets the run's span, and any inputs that it measured. Edit it on the Fit tab.</p>
    </section>
  );
}
