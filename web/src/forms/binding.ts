// A place in the study that a control reads and writes.
import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Fault } from "../api/wire";
import { type Address, addressKey, startsWith, valueAt, withValue } from "../state/address";
import { checked } from "../state/check";
import { faults } from "../state/results";
import { edit, study } from "../state/study";

export interface Binding {
  address: Address;
  value: unknown;
  /** `place` is where the user is working, if that is further in. */
  set(value: unknown, place?: Address): void;
}

/** Its component is drawn again only when this value changes. */
export function useBinding(address: Address): Binding {
  const held = useMemo(() => computed(() => valueAt(study.value, address)), [addressKey(address)]);
  return { address, value: held.value, set: (value, place) => edit(address, value, place) };
}

/** It writes through its parent, so that a default which the parent stands in for is written out. */
export function within(parent: Binding, ...keys: Address): Binding {
  const address = [...parent.address, ...keys];
  return {
    address,
    value: valueAt(parent.value, keys),
    set: (value, place = address) => parent.set(withValue(parent.value, keys, value), place),
  };
}

/** Emptying it leaves its key in the study, and so its row in the form. */
export function lasting(binding: Binding): Binding {
  const value = binding.value === "" ? undefined : binding.value;
  return { ...binding, value, set: (typed, place) => binding.set(typed ?? "", place) };
}

export const faultsUnder = (address: Address): Fault[] =>
  faults.value.filter((fault) => startsWith(fault.address, address));

export const faultsAt = (address: Address): Fault[] =>
  faultsUnder(address).filter((fault) => fault.address.length === address.length);

const readings = computed(
  () => new Map(checked.value?.entries.map(({ address, text }) => [addressKey(address), text])),
);
/** How the server read the value at an address, where that may not be plain. */
export const readingAt = (address: Address): string | undefined => readings.value.get(addressKey(address));

export const controlId = (address: Address): string => `field-${encodeURIComponent(addressKey(address))}`;
export const faultId = (address: Address): string => `${controlId(address)}-fault`;

/** What ties a control to its label and its faults. */
export function controlProps(address: Address) {
  const isAtFault = faultsUnder(address).length > 0;
  return {
    id: controlId(address),
    "aria-invalid": isAtFault,
    "aria-describedby": isAtFault ? faultId(address) : undefined,
  };
}
