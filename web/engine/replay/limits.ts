// What a replay may hold. The recorder and the reader share these, so all that is written can be read.

/** In bytes, or in characters if it comes as a string. The longest replay fits as UTF-16, wrapped and quoted. */
export const LARGEST_REPLAY_FILE = 32 * 2 ** 20;
/** In characters. */
export const LONGEST_OPTIONS = 2_000_000;
export const LONGEST_COMMANDS = 8_000_000;
/** A longer name is cut, since it plays no part. */
export const LONGEST_LEVEL_NAME = 1000;
/** Six hours. */
export const MOST_SHOOTER_TICKS = 1_296_000;
/** Ticks times snakes. */
export const MOST_MOVES = 20_000_000;
export const MOST_REPLAY_SNAKES = 10_000;
export const MOST_REPLAY_FOOD = 1_000_000;
/** Of all the listed starts together. */
export const MOST_START_SEGMENTS = 4_000_000;
/** Of `work`, since a board can be built on which every tick searches in vain. This much takes five minutes or more. */
export const MOST_WORK = 200_000_000_000;
