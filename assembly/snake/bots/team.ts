// The bots of one game. They read it and never write to it.

import { allocateZeroed } from "../../core/heap";
import { Random } from "../../core/random";
import { Move, Status, Strength } from "../../layout";
import { SnakeGame } from "../state";
import { choose } from "./choose";
import { Mind } from "./mind";
import { warmAhead, warmed } from "./warm";

const BATCH = 32;
const MIND_BYTES: usize = (offsetof<Mind>() + 7) & ~7;

/** One allocation: the generator, then a mind for each snake. */
function mindOf(team: Random, index: i32): Mind {
  return changetype<Mind>(changetype<usize>(team) + offsetof<Random>() + <usize>index * MIND_BYTES);
}

/** `strengths` has a byte for each snake. The handle is freed with `release`, and is 0 when memory has run out. */
export function create(strengths: usize, count: i32, seed: u32): usize {
  const handle = allocateZeroed(offsetof<Random>() + <u64>count * MIND_BYTES);
  if (!handle) return 0;
  const team = changetype<Random>(handle);
  team.seed(seed);
  for (let i = 0; i < count; i++) mindOf(team, i).strength = load<u8>(strengths + i);
  return handle;
}

function warmBatch(team: Random, game: SnakeGame, start: i32): void {
  let sum: u32 = 0;
  for (let i = start; i < min(start + BATCH, game.snakeCount); i++) {
    const snake = game.snake(i);
    const mind = mindOf(team, i);
    if (snake.count > 0) sum += inline.always(warmAhead(game, snake));
    if (mind.goal && mind.checksGoal(game, i)) sum += load<u8>(mind.goal);
  }
  warmed(sum);
}

/** Writes a `Move` for each snake to `moves`. */
export function think(team: Random, game: SnakeGame, moves: usize): void {
  const isRunning = game.status === Status.running;
  for (let i = 0; i < game.snakeCount; i++) {
    if (i % BATCH === 0) warmBatch(team, game, i);
    const mind = mindOf(team, i);
    const plays = isRunning && !mind.is(Strength.none) && game.snake(i).isAlive;
    store<u8>(moves + i, plays ? choose(game, i, mind, team) : Move.none);
    // One that comes back does so somewhere else.
    if (!plays) mind.forgetGoal();
  }
}
