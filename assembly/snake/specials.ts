// The kinds of food: what each does, what bots must know of it, and when the special ones appear and expire.
// A kind that is not named here is worth a point and a segment, and bots go for it.

import { kindOf } from "../core/grid";
import { mix } from "../core/hash";
import { Cursor, isWithin } from "../core/snapshot";
import { Cell, FoodKind, GHOST_TICKS, SetupWord, SnakeEvent } from "../layout";
import { cover, flip, shorten } from "./body";
import { putFood, takeFood } from "./food";
import { findSpot, isNearHead } from "./placement";
import { foodAt, NOBODY, SnakeGame } from "./state";
import { claimCell } from "./validate-grid";

const GOLD_SCORE: u32 = 5;
const SHRINK_SEGMENTS: u32 = 3;

// Each of these has a bit for a `FoodKind`.
/** These cost score, so bots and the autopilot avoid them. */
export const HARMFUL_KINDS: u32 = 1 << FoodKind.poison;
/** After these the snake goes on from its tail. Bots look for room there, and the autopilot avoids them. */
export const REVERSING_KINDS: u32 = 1 << FoodKind.flip;
/** These last half as long as the others. */
const BRIEF_KINDS: u32 = 1 << FoodKind.gold;

export function holdsAnyOf(cell: usize, kinds: u32): bool {
  return kindOf(cell) === Cell.food && (kinds & (1 << foodAt(cell))) !== 0;
}

/** Moves the head onto the food at its target, and returns the food's kind. */
export function eat(game: SnakeGame, index: i32): FoodKind {
  const snake = game.snake(index);
  const cell = snake.target;
  const kind = foodAt(cell);
  const length = snake.length;
  if (kind !== FoodKind.apple) forgetSpecial(game, cell);
  takeFood(game, cell);
  cover(game, index, cell, snake.heading);
  game.eaten++;
  game.announce(SnakeEvent.ate, index, cell, kind);

  if (kind === FoodKind.poison) {
    snake.score >>= 1;
    shorten(game, snake, max<u32>(1, length >> 1));
    return kind;
  }
  snake.score += kind === FoodKind.gold ? GOLD_SCORE : 1;
  if (kind === FoodKind.shrink) shorten(game, snake, max(length, SHRINK_SEGMENTS + 1) - SHRINK_SEGMENTS);
  else if (kind === FoodKind.flip) flip(game, snake);
  else if (kind === FoodKind.ghost) snake.ghostLeft = GHOST_TICKS;
  return kind;
}

// The special foods on the board are listed with the first to expire last. An entry is 64 bits: the tick at which it
// expires, above its offset in the grid. The ticks may wrap round, so only differences are compared.

export const SPECIAL_BYTES: usize = 8;
/** A special food that the options list lasts this many times as long. */
export const LISTED_LIFETIMES: u32 = 4;
const SHORTEST_LIFETIME: u32 = 48;
/** At most one appears in a tick, so this also bounds the list, whatever the board. */
const LONGEST_LIFETIME: u32 = 4096;
/** On average the field has one for this many cells. */
const CELLS_PER_SPECIAL: u32 = 128;
const CLEAR_OF_HEADS = 2;

function usualLifetime(game: SnakeGame): u32 {
  return min(max(2 * <u32>(game.grid.width + game.grid.height), SHORTEST_LIFETIME), LONGEST_LIFETIME);
}

export function mostSpecials(game: SnakeGame): u32 {
  return game.option(SetupWord.listedSpecials) + (game.option(SetupWord.specialKinds) ? usualLifetime(game) : 0);
}

/** The size of the allocation at `game.specials`. */
export function specialListBytes(game: SnakeGame): u64 {
  return <u64>mostSpecials(game) * SPECIAL_BYTES;
}

/** Empties the list, which need not have been used before, and leaves the grid alone. */
export function clearSpecials(game: SnakeGame): void {
  game.specialCount = 0;
}

/** For a clone, once it has its numbers. */
export function copySpecials(game: SnakeGame, source: SnakeGame): void {
  memory.copy(game.specials, source.specials, <usize>source.specialCount * SPECIAL_BYTES);
}

