// Which analysis is on screen.
import { computed, effect, signal } from "@preact/signals";
import { ANALYSES, type Work } from "../api/wire";
import { asMapping } from "./address";
import { preference, store, stored } from "./storage";

export type Analysis = Work["analysis"];

export type Tab = (typeof ANALYSES)[Analysis]["tab"];

export const DOMAINS = ["Transient", "Frequency"] as const;
export const ALL_ANALYSES = Object.keys(ANALYSES) as Analysis[];
const TABS = [...new Set(ALL_ANALYSES.map((name) => ANALYSES[name].tab))];

/** By domain, where there are two. */
const analysesOf = (title: Tab) =>
  ALL_ANALYSES.filter((name) => ANALYSES[name].tab === title) as [Analysis, Analysis?];

/** The analyses that do not apply to the study. */
export const lacks = signal<Analysis[]>(["road"]);
export const tabs = computed(() => TABS.filter((name) => !lacks.value.includes(analysesOf(name)[0])));
export const tab = signal<Tab>("Study");
effect(() => {
  if (!tabs.value.includes(tab.value)) tab.value = "Study";
});

export const domain = signal<(typeof DOMAINS)[number]>("Transient");
export const live = preference("live", [false, true]);

/** A reload returns to what was open. Any other start is on the `first` tab. */
export function keepTab(workspace: string, first: Tab): void {
  const before = asMapping(stored("shown", "sessionStorage"));
  const kept = before.workspace === workspace ? before : {};
  // Whether the study has that tab is known only once it is checked.
  if (kept.tab) lacks.value = lacks.peek().filter((name) => ANALYSES[name].tab !== kept.tab);
  tab.value = TABS.find((name) => name === kept.tab) ?? first;
  domain.value = DOMAINS.find((name) => name === kept.domain) ?? DOMAINS[0];
  effect(() => void store("shown", { workspace, tab: tab.value, domain: domain.value }, "sessionStorage"));
}

export const hasDomains = computed(() => analysesOf(tab.value).length > 1);
export const analysis = computed(
  () => analysesOf(tab.value)[DOMAINS.indexOf(domain.value)] ?? analysesOf(tab.value)[0],
);
/** Sweeps and verification take too long to follow a slider. */
export const canBeLive = hasDomains;
/** Such an analysis only describes the study, at once, and so has no Run. */
export const isDescription = computed(() => ANALYSES[analysis.value].isInstant);
export const runsItself = computed(() => isDescription.value || (live.value && canBeLive.value));
