// Edits that the server has worked out, such as fitting a part.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Refused } from "../api/client";
import type { Action, Edit, Group } from "../api/wire";
import { type Address, addressKey, asMapping, valueAt, withValue } from "../state/address";
import { checked, isChecked, settled } from "../state/check";
import { attempt, tell } from "../state/notices";
import { lineage, rewrite, study } from "../state/study";

type Field = Group["fields"][number];
type Work = Pick<Action, "edits" | "warning"> & { note?: string };

let awaited: string | undefined;
let performing = 0;

/** While it is, the cards on screen may be about to take other addresses. */
export const isPerforming = (): boolean => performing > 0;

/** The edits hold values of the study, so they are taken from the form of the study as it now is. */
export function perform<Kind extends Field>(
  field: Kind,
  pick: (fresh: Kind) => Work | undefined,
): Promise<void> {
  const began = lineage.peek();
  performing++;
  return attempt("Nothing was changed.", async () => {
    while (!isChecked.peek()) await settled();
    if (!checked.peek()?.isAnswer) throw Refused.saying("The server has not read the study. Try again.");
    const fresh = checked
      .peek()
      ?.groups.flatMap((group) => group.fields)
      .find(({ type, address }) => type === field.type && addressKey(address) === addressKey(field.address));
    const work = fresh && began === lineage.peek() ? pick(fresh as Kind) : undefined;
    if (!work) return;
    apply(work.edits);
    if (work.warning) tell({ title: "A default was used.", warnings: [work.warning], stays: true });
    else if (work.note) tell({ title: work.note });
    await settled();
  }).finally(() => performing--);
}

function apply(edits: Edit[]): void {
  awaited = edits[0] && addressKey(edits[0].address);
  const applied = (data: unknown, { address, value }: Edit) =>
    value === null && valueAt(data, address) === undefined
      ? data
      : withValue(data, address, value ?? undefined);
  rewrite(asMapping(edits.reduce(applied, study.peek())));
}

/** For an element that comes into view if it is there because of the last action. */
export function useArrival<Target extends HTMLElement>(address: Address) {
  const element = useRef<Target>(null);
  useLayoutEffect(() => {
    if (awaited !== addressKey(address)) return;
    awaited = undefined;
    element.current?.closest("fieldset")?.scrollIntoView({ block: "nearest" });
  }, []);
  return element;
}
