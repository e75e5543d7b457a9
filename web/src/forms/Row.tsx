import type { ComponentChildren } from "preact";
import type { Address } from "../state/address";
import { controlId, faultId, faultsAt, faultsUnder, readingAt } from "./binding";
import { WithLinks } from "./Wording";

interface Props {
  address: Address;
  /** Text becomes the control's label; anything else stands in its place. */
  label: ComponentChildren;
  /** What the value is given for, such as one wheel. */
  per?: string;
  note?: string;
  stacked?: boolean;
  children: ComponentChildren;
}

/** A labelled control, with its faults beneath it. */
export function Row({ address, label, per, note, stacked, children }: Props) {
  const reading = faultsUnder(address).length ? undefined : readingAt(address);
  const named = typeof label === "string" ? <label for={controlId(address)}>{label}</label> : label;
  return (
    <div class={stacked ? "row stacked" : "row"}>
      {per ? (
        <span>
          {named} <Per per={per} />
        </span>
      ) : (
        named
      )}
      {children}
      {reading && <p class="note reading">{reading.includes("→") ? reading : `Read as ${reading}`}</p>}
      {note && (
        <p class="note">
          <WithLinks text={note} near={address} />
        </p>
      )}
      <Faults address={address} deep />
    </div>
  );
}

export const Per = ({ per }: { per?: string }) => (per ? <small class="per">{per}</small> : null);

/** Those at an address, or with `deep` also those further in. */
export function Faults({ address, deep }: { address: Address; deep?: boolean }) {
  const found = deep ? faultsUnder(address) : faultsAt(address);
  if (!found.length) return null;
  return (
    <p class="fault" id={faultId(address)} role="alert">
      <WithLinks text={found.map((fault) => fault.message).join(" ")} near={address} />
    </p>
  );
}
