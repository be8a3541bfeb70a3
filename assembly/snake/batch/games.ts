// The way that takes any options: each of the batch is a whole game, played by the rules themselves.

import { BatchArray, Move, Status } from "../../layout";
import { step } from "../run";
import { safeMoves } from "../sight";
import { reset } from "../start";
import { observe } from "./observe";
import { Batch } from "./state";

/** Multiplying by it moves bit n to byte n. */
const SPREAD: u32 = 0x204081;

function show(batch: Batch, index: u32): void {
  const game = batch.game(index);
  observe(game, batch.vision, batch.observation(BatchArray.observations, index));
  store<u32>(batch.word(BatchArray.safeMoves, index), (safeMoves(game, 0) * SPREAD) & 0x01010101);
}

export function startGame(batch: Batch, index: u32, seed: u32): void {
  reset(batch.game(index), seed);
  store<u32>(batch.word(BatchArray.deadlines, index), batch.stepLimit);
  show(batch, index);
}

export function stepGames(batch: Batch): void {
  for (let i: u32 = 0; i < batch.count; i++) {
    const game = batch.game(i);
    const snake = game.snake(0);
    const wasAlive = snake.isAlive;
    const score = snake.score;
    const eaten = game.eaten;
    step(game, <Move>load<u8>(batch.array(BatchArray.actions) + i));
    // Coming back to an arena clears the score, which is no fault of that step.
    batch.reward(i, wasAlive ? snake.score - score : 0, wasAlive && !snake.isAlive, game.status === Status.won);
    const deadline = batch.word(BatchArray.deadlines, i);
    if (game.eaten !== eaten && batch.countsFromMeal) store<u32>(deadline, <u32>game.tick + batch.stepLimit);
    const isTerminated = game.status !== Status.running;
    if (isTerminated || <u32>game.tick === load<u32>(deadline)) {
      observe(game, batch.vision, batch.observation(BatchArray.finalObservations, i));
      startGame(batch, i, batch.endEpisode(i, isTerminated, snake.score, <u32>game.tick, snake.length));
    } else {
      show(batch, i);
    }
  }
}
