import {
  HIGHEST_GOAL,
  LONGEST_SPRINT_SECONDS,
  LONGEST_TICK_MS,
  MOST_CELLS,
  MOST_OBSTACLES,
  MOST_PORTAL_PAIRS,
} from "../snake/limits.ts";

export { MOST_PORTAL_PAIRS };

/** In bytes, or in characters if it comes as a string. The largest map fits twice over, even as UTF-16 with commas. */
export const LARGEST_LEVEL_FILE = 4 * 2 ** 20;
export const MOST_LINES = 10_000;
export const LONGEST_LINE = 16_384;
/** A name, an author or a hint. Here and in a line, a character is a code point. */
export const LONGEST_TEXT = 1000;
export const LARGEST_PAR = 1_000_000_000;

/** The least and the most of each rule that takes a number. */
export const RULE_RANGES = {
  obstacles: [0, MOST_OBSTACLES],
  portals: [0, MOST_PORTAL_PAIRS],
  sprint: [1, LONGEST_SPRINT_SECONDS],
  food: [0, MOST_CELLS],
  tickMs: [1, LONGEST_TICK_MS],
  goal: [1, HIGHEST_GOAL],
} as const;
