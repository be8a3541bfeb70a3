export const LEAST_SIDE = 2;
export const LARGEST_SIDE = 16_384;
export const MOST_CELLS = LARGEST_SIDE ** 2;
export const LONGEST_TICK_MS = 60_000;
export const MOST_SNAKES = 1;
/** The most points or cells in a list or a picture, going in or coming out. More would exhaust JavaScript's heap. */
export const LONGEST_LIST = 4096 ** 2;
