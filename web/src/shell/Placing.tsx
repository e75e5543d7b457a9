// A file may be dropped anywhere. It goes where it can be read, and the page asks if that leaves a choice.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, Refused } from "../api/client";
import { asUpload } from "../api/files";
import type { Destination } from "../api/wire";
import { match } from "../fit/Matching";
import { IF_TOO_LARGE, useReading } from "../forms/reading";
import { type Address, addressKey } from "../state/address";
import { analysis } from "../state/mode";
import { attempt } from "../state/notices";
import { open } from "../state/project";
import { lineage, study } from "../state/study";
import { Dialog } from "./Dialog";

const STUDY_FILE = /\.(ya?ml|json)$/i;

const dropped = signal<{ file: File; choices: Destination[]; turn: number } | undefined>(undefined);
let turns = 0;

/** `onto` is the field that it was dropped on, which takes it unless it reads only as another kind of file. */
export function place([file, ...others]: File[], onto?: Address): Promise<void> {
  const [turn, began] = [++turns, lineage.peek()];
  return attempt(others.length ? "No file was taken." : `${file?.name} was not taken.`, async () => {
    if (!file || others.length) throw Refused.saying("Drop one file at a time.");
    if (STUDY_FILE.test(file.name)) return open(file);
    if (analysis.peek() === "fit" && !onto) return match(file);
    const request = { ...(await asUpload(file, IF_TOO_LARGE)), study: study.peek() };
    const { is_study: isStudy, destinations } = await call("place", request);
    if (turn !== turns || began !== lineage.peek()) return;
    if (isStudy) return open(file);
    if (!destinations.length) {
      throw Refused.saying(
        "It is no study file, and this model has no road, input or damper. Drop a log on the Fit tab.",
      );
    }
    dropped.value = { file, choices: likeliest(destinations, onto), turn };
  });
}

/** A file that reads only with doubts may be of another kind, so then every place is offered. */
function likeliest(destinations: Destination[], onto?: Address): Destination[] {
  const fitting = (fit: Destination["fit"]) => destinations.filter((other) => other.fit === fit);
  const readable = [...fitting("clean"), ...fitting("doubtful")];
  const aimedAt = destinations.find(({ address }) => onto && addressKey(address) === addressKey(onto));
  if (aimedAt) return readable.length && !readable.includes(aimedAt) ? [...readable, aimedAt] : [aimedAt];
  return fitting("clean").length ? readable : [...readable, ...fitting("refused")];
}

export function Placing() {
  if (!dropped.value) return null;
  const { file, choices, turn } = dropped.value;
  if (choices.length === 1 && choices[0]) return <Reading key={turn} file={file} into={choices[0]} />;
  const choose = (chosen?: Destination) => {
    dropped.value = chosen && { file, choices: [chosen], turn };
  };
  return (
    <Dialog title={`Where does ${file.name} go?`} onClose={() => choose()}>
      <div class="destinations">
        {choices.map((choice) => (
          <button type="button" key={choice.label} onClick={() => choose(choice)}>
            {choice.label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Reading({ file, into }: { file: File; into: Destination }) {
  const { read, dialog } = useReading(into);
  useEffect(() => void read(file), []);
  return <>{dialog}</>;
}
