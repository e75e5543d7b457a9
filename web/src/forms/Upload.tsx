import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call, Refused } from "../api/client";
import { asUpload } from "../api/files";
import type { Question } from "../api/wire";
import { Warning } from "../results/Findings";
import { Dialog } from "../shell/Dialog";
import { useDrop } from "../shell/drop";
import { FileButton } from "../shell/FileButton";
import { type Address, asList, valueAt } from "../state/address";
import { tell } from "../state/notices";
import { edit, endGesture, lineage, study } from "../state/study";
import type { Binding } from "./binding";
import { WithCode } from "./Wording";

interface Field {
  label: string;
  address: Address;
  questions: Question[];
}

/** What a table remembers of the file that it was read from. */
interface Origin {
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

const IF_TOO_LARGE = "Name it in a study file, and open that with `jounce studio FILE`.";

const nameOf = (source: Attempt["source"]) => (source instanceof File ? source.name : source.file);

async function readInto(address: Address, source: Attempt["source"], answers: Attempt["answers"]) {
  const [began, file] = [lineage.peek(), nameOf(source)];
  const upload =
    source instanceof File
      ? { ...(await asUpload(source, IF_TOO_LARGE)), copy_name: null }
      : { name: file, content: "", copy_name: source.copy ?? null };
  const request = { ...upload, study: study.peek(), address: [...address], answers };
  const { value, kept, notes, warnings, copy_name: copy } = await call("read", request);
  if (began !== lineage.peek()) return;
  const origin: Origin = { file, notes, warnings, answers, copy };
  endGesture();
  edit(address, { ...value, ...kept, origin });
  endGesture();
  tell({ title: `${file} is now held in the study.`, lines: notes, warnings });
}

/** Reads a file into a field. Where the file does not say enough, the `dialog` asks. */
function useReading({ address, questions }: Field) {
  const [asking, ask] = useState<Attempt>();
  const read = async (source: Attempt["source"], answers: Attempt["answers"] = {}) => {
    try {
      await readInto(address, source, answers);
      ask(undefined);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      ask({ source, answers, faults: error.faults.map((fault) => fault.located) });
    }
  };
  const dialog = asking && (
    <Questions questions={questions} last={asking} onRead={read} onClose={() => ask(undefined)} />
  );
  return { read, ask, dialog };
}

/** The file that a table came from, the doubts about it that are not `shown` already, and the way to reread it. */
export function FileOrigin({
  field,
  binding,
  shown = [],
}: {
  field: Field;
  binding: Binding;
  shown?: string[];
}) {
  const { ask, dialog } = useReading({ ...field, address: binding.address });
  const origin = valueAt(binding.value, ["origin"]) as Origin | undefined;
  if (!origin) return null;
  const texts = (list: unknown) => asList(list).map(String);
  return (
    <div class="origin">
      <details>
        <summary>From {String(origin.file)}</summary>
        {texts(origin.notes).map((note) => (
          <p class="note" key={note}>
            <WithCode text={note} />
          </p>
        ))}
      </details>
      {texts(origin.warnings).map(
        (message) => shown.includes(message) || <Warning key={message} message={message} />,
      )}
      {origin.copy && (
        <button
          type="button"
          class="link"
          onClick={() => ask({ source: origin, answers: origin.answers ?? {}, faults: [] })}
        >
          Read it another way…
        </button>
      )}
      {dialog}
    </div>
  );
}

interface Props {
  field: Field;
  class: string;
  /** What stands beside the link. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A field that a file can be dropped on, to be read into the study. */
export function Upload({ field, class: look, action, children }: Props) {
  const { read, dialog } = useReading(field);
  const takesFiles = field.questions.length > 0;
  const drop = useDrop(read);

  return (
    <fieldset class={look} aria-label={field.label} {...(takesFiles ? drop : {})}>
      {children}
      {(takesFiles || action) && (
        <div class="actions wrapping">
          {action}
          {takesFiles && (
            <FileButton class="link" label={`${field.label}: file to upload`} onFile={read}>
              Drop or choose a file…
            </FileButton>
          )}
        </div>
      )}
      {dialog}
    </fieldset>
  );
}

interface QuestionsProps {
  questions: Question[];
  last: Attempt;
  onRead(source: Attempt["source"], answers: Attempt["answers"]): void;
  onClose(): void;
}

function Questions({ questions, last: { source, answers, faults }, onRead, onClose }: QuestionsProps) {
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
          <WithCode text={faults.join("\n")} />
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
