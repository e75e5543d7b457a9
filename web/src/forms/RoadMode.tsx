import { call } from "../api/client";
import type { RoadModeField } from "../api/wire";
import { Segmented } from "../shell/Segmented";
import { areAlike, asMapping, type Mapping } from "../state/address";
import { attempt, tell } from "../state/notices";
import { rewriteBy } from "../state/rewriting";
import { rewrite, study } from "../state/study";
import { useBinding } from "./binding";
import { Faults } from "./Row";

const INDEPENDENT = "independent";
const FLAT = { kind: "flat" };

export function RoadMode({ field }: { field: RoadModeField }) {
  const road = asMapping(useBinding(field.address.slice(0, -1)).value);
  const value = String(road.mode ?? field.value).toLowerCase();
  const isBySide = field.sides.some((side) => side in road);

  const writeOut = (bySide: boolean) =>
    attempt("Mend the study before its roads are written out.", async () => {
      await rewriteBy((study) => call("independent", { study, by_side: bySide }));
    });
  const keep = (mode: string, signals: Mapping) => {
    const rest = Object.entries(road).filter(([key]) => ![...field.own, ...field.sides].includes(key));
    const changed = Object.entries({ ...Object.fromEntries(rest), mode, ...signals });
    rewrite({ ...study.peek(), road: Object.fromEntries(changed.filter(([, item]) => item !== undefined)) });
    const isKept = (signal: unknown) => Object.values(signals).some((kept) => areAlike(kept, signal));
    if ([...field.own, ...field.sides].some((key) => key in road && !isKept(road[key]))) {
      const kept = "profile" in signals && field.sides.length ? "front left road is" : "front roads are";
      tell({
        title: `Only the ${field.sides.length ? kept : "front road is"} kept.`,
        lines: ["Undo brings back the others."],
      });
    }
  };
  // Coming from independent roads, the front wheels' become the shared ones.
  const share = (mode: string) => {
    if (value !== INDEPENDENT) return rewrite({ ...study.peek(), road: { ...road, mode } });
    const front = field.own.slice(0, field.sides.length || 1).map((key) => road[key] ?? FLAT);
    const areSame = front.every((signal) => areAlike(signal, front[0]));
    const sides = Object.fromEntries(field.sides.map((side, index) => [side, front[index]]));
    keep(mode, areSame ? { profile: front[0] } : sides);
  };
  const choose = (mode: string) => (mode === INDEPENDENT ? writeOut(false) : share(mode));
  const toggleSides = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    currentTarget.checked = isBySide; // until the study says otherwise
    if (isBySide) keep(value, { profile: road[field.sides[0] ?? ""] ?? FLAT });
    else writeOut(true);
  };

  return (
    <div class="road-mode">
      <Segmented label={field.label} choices={field.choices} value={value} onChoose={choose} />
      {field.sides.length > 0 && value !== INDEPENDENT && (
        <label class="row">
          <span>A road for each side</span>
          <input type="checkbox" checked={isBySide} onChange={toggleSides} />
        </label>
      )}
      <Faults address={field.address} />
    </div>
  );
}
