// When each cell will be free, and how long a snake could go on after a move. Time counts moves, and 1 is the next.
// The snake's own body makes way unless it is a trail or turns to stone. All else is taken to stay where it is.

import { kindOf, opposite } from "../../core/grid";
import { Cell, FULL_HEALTH, Move, SetupWord } from "../../layout";
import { landing } from "../movement";
import { holdsAnyOf, reversingKinds } from "../specials";
import { headingAt, Snake, SnakeGame } from "../state";
import { exitOf } from "../twists/apples";
import { CRATE, isMarked, KEY } from "../twists/pieces";
import { isCrowded } from "../twists/reach";
import { isShielded } from "../twists/shields";
import { damageAt, healthOf } from "./health";
import { isFloor } from "./room";
import { isHidden } from "./sight";

const NEVER = 1 << 30;
/** A walk is at most this long, and tries at most so many cells. */
export const LONGEST_WALK = 400;
const MOST_TRIES = 1000;
const TRIES_PER_MOVE = 8;
const SLOT_BITS = 12;
const TABLE_BYTES = 8 << SLOT_BITS;
/** A hash table of cells, each with the time from which it is free. It holds a body's end, a way and a walk. */
const times = memory.data(TABLE_BYTES, 8);

function slotOf(cell: usize): usize {
  let slot = times + (((<u32>cell * 0x9e3779b9) >> (32 - SLOT_BITS)) << 3);
  while (load<usize>(slot) !== 0 && load<usize>(slot) !== cell) slot = times + ((slot - times + 8) & (TABLE_BYTES - 1));
  return slot;
}

function holdUntil(cell: usize, time: i32): void {
  const slot = slotOf(cell);
  store<usize>(slot, cell);
  store<i32>(slot, time, 4);
}

export function isFreeAt(game: SnakeGame, cell: usize, time: i32): bool {
  if (kindOf(cell) === Cell.wall && load<u8>(cell) !== CRATE) return false;
  const slot = inline.always(slotOf(cell));
  return load<usize>(slot) ? load<i32>(slot, 4) <= time : isFloor(cell) || isHidden(game, cell);
}

/** What the body still covers at this time turns to stone. */
let stonesAfter = NEVER;

function leaveAt(cell: usize, time: i32): void {
  holdUntil(cell, time > stonesAfter ? NEVER : time);
}

/** The body leaves cell by cell, `delay` moves late, from its tail or else from its head. */
function scheduleBody(game: SnakeGame, snake: Snake, delay: i32, isFlipped: bool): void {
  memory.fill(times, 0, TABLE_BYTES);
  if (game.has(SetupWord.trail)) return;
  for (let i = snake.stonesDue; i < min<u32>(snake.count, LONGEST_WALK); i++) {
    leaveAt(snake.at(isFlipped ? snake.count - 1 - i : i), 1 + delay + <i32>(snake.coil + i));
  }
}

/** Makes `isFreeAt` tell of the board as it will be if the snake eats nothing. */
export function forecast(game: SnakeGame, snake: Snake): void {
  stonesAfter = NEVER;
  scheduleBody(game, snake, 0, false);
}

export function isMeal(cell: usize): bool {
  return kindOf(cell) === Cell.food && load<u8>(cell) !== KEY;
}

/** A crate whose cell is in the table has been pushed away, by the way or the walk so far. */
function holdsCrate(cell: usize): bool {
  return load<u8>(cell) === CRATE && !load<usize>(slotOf(cell));
}

/** Where a move at that time leads, or 0 if it cannot be made. It may push a crate. */
function stepAt(game: SnakeGame, from: usize, move: Move, time: i32): usize {
  const cell = inline.always(landing(game, from, move, false));
  if (inline.always(holdsCrate(cell))) {
    return isFreeAt(game, game.grid.neighbour(cell, move), time - 1) ? cell : 0;
  }
  return isFreeAt(game, cell, time) && !isShielded(game, cell, move) ? cell : 0;
}

export function countWaysOn(game: SnakeGame, cell: usize, heading: Move, time: i32): i32 {
  let ways = 0;
  for (let turn = 3; turn < 6; turn++) ways += i32(stepAt(game, cell, (heading + turn) & 3, time) !== 0);
  return ways;
}

// The walk that is under way.
let triesLeft = 0;
/** For how many moves the body covers a cell. */
let stay = 0;
/** What hazards have left of the snake's health. */
let health = 0;

