// Choosing, opening and saving a study.
import { batch, signal } from "@preact/signals";
import { call } from "../api/client";
import { asUpload, download, fileStem } from "../api/files";
import type { Start } from "../api/wire";
import { asMapping, type Mapping, valueAt, withValue } from "./address";
import { checked, settled } from "./check";
import { contentOf, keepDrafts, restore } from "./drafts";
import { ALL_ANALYSES, type Analysis, analysis, keepTab, type Tab, tab } from "./mode";
import { attempt, dismiss, type Notice, tell } from "./notices";
import { slots } from "./results";
import { type Content, edition, isUntouched, newContent, replace, rewrite, supply } from "./study";

/** A study starts on the tab of the first of these sections that it has. */
const TAB_OF_SECTION: Record<string, Tab> = {
  explore: "Explore",
  optimize: "Optimize",
  fit: "Fit",
  cases: "Explore",
  variants: "Compare",
  verify: "Verify",
};

export const start = signal<Start | undefined>(undefined);

let choices = 0;

export async function begin(): Promise<void> {
  const opened = await call("start", {});
  const first = newContent(opened.study, { fileName: opened.file_name, firstOf: opened.workspace });
  const restored = await restore(opened.workspace, first);
  replace(restored ?? first);
  keepTab(opened.workspace, restored ? "Study" : tabFor(opened.study));
  start.value = opened;
  keepDrafts(opened.workspace);
  showUnfinished();
  if (restored?.isEdited) {
    tell({
      title: "Your last edits are restored.",
      lines: ["Reset goes back to the study as it was opened."],
    });
  }
}

export function reset(): Promise<void> {
  const { opened, fileName, firstOf } = edition.peek().project;
  return load("", async () => newContent(opened, { fileName, firstOf }));
}

/** From one car to another, whatever fits goes along. */
export function chooseModel(model: string): Promise<void> {
  return load("The model could not be chosen.", async () => {
    const { study, notes, warnings } = await call("carry", { study: ownWork(() => false), model });
    const isEdited = Object.keys(study).length > 1;
    const lines = isEdited ? [...notes, "Reset gives the default car."] : [];
    const title = isEdited ? "Your values are carried over." : "This car starts from its defaults.";
    const notice =
      isEdited || warnings.length ? { title, lines, warnings, stays: warnings.length > 0 } : undefined;
    return { ...newContent(study, { opened: { model } }), isEdited, notice };
  });
}

export function chooseExample(name: string): Promise<void> {
  const fetched = async () => newContent((await call("example", { name })).study);
  return load("The example could not be opened.", fetched, tabFor);
}

export function startOwnModel(): Promise<void> {
  return load(
    "",
    async () => newContent(start.peek()?.own_model ?? {}),
    () => "Model",
  );
}

/** The study stays as it is, and its model gains an empty definition. */
export function extendModel(): void {
  const { study } = edition.peek();
  if (typeof study.model !== "string") return;
  const name = study.model.toLowerCase();
  batch(() => {
    rewrite({ ...study, model: { extends: name, name: `extended_${name}` } });
    tab.value = "Model";
  });
}

export function resume(id: string): Promise<void> {
  return load("The draft could not be opened.", async () => contentOf(await call("resume", { id })));
}

export function open(file: File): Promise<void> {
  const read = async () =>
    newContent((await call("open", await asUpload(file, "Open it with `jounce studio FILE`."))).study, {
      fileName: file.name,
    });
  return load(`${file.name} was not opened. Your study is as it was.`, read);
}

function studyStem(): string {
  const { study, project } = edition.peek();
  const title = study.title || checked.peek()?.title || valueAt(study, ["model", "name"]);
  return project.fileName?.replace(/\.[^.]*$/, "") ?? fileStem(String(title ?? ""));
}

export const isExportingFmu = signal(false);

export async function exportFmu(): Promise<void> {
  if (isExportingFmu.peek()) return;
  isExportingFmu.value = true;
  await attempt("No FMU was exported.", async () => {
    const stem = studyStem();
    const { content, warnings } = await call("fmu", { study: edition.peek().study });
    const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
    download(new Blob([bytes], { type: "application/octet-stream" }), `${stem}.fmu`);
    if (warnings.length) tell({ title: "The FMU is exported.", lines: warnings });
  });
  isExportingFmu.value = false;
}

export function save(): Promise<void> {
  return attempt("The study cannot be saved as it is.", async () => {
    const { study } = edition.peek();
    const stem = studyStem();
    const isUsed = (name: Analysis) => name === analysis.peek() || Boolean(slots[name].result.peek());
    const { text } = await call("save", { study: ownWork(isUsed), as_typed: true });
    download(new Blob([text], { type: "application/yaml" }), `${stem}.yaml`);
    await settled();
    if (checked.peek()?.faults.length) {
      const lines = ["The Studio opens it as it is. The commands refuse it until it is mended."];
      tell({ title: "The study is saved unfinished.", lines });
    } else if (checked.peek()?.changes.length && study === edition.peek().study) {
      supply({ versions: {} });
    }
  });
}

/** The study without the sections that a mere look at a tab added to it. */
function ownWork(isUsed: (name: Analysis) => boolean): Mapping {
  const sections = checked.peek()?.sections ?? {};
  const used = ALL_ANALYSES.filter(isUsed).flatMap((name) => Object.keys(sections[name] ?? {}));
  const entries = Object.entries(edition.peek().study);
  return Object.fromEntries(entries.filter(([key]) => used.includes(key) || !isUntouched(key)));
}

function tabFor(data: Mapping): Tab {
  // The first release wrote this into every saved study.
  const asked = withValue(data, ["verify", "tolerance"], undefined);
  const has = (section: string) => Object.keys(asMapping(valueAt(asked, [section]))).length > 0;
  return Object.entries(TAB_OF_SECTION).find(([section]) => has(section))?.[1] ?? "Study";
}

/** Of choices made in quick succession, the last one counts. */
function load(
  failure: string,
  read: () => Promise<Content & { notice?: Notice }>,
  shownIn: (data: Mapping) => Tab = () => tab.peek(),
): Promise<void> {
  const choice = ++choices;
  return attempt(failure, async () => {
    const { notice, ...content } = await read();
    if (choice !== choices) return;
    const kept = edition.peek().isEdited
      ? ["Your earlier study is kept under Recent, in the menu of models."]
      : [];
    batch(() => {
      dismiss();
      tab.value = shownIn(content.study);
      replace(content);
      if (notice) tell({ ...notice, lines: [...(notice.lines ?? []), ...kept] });
      else if (kept[0]) tell({ title: kept[0] });
    });
    showUnfinished();
  });
}

/** While a model is unfinished, only the tab with its definition has anything to show. */
async function showUnfinished(): Promise<void> {
  await settled();
  if (checked.peek()?.faults.some(({ address }) => address[0] === "model")) tab.value = "Model";
}
