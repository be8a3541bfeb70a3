// Tells bots on a huge board which rows near them may hold food, since reading each row would miss the cache. The index
// has a bit for every 16 cells of a row. A stale bit costs one read and changes no result, so the rules only set bits,
// the bots clear the stale ones, and snapshots leave the index out.

import { Grid } from "../core/grid";
import { Cell } from "../layout";
import { SnakeGame } from "./state";

/** The bits run down one strip of 16 columns, and then down the next. */
const STRIP_SHIFT = 4;
/** A smaller board stays in the cache. */
export const LEAST_INDEXED_BYTES: usize = 1 << 19;

function foodIndexBit(grid: Grid, strip: i32, y: i32): u32 {
  return strip * grid.height + y;
}

/** Padded, so that 64 bits can be read from any bit on. */
export function foodIndexBytes(grid: Grid): usize {
  return (foodIndexBit(grid, (grid.width >> STRIP_SHIFT) + 1, 0) >> 3) + 8;
}

export function indexFood(game: SnakeGame, cell: usize, y: i32): void {
  const index = foodIndexBit(game.grid, <i32>(cell - game.grid.at(0, y)) >> STRIP_SHIFT, y);
  const byte = game.foodIndex + (index >> 3);
  store<u8>(byte, <u32>load<u8>(byte) | (1 << (index & 7)));
}

export function resetFoodIndex(game: SnakeGame, mayHoldFood: bool): void {
  if (game.foodIndex) memory.fill(game.foodIndex, mayHoldFood ? 0xff : 0, foodIndexBytes(game.grid));
}

export const EVERY_ROW = u64.MAX_VALUE;
/** The rows that are this near are read at once. Most searches end within them. */
const CHECKED_ROWS = 10;

function hasFood(stretch: usize): bool {
  const kinds = v128.and(v128.load(stretch), i8x16.splat(<i8>Cell.mask));
  return v128.any_true(i8x16.eq(kinds, i8x16.splat(<i8>Cell.food)));
}

/**
 * For the square within `reach` of (x, y), which is at most 28: the rows that may hold food, each as the bit of its
 * number modulo 64. No branch depends on a cell, so the cache misses overlap.
 */
export function rowsWithFood(game: SnakeGame, x: i32, y: i32, reach: i32): u64 {
  if (!game.foodIndex) return EVERY_ROW;
  const grid = game.grid;
  const top = max(y - reach, 0);
  const checked =
    ((<u64>2) << (min(y + CHECKED_ROWS, grid.height - 1) - top)) - ((<u64>1) << (max(y - CHECKED_ROWS, 0) - top));
  const lastStrip = min(x + reach, grid.width - 1) >> STRIP_SHIFT;
  let rows: u64 = 0;
  for (let strip = max(x - reach, 0) >> STRIP_SHIFT; strip <= lastStrip; strip++) {
    const index = foodIndexBit(grid, strip, top);
    const word = load<u64>(game.foodIndex + (index >> 3));
    const bits = word >> (index & 7);
    let stale: u64 = 0;
    for (let left = bits & checked; left !== 0; left &= left - 1) {
      const row = ctz<u64>(left);
      stale |= u64(!hasFood(grid.at(strip << STRIP_SHIFT, top + <i32>row))) << row;
    }
    store<u64>(game.foodIndex + (index >> 3), word ^ (stale << (index & 7)));
    rows |= bits ^ stale;
  }
  return rotl<u64>(rows, top);
}
