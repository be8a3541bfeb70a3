// Puts a snake on the board where no body was given for it.

import { Grid, kindOf } from "../core/grid";
import { Cause, Cell, Move, SetupWord } from "../layout";
import { cover } from "./body";
import { drawFreeCell } from "./food";
import { isNearHead } from "./spots";
import { Snake, SnakeGame } from "./state";

export const USUAL_LENGTH: u32 = 3;
export const ROOM_AHEAD = 3;
export const CLEAR_OF_HEADS = 2;
const GUESSES_ALONE = 256;
const GUESSES_IN_COMPANY = 16;

/** Makes it a living snake with no cells yet. */
export function renew(snake: Snake, coil: u32): void {
  snake.first = 0;
  snake.count = 0;
  snake.coil = coil;
  snake.score = 0;
  snake.cause = Cause.none;
  snake.ghostLeft = 0;
  snake.returnsIn = 0;
  snake.diedAt = 0;
}

export function hatch(game: SnakeGame, index: i32, cell: usize, heading: Move): void {
  game.snake(index).heading = heading;
  cover(game, index, cell, heading);
}

export function roomAhead(grid: Grid, from: usize, heading: Move): i32 {
  let room = 0;
  let cell = grid.neighbour(from, heading);
  for (; room < ROOM_AHEAD && cell !== from && kindOf(cell) === Cell.empty; room++)
    cell = grid.neighbour(cell, heading);
  return room;
}

/** A random free cell and heading, with room ahead and no head nearby; on a tight board, the best that was drawn. */
export function hatchAnywhere(game: SnakeGame, index: i32): void {
  const perfect = 2 * ROOM_AHEAD + 1;
  let best: usize = 0;
  let bestHeading = Move.up;
  let bestMark = -1;
  for (let left = game.snakeCount > 1 ? GUESSES_IN_COMPANY : GUESSES_ALONE; left > 0 && bestMark < perfect; left--) {
    const cell = drawFreeCell(game, game.grid.origin);
    const heading = <Move>game.random.below(4);
    const mark = 2 * roomAhead(game.grid, cell, heading) + (isNearHead(game, cell, CLEAR_OF_HEADS) ? 0 : 1);
    if (mark <= bestMark) continue;
    best = cell;
    bestHeading = heading;
    bestMark = mark;
  }
  hatch(game, index, best, bestHeading);
}

/** The middle of part `index` of `parts` equal ones. Rounded away from the centre, so that mirrored parts match. */
function middleOf(index: i32, parts: i32, size: i32): i32 {
  const mirror = parts - 1 - index;
  const fromEdge = ((2 * min(index, mirror) + 1) * size - 1) / (2 * parts);
  return index <= mirror ? fromEdge : size - 1 - fromEdge;
}

/** Clockwise round the centre, so that all have the same room and no two face each other. */
function clockwise(right: i32, down: i32): Move {
  if (right < 0 && down >= 0) return Move.up;
  if (right > 0 && down <= 0) return Move.down;
  return down > 0 ? Move.left : Move.right;
}

/** The fewest rows in which the snakes stand no closer side by side than the rows do, within a factor of two. */
export function latticeRows(game: SnakeGame): i32 {
  const grid = game.grid;
  let rows = 1;
  while (<i64>(rows * (rows + 1)) * grid.width < <i64>game.snakeCount * grid.height && rows < game.snakeCount) rows++;
  return min(rows, grid.height - 2 * <i32>game.option(SetupWord.border));
}

/** On its place in an even lattice, or anywhere if that is taken. */
export function hatchSpread(game: SnakeGame, index: i32, rows: i32): void {
  const grid = game.grid;
  const count = <i64>game.snakeCount;
  const inset = <i32>game.option(SetupWord.border);
  const row = <i32>((<i64>index * rows) / count);
  const first = <i32>((count * row + rows - 1) / rows);
  const columns = <i32>((count * (row + 1) + rows - 1) / rows) - first;
  const column = index - first;
  const x = inset + middleOf(column, columns, grid.width - 2 * inset);
  const cell = grid.at(x, inset + middleOf(row, rows, grid.height - 2 * inset));
  if (load<u8>(cell) !== Cell.empty) hatchAnywhere(game, index);
  else hatch(game, index, cell, clockwise(2 * column + 1 - columns, 2 * row + 1 - rows));
}
