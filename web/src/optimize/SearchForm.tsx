import type { QuantityField, SearchField } from "../api/wire";
import { type Binding, within } from "../forms/binding";
import { Adder, Remove } from "../forms/inputs";
import { PlainField } from "../forms/PlainField";
import { QuantityInput } from "../forms/QuantityInput";
import { Faults, Per, Row } from "../forms/Row";
import { unused } from "../forms/targets";
import { NO_UNIT } from "../forms/typed";
import { Axis, starter, withoutPoints } from "../forms/Vary";
import { asMapping } from "../state/address";
import { metricName } from "../state/names";

/** What a search varies, what it seeks, and the limits that it keeps. */
export function SearchForm({ field, binding }: { field: SearchField; binding: Binding }) {
  const [vary, limits] = [within(binding, "vary"), within(binding, "limits")];
  const [varied, limited] = [Object.keys(asMapping(vary.value)), Object.keys(asMapping(limits.value))];
  const choices = field.metrics.map((value) => ({ value, label: metricName(value) ?? value }));
  const metrics = (key: string, label: string) => (
    <PlainField
      field={{ type: "several", address: [], label, section: "", choices, default: [], hint: "" }}
      binding={within(binding, key)}
    />
  );

  return (
    <>
      {varied.map((name) => (
        <Axis key={name} name={name} target={field.targets[name]} binding={within(vary, name)} use="search" />
      ))}
      <Faults address={vary.address} />
      <div class="actions">
        <Adder
          label={varied.length ? "Vary another value" : "Vary a value"}
          choices={unused(field.targets, varied)}
          onChoose={(name) => within(vary, name).set(withoutPoints(starter("Range", field.targets[name])))}
        />
      </div>
      {metrics("minimize", "Minimize")}
      {metrics("maximize", "Maximize")}
      {limited.map((name) => (
        <Limit
          key={name}
          title={metricName(name) ?? name}
          units={field.limits[name]}
          binding={within(limits, name)}
        />
      ))}
      <Faults address={limits.address} />
      <div class="actions">
        <Adder
          label="Limit a metric"
          choices={choices.filter(({ value }) => !limited.includes(value))}
          onChoose={(name) => within(limits, name).set({})}
        />
      </div>
      {metrics("metrics", "Further metrics")}
      <Faults address={binding.address} />
    </>
  );
}

interface LimitProps {
  title: string;
  units?: QuantityField;
  binding: Binding;
}

function Limit({ title, units, binding }: LimitProps) {
  const { unit, si, scale } = units ?? NO_UNIT;
  return (
    <fieldset class="card" aria-label={`Limit ${title}`}>
      <div class="card-head">
        <strong>
          {title} <Per per={units?.per} />
        </strong>
        <Remove what={`limit ${title}`} onRemove={() => binding.set(undefined)} />
      </div>
      {Object.entries({ min: "At least", max: "At most" }).map(([key, label]) => (
        <Row key={key} address={[...binding.address, key]} label={label}>
          <QuantityInput binding={within(binding, key)} field={{ unit, si, scale }} />
        </Row>
      ))}
      <Faults address={binding.address} />
    </fieldset>
  );
}
