import { useRef } from "preact/hooks";
import type { CardField, MenuField } from "../api/wire";
import { Legend } from "../plots/Legend";
import { PlotView } from "../plots/PlotView";
import { Warning } from "../results/Findings";
import { addressKey, asMapping, renamed, valueAt } from "../state/address";
import { checked } from "../state/check";
import { edit, study } from "../state/study";
import { isPerforming, perform, useArrival } from "./actions";
import { type Binding, useBinding, within } from "./binding";
import { Adder, NameInput, Remove, Select } from "./inputs";
import { PlainField } from "./PlainField";
import { Faults } from "./Row";
import { Table } from "./Table";
import { FileOrigin, Upload } from "./Upload";
import { WithLinks } from "./Wording";

export function Menu({ field }: { field: MenuField }) {
  const { label, actions, address } = field;
  return (
    <>
      <Adder
        label={label}
        choices={actions.map(({ label, section }) => ({ value: label, label, section }))}
        onChoose={(chosen) =>
          perform(field, (fresh) => fresh.actions.find((action) => action.label === chosen))
        }
      />
      <Faults address={address} />
    </>
  );
}

/** A part of the study that can be taken out again, such as a damper or a payload. */
export function Card({ field, binding }: { field: CardField; binding: Binding }) {
  const head = useArrival<HTMLDivElement>(field.address);
  const inside = (address: CardField["address"]) => within(binding, ...address.slice(field.address.length));
  const remove = () =>
    isPerforming() || perform(field, (fresh) => ({ edits: fresh.removal, warning: fresh.removal_warning }));
  const isWhole = field.fields.some(
    (item) => item.type !== "table" && item.address.length === field.address.length,
  );
  if (valueAt(study.peek(), field.address) === undefined) return null;

  return (
    <Upload field={field} class="card">
      <div class="card-head" ref={head}>
        {field.is_named ? <Name field={field} /> : <strong>{field.label}</strong>}
        {field.forms.length > 0 && (
          <span class="either">
            <Select
              label={`${field.label} given as`}
              value={field.form}
              choices={field.forms.map(({ label }) => ({ value: label, label }))}
              onChoose={(chosen) =>
                perform(field, (fresh) => fresh.forms.find(({ label }) => label === chosen))
              }
            />
          </span>
        )}
        <Remove what={field.label.toLowerCase()} onRemove={remove} />
      </div>
      <FileOrigin field={field} binding={binding} shown={field.warnings} />
      {field.fields.map((item) =>
        item.type === "table" ? (
          <Table key="table" field={item} binding={inside(item.address)} />
        ) : (
          <PlainField key={addressKey(item.address)} field={item} binding={inside(item.address)} />
        ),
      )}
      {!isWhole && <Faults address={field.address} />}
      <Curve plot={field.plot} />
      {field.notes.map((note) => (
        <p class="note" key={note}>
          <WithLinks text={note} near={field.address} />
        </p>
      ))}
      {field.warnings.map((message) => (
        <Warning key={message} message={message} near={field.address} />
      ))}
    </Upload>
  );
}

function Name({ field: { address } }: { field: CardField }) {
  const [place, name] = [address.slice(0, -1), String(address.at(-1))];
  const { value } = useBinding(place);
  return (
    <NameInput
      label="Name"
      name={name}
      taken={Object.keys(asMapping(value))}
      onRename={(to) => edit(place, renamed(value, name, to))}
    />
  );
}

/** While the study is at fault the last curve stays, faintly, so that the form does not jump as one types. */
function Curve({ plot }: { plot: CardField["plot"] }) {
  const last = useRef(plot);
  if (plot || !checked.peek()?.faults.length) last.current = plot;
  if (!last.current) return null;
  return (
    <div class={plot ? "curve" : "curve outdated"}>
      <PlotView panel={last.current} compact>
        <Legend curves={last.current.curves.length > 1 ? last.current.curves : []} />
      </PlotView>
    </div>
  );
}
