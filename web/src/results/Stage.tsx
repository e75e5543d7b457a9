import { ANALYSES } from "../api/wire";
import { FitActions } from "../fit/FitActions";
import { BesideResult } from "../forms/Sidebar";
import { MotionView } from "../motion/Motion";
import { hasMotion, showing } from "../motion/settings";
import { SearchResult, SearchUnderWay } from "../optimize/Search";
import { FigureView } from "../plots/FigureView";
import { Icon } from "../shell/Icon";
import { bandsJob, responsesJob, sweepView, sweepViews } from "../state/candidates";
import { checked } from "../state/check";
import { analysis, isDescription, runsItself } from "../state/mode";
import { type Result, slot } from "../state/results";
import { equationsFirst, parted } from "./arrangement";
import { Blocks } from "./Blocks";
import { Bands, Candidates, Responses } from "./Candidates";
import { Failures } from "./Failures";
import { Findings } from "./Findings";
import { Head } from "./Head";
import { Progress } from "./Progress";

/** The last finished result of the analysis on screen. */
export function Stage() {
  const { result, job, isStale } = slot.value;
  const interim = job.progress.value?.interim;
  const following = analysis.value === "explore" ? [job, bandsJob, responsesJob] : [];
  return (
    <div
      class={isStale.value && !interim ? "stage stale" : "stage"}
      data-result={result.value?.id}
      aria-busy={job.isRunning.value}
    >
      {result.value && !interim && <Head result={result.value} />}
      <Failures />
      {interim ? (
        <SearchUnderWay figure={interim} />
      ) : result.value ? (
        <Body key={analysis.value} result={result.value} />
      ) : (
        <Invitation />
      )}
      <Progress job={following.find((other) => other.isRunning.value) ?? job} />
    </div>
  );
}

function Body({ result }: { result: Result }) {
  if (hasMotion.value && showing.value === "Motion") return <MotionView result={result} />;
  if (analysis.value === "optimize") return <SearchResult result={result} />;
  if (!result.figure.plots.length) {
    return (
      <div class="document">
        <Findings warnings={result.warnings}>
          <Blocks blocks={equationsFirst(result.blocks)} />
        </Findings>
      </div>
    );
  }
  // Their tables are long rather than wide, so they stand at full height.
  const { narrow, wide } =
    isDescription.value || analysis.value === "run"
      ? { narrow: result.blocks, wide: [] }
      : parted(result.blocks);
  const view = analysis.value === "explore" ? sweepView.value : undefined;
  const listsDesigns = view === "Responses" || (view && !sweepViews.value.includes("Bands"));
  const hasTables = listsDesigns || wide.length > 0;
  const ghost = runsItself.value && !isDescription.value ? result.ghost : undefined;
  return (
    <div class={`stage-body${hasTables ? " with-tables" : isDescription.value ? " with-sheet" : ""}`}>
      {view === "Responses" ? (
        <Responses />
      ) : view === "Bands" ? (
        <Bands />
      ) : (
        <FigureView
          figure={result.figure}
          ghost={ghost}
          result={result.id}
          isLow={hasTables}
          tools={<BesideResult />}
        />
      )}
      <Findings warnings={result.warnings}>
        {analysis.value === "fit" && <FitActions result={result} />}
        <Blocks blocks={narrow} />
      </Findings>
      {hasTables && (
        <section class="tables" aria-label="Tables">
          {listsDesigns ? <Candidates /> : <Blocks blocks={wide} />}
        </section>
      )}
    </div>
  );
}

function Invitation() {
  const { job } = slot.value;
  const isWaiting = job.isRunning.value && runsItself.value;
  return (
    <div class="empty">
      <Icon name="response" />
      <h2>{checked.value?.title}</h2>
      <p>{checked.value?.summary}</p>
      {!isWaiting && <p>{ANALYSES[analysis.value].purpose}</p>}
      {!runsItself.value && (
        <p class={job.isRunning.value ? "withheld" : undefined}>
          Press <b>Run</b>, or <kbd>Ctrl</kbd> <kbd>Enter</kbd>.
        </p>
      )}
    </div>
  );
}
