// Copies the board, or any window of it, from a full game. window.ts is quicker at the usual windows.

import { Grid } from "../../core/grid";
import { Cell, DETAIL_SHIFT, POINT_MASK, POINT_SHIFT, Seen, WHOLE_BOARD } from "../../layout";
import { segment } from "../body";
import { SnakeGame } from "../state";
import { VECTOR } from "./compact";

/** Whether a row of the window fits a vector. */
export function isNarrow(vision: i32): bool {
  return vision !== WHOLE_BOARD && vision < <i32>VECTOR / 2;
}

export function seen(cells: v128): v128 {
  const kinds = v128.and(cells, i8x16.splat(<i8>Cell.mask));
  const isSpecial = v128.andnot(i8x16.eq(kinds, i8x16.splat(<i8>Cell.food)), i8x16.eq(kinds, cells));
  // No bit crosses into the next byte, and a shift of bytes would take several instructions.
  const details = i16x8.shr_u(v128.xor(cells, kinds), DETAIL_SHIFT);
  return i8x16.add(kinds, v128.and(i8x16.add(details, i8x16.splat(<i8>(Seen.special - Cell.food))), isSpecial));
}

function putCells(target: usize, cells: usize, count: i32): void {
  for (let i: usize = 0; i < <usize>count; i += VECTOR)
    v128.store(target + i, inline.always(seen(v128.load(cells + i))));
}

function putWalls(target: usize, count: i32): void {
  for (let i: usize = 0; i < <usize>count; i += VECTOR) v128.store(target + i, i8x16.splat(<i8>Cell.wall));
}

export function wrapped(coordinate: i32, side: i32): i32 {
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

/** The cells, with the viewer's head. It may write a vector beyond the observation's end. */
export function putView(game: SnakeGame, viewer: i32, vision: i32, target: usize): void {
  const grid = game.grid;
  const snake = game.snake(viewer);
  const point = segment(game, viewer, 0);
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
