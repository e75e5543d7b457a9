import type { VaryField } from "../api/wire";
import { Segmented } from "../shell/Segmented";
import { areAlike, asList, asMapping, isMapping, withValue } from "../state/address";
import { tell } from "../state/notices";
import { endGesture } from "../state/study";
import { type Binding, lasting, useBinding, within } from "./binding";
import { Adder, Remove, Select } from "./inputs";
import { ListInput } from "./ListInput";
import { PlainField } from "./PlainField";
import { QuantityInput } from "./QuantityInput";
import { Faults, Per, Row } from "./Row";
import { type Target, unused } from "./targets";
import { NO_UNIT, type Units } from "./typed";

const MANNERS = ["Grid", "Tolerance study"].map((value) => ({ value, label: value }));
const FIRST_SAMPLES = 256;

type Form = "Range" | "List" | "Normal";

const formOf = (axis: unknown): Form =>
  !isMapping(axis) ? "List" : "std" in axis || "mean" in axis ? "Normal" : "Range";

/** A percentage of nothing is nothing, so a value that is zero starts in its own unit. */
export function starter(form: Form, target?: Target): unknown {
  if (target?.type === "choice") return target.choices.map((choice) => choice.value);
  const [from, to] = target?.is_zero ? [0, `1 ${target.unit}`.trim()] : ["-50%", "+50%"];
  if (form === "Normal") return { std: target?.is_zero ? to : "5%" };
  return form === "Range" ? { from, to, points: 5 } : [from, to];
}

export function withoutPoints(axis: unknown): unknown {
  const { points: _, ...rest } = asMapping(axis);
  return isMapping(axis) ? rest : axis;
}

/** A range and a list keep each other's ends. */
function reformed(axis: unknown, form: Form, target?: Target): unknown {
  const [{ from, to }, items] = [asMapping(axis), asList(axis)];
  if (form === "List" && from !== undefined && to !== undefined)
    return [from, to].filter((end) => end !== "");
  if (form === "Range" && items.length > 1) return { from: items[0], to: items.at(-1), points: items.length };
  if (!areAlike(axis, starter(formOf(axis), target))) {
    tell({
      title: `The values of ${target?.label ?? "this sweep"} start afresh.`,
      lines: ["Undo brings yours back."],
    });
  }
  return starter(form, target);
}

/** The values that a sweep varies: on a grid, or drawn at random. */
export function Vary({ field, binding }: { field: VaryField; binding: Binding }) {
  const section = useBinding(field.address.slice(0, -1));
  const [axes, samples] = [asMapping(binding.value), within(section, "samples")];
  const isSampled = samples.value !== undefined;
  const cases = Object.keys(asMapping(useBinding(["cases"]).value));
  const sizes = Object.values(axes).map((axis) => Number(asMapping(axis).points ?? asList(axis).length));
  const count = sizes.reduce((total, size) => total * size, cases.length || 1);

  // What was typed is kept where it still has a meaning.
  const switchManner = () => {
    const converted = Object.entries(axes).map(([name, axis]) => {
      const [range, form] = [starter("Range", field.targets[name]), formOf(axis)];
      if (form === "List") return [name, axis];
      if (isSampled)
        return [
          name,
          form === "Normal"
            ? reformed(axis, "Range", field.targets[name])
            : { points: 5, ...asMapping(axis) },
        ];
      return [name, areAlike(axis, range) ? starter("Normal", field.targets[name]) : axis];
    });
    const { samples: _, seed: __, ...rest } = asMapping(section.value);
    section.set({
      ...rest,
      vary: Object.fromEntries(converted),
      ...(isSampled ? {} : { samples: FIRST_SAMPLES }),
    });
    endGesture();
  };

  // Its correlations with the others go with it.
  const remove = (name: string) => {
    const rest = Object.entries(axes).filter(([other]) => other !== name);
    const apart = (axis: unknown) =>
      isMapping(axis) && axis.correlation ? withValue(axis, ["correlation", name], undefined) : axis;
    binding.set(Object.fromEntries(rest.map(([other, axis]) => [other, apart(axis)])));
  };

  return (
    <>
      <Segmented
        label="Kind of sweep"
        choices={MANNERS}
        value={isSampled ? "Tolerance study" : "Grid"}
        onChoose={switchManner}
      />
      {Object.keys(axes).map((name) => (
        <Axis
          key={name}
          name={name}
          target={field.targets[name]}
          others={field.targets}
          onRemove={() => remove(name)}
          binding={within(binding, name)}
          use={isSampled ? "samples" : "grid"}
        />
      ))}
      <Faults address={binding.address} />
      <div class="actions">
        <Adder
          label={sizes.length ? "Vary another value" : "Vary a value"}
          choices={unused(field.targets, Object.keys(axes))}
          onChoose={(name) =>
            within(binding, name).set(starter(isSampled ? "Normal" : "Range", field.targets[name]))
          }
        />
        {!isSampled && sizes.length > 0 && count > 0 && (
          <span class="note">{count.toLocaleString("en-US")} designs</span>
        )}
      </div>
      {isSampled && (
        <>
          <Quantity label="Samples" binding={lasting(samples)} units={NO_UNIT} />
          <Quantity label="Seed" binding={within(section, "seed")} units={NO_UNIT} hint="0" />
        </>
      )}
    </>
  );
}

