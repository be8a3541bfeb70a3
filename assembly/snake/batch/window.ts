// The usual view of a full game: a window whose rows fit a vector each. Games stand anywhere on their boards, so a
// branch on an edge is mispredicted often. The edges are in two tables instead, which all the games of a batch share.

import { Grid } from "../../core/grid";
import { allocate } from "../../core/heap";
import { Cell, Seen, SetupWord } from "../../layout";
import { SnakeGame } from "../state";
import { allowedMoves, aroundHead, spread, VECTOR } from "./compact";
import { FullGame } from "./full-game";
import { SEEN_TWISTS } from "./twists";
import { isNarrow, seen, wrapped } from "./view";

@unmanaged
export class Window {
  /** What a step each way adds to a cell, and what it adds when it goes round an edge, if it can. */
  steps: v128;
  jumps: v128;
  // These two are kept because V8 would make them again for each game, but reads a field only once.
  kindMask: v128;
  walls: v128;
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

/**
 * In an arena the snake leaves the board, and a window that goes round a board would show some cells twice. Nor does
 * this one know of pieces or of the dark.
 */
export function suitsWindow(game: SnakeGame, vision: i32): bool {
  const grid = game.grid;
  if (game.hasAny(SEEN_TWISTS) || game.has(SetupWord.arena)) return false;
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
  window.jumps = grid.wraps ? i32x4.sub(window.steps, i32x4.mul(window.steps, spans)) : i32x4.splat(i32.MIN_VALUE);
  window.kindMask = i8x16.splat(<i8>Cell.mask);
  window.walls = i8x16.splat(<i8>Cell.wall);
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

/** `kinds` masks the columns on the board. For the rest, `beyond` masks the cells at `other`, or else holds walls. */
function putRow(to: usize, left: usize, other: usize, row: usize, kinds: v128, beyond: v128, wraps: bool): void {
  const offset = load<i32>(row);
  const rest = wraps ? v128.and(v128.load(other + offset), beyond) : beyond;
  v128.store(to, v128.or(v128.and(v128.load(left + offset), kinds), rest));
}

function putTwoRows(
  to: usize,
  left: usize,
  other: usize,
  rows: usize,
  side: usize,
  kinds: v128,
  beyond: v128,
  wraps: bool,
): void {
  inline.always(putRow(to, left, other, rows, kinds, beyond, wraps));
  inline.always(putRow(to + side, left, other, rows + 4, kinds, beyond, wraps));
}

/** Written out, since a loop this short costs more than its copies. */
function putRows(
  target: usize,
  left: usize,
  other: usize,
  rows: usize,
  side: usize,
  kinds: v128,
  beyond: v128,
  wraps: bool,
): void {
  inline.always(putRow(target, left, other, rows, kinds, beyond, wraps));
  let to = target + side;
  inline.always(putTwoRows(to, left, other, rows + 4, side, kinds, beyond, wraps));
  if (side === 3) return;
  to += 2 * side;
  inline.always(putTwoRows(to, left, other, rows + 12, side, kinds, beyond, wraps));
  if (side === 5) return;
  to += 2 * side;
  inline.always(putTwoRows(to, left, other, rows + 20, side, kinds, beyond, wraps));
  if (side === 7) return;
  to += 2 * side;
  inline.always(putTwoRows(to, left, other, rows + 28, side, kinds, beyond, wraps));
  if (side === 9) return;
  to += 2 * side;
  inline.always(putTwoRows(to, left, other, rows + 36, side, kinds, beyond, wraps));
  if (side === 11) return;
  to += 2 * side;
  inline.always(putTwoRows(to, left, other, rows + 44, side, kinds, beyond, wraps));
  if (side === 13) return;
  to += 2 * side;
  inline.always(putTwoRows(to, left, other, rows + 52, side, kinds, beyond, wraps));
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
  const kindMask = window.kindMask;
  const walls = window.walls;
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
    const kinds = v128.and(onBoard, kindMask);
    if (game.specialCount > 0) inline.always(putAnyRows(target, left, other, rows, side, onBoard));
    else if (other)
      inline.always(putRows(target, left, other, rows, side, kinds, v128.andnot(kindMask, onBoard), true));
    else inline.always(putRows(target, left, 0, rows, side, kinds, v128.andnot(walls, onBoard), false));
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
