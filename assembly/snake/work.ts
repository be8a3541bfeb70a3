// What the costly parts of a tick add to `Game.work`. All else in a tick has a cost that the ticks and snakes bound.
// A unit takes a nanosecond or a few. Raising a cost, or adding one, may refuse stored replays.

/** Drawing a random cell and reading it. */
export const GUESS_WORK: u64 = 3;
/** Judging whether a cell suits a wall, a special food or a returning snake, heads aside. */
export const CANDIDATE_WORK: u64 = 10;
/** Looking for a head on one cell. */
export const HEAD_WORK: u64 = 1;
/** Turning one segment round. */
export const FLIP_WORK: u64 = 2;

/** Passing over cells one by one. */
export function walkWork(cells: usize): u64 {
  return <u64>(cells >> 2);
}

/** Passing over cells with SIMD. */
export function scanWork(cells: usize): u64 {
  return <u64>(cells >> 6);
}
