import type { ComponentChildren } from "preact";
import type { Shown } from "../api/wire";
import { WithLinks } from "../forms/Wording";
import { Icon } from "../shell/Icon";
import type { Address } from "../state/address";
import { Refine } from "./Refine";

/** A result's warnings, accuracy and figures of merit. */
export function Findings({
  warnings,
  label = "Findings",
  children,
}: {
  warnings: Shown["warnings"];
  label?: string;
  children?: ComponentChildren;
}) {
  return (
    <section class="findings" aria-label={label}>
      {[...new Set(warnings.map(({ code }) => code))].map((code) => (
        <Alike key={code} warnings={warnings.filter((warning) => warning.code === code)} />
      ))}
      {children}
    </section>
  );
}

/** The same warning for each of four wheels would push the figures out of sight. */
function Alike({ warnings }: { warnings: Shown["warnings"] }) {
  const [first, ...others] = warnings.map((warning) => <Warning key={warning.message} {...warning} />);
  return (
    <>
      {first}
      {others.length > 0 && (
        <details class="more-warnings">
          <summary>{others.length} more of this kind</summary>
          {others}
        </details>
      )}
    </>
  );
}

export function Warning({ code, message, near }: { code?: string; message: string; near?: Address }) {
  return (
    <p class="warning" title={code}>
      <Icon name="warning" />
      <span>
        <span class="unseen">Warning: </span>
        <WithLinks text={message} near={near} />
        {code === "inaccurate_metric" && <Refine />}
      </span>
    </p>
  );
}
