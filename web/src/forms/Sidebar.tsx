import type { Group, Preview } from "../api/wire";
import { Fitted } from "../fit/Fitted";
import { Overlaid } from "../fit/Overlaid";
import { Records } from "../fit/Records";
import { SearchForm } from "../optimize/SearchForm";
import { Legend } from "../plots/Legend";
import { PlotView } from "../plots/PlotView";
import { Warning } from "../results/Findings";
import { addressKey } from "../state/address";
import { checked, isChecked } from "../state/check";
import { analysis } from "../state/mode";
import { extendModel } from "../state/project";
import { lineage } from "../state/study";
import { useBinding } from "./binding";
import { Card, Menu } from "./Card";
import { Definition } from "./Definition";
import { FaultList } from "./FaultList";
import { PlainField } from "./PlainField";
import { RoadMode } from "./RoadMode";
import { Faults } from "./Row";
import { SignalEditor } from "./SignalEditor";
import { Variants } from "./Variants";
import { Vary } from "./Vary";
import { WithLinks } from "./Wording";

function groupsOnScreen(): Group[] {
  const groups = checked.value?.groups ?? [];
  return groups.filter(({ analyses }) => !analyses.length || analyses.includes(analysis.value));
}

/** The fields that only choose what is shown of a result. */
export function BesideResult() {
  return (
    <>
      {groupsOnScreen()
        .filter((group) => group.beside_result)
        .map((group) => (
          <span key={group.title}>
            <button type="button" class="link" popovertarget="beside-result">
              {group.title}…
            </button>
            <section id="beside-result" popover="auto" aria-label={group.title}>
              {group.fields.map((field) => (
                <FieldView key={addressKey(field.address)} field={field} />
              ))}
            </section>
          </span>
        ))}
    </>
  );
}

export function Sidebar() {
  const check = checked.value;
  const groups = groupsOnScreen().filter((group) => !group.beside_result);
  const isWide = groups.some((group) => group.fields.some((field) => field.type === "definition"));
  const advanced = groups.filter((group) => group.advanced);
  const view = (group: Group) => <GroupView key={group.title} group={group} preview={check?.preview} />;

  return (
    <aside
      class={isWide ? "sidebar wide" : "sidebar"}
      aria-label="Study form"
      data-checked={isChecked.value ? check?.of.revision : undefined}
    >
      {/* Until another model's form arrives, the last one's must not write into it. */}
      <div class="groups" key={groups[0]?.title} inert={check?.of.lineage !== lineage.value}>
        {Boolean(check?.changes.length) && (
          <section class="group" aria-label="Changes since it was saved">
            {check?.changes.map((message) => (
              <Warning key={message} message={message} />
            ))}
          </section>
        )}
        {check?.can_be_extended && analysis.value === "derive" && (
          <section class="group of-analysis" aria-label="Extend">
            <button type="button" onClick={extendModel}>
              Extend this model
            </button>
            <p class="note">Add bodies, springs or inputs of your own. It keeps all that it has.</p>
          </section>
        )}
        {analysis.value === "run" && <Overlaid />}
        {groups.filter((group) => !group.advanced).map(view)}
        {advanced.length > 0 && (
          <details>
            <summary>Advanced</summary>
            {advanced.map(view)}
          </details>
        )}
      </div>
      <FaultList />
    </aside>
  );
}

function GroupView({ group, preview }: { group: Group; preview: Preview | null | undefined }) {
  const fields = group.fields.map((field) => <FieldView key={addressKey(field.address)} field={field} />);
  // The preview goes above the signals, where it stays in view as they are edited.
  const split = group.fields.findIndex((field) => field.type === "signal");
  return (
    <section class={group.analyses.length ? "group of-analysis" : "group"} aria-label={group.title}>
      <h2>{group.title}</h2>
      {group.note && <p class="note">{group.note}</p>}
      {group.previews_inputs ? (
        <>
          {fields.slice(0, split)}
          <InputPreview preview={preview} section={String(group.fields[0]?.address[0])} />
          {fields.slice(split)}
          <Faults address={group.fields[0]?.address.slice(0, 1) ?? []} />
        </>
      ) : (
        fields
      )}
      {group.warning && <Warning message={group.warning} />}
    </section>
  );
}

function FieldView({ field }: { field: Group["fields"][number] }) {
  const binding = useBinding(field.address);
  switch (field.type) {
    case "menu":
      return <Menu field={field} />;
    case "card":
      return <Card field={field} binding={binding} />;
    case "signal":
      return <SignalEditor field={field} binding={binding} />;
    case "road_mode":
      return <RoadMode field={field} />;
    case "variants":
      return <Variants field={field} binding={binding} />;
    case "vary":
      return <Vary field={field} binding={binding} />;
    case "search":
      return <SearchForm field={field} binding={binding} />;
    case "records":
      return <Records field={field} binding={binding} />;
    case "fitted":
      return <Fitted field={field} binding={binding} />;
    case "definition":
      return <Definition field={field} binding={binding} />;
    default:
      return <PlainField field={field} binding={binding} />;
  }
}

function InputPreview({ preview, section }: { preview: Preview | null | undefined; section: string }) {
  return (
    <div class="preview">
      {preview?.plots[section]?.map((plot) => (
        <PlotView key={plot.title} panel={plot} compact>
          <Legend curves={plot.curves.length > 1 ? plot.curves : []} />
        </PlotView>
      ))}
      {!preview && <p class="note waiting">The preview returns once the study is mended.</p>}
      {section === "road" &&
        preview?.notes.map((note) => (
          <p class="note" key={note}>
            <WithLinks text={note} near={[section]} />
          </p>
        ))}
    </div>
  );
}
