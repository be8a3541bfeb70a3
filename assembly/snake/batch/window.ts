// The usual view of a full game: a window whose rows fit a vector each. Games stand anywhere on their boards, so a
// branch on an edge is mispredicted often. The edges are in two tables instead, which all the games of a batch share.

import { Grid } from "../../core/grid";
import { allocate } from "../../core/heap";
import { Cell, Seen, SetupWord, Status } from "../../layout";
import { SnakeGame } from "../state";
import { allowedMoves, spread, VECTOR } from "./compact";
import { isNarrow, seen, wrapped } from "./view";

@unmanaged
export class Window {
  /** What a step each way adds to a cell, and what it adds when it goes round an edge, if it can. */
  steps: v128;
  jumps: v128;
  vision: i32;
  side: usize;
  centre: usize;
  /** For each row from `-vision` on: how far from the origin its cells are. Beyond a solid edge they are the frame's. */
  rows: usize;
  /** For each column from `-vision` on: a byte of ones if it is on the board. */
  columns: usize;
}

/** In an arena the snake leaves the board, and a window that goes round a board would show some cells twice. */
export function suitsWindow(game: SnakeGame, vision: i32): bool {
  const grid = game.grid;
  return isNarrow(vision) && !game.has(SetupWord.arena) && (!grid.wraps || 2 * vision < min(grid.width, grid.height));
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
  window.jumps = grid.wraps ? i32x4.sub(window.steps, i32x4.mul(window.steps, spans)) : i32x4.splat(i32.MIN_VALUE);
  window.vision = vision;
  window.side = 2 * vision + 1;
  window.centre = (window.side * window.side) >> 1;
  window.rows = address + offsetof<Window>();
  window.columns = window.rows + 4 * rows;
  for (let i = 0; i < rows; i++) {
    const y = grid.wraps ? wrapped(i - vision, grid.height) : min(max(i - vision, -1), grid.height);
    store<i32>(window.rows + 4 * i, y * stride);
  }
  for (let i = 0; i < columns; i++) store<i8>(window.columns + i, <u32>(i - vision) < <u32>grid.width ? -1 : 0);
  return window;
}

function putWalledRows(target: usize, left: usize, rows: usize, side: usize, onBoard: v128): void {
  const kinds = v128.and(onBoard, i8x16.splat(<i8>Cell.mask));
  const walls = v128.andnot(i8x16.splat(<i8>Cell.wall), onBoard);
  let row = rows;
  let to = target;
  do {
    v128.store(to, v128.or(v128.and(v128.load(left + load<i32>(row)), kinds), walls));
    to += side;
    row += 4;
  } while (row !== rows + 4 * side);
}

function putWrappedRows(target: usize, left: usize, other: usize, rows: usize, side: usize, onBoard: v128): void {
  const kinds = v128.and(onBoard, i8x16.splat(<i8>Cell.mask));
  const otherKinds = v128.andnot(i8x16.splat(<i8>Cell.mask), onBoard);
  let row = rows;
  let to = target;
  do {
    const offset = load<i32>(row);
    v128.store(to, v128.or(v128.and(v128.load(left + offset), kinds), v128.and(v128.load(other + offset), otherKinds)));
    to += side;
    row += 4;
  } while (row !== rows + 4 * side);
}

/** With special foods, whose kinds cost more to show than all the rest. */
function putAnyRows(target: usize, left: usize, other: usize, rows: usize, side: usize, onBoard: v128): void {
  const walls = i8x16.splat(<i8>Cell.wall);
  let row = rows;
  let to = target;
  do {
    const offset = load<i32>(row);
    const cells = v128.bitselect(v128.load(left + offset), other ? v128.load(other + offset) : walls, onBoard);
    v128.store(to, inline.always(seen(cells)));
    to += side;
    row += 4;
  } while (row !== rows + 4 * side);
}

export function putWindow(window: Window, game: SnakeGame, target: usize): void {
  const grid = game.grid;
  const snake = game.snake(0);
  const vision = window.vision;
  const side = window.side;
  const y = grid.yOf(snake.head);
  const x = <i32>(snake.head - grid.at(0, y));
  const left = grid.origin + x - vision;
  // Where the columns beyond an edge are read, if the board wraps.
  const other = grid.wraps ? left + select<i32>(grid.width, -grid.width, x < vision) : 0;
  const onBoard = v128.load(window.columns + x);
  const rows = window.rows + 4 * y;
  if (game.specials) inline.always(putAnyRows(target, left, other, rows, side, onBoard));
  else if (other) inline.always(putWrappedRows(target, left, other, rows, side, onBoard));
  else inline.always(putWalledRows(target, left, rows, side, onBoard));
  store<u8>(target + window.centre, Seen.head + snake.heading);
}

/** In place of the safe moves, where they depend on more than the window shows. */
export const ASK_RULES: u32 = u32.MAX_VALUE;

function lanesOf(cells: v128, kind: Cell): v128 {
  return i8x16.eq(cells, i8x16.splat(<i8>kind));
}

/** A byte for each direction, which is 1 if it is safe, read from the window that was written to `target`. */
export function safeInWindow(window: Window, game: SnakeGame, target: usize): u32 {
  const snake = game.snake(0);
  const side = window.side;
  const centre = target + window.centre;
  const upAndRight = <u32>load<u8>(centre - side) | ((<u32>load<u8>(centre, 1)) << 8);
  const downAndLeft = <u32>load<u8>(centre + side) | ((<u32>load<u8>(centre - 1)) << 8);
  const around = i32x4.splat(upAndRight | (downAndLeft << 16));
  const toLooseTail = i32x4.splat(select<i32>(0, <i32>(snake.tail - snake.head), snake.coil));
  if (game.status !== Status.running || snake.ghostLeft > 0) return ASK_RULES;
  if (v128.any_true(lanesOf(around, Cell.portal))) return ASK_RULES;
  if (v128.any_true(i32x4.eq(toLooseTail, window.jumps))) return ASK_RULES;
  const taken = <u32>i32x4.extract_lane(v128.or(lanesOf(around, Cell.wall), lanesOf(around, Cell.snake)), 0);
  return (~taken | spread(i32x4.bitmask(i32x4.eq(toLooseTail, window.steps)))) & allowedMoves(snake.heading);
}
