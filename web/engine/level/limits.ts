import { LONGEST_TICK_MS } from "../snake/limits.ts";
import { LARGEST_LEVEL_SIDE } from "./types.ts";

/** In bytes, or in characters if it comes as a string. The largest map fits twice over, even as UTF-16 with commas. */
export const LARGEST_LEVEL_FILE = 4 * 2 ** 20;
export const MOST_LINES = 10_000;
export const LONGEST_LINE = 16_384;
/** A name, an author or a hint. */
export const LONGEST_TEXT = 1000;
export const MOST_PORTAL_PAIRS = 4096;
export const LARGEST_COUNT = 1_000_000_000;

/** The least and the most of each rule that takes a number. */
export const RULE_RANGES = {
  obstacles: [0, LARGEST_LEVEL_SIDE ** 2],
  portals: [0, MOST_PORTAL_PAIRS],
  sprint: [1, 86_400],
  food: [0, LARGEST_LEVEL_SIDE ** 2],
  tickMs: [1, LONGEST_TICK_MS],
  goal: [1, LARGEST_COUNT],
} as const;
