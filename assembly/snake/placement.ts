// Picks random cells for food, walls, portals and snakes. The same seed must give the same cells in every release.

import { EDGE, Grid } from "../core/grid";
import { findMasked, nthZero, SCAN_STRIDE } from "../core/scan";
import { Cell, Move } from "../layout";
import { CANDIDATE_WORK, GUESS_WORK, HEAD_WORK, isHead, isSolid, SnakeGame, scanWork } from "./state";

/** The rows on either side of the tail that are searched first for the last free cells. */
const NEAR_ROWS: usize = 2;
const LEAST_GUESSES = 8;
/** With fewer free cells, a further guess costs more than the counting that it is likely to save, on any board. */
const WORTH_GUESSING: u32 = 512;

/** Free cell number `index` in reading order. If all lie in the rows round `likely`, the others are never read. */
function nthFreeCell(game: SnakeGame, index: u32, likely: usize): usize {
  const grid = game.grid;
  const reach = NEAR_ROWS * <usize>grid.stride;
  const from = (max(likely - grid.bytes, reach) - reach) & ~(SCAN_STRIDE - 1);
  const start = grid.bytes + from;
  const span = min((likely - start + reach + SCAN_STRIDE - 1) & ~(SCAN_STRIDE - 1), grid.size - from);
  const allNearby = nthZero(start, span, game.free - 1) !== 0;
  const cell = allNearby ? nthZero(start, span, index) : nthZero(grid.bytes, grid.size, index);
  game.work += scanWork(span + cell - (allNearby ? start : grid.bytes));
  return cell;
}

/**
 * A uniformly drawn free cell; there must be one. It guesses for a while, and then counts through the board.
 * `likely` is a cell near which the free ones may lie. It changes the time taken and never the result.
 */
export function drawFreeCell(game: SnakeGame, likely: usize): usize {
  const grid = game.grid;
  const random = game.random;
  const width = grid.width;
  const height = grid.height;
  const further = game.free < WORTH_GUESSING ? 0 : (width * height) >> 13;
  for (let guesses = LEAST_GUESSES + further; guesses > 0; guesses--) {
    const x = inline.always(random.below(width));
    const cell = grid.at(x, inline.always(random.below(height)));
    if (load<u8>(cell) === Cell.empty) return cell;
    game.work += GUESS_WORK;
  }
  return nthFreeCell(game, random.below(game.free), likely);
}

const GUESSES = 32;
/** After the guesses, this many candidates are tried in reading order, within this many bytes, which covers any level. */
const MOST_CANDIDATES = 1024;
const LONGEST_SEARCH: usize = 1 << 19;

export type Suits = (game: SnakeGame, cell: usize) => bool;

function anyCell(game: SnakeGame): usize {
  game.work += GUESS_WORK;
  const random = game.random;
  const width = game.grid.width;
  const height = game.grid.height;
  const x = inline.always(random.below(width));
  return game.grid.at(x, inline.always(random.below(height)));
}

function search(game: SnakeGame, start: usize, end: usize, suits: Suits, byte: u8): usize {
  let cell = findMasked(start, end, 0xff, byte);
  let left = MOST_CANDIDATES;
  for (; left > 0 && cell < end && !suits(game, cell); left--) cell = findMasked(cell + 1, end, 0xff, byte);
  game.work += scanWork(cell - start) + CANDIDATE_WORK * <u64>(MOST_CANDIDATES - left);
  return left > 0 && cell < end ? cell : 0;
}

/**
 * A random cell that holds `byte` and suits, or 0 if none was found. The cost is bounded on any board, and a small
 * board is searched in full.
 */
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

/** Chance puts nothing solid this near a head. */
export const CLEAR_OF_HEADS = 3;
/** Up to this many snakes, asking each for its head is quicker than reading the cells round one. */
const FEW_SNAKES = 8;

function gap(from: i32, to: i32, side: i32, wraps: bool): i32 {
  const direct = abs(to - from);
  return wraps ? min(direct, side - direct) : direct;
}

/** While a board is laid out, a snake may still have its head of the game before, so true is not certain. */
function mayBeNearHead(game: SnakeGame, x: i32, y: i32, reach: i32): bool {
  if (game.snakeCount > FEW_SNAKES) return true;
  const grid = game.grid;
  for (let i = 0; i < game.snakeCount; i++) {
    if (game.snake(i).count === 0) continue;
    const head = game.snake(i).newest;
    if (gap(y, grid.yOf(head), grid.height, grid.wraps) > reach) continue;
    if (gap(x, grid.xOf(head), grid.width, grid.wraps) <= reach) return true;
  }
  return false;
}

/** Whether a head is within `reach` cells, diagonals and wrapping edges included. */
export function isNearHead(game: SnakeGame, cell: usize, reach: i32): bool {
  const grid = game.grid;
  const y = grid.yOf(cell);
  const x = <i32>(cell - grid.at(0, y));
  if (!mayBeNearHead(game, x, y, reach)) {
    const rows = grid.wraps ? 2 * reach + 1 : min(y + reach, grid.height - 1) - max(y - reach, 0) + 1;
    game.work += HEAD_WORK * <u64>(rows * (2 * reach + 1));
    return false;
  }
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

/** A bit for each of the eight cells round one that is not solid, clockwise from the one above. */
export function openRing(grid: Grid, cell: usize): u32 {
  let ring: u32 = 0;
  for (let way = Move.up; way < Move.none; way++) {
    const side = grid.neighbour(cell, way);
    if (load<u8>(side) === EDGE) continue;
    if (!isSolid(side)) ring |= 1 << (2 * way);
    if (!isSolid(grid.neighbour(side, (way + 1) & 3))) ring |= 2 << (2 * way);
  }
  return ring;
}
