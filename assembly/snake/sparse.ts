// A large board that is nearly empty is cleared, copied and saved by its occupants: the cells of food, portals and bodies.
// The cost then follows what is on the board, and not its size.

import { findAbove, findMasked } from "../core/scan";
import { Cursor, Pass } from "../core/snapshot";
import { Cell, SetupWord } from "../layout";
import { word } from "./setup";
import { SnakeGame } from "./state";
import { isBare, layWalls } from "./walls";

/** Visiting an occupant may miss the cache, which takes as long as passing over this many cells. */
const CELLS_PER_OCCUPANT: u64 = 64;
/** A smaller board is quicker to handle whole. */
const LEAST_FREE: u64 = 1024;
/** A saved occupant is its offset in the grid, and then its byte. */
export const OCCUPANT_BYTES: usize = 5;

export function occupantCount(game: SnakeGame): u32 {
  return game.field - game.free + 2 * game.portalPairs;
}

/** It goes by the counts alone, which may be a draft's. It is false for a game that has not been laid out yet. */
export function isSparse(game: SnakeGame): bool {
  return (
    game.free <= game.field && LEAST_FREE + CELLS_PER_OCCUPANT * occupantCount(game) < <u64>game.free && isBare(game)
  );
}

/** The first row from `y` on that holds food, or the board's height. */
function nextFoodRow(game: SnakeGame, y: i32): i32 {
  const height = game.grid.height;
  const byte = findAbove(game.foodInRow + ((<usize>y) << 1), (height - y) << 1, 0);
  return byte < 0 ? height : y + (byte >> 1);
}

/** Passes a value through `visit` for each food's cell, in reading order. */
export function foldFood<T>(game: SnakeGame, visit: (value: T, game: SnakeGame, cell: usize) => T, start: T): T {
  const grid = game.grid;
  let value = start;
  for (let y = nextFoodRow(game, 0); y < grid.height; y = nextFoodRow(game, y + 1)) {
    let cell = grid.at(0, y);
    for (let left = <i32>load<u16>(game.foodInRow + ((<usize>y) << 1)); left > 0; left--) {
      cell = findMasked(cell, grid.at(grid.width, y), <u8>Cell.mask, <u8>Cell.food);
      value = visit(value, game, cell++);
    }
  }
  return value;
}

type Visit = (value: usize, game: SnakeGame, cell: usize) => usize;

function foldPortalsAndBodies(game: SnakeGame, visit: Visit, start: usize): usize {
  let value = start;
  for (let i: u32 = 0; i < 2 * game.portalPairs; i++)
    value = visit(value, game, game.grid.bytes + word(game.portals, i));
  for (let index = 0; index < game.snakeCount; index++) {
    const snake = game.snake(index);
    for (let i: u32 = 0; i < snake.count; i++) value = visit(value, game, snake.at(i));
  }
  return value;
}

function foldOccupants(game: SnakeGame, visit: Visit, start: usize): void {
  foldPortalsAndBodies(game, visit, foldFood<usize>(game, visit, start));
}

function eraseOccupant(unused: usize, _game: SnakeGame, cell: usize): usize {
  store<u8>(cell, Cell.empty);
  return unused;
}

function copyOccupant(target: usize, game: SnakeGame, cell: usize): usize {
  store<u8>(target + cell - game.grid.bytes, load<u8>(cell));
  return target;
}

function saveOccupant(target: usize, game: SnakeGame, cell: usize): usize {
  store<u32>(target, cell - game.grid.bytes);
  store<u8>(target, load<u8>(cell), 4);
  return target + OCCUPANT_BYTES;
}

function layBareBoard(game: SnakeGame): void {
  game.grid.clear();
  layWalls(game);
}

function eraseOccupants(game: SnakeGame): void {
  const grid = game.grid;
  const inset = <i32>game.option(SetupWord.border);
  // Filling a row is quicker than searching it.
  for (let y = nextFoodRow(game, 0); y < grid.height; y = nextFoodRow(game, y + 1)) {
    grid.fill(inset, y, grid.width - 2 * inset, 1, <u8>Cell.empty);
  }
  foldPortalsAndBodies(game, eraseOccupant, 0);
}

/** Leaves only the border, on a board that is not a level. The counts and lists stay as they were. */
export function clearBoard(game: SnakeGame): void {
  if (isSparse(game)) eraseOccupants(game);
  else layBareBoard(game);
}

export function copyBoard(game: SnakeGame, source: SnakeGame): void {
  if (isSparse(source)) {
    layBareBoard(game);
    foldOccupants(source, copyOccupant, game.grid.bytes);
  } else {
    memory.copy(game.grid.bytes, source.grid.bytes, game.grid.size);
  }
}

/** What `saveBoard` writes. */
export function boardBytes(game: SnakeGame): usize {
  return isSparse(game) ? <usize>occupantCount(game) * OCCUPANT_BYTES : game.grid.size;
}

export function saveBoard(game: SnakeGame, target: usize): void {
  if (isSparse(game)) foldOccupants(game, saveOccupant, target);
  else memory.copy(target, game.grid.bytes, game.grid.size);
}

/** Puts back what `saveBoard` wrote with the same counts, whatever the grid holds now. */
export function loadBoard(game: SnakeGame, saved: usize): void {
  const grid = game.grid;
  if (!isSparse(game)) {
    memory.copy(grid.bytes, saved, grid.size);
    return;
  }
  layBareBoard(game);
  for (let occupant = saved, end = saved + boardBytes(game); occupant < end; occupant += OCCUPANT_BYTES) {
    store<u8>(grid.bytes + load<u32>(occupant), load<u8>(occupant, 4));
  }
}

/** It comes after the numbers. Loading skips saved occupants, since checking them has laid them already. */
export function transferBoard(game: SnakeGame, cursor: Cursor): void {
  const saved = cursor.take(boardBytes(game));
  if (cursor.pass === Pass.save) saveBoard(game, saved);
  else if (cursor.pass === Pass.load && !isSparse(game)) loadBoard(game, saved);
}
