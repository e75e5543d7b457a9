// The study being edited, and its history.
import { computed, signal } from "@preact/signals";
import { type Address, addressKey, areAlike, asMapping, type Mapping, withValue } from "./address";

/** Where a study came from, and the draft that this page keeps of it. */
export interface Project {
  id: string;
  fileName: string | null;
  /** What Reset goes back to. */
  opened: Mapping;
  /** The workspace, if it is the study that the Studio was opened on. */
  firstOf: string | null;
  /** The draft that it goes on from. */
  parent?: { id: string; edited: number };
}

/** All that Undo brings back, and that a draft holds. */
export interface Content {
  study: Mapping;
  project: Project;
  isEdited: boolean;
  /** The sections that the page added for an analysis to start with, as it added them. */
  supplied: Mapping;
}

export interface Edition extends Content {
  /** Rises with every change, undoing included. */
  revision: number;
  /** The revision at which its model was chosen or its file opened. Results do not outlast it. */
  lineage: number;
  /** The revision at which the present drag of a slider, or typing in a field, began. */
  gesture: number;
}

const MOST_UNDOS = 200;

export const edition = signal<Edition>({ ...newContent({}), revision: 0, lineage: 0, gesture: 0 });
export const study = computed(() => edition.value.study);
export const lineage = computed(() => edition.value.lineage);
export const past = signal<Edition[]>([]);
export const future = signal<Edition[]>([]);

let gestureAt: string | undefined;

export function newContent(data: Mapping, project: Partial<Project> = {}): Content {
  const id = crypto.randomUUID().replaceAll("-", "");
  const whole = { fileName: null, opened: data, firstOf: null, parent: undefined, ...project, id };
  return { study: data, project: whole, isEdited: false, supplied: {} };
}

/** Whether a section is still the one that was supplied. */
export function isUntouched(key: string): boolean {
  const { study, supplied } = edition.peek();
  return key in supplied && areAlike(supplied[key], study[key]);
}

/** Edits at one `place` are undone together, until `endGesture`. */
export function edit(address: Address, value: unknown, place: Address = address): void {
  const now = edition.peek();
  const changed = asMapping(withValue(now.study, address, value));
  const continues = gestureAt === addressKey(place);
  if (!continues) remember();
  gestureAt = addressKey(place);
  advance({ study: changed, isEdited: true, ...(continues && { gesture: now.gesture }) });
}

export function endGesture(): void {
  gestureAt = undefined;
}

/** A step of its own, which changes several things at once. */
export function rewrite(data: Mapping): void {
  remember();
  advance({ study: data, isEdited: true });
}

/** Another study altogether. */
export function replace(content: Content): void {
  if (edition.peek().revision) remember();
  advance({ ...content, lineage: edition.peek().revision + 1 });
}

/** A change that the user did not make, and so cannot undo. */
export function supply(sections: Mapping): void {
  const { study, supplied } = edition.peek();
  advance({ study: { ...study, ...sections }, supplied: { ...supplied, ...sections } });
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

function travel(from: typeof past, to: typeof past): void {
  const target = from.peek().at(-1);
  if (!target) return;
  endGesture();
  from.value = from.peek().slice(0, -1);
  to.value = [...to.peek(), edition.peek()];
  const { gesture: _, ...kept } = target;
  advance(kept);
}

function remember(): void {
  endGesture();
  past.value = [...past.peek(), edition.peek()].slice(-MOST_UNDOS);
  future.value = [];
}

function advance(changes: Partial<Edition>): void {
  const now = edition.peek();
  const revision = now.revision + 1;
  edition.value = { ...now, gesture: revision, ...changes, revision };
}
