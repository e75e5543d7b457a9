import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Refused } from "../api/client";
import type { Figure, Front } from "../api/wire";
import { Select } from "../forms/inputs";
import { WithLinks } from "../forms/Wording";
import { at, closest, linesOf } from "../plots/data";
import { FigureView } from "../plots/FigureView";
import type { Pick } from "../plots/PlotView";
import { Blocks } from "../results/Blocks";
import { Findings } from "../results/Findings";
import { FurtherRuns } from "../results/FurtherRuns";
import { Named } from "../results/Named";
import { progressWords } from "../results/Progress";
import type { Result } from "../state/results";
import { adopt, choose, chosen, front, respond, response, responseJob, searchView, shownCase } from "./state";

export function SearchUnderWay({ figure }: { figure: Figure }) {
  return (
    <>
      <div class="stage-head">
        <span class="badge">So far</span>
        <span class="subtitle">{figure.subtitle}</span>
      </div>
      <div class="search-under-way">
        <FigureView figure={figure} isLow />
      </div>
    </>
  );
}

/** The front, the chosen design's response, and the table of designs. */
export function SearchResult({ result }: { result: Result }) {
  const found = front.value;
  const figure = found?.figure ?? result.figure;
  const first = useMemo(() => ({ ...figure, plots: figure.plots.slice(0, 1) }), [figure]);
  const isSplit = searchView.value === "Response" && found?.rows.length !== 0;
  const pick: Pick = (panel, distance) => {
    const line = linesOf(panel).find(({ color, style }) => color === found?.leading && style === "points");
    const design = line
      ? closest(line.x.length, (index) => distance(at(line.x, index), at(line.y, index)))
      : -1;
    if (design >= 0) choose(design);
  };
  const onPick = found && found.rows.length > 1 ? pick : undefined;

  return (
    <div class="stage-body with-tables search">
      <div class={isSplit ? "search-plots split" : "search-plots"}>
        <FigureView key={isSplit} figure={isSplit ? first : figure} onPick={onPick} isLow />
        {isSplit && <Response />}
      </div>
      <Findings warnings={result.warnings}>{found && <Blocks blocks={found.blocks} />}</Findings>
      <section class="tables search-designs" aria-label="Designs">
        {found && (found.rows.length ? <Designs found={found} /> : <p class="empty">No design to choose.</p>)}
      </section>
    </div>
  );
}

function Response() {
  const shown = response.value;
  if (shown && !(shown instanceof Refused)) {
    return (
      <section class="search-response" aria-label="Response" aria-busy={responseJob.isRunning.value}>
        <FurtherRuns shown={shown} />
      </section>
    );
  }
  return (
    <p class="empty">
      <span>
        <WithLinks text={shown?.message ?? progressWords(responseJob.progress.value)} />
      </span>
    </p>
  );
}

function Designs({ found: { names, labels, units, varied, rows, cases } }: { found: Front }) {
  const current = useRef<HTMLTableRowElement>(null);
  useLayoutEffect(() => current.current?.scrollIntoView({ block: "nearest" }), [chosen.value]);
  const look = (column: number) => (column < varied ? "number varied" : "number");
  return (
    <>
      <div class="search-actions">
        <strong>Design {chosen.value}</strong>
        <button type="button" onClick={() => adopt(false)}>
          Promote
        </button>
        <button type="button" onClick={() => adopt(true)}>
          Send to Compare
        </button>
        <span class="note">{rows.length > 1 && "Or click another point."}</span>
        {cases.length > 1 && searchView.value === "Response" && (
          <Select
            label="Case shown"
            value={shownCase.value ?? ""}
            choices={cases.map((value) => ({ value, label: `Response in: ${value}` }))}
            onChoose={respond}
          />
        )}
      </div>
      <div class="search-table">
        <table class="candidates">
          <thead>
            <tr>
              <th scope="col">Design</th>
              {names.map((name, column) => (
                <th key={name} scope="col" class={look(column)}>
                  <Named name={labels[column]} of={name} />
                  <small>{units[column]}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, design) => (
              <tr
                key={design}
                ref={design === chosen.value ? current : undefined}
                class={design === chosen.value ? "chosen" : undefined}
                onClick={() => design !== chosen.peek() && choose(design)}
              >
                <td>
                  <label>
                    <input
                      type="radio"
                      name="design"
                      aria-label={`Choose design ${design}`}
                      checked={design === chosen.value}
                    />
                    {design}
                  </label>
                </td>
                {cells.map((cell, column) => (
                  <td key={column} class={look(column)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