/** A bit for each move from a cell: its turn, plus four times its ways on. So the tightest is lowest, but hazards come last. */
function tightestFirst(game: SnakeGame, cell: usize, heading: Move, time: i32): u32 {
  let ranks: u32 = 0;
  for (let turn = 0; turn < 4; turn++) {
    const move = (heading + turn) & 3;
    const next = turn === 2 ? <usize>0 : stepAt(game, cell, move, time);
    if (next) ranks |= 1 << (16 * i32(damageAt(game, next) > 0) + 4 * countWaysOn(game, next, move, time + 1) + turn);
  }
  return ranks;
}

/**
 * How many more moves, up to `wanted`, a head can make that has come to `cell` at `time`. The search is depth first, and
 * hugs walls, which wastes least room. It comes back to a cell only at a later time, so a small pocket is soon left.
 */
function walk(game: SnakeGame, cell: usize, heading: Move, time: i32, wanted: i32, isPushing: bool): i32 {
  if (wanted === 0 || triesLeft-- <= 0) return 0;
  holdUntil(cell, time + stay);
  const front = game.grid.neighbour(cell, heading);
  const hasCrate = isPushing && !isMarked(game, front);
  // A crate that has reached its mark is an apple, which holds the tail up.
  const later = isPushing && !hasCrate ? time : time + 1;
  let most = 0;
  if (hasCrate) {
    const gives = isFreeAt(game, game.grid.neighbour(front, heading), time);
    if (gives) most = 1 + walk(game, front, heading, time + 1, wanted - 1, true);
    holdUntil(front, NEVER);
  }
  for (let ranks = tightestFirst(game, cell, heading, later); ranks && most < wanted; ranks &= ranks - 1) {
    const move = (heading + <i32>ctz<u32>(ranks)) & 3;
    const next = stepAt(game, cell, move, later);
    if (next) most = max(most, 1 + walkOnto(game, next, move, later, wanted - 1));
  }
  // A shorter way to a hazard leaves more health, and so is worth another try.
  const retryAt = isFloor(cell) && damageAt(game, cell) > 0 ? 0 : time + 1;
  holdUntil(cell, load<u8>(cell) === CRATE ? NEVER : retryAt);
  return most;
}

function walkOnto(game: SnakeGame, cell: usize, heading: Move, time: i32, wanted: i32): i32 {
  if (!isMeal(cell)) {
    const damage = damageAt(game, cell);
    health -= damage;
    const moves = health > 0 ? walk(game, cell, heading, time, wanted, holdsCrate(cell)) : 0;
    health += damage;
    return moves;
  }
  // A tail has just left room behind it, but a trail's has not.
  if (holdsAnyOf(cell, reversingKinds(game))) return game.has(SetupWord.trail) ? 0 : wanted;
  const exit = exitOf(game, cell);
  // The tail waits for a move, which is as if time stood still.
  return walk(game, isFreeAt(game, exit, time) ? exit : cell, heading, time - 1, wanted, false);
}

/** Begins the forecast for a way that ends on `target` at time `end`. The cells before it go to `passOver`. */
export function forecastWay(game: SnakeGame, snake: Snake, target: usize, end: i32): void {
  const eats = isMeal(target);
  stay = game.has(SetupWord.trail) ? NEVER : <i32>snake.length + i32(eats);
  stonesAfter = eats && game.has(SetupWord.statues) && !isCrowded(game) ? end : NEVER;
  health = eats ? FULL_HEALTH : healthOf(game, snake) - damageAt(game, target);
  const flips = holdsAnyOf(target, reversingKinds(game));
  scheduleBody(game, snake, i32(eats) + i32(flips), flips);
}

export function passOver(cell: usize, time: i32): void {
  leaveAt(cell, time + stay);
}

/** How many moves, up to `wanted`, the snake is sure to have at the end of the way. One that flips must be one move long. */
export function movesAfterWay(game: SnakeGame, snake: Snake, move: Move, target: usize, end: i32, wanted: i32): i32 {
  triesLeft = damageAt(game, target) > 0 ? MOST_TRIES : min(MOST_TRIES, TRIES_PER_MOVE * wanted);
  const exit = exitOf(game, target);
  if (!holdsAnyOf(target, reversingKinds(game))) return walk(game, exit, move, end, wanted, load<u8>(target) === CRATE);
  leaveAt(exit, game.has(SetupWord.trail) ? NEVER : 2 + <i32>snake.coil);
  return walk(game, snake.tail, opposite(snake.count > 1 ? headingAt(snake.at(1)) : move), end, wanted, false);
}

/** The same for a single move. */
export function movesAfter(game: SnakeGame, snake: Snake, move: Move, target: usize, wanted: i32): i32 {
  forecastWay(game, snake, target, 1);
  return movesAfterWay(game, snake, move, target, 1, wanted);
}
