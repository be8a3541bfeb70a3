// Which rows near a bot are worth reading for food, by the bits of `scent.ts`.

import { Cell } from "../../layout";
import { STRIP_SHIFT, scentIndex } from "../scent";
import { SnakeGame } from "../state";

export const EVERY_ROW = u64.MAX_VALUE;
/** The rows that are this near are read at once. Most searches end within them. */
const CHECKED_ROWS = 10;

function hasFood(stretch: usize): bool {
  const kinds = v128.and(v128.load(stretch), i8x16.splat(<i8>Cell.mask));
  return v128.any_true(i8x16.eq(kinds, i8x16.splat(<i8>Cell.food)));
}

/**
 * For the square within `reach` of (x, y), which is at most 28: the rows that may hold food, each as the bit of its
 * number modulo 64. No branch hangs on a cell, so the misses overlap.
 */
export function sniff(game: SnakeGame, x: i32, y: i32, reach: i32): u64 {
  if (!game.scents) return EVERY_ROW;
  const grid = game.grid;
  const top = max(y - reach, 0);
  const checked =
    ((<u64>2) << (min(y + CHECKED_ROWS, grid.height - 1) - top)) - ((<u64>1) << (max(y - CHECKED_ROWS, 0) - top));
  const lastStrip = min(x + reach, grid.width - 1) >> STRIP_SHIFT;
  let rows: u64 = 0;
  for (let strip = max(x - reach, 0) >> STRIP_SHIFT; strip <= lastStrip; strip++) {
    const index = scentIndex(grid, strip, top);
    const word = load<u64>(game.scents + (index >> 3));
    const bits = word >> (index & 7);
    let stale: u64 = 0;
    for (let left = bits & checked; left !== 0; left &= left - 1) {
      const row = ctz<u64>(left);
      stale |= u64(!hasFood(grid.at(strip << STRIP_SHIFT, top + <i32>row))) << row;
    }
    store<u64>(game.scents + (index >> 3), word ^ (stale << (index & 7)));
    rows |= bits ^ stale;
  }
  return rotl<u64>(rows, top);
}
