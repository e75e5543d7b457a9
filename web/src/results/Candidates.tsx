import { Refused } from "../api/client";
import type { Shown } from "../api/wire";
import { WithLinks } from "../forms/Wording";
import {
  bands,
  bandsJob,
  MOST_TICKED,
  promote,
  rank,
  ranking,
  responses,
  responsesJob,
  tick,
  ticked,
} from "../state/candidates";
import type { Job } from "../state/job";
import { FurtherRuns } from "./FurtherRuns";
import { Named } from "./Named";
import { progressWords } from "./Progress";

/** The designs of a sweep, in the order of one metric. */
export function Candidates() {
  const ranked = ranking.value;
  if (!ranked) return null;
  const { varied, metrics, labels, units, rows, total, descending } = ranked;
  const toggle = (design: number) =>
    tick(
      ticked.value.includes(design)
        ? ticked.value.filter((other) => other !== design)
        : [...ticked.value, design],
    );
  const heading = (name: string, column: number) => (
    <>
      <Named name={labels[column]} of={name} />
      <small>{units[column]}</small>
    </>
  );

  return (
    <table class="candidates">
      {rows.length < total && (
        <caption>
          The first {rows.length} of {total.toLocaleString("en-US")} designs in this order. The CSV file has
          them all.
        </caption>
      )}
      <thead>
        <tr>
          <th scope="col">Design</th>
          <td />
          {varied.map((name, column) => (
            <th key={name} scope="col" class="number varied">
              {heading(name, column)}
            </th>
          ))}
          {metrics.map((name, index) => {
            const isOrder = name === ranked.metric;
            const order = isOrder ? (descending ? "descending" : "ascending") : undefined;
            return (
              <th key={name} scope="col" class="number" aria-sort={order}>
                <button
                  type="button"
                  aria-label={`Sort by ${labels[varied.length + index]}`}
                  onClick={() => rank(name, isOrder && !descending)}
                >
                  {heading(name, varied.length + index)}
                </button>
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ design, cells }) => (
          <tr key={design}>
            <td>
              <label>
                <input
                  type="checkbox"
                  aria-label={`Show design ${design}`}
                  checked={ticked.value.includes(design)}
                  disabled={!ticked.value.includes(design) && ticked.value.length >= MOST_TICKED}
                  onChange={() => toggle(design)}
                />
                {design}
              </label>
            </td>
            <td>
              <button
                type="button"
                class="link"
                aria-label={`Promote design ${design}`}
                onClick={() => promote(design)}
              >
                Promote
              </button>
            </td>
            {cells.map((cell, column) => (
              <td key={column} class={column < varied.length ? "number varied" : "number"}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The ticked designs, each run in time. */
export const Responses = () => (
  <InTime shown={responses.value} job={responsesJob} otherwise="Tick a design below to see its response." />
);

/** The spread of a tolerance study's responses. */
export const Bands = () => (
  <InTime shown={bands.value} job={bandsJob} otherwise="The bands were not drawn." />
);

function InTime({ shown, job, otherwise }: { shown?: Shown | Refused; job: Job; otherwise: string }) {
  if (shown && !(shown instanceof Refused)) return <FurtherRuns shown={shown} />;
  const isWaiting = job.isRunning.value || !ranking.value;
  return (
    <p class="empty">
      <span>
        <WithLinks text={shown?.message ?? (isWaiting ? progressWords(job.progress.value) : otherwise)} />
      </span>
    </p>
  );
}
