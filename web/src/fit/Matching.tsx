// Matching the columns of a log to the model's inputs and channels, which makes it a record of the study.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { call, Refused } from "../api/client";
import { asUpload } from "../api/files";
import type { Fault, LogColumn, LogColumns, QuantityField } from "../api/wire";
import { IF_TOO_LARGE, type Origin } from "../forms/reading";
import { WithLinks } from "../forms/Wording";
import { Dialog } from "../shell/Dialog";
import { asMapping, dotted, valueAt, withValue } from "../state/address";
import { checked } from "../state/check";
import { attempt, tell } from "../state/notices";
import { lineage, rewrite, study } from "../state/study";

type Answers = Record<string, string>;

interface Log {
  upload: { name: string; content: string; copy_name: string | null };
  /** The record that it becomes. */
  name: string;
  /** Those of an earlier reading. */
  answers?: Answers;
  lineage: number;
}

const QUESTIONS = [
  { key: "sample_rate", label: "Sample rate", hint: "Without a time: 500 Hz", choices: [] },
  { key: "sheet", label: "Sheet", hint: "Or a MATLAB variable", choices: [] },
  { key: "from", label: "First row", hint: "1", choices: [] },
  { key: "to", label: "Last row", hint: "The file's last", choices: [] },
];

const pending = signal<Log | undefined>(undefined);

export function match(file: File): Promise<void> {
  const began = lineage.peek();
  return attempt(`${file.name} was not taken.`, async () => {
    const upload = { ...(await asUpload(file, IF_TOO_LARGE)), copy_name: null };
    const stem =
      file.name
        .replace(/\.[^.]*$/, "")
        .replaceAll(".", "_")
        .trim() || "log";
    let name = stem;
    for (let count = 2; valueAt(study.peek(), ["measured", name]); count++) name = `${stem}_${count}`;
    pending.value = { upload, name, lineage: began };
  });
}

/** From the server's copy of the file, with the columns and scales that the record has by now. */
export function matchAgain(name: string, { file, copy, answers = {} }: Origin): void {
  const since = Object.entries(answers).flatMap(([number, role]) => {
    if (!/^(inputs|channels)\./.test(role)) return [];
    const column = valueAt(study.peek(), ["measured", name, ...role.split(".")]);
    return [column ? [`scale.${number}`, String(valueAt(column, ["scale"]) ?? "")] : [number, ""]];
  });
  const upload = { name: file, content: "", copy_name: copy ?? null };
  pending.value = {
    upload,
    name,
    answers: { ...answers, ...Object.fromEntries(since) },
    lineage: lineage.peek(),
  };
}

export function Matching() {
  const log = pending.value;
  return log?.lineage === lineage.value ? <Columns key={log} log={log} /> : null;
}

async function readRecord(log: Log, answers: Answers): Promise<void> {
  const [address, file] = [["measured", log.name], log.upload.name];
  const request = { ...log.upload, study: study.peek(), address, answers };
  const { value, kept, notes, warnings, copy_name: copy } = await call("record", request);
  if (pending.peek() !== log || log.lineage !== lineage.peek()) return;
  pending.value = undefined;
  const origin: Origin = { file, notes, warnings, answers, copy };
  rewrite(asMapping(withValue(study.peek(), address, { ...kept, origin, ...value })));
  tell({ title: `${file} is now held in the study, under Records.`, lines: notes, warnings });
}

