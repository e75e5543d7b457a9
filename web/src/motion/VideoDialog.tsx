import { signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { download, fileStem } from "../api/files";
import { Dialog } from "../shell/Dialog";
import { Switch } from "../shell/Segmented";
import { speed } from "./clock";
import { nameOf, type Scene } from "./frame";

const FORMATS = ["MP4", "WebM"] as const;
const RESOLUTIONS = ["720p", "1080p"] as const;
const RATES = ["24 fps", "30 fps", "60 fps"] as const;
const format = signal<(typeof FORMATS)[number]>("MP4");
const resolution = signal<(typeof RESOLUTIONS)[number]>("720p");
const rate = signal<(typeof RATES)[number]>("30 fps");

export function VideoDialog({ scene, onClose }: { scene: Scene; onClose(): void }) {
  const progress = useSignal<{ done: number; total: number } | undefined>(undefined);
  const problem = useSignal("");
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );

  async function record() {
    const film = {
      format: format.value === "MP4" ? "mp4" : "webm",
      height: Number.parseInt(resolution.value, 10),
      fps: Number.parseInt(rate.value, 10),
      speed: speed.value,
    } as const;
    [problem.value, progress.value] = ["", { done: 0, total: 0 }];
    try {
      const steps = (await import("./filming")).filming(scene, film);
      for (let step = await steps.next(); isOpen.current; step = await steps.next()) {
        if (step.done) {
          download(step.value, `${stemOf(scene)}.${film.format}`);
          return onClose();
        }
        progress.value = step.value;
        await nextTask();
      }
      await steps.return(new Blob());
    } catch (error) {
      problem.value = `No video was made: ${error instanceof Error ? error.message : error}`;
      progress.value = undefined;
    }
  }

  const report = progress.value;
  return (
    <Dialog title="Export video" onClose={onClose}>
      <div class="video-form">
        <p class="note">
          The whole run as it is shown now, at speed {speed.value}×:{" "}
          {Number((scene.reel.duration / speed.value).toPrecision(3))} s of video.
        </p>
        <fieldset disabled={!!report}>
          <Switch label="Format" choices={FORMATS} chosen={format} />
          <Switch label="Resolution" choices={RESOLUTIONS} chosen={resolution} />
          <Switch label="Frame rate" choices={RATES} chosen={rate} />
        </fieldset>
        {problem.value && <p role="alert">{problem.value}</p>}
        <footer>
          {report && <progress aria-label="Frames" value={report.done} max={report.total || 1} />}
          {report && <span>{report.total ? `Frame ${report.done} of ${report.total}` : "Starting…"}</span>}
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="primary" disabled={!!report} onClick={record}>
            Export
          </button>
        </footer>
      </div>
    </Dialog>
  );
}

/** Each record of a comparison has a file name of its own, and so has a stale result. */
function stemOf({ reel, shown, title, isStale }: Scene): string {
  const records = shown.length > 1 ? "side by side" : shown.map(nameOf).join();
  const parts = [title, reel.recordings.length > 1 && `compare ${records}`, isStale && "stale"];
  return parts.flatMap((part) => (part ? fileStem(part) : [])).join("-");
}

/** Lets a click through. A timer would do, but a tab in the background slows those to one a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}
