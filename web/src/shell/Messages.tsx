// Messages about the page as a whole: a notice, a lost server, and the script.
import { reachable } from "../api/client";
import { WithLinks } from "../forms/Wording";
import { Warning } from "../results/Findings";
import { script } from "../state/exports";
import { dismiss, notice } from "../state/notices";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";

export function Messages() {
  const shown = notice.value;
  return (
    <>
      <div class="notices" aria-live="polite">
        {!reachable.value && (
          <div class="notice error">
            <div>
              <b>The server does not answer.</b>
              <p>
                Your edits are kept. Start it again with <code>jounce studio</code>, and this page carries on.
              </p>
            </div>
          </div>
        )}
        {shown && (
          <div class={shown.isError ? "notice error" : "notice"} role={shown.isError ? "alert" : undefined}>
            <div>
              <b>{shown.title}</b>
              {shown.lines?.map((line) => (
                <p key={line}>
                  <WithLinks text={line} />
                </p>
              ))}
              {shown.warnings?.map((message) => (
                <Warning key={message} message={message} />
              ))}
            </div>
            <button type="button" class="icon small" aria-label="Dismiss" onClick={dismiss}>
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
      <Script />
    </>
  );
}

const MOST_SHOWN = 20_000;

function Script() {
  if (!script.value) return null;
  const { text, isCopied, isStale } = script.value;
  const close = () => {
    script.value = undefined;
  };
  return (
    <Dialog title={isCopied ? "Copied as Python" : "Select and copy this script"} onClose={close}>
      {isStale && <p class="note">It gives the stale result on screen, without your later edits.</p>}
      <pre>{isCopied && text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}\n…` : text}</pre>
    </Dialog>
  );
}
