// The server's reading of the study, asked for after each edit.
import { computed, effect, signal } from "@preact/signals";
import { call, Refused, reachable } from "../api/client";
import type { Checked } from "../api/wire";
import { analysis, lacks, runsItself } from "./mode";
import { type Edition, edition, supply } from "./study";

// While runs follow a slider, they go first.
const BEHIND_RUNS_MS = 120;
const RETRY_MS = 1500;

/** Without `isAnswer`, the server gave none, and the form is that of an earlier edition. */
export const checked = signal<(Checked & { of: Edition; isAnswer: boolean }) | undefined>(undefined);
export const isChecked = computed(() => checked.value?.of === edition.value);

/** The sections that the analysis on screen needs and the study lacks. */
export const lacking = computed(() => {
  const sections = Object.entries(checked.value?.sections[analysis.value] ?? {});
  return sections.filter(([key]) => !(key in edition.value.study));
});

/** Waits until the server has read the study as it now is. */
export function settled(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (!isChecked.value) return;
      resolve();
      queueMicrotask(() => stop());
    });
  });
}

let isAsking = false;
let timer = 0;

export function keepChecking(): void {
  // A file that the study reads may have been saved anew in another window.
  addEventListener("focus", () => askIn(0));
  effect(() => {
    const wait = reachable.value ? (runsItself.peek() ? BEHIND_RUNS_MS : 0) : RETRY_MS;
    if (edition.value !== checked.peek()?.of || !checked.peek()?.isAnswer || !reachable.value) askIn(wait);
  });
  effect(() => {
    if (checked.value?.lacks) lacks.value = checked.value.lacks;
  });
  effect(() => {
    if (isChecked.value && lacking.value.length) supply(Object.fromEntries(lacking.value));
  });
}

function askIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(ask, milliseconds);
}

/** One question at a time, so that answers cannot overtake each other. */
async function ask(): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  const of = edition.peek();
  try {
    checked.value = { ...(await call("check", { study: of.study })), of, isAnswer: true };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const blank = { groups: [], title: "", summary: "", preview: null, lacks: null, looks: "", names: {} };
    const faults = reachable.peek() ? error.faults : [];
    checked.value = {
      ...blank,
      ...checked.peek(),
      faults,
      keys: {},
      sections: {},
      entries: [],
      changes: [],
      can_be_extended: false,
      of,
      isAnswer: false,
    };
  } finally {
    isAsking = false;
  }
  if (!reachable.peek()) askIn(RETRY_MS);
  else if (of !== edition.peek()) askIn(runsItself.peek() ? BEHIND_RUNS_MS : 0);
}
