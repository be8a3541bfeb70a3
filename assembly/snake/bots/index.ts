// The bots of one game, as the host calls them. They read the game and never change its state.

import { allocateZeroed } from "../../core/heap";
import { keep } from "../../core/journal";
import { Random } from "../../core/random";
import { Fault, Move, Status, Strength } from "../../layout";
import { Snake, SnakeGame } from "../state";
import { choose } from "./choose";
import { Bot } from "./goal";

const BATCH = 32;
const BOT_BYTES: usize = (offsetof<Bot>() + 7) & ~7;

/** One allocation: the generator, then a `Bot` for each snake. */
function botOf(team: Random, index: i32): Bot {
  return changetype<Bot>(changetype<usize>(team) + offsetof<Random>() + <usize>index * BOT_BYTES);
}

function teamBytes(count: i32): u32 {
  return <u32>(offsetof<Random>() + <usize>count * BOT_BYTES);
}

/** `strengths` has a byte for each snake. The handle is freed with `release`, and is 0 when memory has run out. */
export function create(strengths: usize, count: i32, seed: u32): usize {
  const handle = allocateZeroed(teamBytes(count));
  if (!handle) return 0;
  const team = changetype<Random>(handle);
  team.seed(seed);
  for (let i = 0; i < count; i++) botOf(team, i).strength = load<u8>(strengths + i);
  return handle;
}

/** The sum of what `prefetch` read goes here, or the compiler would drop the reads. */
const sink = memory.data(4);

function readAhead(game: SnakeGame, snake: Snake): u32 {
  const grid = game.grid;
  const step = grid.step(snake.heading);
  const side = grid.step((snake.heading + 1) & 3);
  const front = snake.head + step;
  const beyond = select<usize>(front + step, front, front + step - grid.bytes < grid.size);
  return load<u8>(front - side) + load<u8>(front + side) + load<u8>(beyond);
}

/**
 * On a huge board nearly every row that a bot reads misses the cache, and WebAssembly has no prefetch instruction. But
 * the processor overlaps reads on which no branch depends, so this reads the cells early and ignores their values.
 */
function prefetch(team: Random, game: SnakeGame, start: i32): void {
  let sum: u32 = 0;
  for (let i = start; i < min(start + BATCH, game.snakeCount); i++) {
    const snake = game.snake(i);
    const bot = botOf(team, i);
    if (snake.count > 0) sum += inline.always(readAhead(game, snake));
    if (bot.goal && bot.checksGoal(game, i)) sum += load<u8>(bot.goal);
  }
  store<u32>(sink, sum);
}

/** Writes a `Move` for each snake to `moves`. A look-ahead puts the bots back with their game, which takes memory. */
export function think(team: Random, game: SnakeGame, moves: usize): Fault {
  const block = changetype<usize>(team);
  if (game.isNoting && !keep(game, block, block, teamBytes(game.snakeCount))) return Fault.outOfMemory;
  const isRunning = game.status === Status.running;
  for (let i = 0; i < game.snakeCount; i++) {
    if (i % BATCH === 0) prefetch(team, game, i);
    const bot = botOf(team, i);
    const plays = isRunning && !bot.is(Strength.none) && game.snake(i).isAlive;
    store<u8>(moves + i, plays ? choose(game, i, bot, team) : Move.none);
    // A snake that returns to an arena does so far from its old goal.
    if (!plays) bot.forgetGoal();
  }
  return Fault.none;
}
