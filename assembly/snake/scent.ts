// On a huge board, reading the rows round a bot for food would miss the cache at every row. So there each stretch of a
// row has a bit, which is set if it may hold food. A bit too many costs a read and changes no result, so the rules only
// ever set them, the bots clear those that they find stale, and snapshots leave them out.

import { Grid } from "../core/grid";
import { SnakeGame } from "./state";

/** The bits run down one strip of 16 columns, and then down the next. */
export const STRIP_SHIFT = 4;
/** A smaller board stays in the cache. */
export const LEAST_SCENTED_BYTES: usize = 1 << 19;

export function scentIndex(grid: Grid, strip: i32, y: i32): u32 {
  return strip * grid.height + y;
}

/** With room to read 64 bits from any. */
export function scentBytes(grid: Grid): usize {
  return (scentIndex(grid, (grid.width >> STRIP_SHIFT) + 1, 0) >> 3) + 8;
}

export function addScent(game: SnakeGame, cell: usize, y: i32): void {
  const index = scentIndex(game.grid, <i32>(cell - game.grid.at(0, y)) >> STRIP_SHIFT, y);
  const byte = game.scents + (index >> 3);
  store<u8>(byte, <u32>load<u8>(byte) | (1 << (index & 7)));
}

export function fillScents(game: SnakeGame, mayHoldFood: bool): void {
  if (game.scents) memory.fill(game.scents, mayHoldFood ? 0xff : 0, scentBytes(game.grid));
}
