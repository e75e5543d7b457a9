import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { FittedField, QuantityField } from "../api/wire";
import { type Binding, within } from "../forms/binding";
import { Faults, Per } from "../forms/Row";
import { asMapping, dotted } from "../state/address";
import { endGesture } from "../state/study";
import { Quantity, unitsOf } from "./Records";

const OTHERS = "Others";
// With no more values than this, no section is folded.
const FEW = 12;

/** Every value that can be fitted, to be ticked. */
export function Fitted({ field: { targets }, binding }: { field: FittedField; binding: Binding }) {
  const ticked = Object.keys(asMapping(binding.value));
  // A study file may name a parameter by its whole address.
  const offered = Object.entries(targets).map(([name, target]) => ({
    name: ticked.find((key) => key === dotted(target.address)) ?? name,
    target: target as QuantityField | undefined,
  }));
  const others = ticked.filter((key) => !offered.some(({ name }) => name === key));
  const values = [...offered, ...others.map((name) => ({ name, target: undefined }))];
  const titles = values.map(({ target }) => target?.section ?? OTHERS);
  const sections = [...new Set(titles)].map((title) => ({
    title,
    members: values.filter((_, index) => titles[index] === title),
  }));
  return (
    <>
      {sections.map(({ title, members }) => (
        <Section
          key={`${title} ${values.length <= FEW}`}
          title={title}
          count={members.filter(({ name }) => ticked.includes(name)).length}
          isOpen={values.length <= FEW}
        >
          {members.map(({ name, target }) => (
            <Value
              key={name}
              name={name}
              target={target}
              isTicked={ticked.includes(name)}
              binding={within(binding, name)}
            />
          ))}
        </Section>
      ))}
      <Faults address={binding.address} />
      <Faults address={binding.address.slice(0, 1)} />
    </>
  );
}

function Section(props: { title: string; count: number; isOpen: boolean; children: ComponentChildren }) {
  const [startsOpen] = useState(props.isOpen || props.count > 0);
  return (
    <details class="fitted" open={startsOpen}>
      <summary>
        {props.title} {props.count > 0 && <b>{props.count} ticked</b>}
      </summary>
      {props.children}
    </details>
  );
}

interface ValueProps {
  name: string;
  target?: QuantityField;
  isTicked: boolean;
  binding: Binding;
}

function Value({ name, target, isTicked, binding }: ValueProps) {
  const label = target?.label ?? name;
  const toggle = () => {
    endGesture();
    binding.set(isTicked ? undefined : {});
    endGesture();
  };
  return (
    <fieldset aria-label={`Fit ${label}`}>
      <label class="tick">
        <input type="checkbox" checked={isTicked} onChange={toggle} />
        {label} <Per per={target?.per} />
      </label>
      {isTicked && (
        <div class="bounds">
          <Quantity label="From" binding={within(binding, "from")} units={unitsOf(target)} hint="any" />
          <Quantity label="To" binding={within(binding, "to")} units={unitsOf(target)} hint="any" />
        </div>
      )}
      <Faults address={binding.address} />
    </fieldset>
  );
}