interface AxisProps {
  name: string;
  target?: Target;
  /** Those that it may be correlated with. */
  others?: VaryField["targets"];
  binding: Binding;
  use: "grid" | "samples" | "search";
  onRemove?(): void;
}

/** The card of one varied value. */
export function Axis({ name, target, others, binding, use, onRemove }: AxisProps) {
  const label = target?.label ?? name;
  const units = target?.type === "choice" ? undefined : target;
  const form = formOf(binding.value);
  const step = within(binding, "step");
  const suited = (axis: unknown) => (use === "search" ? withoutPoints(axis) : axis);
  const listed = { ...binding, set: (items: unknown) => binding.set(items ?? []) };
  const row = (key: string, title: string, inUnits: Units = units ?? NO_UNIT) => (
    <Quantity label={title} binding={lasting(within(binding, key))} units={inUnits} />
  );
  return (
    <fieldset class="card" aria-label={`Vary ${label}`}>
      <div class="card-head">
        <strong>
          {label} <Per per={units?.per} />
        </strong>
        {units && (
          <span class="either">
            <Select
              label="Values given as"
              value={form}
              choices={["Range", "List", ...(use === "samples" ? ["Normal"] : [])].map((value) => ({
                value,
                label: value,
              }))}
              onChoose={(chosen) => binding.set(suited(reformed(binding.value, chosen as Form, target)))}
            />
          </span>
        )}
        <Remove what={`the range of ${label}`} onRemove={onRemove ?? (() => binding.set(undefined))} />
      </div>
      {form === "Normal" ? (
        <>
          <Quantity label="Mean" binding={within(binding, "mean")} units={units ?? NO_UNIT} hint="as it is" />
          {row("std", "Standard deviation")}
          {Object.keys(asMapping(asMapping(binding.value).correlation)).map((other) => (
            <Quantity
              key={other}
              label={`Correlation with ${others?.[other]?.label ?? other}`}
              binding={lasting(within(binding, "correlation", other))}
              units={NO_UNIT}
            />
          ))}
        </>
      ) : form === "Range" ? (
        <>
          {row("from", "From")}
          {row("to", "To")}
          {use === "search" || step.value !== undefined ? (
            <Quantity
              label="Step"
              binding={step}
              units={units ?? NO_UNIT}
              hint={use === "search" ? "any value" : undefined}
            />
          ) : (
            use === "grid" && row("points", "Points", NO_UNIT)
          )}
          <PlainField
            field={{
              type: "flag",
              address: [],
              label: use === "search" ? "Logarithmic scale" : "Logarithmic steps",
              section: "",
              default: false,
            }}
            binding={within(binding, "log")}
          />
        </>
      ) : asList(binding.value).some((item) => typeof item === "object") ? (
        <p class="note">{asList(binding.value).length} values, as the study file gives them</p>
      ) : (
        <ListInput binding={listed} units={units} label="Values" hint="Part them with commas" />
      )}
      <Faults address={binding.address} deep={form === "List"} />
    </fieldset>
  );
}

interface QuantityProps {
  label: string;
  binding: Binding;
  units: Units;
  hint?: string;
}

function Quantity({ label, binding, units: { unit, si, scale }, hint }: QuantityProps) {
  return (
    <Row address={binding.address} label={label}>
      <QuantityInput binding={binding} field={{ unit, si, scale, hint }} />
    </Row>
  );
}
