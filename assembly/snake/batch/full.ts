// Plays a batch of full games. The rules play every tick, and this reports what came of it.

import { BatchArray, Move, Status } from "../../layout";
import { safeMoves } from "../movement";
import { step } from "../run";
import { reset } from "../start";
import { SnakeGame } from "../state";
import { spread } from "./compact";
import { Batch, BLOCK } from "./state";
import { observe } from "./view";
import { ASK_RULES, putWindow, safeInWindow, Window } from "./window";

export function startFull(batch: Batch, index: u32, seed: u32): void {
  reset(batch.game(index), seed);
  store<u32>(batch.word(BatchArray.deadlines, index), batch.stepLimit);
}

/** A pass of its own that calls nothing, so that its values stay in registers. */
function putWindows(batch: Batch, window: Window, first: u32, end: u32): void {
  let target = batch.observation(BatchArray.observations, first);
  for (let i = first; i < end; i++, target += batch.seenBytes) {
    const game = batch.game(i);
    inline.always(putWindow(window, game, target));
  }
}

/** Returns the first game whose safe moves only the rules can tell. */
function readSafeMoves(batch: Batch, window: Window, first: u32, end: u32): u32 {
  let target = batch.observation(BatchArray.observations, first);
  let i = first;
  for (; i < end; i++, target += batch.seenBytes) {
    const game = batch.game(i);
    const safe = inline.always(safeInWindow(window, game, target));
    if (safe === ASK_RULES) break;
    store<u32>(batch.word(BatchArray.safeMoves, i), safe);
  }
  return i;
}

export function showFull(batch: Batch, first: u32, end: u32): void {
  const window = batch.window;
  if (window) putWindows(batch, window, first, end);
  for (let i = first; i < end; i++) {
    if (window) i = readSafeMoves(batch, window, i, end);
    else observe(batch.game(i), batch.vision, batch.observation(BatchArray.observations, i));
    if (i < end) store<u32>(batch.word(BatchArray.safeMoves, i), spread(safeMoves(batch.game(i), 0)));
  }
}

function endFull(batch: Batch, index: u32, game: SnakeGame): void {
  const snake = game.snake(0);
  const window = batch.window;
  const target = batch.observation(BatchArray.finalObservations, index);
  if (window) putWindow(window, game, target);
  else observe(game, batch.vision, target);
  const isTerminated = game.status !== Status.running;
  startFull(batch, index, batch.endEpisode(index, isTerminated, snake.score, <u32>game.tick, snake.length));
}

function moveFull(batch: Batch, first: u32, end: u32): void {
  for (let i = first; i < end; i++) {
    const game = batch.game(i);
    const snake = game.snake(0);
    const wasAlive = snake.isAlive;
    const score = snake.score;
    const eaten = game.eaten;
    const move = <Move>load<u8>(batch.array(BatchArray.actions) + i);
    inline.always(step(game, move));
    const deadline = batch.word(BatchArray.deadlines, i);
    const isOver = game.status !== Status.running;
    if (game.eaten !== eaten || isOver || !snake.isAlive) {
      // Returning to an arena clears the score, which must not count as a negative reward.
      batch.reward(i, wasAlive ? snake.score - score : 0, wasAlive && !snake.isAlive, game.status === Status.won);
      if (game.eaten !== eaten && batch.countsFromMeal) store<u32>(deadline, <u32>game.tick + batch.stepLimit);
    }
    if (isOver || <u32>game.tick === load<u32>(deadline)) endFull(batch, i, game);
  }
}

/** The rewards must already be those of a step in which nothing happens. */
export function stepFull(batch: Batch): void {
  for (let first: u32 = 0; first < batch.count; first += BLOCK) {
    const end = min(first + BLOCK, batch.count);
    moveFull(batch, first, end);
    showFull(batch, first, end);
  }
}
