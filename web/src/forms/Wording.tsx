// The library's messages, which name keys and commands in backticks.
import type { ComponentChildren } from "preact";
import { Named } from "../results/Named";
import { dotted } from "../state/address";
import { checked } from "../state/check";
import { metricName } from "../state/names";
import { controlId } from "./binding";
import { reveal } from "./reveal";

export function WithCode({ text, link }: { text: string; link?(key: string): ComponentChildren }) {
  const piece = (words: string, index: number) =>
    index % 2 ? (link?.(words) ?? <code>{words}</code>) : words;
  return <>{text.split(/`([^`]+)`/).map(piece)}</>;
}

/** A key that has a field in the form becomes a link to it. */
export const WithLinks = ({ text }: { text: string }) => <WithCode text={text} link={linkTo} />;

function linkTo(key: string) {
  if (metricName(key)) return <Named name={metricName(key)} of={key} />;
  const fields = checked.peek()?.groups.flatMap((group) => (group.analyses.length ? [] : group.fields));
  const field = fields?.find(({ address }) => [key, `parameters.${key}`].includes(dotted(address)));
  if (!field) return undefined;
  return (
    <button
      type="button"
      class="link"
      onClick={() => reveal(document.getElementById(controlId(field.address)))}
    >
      {field.label}
    </button>
  );
}
