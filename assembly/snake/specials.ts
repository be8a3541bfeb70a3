// The kinds of food: what each does, what bots must know of it, and when the special ones appear and expire.
// A kind that is not named here is worth a point and a segment, and bots go for it.

import { kindOf } from "../core/grid";
import { mix } from "../core/hash";
import { Cursor, isWithin, Pass } from "../core/snapshot";
import { Cell, FoodKind, GHOST_TICKS, SetupWord, SnakeEvent } from "../layout";
import { cover, flip, shorten } from "./body";
import { putFood, takeFood } from "./food";
import { findSpot, isNearHead } from "./placement";
import { GROUP, prefetchOffers, prefetchTimed, startsGroup } from "./prefetch";
import { foodAt, NOBODY, Snake, SnakeGame } from "./state";
import { TIMER_BYTES, Timers } from "./timers";
import { isMarked } from "./twists/pieces";
import { canBeReached } from "./twists/reach";
import { STOCKING_RULES } from "./twists/stock";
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

/** The rule `flipping` adds the apple. */
export function reversingKinds(game: SnakeGame): u32 {
  return REVERSING_KINDS | (u32(game.has(SetupWord.flipping)) << FoodKind.apple);
}

function holdsKind(kinds: u32, kind: FoodKind): bool {
  return (kinds & (1 << kind)) !== 0;
}

export function holdsAnyOf(cell: usize, kinds: u32): bool {
  return kindOf(cell) === Cell.food && holdsKind(kinds, foodAt(cell));
}

/** `length` is the snake's before the meal. */
function nourish(game: SnakeGame, snake: Snake, kind: FoodKind, length: u32): void {
  if (kind === FoodKind.poison) {
    snake.score >>= 1;
    shorten(game, snake, max<u32>(1, length >> 1));
    return;
  }
  snake.score += kind === FoodKind.gold ? GOLD_SCORE : 1;
  if (kind === FoodKind.shrink) shorten(game, snake, max(length, SHRINK_SEGMENTS + 1) - SHRINK_SEGMENTS);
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

  if (!game.has(SetupWord.trail)) nourish(game, snake, kind, length);
  if (kind === FoodKind.ghost) snake.ghostLeft = GHOST_TICKS;
  if (holdsKind(reversingKinds(game), kind)) {
    flip(game, snake);
    if (game.has(SetupWord.flipping)) game.announce(SnakeEvent.flipped, index, snake.head);
  }
  return kind;
}

// Each special food on the board has a timer: the tick at which it expires, above its offset in the grid. Hashes,
// snapshots and the host number them with the first to expire last.

export const SPECIAL_BYTES = TIMER_BYTES;
/** A special food that the options list lasts this many times as long. */
export const LISTED_LIFETIMES: u32 = 4;
const SHORTEST_LIFETIME: u32 = 48;
/** At most one appears in a tick, so this also bounds the list, whatever the board. */
const LONGEST_LIFETIME: u32 = 4096;
/** On average the field has one for this many cells. */
const CELLS_PER_SPECIAL: u32 = 128;
const CLEAR_OF_HEADS = 2;
/** From this many cells on, one comes in every tick, and its cell is unlikely to be in the cache. */
const LARGE_FIELD: u32 = 1 << 21;

function usualLifetime(game: SnakeGame): u32 {
  return min(max(2 * <u32>(game.grid.width + game.grid.height), SHORTEST_LIFETIME), LONGEST_LIFETIME);
}

function mostSpecials(game: SnakeGame): u32 {
  return game.option(SetupWord.listedSpecials) + (game.option(SetupWord.specialKinds) ? usualLifetime(game) : 0);
}

/** The size of the allocation at `game.specials`. */
export function specialListBytes(game: SnakeGame): u64 {
  return Timers.bytesFor(mostSpecials(game));
}

function timersOf(game: SnakeGame): Timers {
  return changetype<Timers>(game.specials);
}

function timerOf(game: SnakeGame, index: u32): u64 {
  return timersOf(game).at(game.specialCount - 1 - index);
}

function cellOf(game: SnakeGame, timer: u64): usize {
  return game.grid.bytes + <u32>timer;
}

function lastTickOf(timer: u64): u32 {
  return <u32>(timer >> 32);
}

function ticksLeft(game: SnakeGame, timer: u64): u32 {
  return lastTickOf(timer) - <u32>game.tick;
}

function timerFor(game: SnakeGame, cell: usize, lastTick: u32): u64 {
  return ((<u64>lastTick) << 32) | <u64>(cell - game.grid.bytes);
}

/** Empties the list, which need not have been used before, and leaves the grid alone. */
export function clearSpecials(game: SnakeGame): void {
  game.specialCount = 0;
  if (game.specials) timersOf(game).clear(mostSpecials(game));
}

/** For a clone, once it has its numbers. */
export function copySpecials(game: SnakeGame, source: SnakeGame): void {
  timersOf(game).clear(mostSpecials(game));
  for (let i: u32 = 0; i < source.specialCount; i++) timersOf(game).add(timersOf(source).at(i));
}

