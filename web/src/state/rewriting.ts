// Changes to the study that the server works out, such as taking in a design of a sweep or a search.
import { areAlike, type Mapping } from "./address";
import { ignoreSecondClick } from "./clicks";
import { tell } from "./notices";
import { lineage, rewrite, study } from "./study";

type Ask<Answer> = (study: Mapping) => Promise<Answer>;

/** It asks again if the study was edited in the meantime, and gives up if another was opened. */
export async function rewriteBy<Answer extends { study: Mapping }>(
  ask: Ask<Answer>,
): Promise<Answer | undefined> {
  const began = lineage.peek();
  while (began === lineage.peek()) {
    const before = study.peek();
    const answer = await ask(before);
    if (before !== study.peek()) continue;
    if (!areAlike(answer.study, before)) rewrite(answer.study);
    return answer;
  }
}

export async function adoptDesign(
  title: string,
  lines: string[],
  ask: Ask<{ study: Mapping }>,
): Promise<void> {
  ignoreSecondClick();
  if (await rewriteBy(ask)) tell({ title, lines: [...lines, "Undo takes it back."] });
}
