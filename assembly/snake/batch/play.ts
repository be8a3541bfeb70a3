import { allocate, release } from "../../core/heap";
import { BatchArray, SetupWord } from "../../layout";
import { startGame, stepGames } from "./games";
import { layLane } from "./lane-start";
import { stepLanes } from "./lane-step";
import { showLanes } from "./lane-view";
import { Batch, VECTOR } from "./state";

/** Laying out a level borrows a word for each cell. Nothing else in a batch takes memory, so asking once is enough. */
function canLayOut(batch: Batch): bool {
  const model = batch.model;
  if (!model.option(SetupWord.isLevel)) return true;
  const room = allocate((<u64>(model.grid.width * model.grid.height)) << 2);
  release(room);
  return room !== 0;
}

function clearOutcomes(batch: Batch, reward: f32): void {
  memory.fill(batch.array(BatchArray.terminated), 0, batch.count);
  memory.fill(batch.array(BatchArray.truncated), 0, batch.count);
  const end = batch.word(BatchArray.rewards, batch.count);
  for (let at = batch.array(BatchArray.rewards); at < end; at += VECTOR) v128.store(at, f32x4.splat(reward));
}

/** False, with nothing changed, when memory has run out. */
export function reset(batch: Batch, seed: u32): bool {
  if (!canLayOut(batch)) return false;
  clearOutcomes(batch, 0);
  const lanes = batch.lanes;
  for (let i: u32 = 0; i < batch.count; i++) {
    store<u32>(batch.word(BatchArray.seeds, i), seed + i);
    if (lanes) layLane(lanes, i, batch.model, seed + i);
    else startGame(batch, i, seed + i);
  }
  if (lanes) showLanes(batch, lanes, 0, batch.count);
  return true;
}

/** Plays the moves in `actions`. False, with nothing changed, when memory has run out. */
export function step(batch: Batch): bool {
  if (!canLayOut(batch)) return false;
  clearOutcomes(batch, batch.stepReward);
  const lanes = batch.lanes;
  if (lanes) stepLanes(batch, lanes);
  else stepGames(batch);
  return true;
}
