// What the command calls the scenarios and the contenders.

import type { ContenderName } from "../../web/bench/measure.ts";
import type { ScenarioName } from "../../web/bench/runner.ts";

export const SUMMARIES: Readonly<Record<ScenarioName, string>> = {
  rows: "a half-full board, sweeping rows",
  columns: "a half-full board, sweeping columns",
  game: "a whole game, up to the win",
  food: "the last foods, with the free cells by the tail",
  count: "the last foods, found by counting the whole board",
  step: "one call a tick",
  snapshot: "snapshot and restore",
  ahead: "eight ticks played in lookAhead and taken back",
  turn: "one turn of four snakes, played and taken back",
  memory: "making a game with the longest snake",
  leak: "a million games made and disposed of",
  batch: "so many games of 20², each with a window",
  arena: "so many medium bots on 4096²",
  storm: "so many bullets, cancelling each other",
};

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
