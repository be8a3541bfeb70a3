// Where food falls is part of the rules: the same seed must give the same cells in every release.

import { findMasked, nthZero, SCAN_STRIDE } from "../core/scan";
import { Cell, DETAIL_SHIFT, FoodKind, POINT_SHIFT, SetupWord } from "../layout";
import { addScent } from "./scent";
import { SnakeGame } from "./state";
import { GUESS_WORK, scanWork, walkWork } from "./work";

/** From this many foods at once, and one for every `SOWING_DENSITY` free cells, one pass over the board is quicker. */
const SOWING_LEAST: u32 = 64;
const SOWING_DENSITY: u32 = 16;
/** The rows on either side of the tail that are searched first for the last free cells. */
const NEAR_ROWS: usize = 2;
const LEAST_GUESSES = 8;
/** With fewer free cells, a further guess costs more than the counting that it is likely to save, on any board. */
const WORTH_GUESSING: u32 = 512;

function rowCounter(game: SnakeGame, y: i32): usize {
  return game.foodInRow + ((<usize>y) << 1);
}

export function putFood(game: SnakeGame, cell: usize, kind: FoodKind = FoodKind.apple): void {
  const y = game.grid.yOf(cell);
  const counter = rowCounter(game, y);
  store<u16>(counter, load<u16>(counter) + 1);
  if (game.scents) addScent(game, cell, y);
  store<u8>(cell, Cell.food | (kind << DETAIL_SHIFT));
  game.foods++;
  game.free--;
}

export function takeFood(game: SnakeGame, cell: usize): void {
  const counter = rowCounter(game, game.grid.yOf(cell));
  store<u16>(counter, load<u16>(counter) - 1);
  store<u8>(cell, Cell.empty);
  game.foods--;
  game.free++;
}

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
 * A uniformly drawn free cell; there must be one. The guesses together cost a small part of a count of the board.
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

/** Selection sampling: each free cell is taken with the chance that leaves every set of `count` equally likely. */
function sow(game: SnakeGame, count: u32): void {
  let wanted = count;
  let candidates = game.free;
  let cell = game.grid.origin;
  for (; wanted > 0; cell++) {
    if (load<u8>(cell) !== Cell.empty) continue;
    if (wanted === candidates || game.random.below(candidates) < wanted) {
      putFood(game, cell);
      wanted--;
    }
    candidates--;
  }
  game.work += walkWork(cell - game.grid.origin);
}

/** Brings the apples back up to their number, as far as there are free cells. */
export function restock(game: SnakeGame): void {
  const apples = game.foods - game.specialCount;
  const wanted = game.option(SetupWord.foodCount);
  if (apples >= wanted) return;
  const missing = min(wanted - apples, game.free);
  // The last free cells of a game are those that the tail has just left.
  const tail = game.snake(0).count > 0 ? game.snake(0).tail : game.grid.origin;
  if (missing >= SOWING_LEAST && missing >= game.free / SOWING_DENSITY) sow(game, missing);
  else for (let i: u32 = 0; i < missing; i++) putFood(game, drawFreeCell(game, tail));
}

/** Writes the point of every food to `points`, in reading order. */
export function listFood(game: SnakeGame, points: usize): void {
  const grid = game.grid;
  const end = points + ((<usize>game.foods) << 2);
  let target = points;
  for (let y = 0; target < end; y++) {
    const row = grid.at(0, y);
    let cell = row;
    for (let left = <i32>load<u16>(rowCounter(game, y)); left > 0; left--) {
      cell = findMasked(cell, row + <usize>grid.width, <u8>Cell.mask, <u8>Cell.food);
      store<u32>(target, <u32>(cell++ - row) | ((<u32>y) << POINT_SHIFT));
      target += 4;
    }
  }
}
