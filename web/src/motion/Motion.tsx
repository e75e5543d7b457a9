import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { call } from "../api/client";
import { Findings } from "../results/Findings";
import { Segmented, Switch } from "../shell/Segmented";
import { type Result, slot } from "../state/results";
import { resultTitle } from "../state/title";
import { pause, setDuration } from "./clock";
import { envelopeOf } from "./envelope";
import { CAMERAS, nameOf, type Scene } from "./frame";
import { type Reel, reelOf } from "./reel";
import { orbit, Screen } from "./Screen";
import { chosenName, gain, isSideBySide, loadSpace, space, VIEWS, view } from "./settings";
import { Transport } from "./Transport";
import { VideoDialog } from "./VideoDialog";

const GAINS = [1, 2, 5, 10, 20, 50];
const WITHOUT_SPACE = {
  "not loaded": "Loading the Vehicle view…",
  "no WebGL": "The Vehicle view needs WebGL, which this browser does not offer. This is the Model view.",
  lost: "The browser has withdrawn WebGL. This is the Model view; choose Vehicle anew to try again.",
  unreachable: "The Vehicle view could not be loaded. Start the server again, and reload the page.",
};

const fetched = new WeakMap<Result, Reel>();

/** Replays a finished result. It never asks for a run. */
export function MotionView({ result }: { result: Result }) {
  const held = useSignal<Reel | string | undefined>(fetched.get(result));
  useEffect(() => {
    let isWanted = true;
    const fetch = async () => fetched.get(result) ?? reelOf(await call("motion", { result: result.id }));
    void fetch()
      .catch((error: Error) => error.message)
      .then((outcome) => {
        if (typeof outcome !== "string") fetched.set(result, outcome);
        if (isWanted) held.value = outcome;
      });
    return () => {
      isWanted = false;
    };
  }, [result]);
  if (typeof held.value === "object") return <Player reel={held.value} result={result} />;
  return (
    <div class="empty" role={held.value ? "alert" : undefined}>
      <p>{held.value ?? "Loading the motion…"}</p>
    </div>
  );
}

function Player({ reel, result }: { reel: Reel; result: Result }) {
  const isFilming = useSignal(false);
  const { recordings } = reel;
  const { spatial } = recordings[0].take;
  const hasSpace = spatial !== null;
  const wantsSpace = hasSpace && view.value === "Vehicle";
  useLayoutEffect(() => setDuration(reel.duration), [reel]);
  useLayoutEffect(() => pause, []);
  useEffect(() => {
    if (wantsSpace) void loadSpace();
  }, [wantsSpace]);

  const chosen = recordings.find(({ take }) => take.name === chosenName.value) ?? recordings[0];
  const scene: Scene = {
    reel,
    shown: isSideBySide.value ? recordings : [chosen],
    space: wantsSpace && typeof space.value !== "string" ? space.value : undefined,
    orbit: orbit.value,
    gain: gain.value,
    title: resultTitle.value,
    isStale: slot.value.isStale.value,
  };
  const film = (isOn: boolean) => () => {
    pause();
    isFilming.value = isOn;
  };
  return (
    <section class="motion" aria-label="Motion">
      <div class="motion-bar">
        {hasSpace && <Switch label="View" choices={VIEWS} chosen={view} />}
        {scene.space && <Cameras rolls={!!spatial && "rolls" in spatial && spatial.rolls} />}
        {recordings.length > 1 && <Takes reel={reel} chosen={chosen.take.name} />}
        <span class="gap" />
        {envelopeOf(reel).isAmplified && <Gains automatic={envelopeOf(reel).gain} />}
        <button type="button" onClick={film(true)}>
          Video…
        </button>
      </div>
      {wantsSpace && typeof space.value === "string" && (
        <p class="motion-notice" role="status">
          {WITHOUT_SPACE[space.value]}
        </p>
      )}
      {result.warnings.length > 0 && <Findings warnings={result.warnings} />}
      <Screen scene={scene} />
      <Transport duration={reel.duration} />
      {isFilming.value && <VideoDialog scene={scene} onClose={film(false)} />}
    </section>
  );
}

function Cameras({ rolls }: { rolls: boolean }) {
  const cameras = Object.entries(CAMERAS).filter(([, camera]) => rolls || camera !== CAMERAS.Behind);
  return (
    <Segmented
      label="Camera"
      choices={cameras.map(([name]) => ({ value: name, label: name }))}
      value={cameras.find(([, camera]) => camera === orbit.value)?.[0] ?? ""}
      onChoose={(name) => {
        orbit.value = CAMERAS[name as keyof typeof CAMERAS];
      }}
    />
  );
}

function Takes({ reel, chosen }: { reel: Reel; chosen: string }) {
  const choices = reel.recordings.map((recording) => ({
    value: recording.take.name,
    label: nameOf(recording),
  }));
  return (
    <Segmented
      label="Record"
      choices={[...choices, { value: "", label: "Side by side" }]}
      value={isSideBySide.value ? "" : chosen}
      onChoose={(name) => {
        isSideBySide.value = !name;
        if (name) chosenName.value = name;
      }}
    />
  );
}

function Gains({ automatic }: { automatic: number }) {
  return (
    <select
      aria-label="Vertical scale"
      value={gain.value ?? ""}
      onChange={(event) => {
        gain.value = Number(event.currentTarget.value) || undefined;
      }}
    >
      <option value="">Scale ×{automatic} (auto)</option>
      {GAINS.map((choice) => (
        <option key={choice} value={choice}>
          Scale ×{choice}
        </option>
      ))}
    </select>
  );
}
