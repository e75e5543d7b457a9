import { placeOf, reveal } from "../forms/reveal";
import { WithLinks } from "../forms/Wording";
import { Icon } from "../shell/Icon";
import { runsItself } from "../state/mode";
import { faults, slot } from "../state/results";
import { study } from "../state/study";

/** The faults that belong to no field, and the first that refused a Run, since its field may be out of sight. */
export function Failures() {
  const isRefused = !runsItself.value && slot.value.failure.value?.of.study === study.value;
  const shown = faults.value.filter((fault, index) => !fault.address.length || (isRefused && !index));
  return (
    <>
      {shown.map((fault) => (
        <p class="failure" role="alert" key={fault.located}>
          <Icon name="warning" />
          <span>
            <WithLinks text={fault.message} near={fault.address} />{" "}
            {fault.address.length > 0 && (
              <button type="button" class="link" onClick={() => reveal(placeOf(fault))}>
                Go to the value
              </button>
            )}
          </span>
        </p>
      ))}
    </>
  );
}
