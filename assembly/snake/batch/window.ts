// The usual view of a full game: a window whose rows fit a vector each. Games stand anywhere on their boards, so a
// branch on an edge is mispredicted often. The edges are in two tables instead, which all the games of a batch share.

import { Grid } from "../../core/grid";
import { allocate } from "../../core/heap";
import { Cell, Seen, SetupWord } from "../../layout";
import { SnakeGame } from "../state";
import { allowedMoves, aroundHead, spread, VECTOR } from "./compact";
import { FullGame } from "./full-game";
import { isNarrow, seen, wrapped } from "./view";

@unmanaged
export class Window {
  /** What a step each way adds to a cell, and what it adds when it goes round an edge, if it can. */
  steps: v128;
  jumps: v128;
  vision: u32;
  side: usize;
  bytes: usize;
  stride: u32;
  /** The width of a board that wraps; otherwise 0. */
  lap: i32;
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
  window.bytes = window.side * window.side;
  window.stride = stride;
  window.lap = grid.wraps ? grid.width : 0;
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

/** Writes the windows of the games from `first` up to `last`, one after another. */
export function putWindows(window: Window, first: FullGame, last: FullGame, start: usize): void {
  let target = start;
  for (let full = first; full !== last; full = full.next, target += window.bytes) {
    const game = full.game;
    const snake = game.snake(0);
    const origin = game.grid.origin;
    const offset = <u32>(snake.head - origin);
    const y = offset / window.stride;
    const x = offset - y * window.stride;
    const rows = window.rows + 4 * y;
    const left = origin + x - window.vision;
    const onBoard = v128.load(window.columns + x);
    const side = window.side;
    // Where the columns beyond an edge are read, if the board wraps.
    const other = window.lap ? left + select<i32>(window.lap, -window.lap, x < window.vision) : 0;
    if (game.specials) inline.always(putAnyRows(target, left, other, rows, side, onBoard));
    else if (other) inline.always(putWrappedRows(target, left, other, rows, side, onBoard));
    else inline.always(putWalledRows(target, left, rows, side, onBoard));
    store<u8>(target + (window.bytes >> 1), Seen.head + snake.heading);
  }
}

/**
 * Reads the safe moves of up to `count` games from their windows at `start`, and writes them to `safe`. Stops at a game
 * whose moves depend on more than its window shows, and returns how many came before it.
 */
export function readSafeMoves(window: Window, first: FullGame, count: u32, start: usize, safe: usize): u32 {
  const side = window.side;
  const walls = i8x16.splat(<i8>Cell.wall);
  const bodies = i8x16.splat(<i8>Cell.snake);
  const portals = i8x16.splat(<i8>Cell.portal);
  let centre = start + (window.bytes >> 1);
  let done: u32 = 0;
  for (let full = first; done < count; done++, full = full.next, centre += window.bytes) {
    const snake = full.game.snake(0);
    if (full.game.status | snake.ghostLeft) break;
    const around = i32x4.splat(inline.always(aroundHead(centre, side)));
    // A tail with a coil on it stays where it is, so no step may match it.
    const toTail = i32x4.splat(select<i32>(0, <i32>(snake.tail - snake.head), snake.coil));
    if (v128.any_true(v128.or(i8x16.eq(around, portals), i32x4.eq(toTail, window.jumps)))) break;
    const taken = <u32>i32x4.extract_lane(v128.or(i8x16.eq(around, walls), i8x16.eq(around, bodies)), 0);
    const tail = spread(i32x4.bitmask(i32x4.eq(toTail, window.steps)));
    store<u32>(safe + 4 * done, (~taken | tail) & allowedMoves(snake.heading));
  }
  return done;
}
