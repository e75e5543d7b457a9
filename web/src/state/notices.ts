// Short messages about what just happened.
import { signal } from "@preact/signals";
import { Refused } from "../api/client";

export interface Notice {
  title: string;
  lines?: string[];
  warnings?: string[];
  isError?: boolean;
  /** It has more to say than can be read in passing. */
  stays?: boolean;
}

const SHOWN_MS = 6000;

export const notice = signal<Notice | undefined>(undefined);
let timer = 0;

/** An error stays until it is dismissed. */
export function tell(message: Notice): void {
  clearTimeout(timer);
  notice.value = message;
  if (!message.isError && !message.stays) timer = setTimeout(dismiss, SHOWN_MS);
}

export function dismiss(): void {
  notice.value = undefined;
}

export async function attempt(failure: string, work: () => Promise<void>): Promise<void> {
  try {
    if (notice.peek()?.isError) dismiss();
    await work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // A fault that has no place reads best as a sentence, with its capital.
    const lines = error.faults.map(({ message, located }) =>
      located.slice(1) === message.slice(1) ? message : located,
    );
    tell({ title: failure, lines, isError: true });
  }
}
