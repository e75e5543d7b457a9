import { useBinding } from "../forms/binding";
import { TextInput } from "../forms/inputs";
import { canExport, exportAs, exporting } from "../state/exports";
import { exportFmu, isExportingFmu, reset, save } from "../state/project";
import { future, past, redo, undo } from "../state/study";
import { switchTheme, theme } from "../state/theme";
import { FileButton } from "./FileButton";
import { Icon } from "./Icon";
import { ModelPicker } from "./ModelPicker";
import { place } from "./Placing";

export function Header() {
  const title = useBinding(["title"]);
  const otherTheme = `Switch to the ${theme.value === "dark" ? "light" : "dark"} theme`;
  return (
    <header class="header">
      <h1>
        <img src="icon.svg" alt="" width="22" height="22" />
        Jounce
      </h1>
      <ModelPicker />
      <span class="title" title={String(title.value ?? "")}>
        <TextInput binding={title} label="Title" hint="Untitled study" />
      </span>
      <button
        type="button"
        class="icon"
        aria-label="Undo"
        title="Undo (Ctrl+Z)"
        disabled={!past.value.length}
        onClick={undo}
      >
        <Icon name="undo" />
      </button>
      <button
        type="button"
        class="icon"
        aria-label="Redo"
        title="Redo (Ctrl+Shift+Z)"
        disabled={!future.value.length}
        onClick={redo}
      >
        <Icon name="redo" />
      </button>
      <span class="divider" />
      <button
        type="button"
        class="quiet"
        title="Go back to the study as it was opened or chosen"
        onClick={reset}
      >
        Reset
      </button>
      <FileButton
        class="quiet"
        label="Study file to open"
        accept=".yaml,.yml,.json"
        onFile={(file) => place([file])}
      >
        Open…
      </FileButton>
      <button type="button" class="quiet" title="Download the study file (Ctrl+S)" onClick={save}>
        Save
      </button>
      <button
        type="button"
        class="quiet"
        aria-label="Export FMU"
        aria-busy={isExportingFmu.value}
        title="Download the model for other simulation tools (FMI 2.0)"
        onClick={exportFmu}
      >
        <span>
          <span class="if-roomy">Export </span>FMU
        </span>
      </button>
      <span class="divider" />
      <button type="button" class="icon" aria-label={otherTheme} title={otherTheme} onClick={switchTheme}>
        <Icon name="theme" />
      </button>
      <button
        type="button"
        aria-label="Engineering Report"
        disabled={!canExport("pdf")}
        aria-busy={exporting.value.includes("pdf")}
        title={
          canExport("pdf")
            ? "A PDF of the result on screen"
            : "Run first: the report is of the result on screen"
        }
        onClick={() => exportAs("pdf")}
      >
        <Icon name="report" />
        <span>
          <span class="if-roomy">Engineering </span>Report
        </span>
      </button>
    </header>
  );
}
