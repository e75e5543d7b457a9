// How motion is shown. None of this reaches a study or a report.
import { computed, effect, signal } from "@preact/signals";
import { analysis } from "../state/mode";
import { lineage } from "../state/study";
import { restart } from "./clock";
import type { Space } from "./space/space";

export const SHOWINGS = ["Response", "Motion"] as const;
export const showing = signal<(typeof SHOWINGS)[number]>("Response");
export const hasMotion = computed(() => analysis.value === "run" || analysis.value === "compare");

export const VIEWS = ["Model", "Vehicle"] as const;
export const view = signal<(typeof VIEWS)[number]>("Model");
/** With none, it is automatic. */
export const gain = signal<number | undefined>(undefined);
export const chosenName = signal("baseline");
export const isSideBySide = signal(false);

export const space = signal<Space | "not loaded" | "no WebGL" | "lost" | "unreachable">("not loaded");

export async function loadSpace(): Promise<void> {
  if (typeof space.peek() !== "string") return;
  const module = await import("./space/space").catch(() => undefined);
  if (typeof space.peek() !== "string") return;
  const opened = module?.Space.open();
  space.value = opened ?? (module ? "no WebGL" : "unreachable");
  opened?.watch(() => {
    space.value = opened.isLost ? "lost" : opened;
  });
}

// Another study starts from its beginning, at a scale that suits it.
effect(() => {
  void lineage.value;
  restart();
  gain.value = undefined;
});
