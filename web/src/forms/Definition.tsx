import type { FunctionComponent } from "preact";
import type { DefinitionField } from "../api/wire";
import { asList, asMapping } from "../state/address";
import { type Binding, controlProps, lasting, within } from "./binding";
import { Overruled, redeclare, Start } from "./Given";
import { Adder, NameInput, Remove, Select, TextInput } from "./inputs";
import { Faults, Row } from "./Row";
import { ShapeRows } from "./ShapeRows";
import { Tables } from "./Tables";

const UNITS = [
  { value: "", label: "Checked" },
  { value: "none", label: "None" },
];

/** A model of one's own: its coordinates, parameters, energies and force elements. */
export function Definition({ field, binding }: { field: DefinitionField; binding: Binding }) {
  const units = within(binding, "units");
  const formula = (key: string, label: string) => (
    <Row address={[...binding.address, key]} label={label} stacked>
      <TextInput binding={within(binding, key)} multiline />
    </Row>
  );
  return (
    <div class="definition">
      <Row address={[...binding.address, "name"]} label="Name">
        <TextInput binding={within(binding, "name")} />
      </Row>
      <Row address={units.address} label="Units">
        <Select
          {...controlProps(units.address)}
          value={String(units.value ?? "")}
          choices={UNITS}
          onChoose={(chosen) => units.set(chosen || undefined)}
        />
      </Row>
      <Faults address={binding.address} />
      <Faults address={[...binding.address, "extends"]} />
      <Inherited names={field.inherited} />
      <Pairs binding={within(binding, "coordinates")} what="coordinate" holds="unit" first={["q", "m"]}>
        The rate of x is x_rate, and the time is t.
      </Pairs>
      <Pairs
        binding={within(binding, "states")}
        what="first-order state"
        holds="unit and rate"
        first={["s", { unit: "A", rate: "0" }]}
        Editor={FirstOrder}
      />
      <Start
        names={["coordinates", "states"].flatMap((key) => Object.keys(asMapping(within(binding, key).value)))}
      />
      <Pairs
        binding={within(binding, "parameters")}
        what="parameter"
        holds="default"
        first={["p", "1"]}
        Remark={Overruled}
      >
        Each default's unit gives its dimension.
      </Pairs>
      <Pairs binding={within(binding, "define")} what="defined name" holds="expression" first={["d", "0"]}>
        The rate of a defined name d is d_rate.
      </Pairs>
      <Tables binding={within(binding, "tables")} />
      <h3>Energies</h3>
      {formula("kinetic", "Kinetic energy")}
      {formula("potential", "Potential energy")}
      <Elements field={field} binding={within(binding, "elements")} />
      <Pairs binding={within(binding, "inputs")} what="input" holds="unit" first={["u", "N"]} />
      <Pairs binding={within(binding, "channels")} what="channel" holds="expression" first={["y", "0"]} />
      <Pairs
        binding={within(binding, "roads")}
        what="road input"
        holds="place"
        first={["r", {}]}
        Editor={Place}
      />
      <Pairs
        binding={within(binding, "comfort")}
        what="comfort rating"
        holds="acceleration"
        first={["seat", "0"]}
      />
    </div>
  );
}

/** The names of the model that is extended, which the expressions may use. */
function Inherited({ names }: { names: DefinitionField["inherited"] }) {
  const lists = Object.entries(names);
  if (!lists.length) return null;
  return (
    <details class="inherited">
      <summary>Names that you can use</summary>
      {lists.map(([what, list]) => (
        <p class="note" key={what}>
          {what}: <code>{list.join(", ")}</code>
        </p>
      ))}
    </details>
  );
}

const SIDES = [
  { value: "", label: "No side" },
  { value: "left", label: "Left" },
  { value: "right", label: "Right" },
];

/** Where an input meets the road. */
function Place({ binding, name }: EditorProps) {
  const side = within(binding, "side");
  return (
    <span class="place">
      <TextInput
        binding={within(binding, "behind")}
        label={`How far behind ${name} is`}
        hint="distance behind"
      />
      <Select
        label={`The side of ${name}`}
        value={String(side.value ?? "")}
        choices={SIDES}
        onChoose={(chosen) => side.set(chosen || undefined)}
      />
      {["behind", "side", "track"].map((key) => (
        <Faults key={key} address={[...binding.address, key]} />
      ))}
    </span>
  );
}

function FirstOrder({ binding, name }: EditorProps) {
  return (
    <span class="first-order">
      {["unit", "rate"].map((key) => (
        <TextInput
          key={key}
          binding={within(binding, key)}
          label={`The ${key} of ${name}`}
          hint={key}
          multiline={key === "rate"}
        />
      ))}
      {["unit", "rate"].map((key) => (
        <Faults key={key} address={[...binding.address, key]} />
      ))}
    </span>
  );
}

interface EditorProps {
  binding: Binding;
  name: string;
}

interface PairsProps {
  binding: Binding;
  what: string;
  holds: string;
  /** The letter and the value of a new one. */
  first: [string, unknown];
  /** For values that are more than one text. */
  Editor?: FunctionComponent<EditorProps>;
  /** What stands under each. */
  Remark?: FunctionComponent<{ name: string }>;
  children?: string;
}

function Pairs({ binding, what, holds, first: [letter, value], Editor, Remark, children }: PairsProps) {
  const names = Object.keys(asMapping(binding.value));
  const add = () => {
    let number = 1;
    while (names.includes(`${letter}${number}`)) number++;
    within(binding, `${letter}${number}`).set(value);
  };
  return (
    <>
      <h3>
        {what.replace(/^./, (first) => first.toUpperCase())}s
        <button type="button" class="link" aria-label={`Add ${what}`} onClick={add}>
          + Add
        </button>
      </h3>
      {names.map((name, index) => (
        <div class="pair" key={index}>
          <NameInput
            label={`Name of ${what} ${index + 1}`}
            name={name}
            taken={names}
            onRename={(to) => redeclare(binding.address, name, to)}
          />
          {Editor ? (
            <Editor binding={within(binding, name)} name={name} />
          ) : (
            <TextInput
              binding={lasting(within(binding, name))}
              label={`The ${holds} of ${name}`}
              hint={holds}
            />
          )}
          <Remove what={`${what} ${name}`} onRemove={() => redeclare(binding.address, name)} />
          {Remark && <Remark name={name} />}
          <Faults address={[...binding.address, name]} />
        </div>
      ))}
      <Faults address={binding.address} />
      {children && <p class="note">{children}</p>}
    </>
  );
}

function Elements({ field, binding }: { field: DefinitionField; binding: Binding }) {
  const elements = asList(binding.value);
  return (
    <>
      <h3>Force elements</h3>
      {elements.map((element, index) => {
        const place = within(binding, index);
        const shape = field.elements.find(
          ({ kind }) => kind === String(asMapping(element).kind).toLowerCase(),
        );
        return (
          <fieldset class="card" key={index} aria-label={`Element ${index + 1}`}>
            <div class="card-head">
              <strong>{shape?.label}</strong>
              <Remove what={`element ${index + 1}`} onRemove={() => place.set(undefined)} />
            </div>
            {shape && <ShapeRows shape={shape} binding={place} />}
            <Faults address={place.address} />
          </fieldset>
        );
      })}
      <Adder
        label="Add an element"
        choices={field.elements.map(({ kind, label }) => ({ value: kind, label }))}
        onChoose={(kind) => binding.set([...elements, { kind }])}
      />
    </>
  );
}
