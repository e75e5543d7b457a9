import { render } from "preact";
import { Matching } from "./fit/Matching";
import { Sidebar } from "./forms/Sidebar";
import { keepFront } from "./optimize/state";
import { Stage } from "./results/Stage";
import { useDrop } from "./shell/drop";
import { Header } from "./shell/Header";
import { Messages } from "./shell/Messages";
import { Placing, place } from "./shell/Placing";
import { listenForKeys } from "./shell/shortcuts";
import { Toolbar } from "./shell/Toolbar";
import { keepCandidates } from "./state/candidates";
import { keepChecking } from "./state/check";
import { keepFigures } from "./state/figures";
import { begin } from "./state/project";
import { keepResults } from "./state/results";
import { keepVetting } from "./state/vetting";

function Studio() {
  return (
    <div class="studio" {...useDrop(place)}>
      <Header />
      <Toolbar />
      <Sidebar />
      <main>
        <Stage />
      </main>
      <Messages />
      <Placing />
      <Matching />
    </div>
  );
}

try {
  // A canvas does not redraw when its font arrives.
  await Promise.all([begin(), document.fonts.load("12px Inter")]);
  keepChecking();
  keepVetting();
  keepResults();
  keepFigures();
  keepCandidates();
  keepFront();
  listenForKeys();
  render(<Studio />, document.body);
} catch (error) {
  document.body.textContent = `The Studio could not start. ${error instanceof Error ? error.message : error}`;
}
