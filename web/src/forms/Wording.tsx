// The library's messages, which name a study's keys as a file spells them, put into the form's own words.
import { Fragment } from "preact";
import type { Question } from "../api/wire";
import { Named } from "../results/Named";
import type { Address } from "../state/address";
import { checked } from "../state/check";
import { analysis } from "../state/mode";
import { metricName } from "../state/names";
import { controlId } from "./binding";
import { choiceFor, fieldFor, type Labelled, labelsOf, wordsFor } from "./labels";
import { reveal } from "./reveal";

interface Props {
  text: string;
  /** Where in the study the message belongs, which tells apart keys of one name. */
  near?: Address;
  /** The fields of a dialog that the message stands in. */
  asked?: Question[];
  /** Beside equations, a name that is not in backticks is the symbol's own. */
  onlyMarked?: boolean;
}

// What stands in backticks; or a key that is told from a word by its dot or underscore, unless it is quoted.
const KEYS = /(`[^`]+`|(?<![\w.'"/-])[a-z]\w*[._][\w.]*\w(?![\w'"]))/;
const KEY_AND_VALUE = /^([a-z_][\w.]*)(?:: (.*))?$/i;

/** A key becomes its field's label, and a link to it. A metric becomes its name. Only commands stay as code. */
export function WithLinks({ text, near, asked, onlyMarked }: Props) {
  // A study file is mended by its own keys.
  const isOfFile = /^[^:]*\.(ya?ml|json)\b/i.test(text);
  const fields = labelsOf(checked.value?.groups ?? []);
  const named = (key: string) => {
    const field = fieldFor(fields, key, near);
    const question = asked?.find((question) => question.key === key)?.label;
    const name =
      question ?? (field?.analyses ? undefined : (metricName(key) ?? field?.label ?? choiceFor(fields, key)));
    return name ? <Named name={name} of={key} /> : field && <Label field={field} of={key} />;
  };
  const worded = (piece: string) => {
    if (!piece.startsWith("`")) return (!isOfFile && !onlyMarked && named(piece)) || piece;
    const marked = piece.slice(1, -1);
    const [, key, value] = marked.match(KEY_AND_VALUE) ?? [];
    if (!key || isOfFile) return <code>{asked ? asTyped(marked) : marked}</code>;
    return (
      <>
        {named(key) || <Named name={wordsFor(key)} of={key} />}
        {value && ` = ${asTyped(value)}`}
      </>
    );
  };
  return (
    <>
      {text.split(KEYS).map((piece, index) => (
        <Fragment key={index}>{index % 2 ? worded(piece) : piece}</Fragment>
      ))}
    </>
  );
}

/** A field takes a list or a mapping without its brackets, and a flag is a box to tick. */
const asTyped = (value: string) =>
  value === "true" ? "on" : value === "false" ? "off" : value.replace(/[[\]{}]/g, "");

function Label({ field: { address, label, analyses }, of }: { field: Labelled; of: string }) {
  if (!analyses || (analyses.length > 0 && !analyses.includes(analysis.value))) {
    return <Named name={label} of={of} />;
  }
  return (
    <button
      type="button"
      class="link"
      title={of}
      onClick={() => reveal(document.getElementById(controlId(address)))}
    >
      {label}
    </button>
  );
}
