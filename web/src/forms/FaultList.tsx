import { useEffect, useState } from "preact/hooks";
import type { Fault } from "../api/wire";
import { valueAt } from "../state/address";
import { checked } from "../state/check";
import { analysis, tab } from "../state/mode";
import { faults } from "../state/results";
import { edit, study } from "../state/study";
import { placeOf, reveal } from "./reveal";
import { WithLinks } from "./Wording";

/** Leads to the faults that are out of sight, and spells out those that have no field here. */
export function FaultList() {
  const found = faults.value.filter((fault) => fault.address.length);
  const [homeless, setHomeless] = useState<Fault[]>([]);
  useEffect(
    () => setHomeless(found.filter((fault) => !placeOf(fault))),
    [faults.value, checked.value, analysis.value],
  );
  const placed = found.filter((fault) => !homeless.some(({ located }) => located === fault.located));
  if (!found.length) return null;

  return (
    <section class="fault-list" aria-label="Faults">
      {placed[0] && (
        <p>
          {placed.length === 1 ? "One value needs" : `${placed.length} values need`} mending.
          <button type="button" class="link" onClick={() => placed[0] && reveal(placeOf(placed[0]))}>
            Show
          </button>
        </p>
      )}
      {homeless.map((fault) => (
        <p key={fault.located} role="alert">
          <WithLinks text={fault.located} near={fault.address} />
          <Remedy fault={fault} />
        </p>
      ))}
    </section>
  );
}

function Remedy({ fault: { address } }: { fault: Fault }) {
  const showModel = () => {
    tab.value = "Model";
  };
  const isOfModel = address[0] === "model";
  if (isOfModel ? tab.value === "Model" : valueAt(study.value, address) === undefined) return null;
  return (
    <button type="button" class="link" onClick={isOfModel ? showModel : () => edit(address, undefined)}>
      {isOfModel ? "Show" : "Remove it"}
    </button>
  );
}
