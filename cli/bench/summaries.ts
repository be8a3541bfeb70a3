// What the command calls the contenders.

import type { ContenderName } from "../../web/bench/measure.ts";

/** Each ends the sentence "The core is twice as fast as". */
export const RIVALS: Readonly<Record<ContenderName, string>> = {
  core: "itself",
  native: "native code",
  javascript: "tuned JavaScript",
  tutorial: "a tutorial's JavaScript",
  pairs: "JavaScript that tries every pair",
  threads: "its threads together",
  restore: "step and restore",
  plain: "the core under plain rules",
  small: "the core on 64²",
};