/** A snapshot holds the entries in a row, and a draft's `specials` points at those. It comes after the numbers. */
export function transferSpecials(game: SnakeGame, cursor: Cursor): void {
  cursor.transfer(game.specials, <usize>game.specialCount * SPECIAL_BYTES);
}

function entry(game: SnakeGame, index: u32): usize {
  return game.specials + <usize>index * SPECIAL_BYTES;
}

function specialCell(game: SnakeGame, index: u32): usize {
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

function enlist(game: SnakeGame, cell: usize, lastTick: u32): void {
  const word = ((<u64>lastTick) << 32) | <u64>(cell - game.grid.bytes);
  const index = placeFor(game, word);
  game.note(delist, cell, index);
  memory.copy(entry(game, index + 1), entry(game, index), <usize>(game.specialCount++ - index) * SPECIAL_BYTES);
  store<u64>(entry(game, index), word);
}

function delist(game: SnakeGame, cell: usize, index: u32): void {
  game.note(enlist, cell, load<u32>(entry(game, index), 4));
  const later = --game.specialCount - index;
  if (later > 0) memory.copy(entry(game, index), entry(game, index + 1), <usize>later * SPECIAL_BYTES);
}

export function putSpecial(game: SnakeGame, cell: usize, kind: FoodKind, lifetimes: u32): void {
  assert(game.specialCount < mostSpecials(game));
  const ticks = (usualLifetime(game) * lifetimes) >> ((BRIEF_KINDS >> kind) & 1);
  enlist(game, cell, <u32>game.tick + ticks);
  putFood(game, cell, kind);
}

/** Takes a special food off the list, and leaves the grid alone. */
function forgetSpecial(game: SnakeGame, cell: usize): void {
  let index = game.specialCount - 1;
  while (specialCell(game, index) !== cell) index--;
  delist(game, cell, index);
}

function expireNext(game: SnakeGame): void {
  const cell = specialCell(game, game.specialCount - 1);
  delist(game, cell, game.specialCount - 1);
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

/** Now and then adds a special food. None comes once bodies cover half the field, when it would be hard to avoid. */
export function offerSpecial(game: SnakeGame): void {
  let kinds = game.option(SetupWord.specialKinds);
  if (!kinds || (game.free + game.foods) * 2 < game.field) return;
  if (game.random.below(CELLS_PER_SPECIAL * usualLifetime(game)) >= max(game.field, CELLS_PER_SPECIAL)) return;
  const cell = findSpot(game, suitsSpecial);
  if (!cell) return;
  for (let skip = game.random.below(popcnt<u32>(kinds)); skip > 0; skip--) kinds &= kinds - 1;
  putSpecial(game, cell, <FoodKind>ctz<u32>(kinds), 1);
}

export function mixSpecials(start: u64, game: SnakeGame): u64 {
  let hash = start;
  for (let i: u32 = 0; i < game.specialCount; i++) {
    hash = mix(mix(mix(hash, specialPoint(game, i)), foodAt(specialCell(game, i))), specialTicksLeft(game, i));
  }
  return hash;
}

/** At most one appears in a tick, so each further one runs out sooner. That is what keeps the list within its room. */
export function hasValidSpecials(draft: SnakeGame): bool {
  if (draft.specialCount > mostSpecials(draft)) return false;
  const listed = draft.option(SetupWord.listedSpecials);
  const lifetime = usualLifetime(draft);
  for (let i: u32 = 0; i < draft.specialCount; i++) {
    const entry = draft.specials + <usize>i * SPECIAL_BYTES;
    const cell = specialCell(draft, i);
    if (load<u32>(entry) >= draft.grid.size || !claimCell(cell, Cell.food)) return false;
    const longest = i < listed ? lifetime * LISTED_LIFETIMES : lifetime - (i - listed);
    if (foodAt(cell) >= FoodKind.count || !isWithin(specialTicksLeft(draft, i), 1, longest)) return false;
    if (i > 0 && load<i64>(entry - SPECIAL_BYTES) - load<i64>(entry) < 0) return false;
  }
  return true;
}
