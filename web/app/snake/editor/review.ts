import { OuroError, type Point } from "../../../engine/index.ts";
import { inspectLevel } from "../../../engine/level/inspect.ts";
import { text } from "../../language/index.ts";
import { type Draft, levelOf } from "./model/draft.ts";

export interface Review {
  /** Floor that no snake can reach. */
  readonly sealed: readonly Point[];
  readonly deadly: readonly Point[];
  /** Each with the cell to look at, if there is one. */
  readonly warnings: readonly { readonly message: string; readonly cell?: Point }[];
}

export function reviewOf(draft: Draft): Review {
  const words = text.editor.review;
  try {
    const { sealed, deadlyStarts } = inspectLevel(levelOf(draft));
    const deadly = deadlyStarts.map((index) => draft.starts[index]);
    const warnings = [
      { message: words.deadly(deadly.length), cell: deadly.at(0) },
      { message: words.sealed(sealed.length), cell: sealed.at(0) },
      { message: words.lonePortal, cell: draft.lonePortal },
    ];
    return { sealed, deadly, warnings: warnings.filter(({ cell }) => cell) };
  } catch (error) {
    if (!(error instanceof OuroError)) throw error;
    return { sealed: [], deadly: [], warnings: [{ message: words.unplayable(error.message) }] };
  }
}
