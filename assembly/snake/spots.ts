// Finds a cell for something that cannot go just anywhere, at a cost that has a bound whatever the board.

import { findMasked } from "../core/scan";
import { Cell } from "../layout";
import { isHead } from "./sight";
import { SnakeGame } from "./state";
import { CANDIDATE_WORK, GUESS_WORK, HEAD_WORK, scanWork } from "./work";

const GUESSES = 32;
/** After the guesses, this many candidates are tried in reading order, within this many bytes: all of any level. */
const MOST_CANDIDATES = 1024;
const LONGEST_SEARCH: usize = 1 << 19;

type Suits = (game: SnakeGame, cell: usize) => bool;

function anyCell(game: SnakeGame): usize {
  game.work += GUESS_WORK;
  const x = game.random.below(game.grid.width);
  return game.grid.at(x, game.random.below(game.grid.height));
}

function search(game: SnakeGame, start: usize, end: usize, suits: Suits, byte: u8): usize {
  let cell = findMasked(start, end, 0xff, byte);
  let left = MOST_CANDIDATES;
  for (; left > 0 && cell < end && !suits(game, cell); left--) cell = findMasked(cell + 1, end, 0xff, byte);
  game.work += scanWork(cell - start) + CANDIDATE_WORK * <u64>(MOST_CANDIDATES - left);
  return left > 0 && cell < end ? cell : 0;
}

/** A random cell that holds `byte` and suits; 0 if none was found. On a small board that means that there is none. */
export function findSpot(game: SnakeGame, suits: Suits, byte: u8 = <u8>Cell.empty): usize {
  const grid = game.grid;
  let cell: usize = 0;
  for (let guess = 0; guess < GUESSES; guess++) {
    cell = anyCell(game);
    if (load<u8>(cell) === byte && suits(game, cell)) return cell;
  }
  const after = min(grid.at(grid.width, grid.height - 1) - cell, LONGEST_SEARCH);
  const found = search(game, cell, cell + after, suits, byte);
  return found ? found : search(game, cell - min(cell - grid.origin, LONGEST_SEARCH), cell, suits, byte);
}

/** A coordinate taken round the edge if the board wraps; otherwise −1 off the board. */
function onBoard(coordinate: i32, side: i32, wraps: bool): i32 {
  if (<u32>coordinate < <u32>side) return coordinate;
  return wraps ? ((coordinate % side) + side) % side : -1;
}

/** Whether a head is within `reach` cells, diagonals and wrapping edges included. */
export function isNearHead(game: SnakeGame, cell: usize, reach: i32): bool {
  const grid = game.grid;
  const x = grid.xOf(cell);
  const y = grid.yOf(cell);
  for (let dy = -reach; dy <= reach; dy++) {
    const row = onBoard(y + dy, grid.height, grid.wraps);
    if (row < 0) continue;
    for (let dx = -reach; dx <= reach; dx++) {
      const column = onBoard(x + dx, grid.width, grid.wraps);
      if (column >= 0 && isHead(game, grid.at(column, row))) return true;
    }
    game.work += HEAD_WORK * <u64>(2 * reach + 1);
  }
  return false;
}
