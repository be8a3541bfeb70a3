// Plays a batch of full games with one snake each, seen as bytes. It reports only the ticks with a meal, a death or an end.

import { BatchArray, Cause, Move, SetupWord, Status } from "../../layout";
import { safeMoves } from "../danger";
import { step } from "../run";
import { reset } from "../start";
import { SnakeGame } from "../state";
import { observeBytes } from "./bytes";
import { spread } from "./compact";
import { Batch } from "./state";
import { putWindows, readSafeMoves } from "./window";

/** Under `trail` every move scores, and under Battlesnake's rules it costs health. Looking for either would slow the rest. */
export function suitsFull(game: SnakeGame): bool {
  return game.snakeCount === 1 && !game.has(SetupWord.trail) && !game.has(SetupWord.battlesnake);
}

export function startFull(batch: Batch, index: u32, seed: u32): void {
  const full = batch.full(index);
  reset(full.game, seed);
  full.deadline = batch.stepLimit;
  full.remember();
  store<u8>(batch.array(BatchArray.alive) + index, 1);
  store<u32>(batch.word(BatchArray.msLeft, index), full.game.msLeft);
}

function observeAll(batch: Batch, array: BatchArray, first: u32, end: u32): void {
  const window = batch.window;
  if (window) putWindows(window, batch.full(first), batch.full(end), batch.observation(array, first));
  else for (let i = first; i < end; i++) observeBytes(batch.full(i).game, 0, batch.vision, batch.observation(array, i));
}

export function showFull(batch: Batch, first: u32, end: u32): void {
  const window = batch.window;
  observeAll(batch, BatchArray.observations, first, end);
  for (let i = first; i < end; i++) {
    const safe = batch.word(BatchArray.safeMoves, i);
    if (window) i += readSafeMoves(window, batch.full(i), end - i, batch.observation(BatchArray.observations, i), safe);
    if (i < end) store<u32>(batch.word(BatchArray.safeMoves, i), spread(safeMoves(batch.full(i).game, 0)));
  }
}

/** Reports a tick in which something happened, and ends the episode if it is over. */
function report(batch: Batch, index: u32): void {
  const full = batch.full(index);
  const game = full.game;
  const snake = game.snake(0);
  const wasAlive = full.cause === Cause.none;
  const hasWon = game.status === Status.won;
  // Returning to an arena clears the score, which must not count as a negative reward.
  batch.reward(index, wasAlive ? snake.score - full.score : 0, wasAlive && !snake.isAlive, hasWon);
  if (game.eaten !== full.eaten && batch.countsFromMeal) full.deadline = <u32>game.tick + batch.stepLimit;
  full.remember();
  store<u8>(batch.array(BatchArray.alive) + index, u8(snake.isAlive));
  const isTerminated = game.status !== Status.running;
  if (!isTerminated && <u32>game.tick !== full.deadline) return;
  observeAll(batch, BatchArray.finalObservations, index, index + 1);
  store<u32>(batch.word(BatchArray.finalMsLeft, index), game.msLeft);
  batch.endEpisode(index, isTerminated, hasWon, snake.score, <u32>game.tick, snake.length);
  startFull(batch, index, batch.endGame(index));
}

/** What was read is stored, or the compiler would drop the reads. */
const sink = memory.data(4);

/** Reads what each game's tick needs first. The cache misses of this short loop overlap, as in ../prefetch.ts. */
function prefetchGames(batch: Batch, first: u32, end: u32): void {
  let read: u32 = 0;
  for (let full = batch.full(first), last = batch.full(end); full !== last; full = full.next) {
    const snake = full.game.snake(0);
    read |= <u32>full.game.grid.stride | <u32>load<u8>(snake.newest) | load<u32>(snake.slot(snake.first));
  }
  store<u32>(sink, read);
}

function moveFull(batch: Batch, first: u32, end: u32): void {
  const clocks = batch.model.has(SetupWord.sprintMs) ? batch.array(BatchArray.msLeft) : 0;
  const actions = batch.array(BatchArray.actions);
  let full = batch.full(first);
  for (let i = first; i < end; i++, full = full.next) {
    const game = full.game;
    const move = <Move>load<u8>(actions + i);
    inline.always(step(game, move));
    if (clocks) store<u32>(clocks + ((<usize>i) << 2), game.msLeft);
    const changes = (game.eaten ^ full.eaten) | (game.snake(0).cause ^ full.cause) | game.status;
    if (changes !== 0 || <u32>game.tick === full.deadline) report(batch, i);
  }
}

/** Plays the games from `first` up to `end`. Their rewards must already be those of a step in which nothing happens. */
export function stepFull(batch: Batch, first: u32, end: u32): void {
  prefetchGames(batch, first, end);
  moveFull(batch, first, end);
  showFull(batch, first, end);
}
