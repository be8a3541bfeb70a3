// The first half of a tick: each living snake gets a target and a fate. Nothing on the board changes yet, so every head
// is judged against the same board, and the order of the snakes cannot matter.
//
// Heads that meet find each other in `game.claims`, a hash table of snakes by their targets that is at most a quarter
// full. So no snake is ever compared with all the others.

import { kindOf } from "../core/grid";
import { Cause, Cell } from "../layout";
import { landingOf } from "./movement";
import { prefetchTargets, startsGroup } from "./prefetch";
import { eats, isLooseTail, NOBODY, Snake, SnakeGame, steer } from "./state";

const SLOT_BYTES: u32 = 4;

function slotBits(game: SnakeGame): u32 {
  return 34 - clz<u32>(game.snakeCount - 1);
}

export function claimBytes(game: SnakeGame): u32 {
  return SLOT_BYTES << slotBits(game);
}

/** `memory.fill` is a call out of WebAssembly, which costs a few snakes more than this loop. */
function forgetClaims(game: SnakeGame): void {
  for (let at = game.claims, end = at + claimBytes(game); at < end; at += 16) v128.store(at, i32x4.splat(NOBODY));
}

/** The address of the index of the snake that claims `cell`. It holds `NOBODY` until one is stored there. */
function claimOn(game: SnakeGame, cell: usize): usize {
  const bits = slotBits(game);
  let slot = (<u32>cell * 0x9e3779b9) >> (32 - bits);
  let index = load<i32>(game.claims + slot * SLOT_BYTES);
  while (index !== NOBODY && game.snake(index).target !== cell) {
    slot = (slot + 1) & ((1 << bits) - 1);
    index = load<i32>(game.claims + slot * SLOT_BYTES);
  }
  return game.claims + slot * SLOT_BYTES;
}

/** Gives each living snake its target. False when memory has run out for one that may grow. */
export function aim(game: SnakeGame, moves: usize): bool {
  for (let i = 0; i < game.snakeCount; i++) {
    if (startsGroup(i)) prefetchTargets(game, i, moves);
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    const heading = steer(snake.heading, load<u8>(moves + i));
    snake.nextHeading = heading;
    snake.target = inline.always(landingOf(game, snake, heading));
    snake.meets = <u8>kindOf(snake.target);
    if (eats(snake) && snake.length > snake.mask && !game.makeRoom(snake, snake.length + 1)) return false;
  }
  return true;
}

function fateOf(game: SnakeGame, snake: Snake): Cause {
  const target = snake.target;
  const met = <Cell>snake.meets;
  if (met === Cell.empty || met === Cell.food) return Cause.none;
  if (met !== Cell.snake) return Cause.wall;
  const owner = game.snake(game.ownerOf(target));
  if (!isLooseTail(game, owner, target) || eats(owner)) return owner === snake ? Cause.self : Cause.snake;
  const swaps = owner !== snake && owner.length === 1 && snake.length === 1 && owner.target === snake.head;
  return swaps ? Cause.headOn : Cause.none;
}

/** The longest snake so far keeps the claim on a cell, even if one of equal length has already killed it. */
function contest(game: SnakeGame, index: i32): void {
  const snake = game.snake(index);
  const target = snake.target;
  const claim = inline.always(claimOn(game, target));
  if (load<i32>(claim) !== NOBODY) {
    const rival = game.snake(load<i32>(claim));
    if (snake.length >= rival.length) rival.fate = Cause.headOn;
    if (snake.length <= rival.length) {
      snake.fate = Cause.headOn;
      return;
    }
  }
  store<i32>(claim, index);
}

/** Gives each living snake its fate. */
export function judge(game: SnakeGame): void {
  if (game.snakeCount === 1) {
    if (game.snake(0).isAlive) game.snake(0).fate = fateOf(game, game.snake(0));
    return;
  }
  forgetClaims(game);
  for (let i = 0; i < game.snakeCount; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    snake.fate = inline.always(fateOf(game, snake));
    if (snake.fate === Cause.none || snake.fate === Cause.headOn) contest(game, i);
  }
}

/** The snake that is to take the cell of this one's tail, and survive; or null. */
export function followerOf(game: SnakeGame, snake: Snake): Snake | null {
  if (!game.claims) return null;
  const index = load<i32>(claimOn(game, snake.tail));
  return index !== NOBODY && game.snake(index).fate === Cause.none ? game.snake(index) : null;
}
