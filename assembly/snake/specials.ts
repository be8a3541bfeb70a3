// The special foods: when they appear and when they run out. Each is one word, its last tick above its offset in the
// grid, in a list that ends with the first to run out. The ticks may wrap round, so only differences are compared.

import { FoodKind, SetupWord, SnakeEvent } from "../layout";
import { putFood, takeFood } from "./food";
import { findSpot, isNearHead } from "./spots";
import { foodAt, NOBODY, SnakeGame } from "./state";

export const SPECIAL_BYTES: usize = 8;
/** One that was put in its place by the options lasts this many times as long. */
export const LISTED_LIFETIMES: u32 = 4;
const SHORTEST_LIFETIME: u32 = 48;
/** At most one appears in a tick, so this also bounds the list, whatever the board. */
const LONGEST_LIFETIME: u32 = 4096;
/** On average the field has one for this many cells. */
const CELLS_PER_SPECIAL: u32 = 128;
const CLEAR_OF_HEADS = 2;

export function usualLifetime(game: SnakeGame): u32 {
  return min(max(2 * <u32>(game.grid.width + game.grid.height), SHORTEST_LIFETIME), LONGEST_LIFETIME);
}

export function mostSpecials(game: SnakeGame): u32 {
  return game.option(SetupWord.listedSpecials) + (game.option(SetupWord.specialKinds) ? usualLifetime(game) : 0);
}

function entry(game: SnakeGame, index: u32): usize {
  return game.specials + <usize>index * SPECIAL_BYTES;
}

export function specialCell(game: SnakeGame, index: u32): usize {
  return game.grid.bytes + load<u32>(entry(game, index));
}

export function specialPoint(game: SnakeGame, index: u32): u32 {
  return game.grid.pointOf(specialCell(game, index));
}

export function specialTicksLeft(game: SnakeGame, index: u32): u32 {
  return load<u32>(entry(game, index), 4) - <u32>game.tick;
}

/** The index of the first that runs out before `word`. */
function placeFor(game: SnakeGame, word: u64): u32 {
  let low: u32 = 0;
  for (let high = game.specialCount; low < high; ) {
    const middle = (low + high) >> 1;
    if (<i64>(load<u64>(entry(game, middle)) - word) < 0) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function putSpecial(game: SnakeGame, cell: usize, kind: FoodKind, lifetimes: u32): void {
  assert(game.specialCount < mostSpecials(game));
  const ticks = (usualLifetime(game) * lifetimes) >> (kind === FoodKind.gold ? 1 : 0);
  const word = ((game.tick + ticks) << 32) | <u64>(cell - game.grid.bytes);
  const index = placeFor(game, word);
  memory.copy(entry(game, index + 1), entry(game, index), <usize>(game.specialCount++ - index) * SPECIAL_BYTES);
  store<u64>(entry(game, index), word);
  putFood(game, cell, kind);
}

/** Takes it off the list, and leaves the grid alone. */
export function forgetSpecial(game: SnakeGame, cell: usize): void {
  let index = --game.specialCount;
  while (specialCell(game, index) !== cell) index--;
  memory.copy(entry(game, index), entry(game, index + 1), <usize>(game.specialCount - index) * SPECIAL_BYTES);
}

function expireNext(game: SnakeGame): void {
  const cell = specialCell(game, --game.specialCount);
  game.announce(SnakeEvent.expired, NOBODY, cell, foodAt(cell));
  takeFood(game, cell);
}

export function expireSpecials(game: SnakeGame): void {
  while (game.specialCount > 0 && specialTicksLeft(game, game.specialCount - 1) === 0) expireNext(game);
  // When they hold all the cells that are left, one makes way for an apple, so that the board can still be won.
  const crowdOutApples = game.free === 0 && game.specialCount > 0 && game.foods === game.specialCount;
  if (crowdOutApples && game.option(SetupWord.foodCount) > 0) expireNext(game);
}

function suitsSpecial(game: SnakeGame, cell: usize): bool {
  return !isNearHead(game, cell, CLEAR_OF_HEADS);
}

/** Now and then puts one down. None comes once bodies cover half of the field, where it could not be avoided. */
export function offerSpecial(game: SnakeGame): void {
  let kinds = game.option(SetupWord.specialKinds);
  if (!kinds || (game.free + game.foods) * 2 < game.field) return;
  if (game.random.below(CELLS_PER_SPECIAL * usualLifetime(game)) >= max(game.field, CELLS_PER_SPECIAL)) return;
  const cell = findSpot(game, suitsSpecial);
  if (!cell) return;
  for (let skip = game.random.below(popcnt<u32>(kinds)); skip > 0; skip--) kinds &= kinds - 1;
  putSpecial(game, cell, <FoodKind>ctz<u32>(kinds), 1);
}
