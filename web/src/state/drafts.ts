// A draft of each study. The server keeps it; until it has, the browser does.
// A page writes only drafts of its own, so that two tabs never overwrite each other.
import { computed, effect, signal } from "@preact/signals";
import { call, Refused, reachable } from "../api/client";
import type { Listed, WholeDraft } from "../api/wire";
import { asMapping } from "./address";
import { tell } from "./notices";
import { store, stored, storedKeys } from "./storage";
import { type Content, edition, newContent } from "./study";

const PAUSE_MS = 250;
const RETRY_MS = 1000;
const UNSENT = "unsent.";

const unsent = new Map<string, WholeDraft>();
const copies = new Set<string>();
const listed = signal<Listed[]>([]);
const project = computed(() => edition.value.project);
let hasComplained = false;

/** The drafts of other studies than the one on screen. */
export const recent = computed(() =>
  listed.value.filter(({ id, edited }) => {
    const { id: own, parent } = project.value;
    return id !== own && !(id === parent?.id && edited === parent.edited);
  }),
);

export async function listRecent(): Promise<void> {
  await send();
  listed.value = (await call("recent", {}).catch(() => undefined))?.drafts ?? listed.peek();
}

/** The draft of the first release has no `opened` of its own. */
export function contentOf(draft: WholeDraft, opened = draft.study, fileName: string | null = null): Content {
  const { project } = newContent(draft.opened ?? opened, {
    fileName: draft.file_name ?? fileName,
    firstOf: draft.is_first ? draft.workspace : null,
    parent: { id: draft.id, edited: draft.edited },
  });
  return { study: draft.study, project, isEdited: draft.is_edited, supplied: draft.supplied };
}

/** What this tab had before a reload; in a new tab, what was last worked on. */
export async function restore(workspace: string, first: Content): Promise<Content | undefined> {
  takeOverUnsent();
  await send();
  const tab = asMapping(stored("tab", "sessionStorage"));
  const own = tab.workspace === workspace ? (tab.draft as string | null) : undefined;
  if (own === null) return;
  const { last } = await call("recent", {});
  const waiting = [...unsent.values()].filter((draft) => draft.workspace === workspace);
  for (const id of [own, waiting.sort((a, b) => b.edited - a.edited)[0]?.id, last]) {
    const draft = id && (unsent.get(id) ?? (await call("resume", { id }).catch(() => undefined)));
    if (draft) return contentOf(draft, first.study, draft.opened ? null : first.project.fileName);
  }
}

export function keepDrafts(workspace: string): void {
  let before = edition.peek();
  let timer = 0;
  const later = (milliseconds: number) => {
    clearTimeout(timer);
    timer = setTimeout(async () => (await send()) || later(RETRY_MS), milliseconds);
  };

  show(workspace, before.project.parent?.id ?? null);
  effect(() => {
    const now = edition.value;
    if (now === before) return;
    before = now;
    unsent.set(now.project.id, draftOf(now, workspace));
    show(workspace, now.project.id);
    later(PAUSE_MS);
  });
  effect(() => {
    void project.value;
    setTimeout(listRecent);
  });
  addEventListener("focus", listRecent);
  addEventListener("pagehide", storeUnsent);
  addEventListener("beforeunload", (event) => storeUnsent() || event.preventDefault());
}

function draftOf({ study, project, isEdited, supplied }: Content, workspace: string): WholeDraft {
  return {
    id: project.id,
    edited: Math.max(Date.now(), (project.parent?.edited ?? 0) + 1),
    workspace,
    is_first: project.firstOf === workspace,
    is_edited: isEdited,
    file_name: project.fileName,
    parent: project.parent?.id ?? null,
    parent_edited: project.parent?.edited ?? 0,
    study,
    opened: project.opened,
    supplied,
  };
}

let shown: string | null | undefined;
let release = () => {};

/** Notes which draft this tab has on screen: for its own reload, and as a lock for other tabs to see. */
function show(workspace: string, draft: string | null): void {
  if (draft === shown) return;
  shown = draft;
  store("tab", { workspace, draft }, "sessionStorage");
  release();
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  if (draft) navigator.locks?.request(draft, { mode: "shared" }, () => held);
}

/** A draft that another tab has on screen is not gone on from, but copied, so that both stay among the recent. */
async function isInAnotherTab(draft: string): Promise<boolean> {
  const holders = (await navigator.locks?.query())?.held?.filter(({ name }) => name === draft) ?? [];
  return holders.length > (shown === draft ? 1 : 0);
}

const storeUnsent = (): boolean =>
  [...unsent.values()].map((draft) => store(UNSENT + draft.id, draft)).every(Boolean);

/** Those that a page left behind, in this release or in the first. */
function takeOverUnsent(): void {
  const { workspace, draft } = asMapping(stored("draft"));
  const old = {
    ...asMapping(draft),
    id: workspace,
    workspace,
    is_first: true,
    is_edited: true,
    supplied: {},
  };
  if (draft && store(UNSENT + workspace, old)) store("draft", undefined);
  for (const key of storedKeys(UNSENT)) {
    const left = stored(key) as WholeDraft | null;
    if (left) unsent.set(left.id, left);
  }
}

/** Says whether to leave it at that, which is not so while the server does not answer. */
async function send(): Promise<boolean> {
  storeUnsent();
  for (const draft of [...unsent.values()]) {
    try {
      if (draft.parent && (await isInAnotherTab(draft.parent))) copies.add(draft.id);
      const isCopy = copies.has(draft.id);
      await call("draft", { workspace: draft.workspace, draft: isCopy ? { ...draft, parent: null } : draft });
      if (unsent.get(draft.id) !== draft) continue;
      unsent.delete(draft.id);
      store(UNSENT + draft.id, undefined);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!reachable.peek()) return false;
      if (!hasComplained)
        tell({ title: "Only this browser has your draft.", lines: [error.message], isError: true });
      hasComplained = true;
    }
  }
  return true;
}
