// Reading a user's file into a field, and asking what the file does not say.
import { useState } from "preact/hooks";
import { call, Refused } from "../api/client";
import { asUpload } from "../api/files";
import type { Question } from "../api/wire";
import { Dialog } from "../shell/Dialog";
import { type Address, asMapping, valueAt, withValue } from "../state/address";
import { tell } from "../state/notices";
import { lineage, rewrite, study } from "../state/study";
import { WithLinks } from "./Wording";

export interface Field {
  label: string;
  address: Address;
  questions: Question[];
  /** What must leave the study when the file comes into it. */
  replaces?: Address[];
}

/** What a table remembers of the file that it was read from. */
export interface Origin {
  file: string;
  notes?: string[];
  warnings?: string[];
  answers?: Record<string, string>;
  copy?: string | null;
}

interface Attempt {
  /** A file of the user's, or one that the server has a copy of. */
  source: File | Origin;
  answers: Record<string, string>;
  faults: string[];
}

export const IF_TOO_LARGE = "Name it in a study file, and open that with `jounce studio FILE`.";

const nameOf = (source: Attempt["source"]) => (source instanceof File ? source.name : source.file);

async function readInto(
  { address, label, replaces = [] }: Field,
  source: Attempt["source"],
  answers: Attempt["answers"],
) {
  const [began, file] = [lineage.peek(), nameOf(source)];
  const upload =
    source instanceof File
      ? { ...(await asUpload(source, IF_TOO_LARGE)), copy_name: null }
      : { name: file, content: "", copy_name: source.copy ?? null };
  const request = { ...upload, study: study.peek(), address: [...address], answers };
  const { value, kept, notes, warnings, copy_name: copy } = await call("read", request);
  if (began !== lineage.peek()) return;
  const origin: Origin = { file, notes, warnings, answers, copy };
  const without = (data: unknown, at: Address) =>
    valueAt(data, at) === undefined ? data : withValue(data, at, undefined);
  rewrite(
    asMapping(withValue(replaces.reduce(without, study.peek()), address, { ...value, ...kept, origin })),
  );
  tell({ title: `${file} is now held in the study, under ${label}.`, lines: notes, warnings });
}

/** Reads a file into a field. Where the file does not say enough, the `dialog` asks. */
export function useReading(field: Field) {
  const [asking, ask] = useState<Attempt>();
  const read = async (source: Attempt["source"], answers: Attempt["answers"] = {}) => {
    try {
      await readInto(field, source, answers);
      ask(undefined);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      ask({ source, answers, faults: error.faults.map((fault) => fault.located) });
    }
  };
  const dialog = asking && (
    <Questions field={field} last={asking} onRead={read} onClose={() => ask(undefined)} />
  );
  return { read, ask, dialog };
}

interface QuestionsProps {
  field: Field;
  last: Attempt;
  onRead(source: Attempt["source"], answers: Attempt["answers"]): void;
  onClose(): void;
}

function Questions({
  field: { address, questions },
  last: { source, answers, faults },
  onRead,
  onClose,
}: QuestionsProps) {
  const name = nameOf(source);
  return (
    <Dialog title={faults.length ? `${name} was not read` : `Read ${name} again`} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const given = new FormData(event.currentTarget);
          const typed = questions.map(({ key }) => [key, String(given.get(key))]);
          onRead(source, Object.fromEntries(typed.filter(([, text]) => text)));
        }}
      >
        <p class="fault" role="alert">
          <WithLinks text={faults.join("\n")} near={address} asked={questions} />
        </p>
        {questions.map(({ key, label, hint, choices }) => (
          <label key={key} class="hinted" for={`answer-${key}`}>
            {label}
            {choices.length ? (
              <select id={`answer-${key}`} name={key}>
                {choices.map((choice) => (
                  <option key={choice.value} value={choice.value} selected={choice.value === answers[key]}>
                    {choice.label}
                  </option>
                ))}
              </select>
            ) : (
              <input
                id={`answer-${key}`}
                name={key}
                defaultValue={answers[key]}
                placeholder={hint}
                autocomplete="off"
              />
            )}
          </label>
        ))}
        <button type="submit" class="primary">
          Read it again
        </button>
      </form>
    </Dialog>
  );
}
