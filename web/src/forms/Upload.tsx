import type { ComponentChildren } from "preact";
import { Warning } from "../results/Findings";
import { useDrop } from "../shell/drop";
import { FileButton } from "../shell/FileButton";
import { place } from "../shell/Placing";
import { asList, valueAt } from "../state/address";
import type { Binding } from "./binding";
import { type Field, type Origin, useReading } from "./reading";
import { WithLinks } from "./Wording";

/** The file that a table came from, the doubts about it that are not `shown` already, and the way to reread it. */
export function FileOrigin({
  field,
  binding,
  shown = [],
  onReadAgain,
}: {
  field: Field;
  binding: Binding;
  shown?: string[];
  /** In place of asking the field's questions. */
  onReadAgain?(): void;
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
            <WithLinks text={note} near={field.address} />
          </p>
        ))}
      </details>
      {texts(origin.warnings).map(
        (message) =>
          shown.includes(message) || <Warning key={message} message={message} near={field.address} />,
      )}
      {origin.copy && (
        <button
          type="button"
          class="link"
          onClick={onReadAgain ?? (() => ask({ source: origin, answers: origin.answers ?? {}, faults: [] }))}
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
  const drop = useDrop((files) => place(files, field.address));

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
