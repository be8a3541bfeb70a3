// The usual view of a full game: a window whose rows fit a vector each. Games stand anywhere on their boards, so a
// branch on an edge is mispredicted often. The edges are in two tables instead, which all the games of a batch share.

import { Grid } from "../../core/grid";
import { allocate } from "../../core/heap";
import { Cell, Seen } from "../../layout";
import { SnakeGame } from "../state";
import { allowedMoves, spread, VECTOR } from "./compact";
import { isNarrow, seen, wrapped } from "./view";

@unmanaged
export class Window {
  /** What a step each way adds to a cell, and what it adds when it goes round an edge. */
  steps: v128;
  jumps: v128;
  vision: i32;
  side: usize;
  /** For each row from `-vision` on: how far from the origin its cells are. Beyond a solid edge they are the frame's. */
  rows: usize;
  /** For each column from `-vision` on: a byte of ones if it is on the board. */
  columns: usize;
}

/** A window that goes round a board would show some cells twice. */
export function suitsWindow(grid: Grid, vision: i32): bool {
  return isNarrow(vision) && (!grid.wraps || 2 * vision < min(grid.width, grid.height));
}

/** Null when memory has run out. */
export function createWindow(grid: Grid, vision: i32): Window | null {
  const rows = grid.height + 2 * vision;
  const columns = grid.width + <i32>VECTOR;
  const address = allocate(<u64>(offsetof<Window>() + 4 * rows + columns));
  if (!address) return null;
  const window = changetype<Window>(address);
  const stride = grid.stride;
  window.steps = i32x4(-stride, 1, stride, -1);
  const spans = i32x4(grid.height, grid.width, grid.height, grid.width);
  window.jumps = i32x4.sub(window.steps, i32x4.mul(window.steps, spans));
  window.vision = vision;
  window.side = 2 * vision + 1;
  window.rows = address + offsetof<Window>();
  window.columns = window.rows + 4 * rows;
  for (let i = 0; i < rows; i++) {
    const y = grid.wraps ? wrapped(i - vision, grid.height) : min(max(i - vision, -1), grid.height);
    store<i32>(window.rows + 4 * i, y * stride);
  }
  for (let i = 0; i < columns; i++) store<i8>(window.columns + i, <u32>(i - vision) < <u32>grid.width ? -1 : 0);
  return window;
}

/** The snake must be on the board. Inlining with constant flags gives each kind of game a loop of its own. */
export function putWindow(window: Window, game: SnakeGame, target: usize, wraps: bool, hasSpecials: bool): void {
  const grid = game.grid;
  const snake = game.snake(0);
  const vision = window.vision;
  const side = window.side;
  const y = grid.yOf(snake.head);
  const x = <i32>(snake.head - grid.at(0, y));
  const left = grid.origin + x - vision;
  const otherLeft = left + select<i32>(grid.width, -grid.width, x < vision);
  const onBoard = v128.load(window.columns + x);
  const kinds = v128.and(onBoard, i8x16.splat(<i8>Cell.mask));
  const otherKinds = v128.andnot(i8x16.splat(<i8>Cell.mask), onBoard);
  const walls = v128.andnot(i8x16.splat(<i8>Cell.wall), onBoard);
  let row = window.rows + 4 * y;
  let to = target;
  const end = row + 4 * side;
  do {
    const offset = load<i32>(row);
    const cells = v128.load(left + offset);
    const beyond = wraps ? v128.load(otherLeft + offset) : walls;
    if (hasSpecials) v128.store(to, inline.always(seen(v128.bitselect(cells, beyond, onBoard))));
    else v128.store(to, v128.or(v128.and(cells, kinds), wraps ? v128.and(beyond, otherKinds) : walls));
    to += side;
    row += 4;
  } while (row !== end);
  store<u8>(target + ((side * side) >> 1), Seen.head + snake.heading);
}

/** In place of the safe moves, where they depend on more than the window shows. */
export const ASK_RULES: u32 = u32.MAX_VALUE;

function lanesOf(cells: v128, kind: Cell): v128 {
  return i8x16.eq(cells, i8x16.splat(<i8>kind));
}

/** A byte for each direction, which is 1 if it is safe, read from the window that was written to `target`. */
export function safeInWindow(window: Window, game: SnakeGame, target: usize, wraps: bool): u32 {
  const snake = game.snake(0);
  const side = window.side;
  const centre = target + ((side * side) >> 1);
  const upAndRight = <u32>load<u8>(centre - side) | ((<u32>load<u8>(centre, 1)) << 8);
  const downAndLeft = <u32>load<u8>(centre + side) | ((<u32>load<u8>(centre - 1)) << 8);
  const around = i32x4.splat(upAndRight | (downAndLeft << 16));
  const toLooseTail = i32x4.splat(select<i32>(0, <i32>(snake.tail - snake.head), snake.coil));
  if (snake.ghostLeft > 0 || v128.any_true(lanesOf(around, Cell.portal))) return ASK_RULES;
  if (wraps && v128.any_true(i32x4.eq(toLooseTail, window.jumps))) return ASK_RULES;
  const taken = <u32>i32x4.extract_lane(v128.or(lanesOf(around, Cell.wall), lanesOf(around, Cell.snake)), 0);
  return (~taken | spread(i32x4.bitmask(i32x4.eq(toLooseTail, window.steps)))) & allowedMoves(snake.heading);
}
