// Food on the grid: putting it down, keeping the apples stocked, and finding it. specials.ts says what each kind does.

import { findMasked } from "../core/scan";
import { Cell, DETAIL_SHIFT, FoodKind, POINT_SHIFT, SetupWord } from "../layout";
import { indexFood } from "./food-index";
import { drawFreeCell } from "./placement";
import { foodAt, SnakeGame, walkWork } from "./state";
import { equalTo, masked } from "./validate-grid";

/** From this many foods at once, and one for every `SOWING_DENSITY` free cells, one pass over the board is quicker. */
const SOWING_LEAST: u32 = 64;
const SOWING_DENSITY: u32 = 16;

function rowCounter(game: SnakeGame, y: i32): usize {
  return game.foodInRow + ((<usize>y) << 1);
}

export function putFood(game: SnakeGame, cell: usize, kind: FoodKind = FoodKind.apple): void {
  game.note(undoPutFood, cell);
  const y = game.grid.yOf(cell);
  const counter = rowCounter(game, y);
  store<u16>(counter, load<u16>(counter) + 1);
  if (game.foodIndex) indexFood(game, cell, y);
  store<u8>(cell, Cell.food | (kind << DETAIL_SHIFT));
  game.foods++;
  game.free--;
}

export function takeFood(game: SnakeGame, cell: usize): void {
  game.note(undoTakeFood, cell, foodAt(cell));
  const counter = rowCounter(game, game.grid.yOf(cell));
  store<u16>(counter, load<u16>(counter) - 1);
  store<u8>(cell, Cell.empty);
  game.foods--;
  game.free++;
}

function undoPutFood(game: SnakeGame, cell: usize, _value: u32): void {
  takeFood(game, cell);
}

/** This also sets the food's bit in the index, which a bot may have cleared meanwhile. */
function undoTakeFood(game: SnakeGame, cell: usize, kind: u32): void {
  putFood(game, cell, <FoodKind>kind);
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

/** The point of the food that is fewest steps from (x, y), walls and wrapping aside; −1 if there is none. */
export function nearestFood(game: SnakeGame, x: i32, y: i32): i32 {
  const grid = game.grid;
  let nearest = -1;
  let fewest = grid.width + grid.height;
  // Rows are tried outwards, each only as far to the sides as could still be nearer.
  for (let i = 0; (i + 1) >> 1 < min(fewest, grid.height); i++) {
    const rows = (i + 1) >> 1;
    const row = i & 1 ? y - rows : y + rows;
    if (<u32>row >= <u32>grid.height || !load<u16>(rowCounter(game, row))) continue;
    const end = grid.at(min(grid.width, x + fewest - rows), row);
    let cell = findMasked(grid.at(max(0, x - fewest + rows), row), end, <u8>Cell.mask, <u8>Cell.food);
    for (; cell < end; cell = findMasked(cell + 1, end, <u8>Cell.mask, <u8>Cell.food)) {
      const steps = rows + abs(<i32>(cell - grid.at(x, row)));
      if (steps >= fewest) continue;
      fewest = steps;
      nearest = grid.pointOf(cell);
    }
  }
  return nearest;
}

function countFood(row: usize, width: i32): u32 {
  let foods: u32 = 0;
  for (let x = 0; x < width; x += 16) {
    const hits = i8x16.bitmask(equalTo(masked(v128.load(row + x), Cell.mask), Cell.food));
    foods += popcnt<u32>(hits & ((1 << min(width - x, 16)) - 1));
  }
  return foods;
}

/** If the rows that are said to have food hold all of it, the others need not be read. */
export function hasValidFood(draft: SnakeGame, mayLackApples: bool): bool {
  const grid = draft.grid;
  let foods: u32 = 0;
  for (let y = 0; y < grid.height; y++) {
    const inRow = <u32>load<u16>(rowCounter(draft, y));
    if (inRow > 0 && inRow !== countFood(grid.at(0, y), grid.width)) return false;
    foods += inRow;
  }
  const isStocked = draft.free === 0 || foods - draft.specialCount >= draft.option(SetupWord.foodCount);
  return foods === draft.foods && (isStocked || mayLackApples);
}
