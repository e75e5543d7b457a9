// Taking the last finished result away: as a file, or as a script.
import { signal } from "@preact/signals";
import { call, exported } from "../api/client";
import { download, fileStem } from "../api/files";
import type { Export } from "../api/wire";
import { chosen } from "../optimize/state";
import { bands, responses, sweepView } from "./candidates";
import { attempt } from "./notices";
import { slot } from "./results";
import { study } from "./study";
import { resultTitle } from "./title";

export type Format = Export["format"];

export const exporting = signal<Format[]>([]);
export const script = signal<{ text: string; isCopied: boolean; isStale: boolean } | undefined>(undefined);

export function canExport(format: Format | "py"): boolean {
  return slot.value.result.value?.formats.includes(format) ?? false;
}

export async function exportAs(format: Format): Promise<void> {
  const { name, result, isStale } = slot.peek();
  const shown = result.peek();
  if (!shown || exporting.peek().includes(format)) return;
  const stem = fileStem(`${resultTitle.peek()} ${name}`) + (isStale.peek() ? "-stale" : "");
  // A sweep's picture is of the plots that are on screen.
  const aside = { Bands: bands, Responses: responses, Metrics: undefined }[sweepView.peek()]?.peek();
  const id = name === "explore" && format === "png" && aside && "id" in aside ? aside.id : shown.id;
  const design = name === "optimize" ? chosen.peek() : null;
  exporting.value = [...exporting.peek(), format];
  await attempt("Nothing was exported.", async () => {
    download(await exported({ result: id, format, study: study.peek(), design }), `${stem}.${format}`);
  });
  exporting.value = exporting.peek().filter((other) => other !== format);
}

export function copyAsPython(): Promise<void> {
  const { name, result, isStale } = slot.peek();
  // A fit's promoted study has nothing left to fit.
  const hasMovedOn = isStale.peek() || result.peek()?.promotedKey;
  const source = (hasMovedOn && result.peek()?.of.study) || study.peek();
  return attempt("There is no script for the study as it is.", async () => {
    const { text } = await call("script", {
      analysis: name,
      study: source,
      record: result.peek()?.record ?? null,
    });
    const isCopied = await navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
    script.value = { text, isCopied, isStale: isStale.peek() };
  });
}
