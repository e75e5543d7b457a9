// The page that a notebook shows in a frame. It plays the motion that is written into it.
import { render } from "preact";
import { play, setDuration } from "./clock";
import { CAMERAS } from "./frame";
import { reelOf } from "./reel";
import { Screen } from "./Screen";
import { Transport } from "./Transport";

const reel = reelOf(JSON.parse(document.getElementById("motion")?.textContent ?? ""));
const scene = { reel, shown: reel.recordings, orbit: CAMERAS.Side, title: reel.title, isStale: false };

void document.fonts.load("12px Inter").finally(() => {
  setDuration(reel.duration);
  render(
    <section class="motion" style="height: 100vh" aria-label={reel.title}>
      {reel.warnings.map((warning) => (
        <p key={warning} class="motion-notice">
          {warning}
        </p>
      ))}
      <Screen scene={scene} />
      <Transport duration={reel.duration} />
    </section>,
    document.body,
  );
  if (!matchMedia("(prefers-reduced-motion)").matches) play();
});
