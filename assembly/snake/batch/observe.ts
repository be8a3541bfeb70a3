// Writes observations: first those of full games, and then those of compact games with their safe moves.

import { Grid } from "../../core/grid";
import { BatchArray, Cell, DETAIL_SHIFT, POINT_MASK, POINT_SHIFT, Seen, WHOLE_BOARD } from "../../layout";
import { segment } from "../body";
import { SnakeGame } from "../state";
import { CompactGames, CompactSnake, SEEN_MASK, VECTOR } from "./compact";
import { Batch } from "./state";

function seen(cells: v128): v128 {
  const kinds = v128.and(cells, i8x16.splat(<i8>Cell.mask));
  const isSpecial = v128.and(i8x16.eq(kinds, i8x16.splat(<i8>Cell.food)), i8x16.ne(kinds, cells));
  return v128.bitselect(i8x16.add(i8x16.shr_u(cells, DETAIL_SHIFT), i8x16.splat(<i8>Seen.special)), kinds, isSpecial);
}

function putCells(target: usize, cells: usize, count: i32): void {
  for (let i: usize = 0; i < <usize>count; i += VECTOR)
    v128.store(target + i, inline.always(seen(v128.load(cells + i))));
}

function putWalls(target: usize, count: i32): void {
  for (let i: usize = 0; i < <usize>count; i += VECTOR) v128.store(target + i, i8x16.splat(<i8>Cell.wall));
}

function wrapped(coordinate: i32, side: i32): i32 {
  return <u32>coordinate < <u32>side ? coordinate : ((coordinate % side) + side) % side;
}

function putWalled(target: usize, grid: Grid, left: i32, top: i32, width: i32, height: i32): void {
  const before = max(0, -left);
  const inside = min(left + width, grid.width) - left - before;
  let row = target;
  for (let y = top; y < top + height; y++, row += width) {
    if (<u32>y < <u32>grid.height) {
      inline.always(putWalls(row, before));
      const cells = grid.at(left + before, y);
      inline.always(putCells(row + before, cells, inside));
      inline.always(putWalls(row + before + inside, width - before - inside));
    } else {
      inline.always(putWalls(row, width));
    }
  }
}

function putWrapped(target: usize, grid: Grid, left: i32, top: i32, side: i32): void {
  const firstColumn = wrapped(left, grid.width);
  let y = wrapped(top, grid.height);
  for (let row = target; row < target + side * side; row += side) {
    for (let done = 0, x = firstColumn; done < side; done += grid.width - x, x = 0) {
      const cells = grid.at(x, y);
      const count = min(side - done, grid.width - x);
      inline.always(putCells(row + done, cells, count));
    }
    if (++y === grid.height) y = 0;
  }
}

export function observe(game: SnakeGame, vision: i32, target: usize): void {
  const grid = game.grid;
  const snake = game.snake(0);
  const point = segment(game, 0, 0);
  const x = <i32>(point & POINT_MASK);
  const y = <i32>(point >> POINT_SHIFT);
  const head = Seen.head + snake.heading;
  if (vision === WHOLE_BOARD) {
    putWalled(target, grid, 0, 0, grid.width, grid.height);
    if (snake.count > 0) store<u8>(target + y * grid.width + x, head);
    return;
  }
  const side = 2 * vision + 1;
  if (grid.wraps) putWrapped(target, grid, x - vision, y - vision, side);
  else putWalled(target, grid, x - vision, y - vision, side, side);
  if (snake.count === 0) return;
  // A window that is wider than a wrapping board shows the head more than once.
  const across = grid.wraps ? grid.width : side;
  const down = grid.wraps ? grid.height : side;
  for (let row = vision % down; row < side; row += down) {
    for (let column = vision % across; column < side; column += across) store<u8>(target + row * side + column, head);
  }
}

function copyVector(target: usize, source: usize, mask: v128): void {
  v128.store(target, v128.and(v128.load(source), mask));
}

function copyRows(target: usize, source: usize, stride: usize, width: usize, height: usize): void {
  const mask = i8x16.splat(SEEN_MASK);
  const end = target + width * height;
  for (let to = target, from = source; to < end; to += width, from += stride) {
    copyVector(to, from, mask);
    if (width <= VECTOR) continue;
    copyVector(to + VECTOR, from + VECTOR, mask);
    for (let x: usize = 2 * VECTOR; x < width; x += VECTOR) copyVector(to + x, from + x, mask);
  }
}

function copyTwo(target: usize, source: usize, stride: usize, side: usize, mask: v128): void {
  copyVector(target, source, mask);
  copyVector(target + side, source + stride, mask);
}

/** A window whose rows fit a vector each. Written out, since a loop this short costs more than its copies. */
function copyNarrow(target: usize, source: usize, stride: usize, side: usize, mask: v128): void {
  copyVector(target, source, mask);
  let to = target + side;
  let from = source + stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 3) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 5) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 7) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 9) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 11) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
  if (side === 13) return;
  to += 2 * side;
  from += 2 * stride;
  inline.always(copyTwo(to, from, stride, side, mask));
}

function isNarrow(vision: i32): bool {
  return vision !== WHOLE_BOARD && vision < <i32>VECTOR / 2;
}

export function copyView(batch: Batch, compact: CompactGames, index: u32, target: usize): void {
  const vision = batch.vision;
  const side = 2 * vision + 1;
  const corner = compact.snake(index).head - vision * (compact.stride + 1);
  if (isNarrow(vision)) copyNarrow(target, corner, compact.stride, side, i8x16.splat(SEEN_MASK));
  else if (vision === WHOLE_BOARD)
    copyRows(target, compact.origin(index), compact.stride, compact.width, compact.height);
  else copyRows(target, corner, compact.stride, side, side);
}

/** A byte for each direction, which is 1 if it is safe. */
function safeBytes(snake: CompactSnake, stride: usize): u32 {
  const head = snake.head;
  // One load has the cells to the left and right. Turned by a byte, it has each at its move's place.
  const sides = rotr<u32>(load<u32>(head - 1), 8) & 0xff00ff00;
  const around = sides | <u32>load<u8>(head - stride) | ((<u32>load<u8>(head + stride)) << 16);
  return (~around >> 7) & snake.way.allowed;
}

function showNarrow(batch: Batch, compact: CompactGames, first: u32, end: u32): void {
  const stride = <usize>compact.stride;
  const side = compact.side;
  const corner = compact.corner;
  const mask = compact.seenMask;
  const size = batch.seenBytes;
  const last = compact.snake(end);
  let target = batch.observation(BatchArray.observations, first);
  let safe = batch.word(BatchArray.safeMoves, first);
  for (let snake = compact.snake(first); snake !== last; snake = snake.next, target += size, safe += 4) {
    const source = snake.head - corner;
    store<u32>(safe, inline.always(safeBytes(snake, stride)));
    inline.always(copyNarrow(target, source, stride, side, mask));
  }
}

function showWide(batch: Batch, compact: CompactGames, first: u32, end: u32): void {
  for (let i = first; i < end; i++) {
    copyView(batch, compact, i, batch.observation(BatchArray.observations, i));
    store<u32>(batch.word(BatchArray.safeMoves, i), safeBytes(compact.snake(i), compact.stride));
  }
}

export function showCompact(batch: Batch, compact: CompactGames, first: u32, end: u32): void {
  if (isNarrow(batch.vision)) showNarrow(batch, compact, first, end);
  else showWide(batch, compact, first, end);
}
