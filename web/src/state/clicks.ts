/** For a click that changes what lies under the pointer: the rest of a double click must not land on that. */
export function ignoreSecondClick(): void {
  addEventListener("click", swallow, true);
}

function swallow(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  } else removeEventListener("click", swallow, true);
}
