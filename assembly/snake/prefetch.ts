// On a huge board nearly every cell that a tick touches misses the cache, and WebAssembly cannot ask for one ahead of
// time. But the misses of a short loop overlap, so these read the cells of a group of snakes or foods just before they
// are needed. They change nothing in the game.

import { Random } from "../core/random";
import { SnakeGame, steer } from "./state";
import { Timers } from "./timers";

export const GROUP = 32;

/** What was read is stored, or the compiler would drop the reads. */
const sink = memory.data(4);

/** Whether a group starts at this index. The first few are in none, so a small game pays only for this test. */
export function startsGroup(index: i32): bool {
  return (index & (GROUP - 1)) === GROUP - 1;
}

function groupEnd(game: SnakeGame, first: i32): i32 {
  return min(first + GROUP, game.snakeCount);
}

export function prefetchTargets(game: SnakeGame, first: i32, moves: usize): void {
  const grid = game.grid;
  let read: u32 = 0;
  for (let i = first, end = groupEnd(game, first); i < end; i++) {
    const snake = game.snake(i);
    if (snake.count > 0) read |= load<u8>(snake.head + grid.step(steer(snake.heading, load<u8>(moves + i))));
  }
  store<u32>(sink, read);
}

export function prefetchTails(game: SnakeGame, first: i32): void {
  const end = groupEnd(game, first);
  let read: u32 = 0;
  for (let i = first; i < end; i++) read |= load<u32>(game.snake(i).slot(game.snake(i).first));
  for (let i = first; i < end; i++) if (game.snake(i).count > 0) read |= load<u8>(game.snake(i).tail);
  store<u32>(sink, read);
}

export function prefetchHeads(game: SnakeGame, first: i32): void {
  let read: u32 = 0;
  for (let i = first, end = groupEnd(game, first); i < end; i++) {
    const snake = game.snake(i);
    if (!snake.isAlive) continue;
    read |= load<u8>(snake.target) | game.ownerOf(snake.target) | load<u32>(snake.slot(snake.first + snake.count));
  }
  store<u32>(sink, read);
}

/** The special foods that are next to expire. There must be a whole group. */
export function prefetchTimed(game: SnakeGame, timers: Timers): void {
  const bytes = game.grid.bytes;
  let read: u32 = 0;
  for (let i = 0; i < GROUP; i++) read |= load<u8>(bytes + <u32>timers.at(i));
  store<u32>(sink, read);
}

const spareRandom = changetype<Random>(memory.data(offsetof<Random>(), 16));
const spots = memory.data(GROUP * sizeof<usize>());

/**
 * The cells where the next special foods will fall, if one comes in each tick and nothing else is drawn meanwhile.
 * It makes the draws of `offerSpecial` on a copy of the generator.
 */
export function prefetchOffers(game: SnakeGame, odds: u32, kindCount: u32): void {
  const grid = game.grid;
  const width = grid.width;
  const height = grid.height;
  const random = spareRandom;
  v128.store(changetype<usize>(random), v128.load(changetype<usize>(game.random)));
  for (let i = 0; i < GROUP; i++) {
    inline.always(random.below(odds));
    const x = inline.always(random.below(width));
    store<usize>(spots + i * sizeof<usize>(), grid.at(x, inline.always(random.below(height))));
    inline.always(random.below(kindCount));
  }
  let read: u32 = 0;
  for (let i = 0; i < GROUP; i++) read |= load<u8>(load<usize>(spots + i * sizeof<usize>()));
  store<u32>(sink, read);
}