/** A snapshot holds the timers in a row, and a draft's `specials` points at those. It comes after the numbers. */
export function transferSpecials(game: SnakeGame, cursor: Cursor): void {
  const row = cursor.take(<usize>game.specialCount * TIMER_BYTES);
  if (!game.specials || cursor.pass === Pass.measure) return;
  if (cursor.pass === Pass.load) timersOf(game).clear(mostSpecials(game));
  for (let i = <i32>game.specialCount - 1; i >= 0; i--) {
    const stored = row + <usize>i * TIMER_BYTES;
    if (cursor.pass === Pass.load) timersOf(game).add(load<u64>(stored));
    else store<u64>(stored, timerOf(game, i));
  }
}

export function specialPoint(game: SnakeGame, index: u32): u32 {
  return game.grid.pointOf(cellOf(game, timerOf(game, index)));
}

export function specialTicksLeft(game: SnakeGame, index: u32): u32 {
  return ticksLeft(game, timerOf(game, index));
}

function enlist(game: SnakeGame, cell: usize, lastTick: u32): void {
  game.note(delist, cell, lastTick);
  game.specialCount++;
  timersOf(game).add(timerFor(game, cell, lastTick));
}

function delist(game: SnakeGame, cell: usize, lastTick: u32): void {
  game.note(enlist, cell, lastTick);
  game.specialCount--;
  timersOf(game).remove(timerFor(game, cell, lastTick));
}

export function putSpecial(game: SnakeGame, cell: usize, kind: FoodKind, lifetimes: u32): void {
  assert(game.specialCount < mostSpecials(game));
  const ticks = (usualLifetime(game) * lifetimes) >> ((BRIEF_KINDS >> kind) & 1);
  enlist(game, cell, <u32>game.tick + ticks);
  putFood(game, cell, kind);
}

/** Takes a special food off the list, and leaves the grid alone. */
function forgetSpecial(game: SnakeGame, cell: usize): void {
  let index: u32 = 0;
  while (cellOf(game, timersOf(game).at(index)) !== cell) index++;
  delist(game, cell, lastTickOf(timersOf(game).at(index)));
}

/** The most that can expire in the next tick: those whose time is up, and one that makes way for an apple. */
export function mostExpiring(game: SnakeGame): u32 {
  let due: u32 = 0;
  while (due < game.specialCount && ticksLeft(game, timersOf(game).at(due)) === 1) due++;
  return due + 1;
}

function expireNext(game: SnakeGame): void {
  const timer = timersOf(game).at(0);
  const cell = cellOf(game, timer);
  delist(game, cell, lastTickOf(timer));
  game.announce(SnakeEvent.expired, NOBODY, cell, foodAt(cell));
  takeFood(game, cell);
}

export function expireSpecials(game: SnakeGame): void {
  if (game.specialCount > <u32>GROUP && startsGroup(<i32>game.tick)) prefetchTimed(game, timersOf(game));
  while (game.specialCount > 0 && ticksLeft(game, timersOf(game).at(0)) === 0) expireNext(game);
  // When they hold all the cells that are left, one makes way for an apple, so that the board can still be won.
  const crowdOutApples = game.free === 0 && game.specialCount > 0 && game.foods === game.specialCount;
  if (crowdOutApples && game.option(SetupWord.foodCount) > 0) expireNext(game);
}

function suitsSpecial(game: SnakeGame, cell: usize): bool {
  if (isNearHead(game, cell, CLEAR_OF_HEADS)) return false;
  return !game.hasAny(STOCKING_RULES) || (!isMarked(game, cell) && canBeReached(game, cell));
}

/** Now and then adds a special food. None comes once bodies cover half the field, when it would be hard to avoid. */
export function offerSpecial(game: SnakeGame): void {
  let kinds = game.option(SetupWord.specialKinds);
  if (!kinds || (game.free + game.foods) * 2 < game.field) return;
  const random = game.random;
  const odds = CELLS_PER_SPECIAL * usualLifetime(game);
  if (game.field >= LARGE_FIELD && startsGroup(<i32>game.tick)) prefetchOffers(game, odds, popcnt<u32>(kinds));
  if (inline.always(random.below(odds)) >= max(game.field, CELLS_PER_SPECIAL)) return;
  const cell = findSpot(game, suitsSpecial);
  if (!cell) return;
  for (let skip = random.below(popcnt<u32>(kinds)); skip > 0; skip--) kinds &= kinds - 1;
  putSpecial(game, cell, <FoodKind>ctz<u32>(kinds), 1);
}

export function mixSpecials(start: u64, game: SnakeGame): u64 {
  let hash = start;
  for (let i: u32 = 0; i < game.specialCount; i++) {
    const timer = timerOf(game, i);
    const cell = cellOf(game, timer);
    hash = mix(mix(mix(hash, game.grid.pointOf(cell)), foodAt(cell)), ticksLeft(game, timer));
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
    const timer = load<u64>(entry);
    const cell = cellOf(draft, timer);
    if (<u32>timer >= draft.grid.size || !claimCell(cell, Cell.food)) return false;
    const longest = i < listed ? lifetime * LISTED_LIFETIMES : lifetime - (i - listed);
    if (foodAt(cell) >= FoodKind.count || foodAt(cell) === FoodKind.key) return false;
    if (!isWithin(ticksLeft(draft, timer), 1, longest)) return false;
    if (i > 0 && load<i64>(entry - SPECIAL_BYTES) - load<i64>(entry) < 0) return false;
  }
  return true;
}