function Columns({ log }: { log: Log }) {
  const [found, setFound] = useState<LogColumns>();
  const [answers, setAnswers] = useState(log.answers ?? {});
  const [faults, setFaults] = useState<Fault[]>([]);
  const [isBusy, setBusy] = useState(false);
  const fields = checked.value?.groups.flatMap((group) => group.fields) ?? [];
  const quantities = fields.find((field) => field.type === "records")?.quantities ?? [];
  const answer = (key: string, text: string) => setAnswers((before) => ({ ...before, [key]: text }));

  const work = async (action: () => Promise<void>) => {
    setBusy(true);
    setFaults([]);
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setFaults(error.faults);
    } finally {
      setBusy(false);
    }
  };
  const list = (suggests: boolean) =>
    work(async () => {
      setFound(undefined);
      const listed = await call("columns", { ...log.upload, study: study.peek(), address: [], answers });
      const roles = Object.fromEntries(listed.columns.map(({ number, suggested }) => [number, suggested]));
      const ofTheFile = (given: Answers) => QUESTIONS.map(({ key }) => [key, given[key] ?? ""]);
      if (suggests) setAnswers((given) => ({ ...Object.fromEntries(ofTheFile(given)), ...roles }));
      setFound(listed);
    });
  useEffect(() => void list(!log.answers), []);

  const submit = (event: Event) => {
    event.preventDefault();
    const given = Object.fromEntries(Object.entries(answers).filter(([, text]) => text.trim()));
    if (!isBusy) found ? work(() => readRecord(log, given)) : list(true);
  };
  const roles = found?.columns.map(({ number }) => answers[number]) ?? [];
  const general = faults.filter((fault) => !roles.some((role) => isOf(fault, role)));
  const close = () => {
    pending.value = undefined;
  };

  return (
    <Dialog title={`What do the columns of ${log.upload.name} measure?`} onClose={close}>
      <form class="matching" aria-busy={isBusy} onSubmit={submit}>
        {found && (
          <div class="columns">
            <table>
              <thead>
                <tr>
                  {["Column", "Measures", "Scale", "Unit, scaled"].map((title) => (
                    <th key={title} scope="col">
                      {title}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {found.columns.map((column) => (
                  <Column key={column.number} {...{ column, quantities, answers, answer, faults }} />
                ))}
              </tbody>
            </table>
          </div>
        )}
        {found?.note && <p class="note">{found.note}</p>}
        <div class="of-the-file">
          {QUESTIONS.map(({ key, label, hint }) => (
            <label key={key} class="hinted">
              {label}
              <input
                id={`answer-${key}`}
                value={answers[key] ?? ""}
                placeholder={key === "sample_rate" && found?.sample_rate ? `${found.sample_rate} Hz` : hint}
                autocomplete="off"
                onInput={(event) => {
                  answer(key, event.currentTarget.value);
                  if (key === "sheet") setFound(undefined);
                }}
              />
            </label>
          ))}
        </div>
        <p class="fault" role="alert">
          <WithLinks
            text={general.map((fault) => (fault.address.length ? fault.located : fault.message)).join("\n")}
            asked={QUESTIONS}
          />
        </p>
        <button type="submit" class="primary" aria-busy={isBusy}>
          {found ? "Use these columns" : "List the columns"}
        </button>
      </form>
    </Dialog>
  );
}

interface ColumnProps {
  column: LogColumn;
  quantities: QuantityField[];
  answers: Answers;
  answer(key: string, text: string): void;
  faults: Fault[];
}

const isOf = ({ address }: Fault, role?: string) =>
  Boolean(role) && `${dotted(address)}.`.startsWith(`${role}.`);
const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function Column({ column: { number, label, unit }, quantities, answers, answer, faults }: ColumnProps) {
  const role = answers[number] ?? "";
  const quantity = quantities.find(({ address }) => dotted(address) === role);
  const own = faults.filter((fault) => isOf(fault, role));
  const text = (key: string, name: string, hint: string) => (
    <input
      aria-label={`${name} of ${label}`}
      value={answers[`${key}.${number}`] ?? ""}
      placeholder={hint}
      autocomplete="off"
      onInput={(event) => answer(`${key}.${number}`, event.currentTarget.value)}
    />
  );
  return (
    <>
      <tr>
        <th scope="row">{label}</th>
        <td>
          <select
            aria-label={`${label} measures`}
            aria-invalid={own.length > 0}
            value={role}
            onChange={(event) => answer(String(number), event.currentTarget.value)}
          >
            <option value="">Not used</option>
            <option value="time">Time</option>
            {[...new Set(quantities.map(({ section }) => section))].map((section) => (
              <optgroup key={section} label={section}>
                {quantities
                  .filter((one) => one.section === section)
                  .map(({ address, label }) => (
                    <option key={dotted(address)} value={dotted(address)}>
                      {address[0] === "inputs" ? `${label} (input)` : label}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </td>
        <td>{quantity && text("scale", "Scale", "1")}</td>
        <td>{role && text("unit", "Unit", unit || `${quantity?.si ?? "s"}, assumed`)}</td>
      </tr>
      {own.length > 0 && (
        <tr ref={bringIntoView}>
          <td colSpan={4} class="fault" role="alert">
            <WithLinks text={own.map((fault) => fault.message).join(" ")} asked={QUESTIONS} />
          </td>
        </tr>
      )}
    </>
  );
}
