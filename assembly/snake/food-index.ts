// Finds the food nearest to a bot on a huge board, where reading each row would miss the cache. The index has a bit for
// every 16 cells of a row. A stale bit costs one read and changes no result, so the rules only set bits, the bots clear
// the stale ones, and snapshots leave the index out.

import { Grid } from "../core/grid";
import { Cell } from "../layout";
import { foodAt, SnakeGame } from "./state";

/** The bits run down one strip of 16 columns, and then down the next. */
const STRIP_SHIFT = 4;
const STRIP_WIDTH = 1 << STRIP_SHIFT;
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

/** How far a search goes: in steps, and in rows, of which one read of the index holds 57. */
const MOST_STEPS = 96;
const MOST_ROWS = 28;

/** A bit for each of the 16 cells from `stretch` on that holds food. */
function foodsIn(stretch: usize): u32 {
  const kinds = v128.and(v128.load(stretch), i8x16.splat(<i8>Cell.mask));
  return <u32>i8x16.bitmask(i8x16.eq(kinds, i8x16.splat(<i8>Cell.food)));
}

/** The rows of a strip that may hold food, from `MOST_ROWS` above `y`, which is bit 0, to as many below. */
function rowsAround(game: SnakeGame, strip: i32, y: i32): u64 {
  const top = max(y - MOST_ROWS, 0);
  const count = min(y + MOST_ROWS + 1, game.grid.height) - top;
  const index = foodIndexBit(game.grid, strip, top);
  const bits = (load<u64>(game.foodIndex + (index >> 3)) >> (index & 7)) & (((<u64>1) << count) - 1);
  return bits << (top - y + MOST_ROWS);
}

function clearBit(game: SnakeGame, strip: i32, y: i32): void {
  const index = foodIndexBit(game.grid, strip, y);
  const byte = game.foodIndex + (index >> 3);
  store<u8>(byte, <u32>load<u8>(byte) & ~(1 << (index & 7)));
}

/**
 * The nearest food that has a bit in `kinds`, walls and wrapping aside, or 0 if none is near. Strips and their rows are
 * tried outwards, and cells are read only where a nearer food could lie.
 */
export function nearestIndexedFood(game: SnakeGame, x: i32, y: i32, kinds: u32): usize {
  const grid = game.grid;
  const towardsNearerEdge = x & (STRIP_WIDTH / 2) ? 1 : -1;
  let nearest: usize = 0;
  let fewest = MOST_STEPS;
  for (let i = 1, strip = x >> STRIP_SHIFT, way = towardsNearerEdge; ; strip += way * i++, way = -way) {
    const left = strip << STRIP_SHIFT;
    const columns = max(0, max(left - x, x - left - (STRIP_WIDTH - 1)));
    if (columns >= fewest) break;
    if (<u32>left >= <u32>grid.width) continue;
    const onBoard = (1 << min(grid.width - left, STRIP_WIDTH)) - 1;
    for (let rows = inline.always(rowsAround(game, strip, y)); rows !== 0; ) {
      const below = <i32>ctz<u64>(rows >> MOST_ROWS);
      const above = <i32>clz<u64>(rows << (63 - MOST_ROWS));
      const least = min(above, below);
      if (columns + least >= fewest) break;
      const down = select<i32>(below, -above, below <= above);
      rows ^= (<u64>1) << (MOST_ROWS + down);
      const stretch = grid.at(left, y + down);
      let foods = foodsIn(stretch) & onBoard;
      if (!foods) clearBit(game, strip, y + down);
      for (; foods; foods &= foods - 1) {
        const column = <i32>ctz<u32>(foods);
        const steps = least + abs(left + column - x);
        if (steps >= fewest || !(kinds & (1 << foodAt(stretch + column)))) continue;
        fewest = steps;
        nearest = stretch + column;
      }
    }
  }
  return nearest;
}
