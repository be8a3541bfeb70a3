import { BatchArray } from "../../layout";
import { startGame, stepGames } from "./games";
import { layLane } from "./lane-start";
import { stepLanes } from "./lane-step";
import { showLanes } from "./lane-view";
import { Batch, VECTOR } from "./state";

function clearOutcomes(batch: Batch, reward: f32): void {
  memory.fill(batch.array(BatchArray.terminated), 0, batch.count);
  memory.fill(batch.array(BatchArray.truncated), 0, batch.count);
  const end = batch.word(BatchArray.rewards, batch.count);
  for (let at = batch.array(BatchArray.rewards); at < end; at += VECTOR) v128.store(at, f32x4.splat(reward));
}

/** Has the next `reset` begin the first episodes of `seed`. */
export function reseed(batch: Batch, seed: u32): void {
  batch.reseed(seed);
}

/** Begins every game's next episode. */
export function reset(batch: Batch): void {
  clearOutcomes(batch, 0);
  // The final results are cleared too, so that a batch that is seeded again equals a new one.
  memory.fill(batch.array(BatchArray.finalObservations), 0, <usize>batch.count * batch.seenBytes);
  for (let array = BatchArray.finalSeeds; array <= BatchArray.finalLengths; array++) {
    memory.fill(batch.array(array), 0, (<usize>batch.count) << 2);
  }
  const lanes = batch.lanes;
  for (let i: u32 = 0; i < batch.count; i++) {
    if (lanes) layLane(lanes, i, batch.model, batch.nextSeed(i));
    else startGame(batch, i, batch.nextSeed(i));
  }
  if (lanes) showLanes(batch, lanes, 0, batch.count);
}

/** Plays the moves in `actions`. */
export function step(batch: Batch): void {
  clearOutcomes(batch, batch.stepReward);
  const lanes = batch.lanes;
  if (lanes) stepLanes(batch, lanes);
  else stepGames(batch);
}
