// The page that the command line drives. `film` yields progress, and then the file in pieces or a problem.
import { type Film, filming } from "./filming";
import { CAMERAS } from "./frame";
import { reelOf } from "./reel";

const PIECE_BYTES = 3 * 2 ** 20;
const ORBITS = { "3/4": CAMERAS["3/4"], side: CAMERAS.Side, behind: CAMERAS.Behind };

function inBase64(piece: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(piece);
  });
}

interface Framing {
  view: "model" | "vehicle";
  camera: keyof typeof ORBITS;
  gain: number | null;
}

async function* film(motion: string, { view, camera, gain }: Framing, settings: Film) {
  try {
    const reel = reelOf(JSON.parse(motion));
    const space = view === "vehicle" ? (await import("./space/space")).Space.open() : undefined;
    if (view === "vehicle" && !space) throw new Error("this browser has no WebGL. Use the view `model`.");
    const scene = {
      reel,
      shown: reel.recordings,
      space,
      orbit: ORBITS[camera],
      gain: gain ?? undefined,
      title: reel.title,
      isStale: false,
    };
    const video = yield* filming(scene, settings);
    for (let start = 0; start < video.size; start += PIECE_BYTES) {
      yield { content: await inBase64(video.slice(start, start + PIECE_BYTES)) };
    }
  } catch (error) {
    yield { problem: error instanceof Error ? error.message : String(error) };
  }
}

Object.assign(globalThis, { film });
