import type { ComponentChildren } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { call } from "../api/client";
import type { Figure } from "../api/wire";
import { attempt } from "../state/notices";
import { BarsView } from "./BarsView";
import { isInView, type Panel, type Span } from "./data";
import { Legend, type Look } from "./Legend";
import { type Pick, PlotView } from "./PlotView";

interface Props {
  figure: Figure;
  ghost?: Figure;
  /** The result on the server that has more samples to give. */
  result?: string;
  /** Its place is wide and low, so a few plots are better set three abreast. */
  isLow?: boolean;
  onPick?: Pick;
  /** Controls to stand above the plots. */
  tools?: ComponentChildren;
}

type Chart = Figure["plots"][number];

const axisKey = ({ x }: Chart) => `${x.label} ${x.unit}`;
const lookKey = ({ label, style, color }: Look) => JSON.stringify([label, style, color]);
const marksOf = (panel?: Chart) => (panel?.type === "plot" ? panel.marks : []);
const asPanel = (chart?: Chart): Panel | undefined => (chart?.type === "bars" ? undefined : chart);

/** The display units follow the size of a result, and so may not be those of the one before. */
const isAlike = (panel: Panel, other?: Chart) =>
  other?.type === panel.type && other.title === panel.title && other.y.unit === panel.y.unit;

function looksOf(panel: Chart): Look[] {
  if (panel.type !== "plot" || panel.curves.length + panel.bands.length < 2) return [];
  const bands = panel.bands.map(({ label, color }): Look => ({ label, color, style: "band" }));
  const labelled = [...panel.curves, ...bands].filter((look) => look.label);
  return [...new Map(labelled.map((look) => [lookKey(look), look])).values()];
}

/** Plots along the same axis share their cursor and zoom. */
export function FigureView({ figure: { plots, columns }, ghost, result, isLow, onPick, tools }: Props) {
  const id = useId();
  const [zooms, setZooms] = useZooms(plots);
  const details = useDetails(plots, zooms, result);

  // What every plot would say alike is said once.
  const isShared = (words: (panel: Chart) => string[]) =>
    plots.length > 1 && new Set(plots.map((panel) => words(panel).join())).size === 1;
  const sharesCurves = isShared((panel) => looksOf(panel).map(lookKey));
  const sharesMarks = isShared((panel) => marksOf(panel).map((mark) => mark.label));
  const [first] = plots;

  return (
    <div class="figure">
      <div class="figure-key">
        <Legend
          curves={sharesCurves && first ? looksOf(first) : []}
          marks={sharesMarks ? marksOf(first) : []}
        />
        {ghost && <span class="note">Faint curves: before the last change</span>}
        <span class="spacer" />
        {Object.values(zooms).some(Boolean) ? (
          <button type="button" class="link" onClick={() => setZooms({})}>
            Reset zoom
          </button>
        ) : (
          <span class="note hint">Drag to zoom</span>
        )}
        {tools}
      </div>
      <div
        class="plots"
        style={{
          "--columns": isLow && [3, 5, 6].includes(plots.length) ? 3 : Math.min(columns, plots.length),
        }}
      >
        {plots.map((panel, index) =>
          panel.type === "bars" ? (
            <BarsView key={index} bars={panel} />
          ) : (
            <PlotView
              key={index}
              panel={panel}
              ghost={isAlike(panel, ghost?.plots[index]) ? asPanel(ghost?.plots[index]) : undefined}
              detail={asPanel(details[index])}
              zoom={zooms[axisKey(panel)]}
              onZoom={(span) => setZooms({ ...zooms, [axisKey(panel)]: span })}
              onPick={onPick}
              group={`${id} ${axisKey(panel)}`}
            >
              <Legend curves={sharesCurves ? [] : looksOf(panel)} marks={sharesMarks ? [] : marksOf(panel)} />
            </PlotView>
          ),
        )}
      </div>
    </div>
  );
}

type Zooms = Record<string, Span | undefined>;

/** A zoom outlasts a new result only if every plot along its axis still fills it. */
function useZooms(plots: Chart[]): [Zooms, (zooms: Zooms) => void] {
  const [held, setHeld] = useState({ plots, zooms: {} as Zooms });
  const zooms = useMemo(() => {
    if (held.plots === plots) return held.zooms;
    const holds = ([key, span]: [string, Span | undefined]) => {
      const along = plots.flatMap((chart) => (axisKey(chart) === key && asPanel(chart)) || []);
      return span && along.length > 0 && along.every((panel) => isInView(panel, span));
    };
    return Object.fromEntries(Object.entries(held.zooms).filter(holds));
  }, [plots, held]);
  // One that was dropped must not come back with a later result.
  useEffect(() => {
    if (Object.keys(zooms).length < Object.keys(held.zooms).length) setHeld({ plots, zooms });
  }, [zooms]);
  return [zooms, (zooms) => setHeld({ plots, zooms })];
}

/** Each zoomed plot with the samples that thinning left out. Until they come, the plot itself serves. */
function useDetails(plots: Chart[], zooms: Zooms, result?: string) {
  const [found, setFound] = useState<{ plots: Chart[]; zooms: object; details: (Chart | undefined)[] }>();
  useEffect(() => {
    const spans = plots.map((panel) =>
      panel.type === "plot" && panel.thinned ? zooms[axisKey(panel)] : undefined,
    );
    if (!result || !spans.some(Boolean)) return;
    let isWanted = true;
    attempt("The zoomed plots lack their finest detail.", async () => {
      const details = await Promise.all(
        spans.map((span, plot) => span && call("detail", { result, plot, span })),
      );
      if (isWanted) setFound({ plots, zooms, details });
    });
    return () => {
      isWanted = false;
    };
  }, [plots, zooms, result]);
  return found?.plots === plots && found.zooms === zooms ? found.details : [];
}
