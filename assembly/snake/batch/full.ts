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

function showOne(batch: Batch, index: u32): void {
  const game = batch.game(index);
  observe(game, batch.vision, batch.observation(BatchArray.observations, index));
  store<u32>(batch.word(BatchArray.safeMoves, index), spread(safeMoves(game, 0)));
}

/** Returns the first game that the window does not serve. */
function showWindows(batch: Batch, window: Window, first: u32, end: u32, wraps: bool, hasSpecials: bool): u32 {
  let target = batch.observation(BatchArray.observations, first);
  let i = first;
  for (; i < end; i++, target += batch.seenBytes) {
    const game = batch.game(i);
    if (game.status !== Status.running || !game.snake(0).isAlive) break;
    inline.always(putWindow(window, game, target, wraps, hasSpecials));
    const safe = inline.always(safeInWindow(window, game, target, wraps));
    store<u32>(batch.word(BatchArray.safeMoves, i), safe === ASK_RULES ? spread(safeMoves(game, 0)) : safe);
  }
  return i;
}

function showUsual(batch: Batch, first: u32, end: u32): u32 {
  const window = batch.window;
  if (!window) return first;
  const wraps = batch.model.grid.wraps;
  if (batch.model.hasSpecials) return inline.always(showWindows(batch, window, first, end, wraps, true));
  if (wraps) return inline.always(showWindows(batch, window, first, end, true, false));
  return inline.always(showWindows(batch, window, first, end, false, false));
}

export function showFull(batch: Batch, first: u32, end: u32): void {
  for (let i = showUsual(batch, first, end); i < end; i = showUsual(batch, i + 1, end)) showOne(batch, i);
}

function endFull(batch: Batch, index: u32, game: SnakeGame): void {
  const snake = game.snake(0);
  const window = batch.window;
  const target = batch.observation(BatchArray.finalObservations, index);
  if (window !== null && snake.count > 0) putWindow(window, game, target, game.grid.wraps, true);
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
