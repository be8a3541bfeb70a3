export const LEAST_SIDE = 2;
export const LARGEST_SIDE = 16_384;
export const MOST_CELLS = LARGEST_SIDE ** 2;
export const LONGEST_TICK_MS = 60_000;
export const MOST_SNAKES = 50_000;
export const MOST_OBSTACLES = 1_000_000;
/** In a level, and again for the option that scatters them. */
export const MOST_PORTAL_PAIRS = 1024;
export const MOST_LISTED_SPECIALS = 4096;
export const LONGEST_SPRINT_SECONDS = 86_400;
export const HIGHEST_GOAL = 1_000_000_000;
/** The most points or cells in a list or a picture, going in or coming out. More would exhaust JavaScript's heap. */
export const LONGEST_LIST = 4096 ** 2;
/** In the bodies of all the listed starts together. */
export const MOST_BODY_POINTS = 4 * LONGEST_LIST;
