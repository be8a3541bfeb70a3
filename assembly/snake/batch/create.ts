// A batch takes all its memory here. Nothing is given back, since the host drops the whole instance.

import { allocate, allocateZeroed, release } from "../../core/heap";
import { BatchArray, SetupWord, WHOLE_BOARD } from "../../layout";
import { clone } from "../lifetime";
import { SnakeGame } from "../state";
import { createLanes, fitsLanes } from "./lanes";
import { Batch, VECTOR } from "./state";

function allocateArrays(batch: Batch): bool {
  for (let array = 0; array < BatchArray.count; array++) {
    const each = array < BatchArray.actions ? <u64>batch.seenBytes : array < BatchArray.rewards ? 1 : 4;
    const address = allocateZeroed(each * batch.count + VECTOR);
    if (!address) return false;
    store<usize>(batch.arraySlot(array), address);
  }
  return true;
}

/** Each ring gets its full size now. */
function allocateGames(batch: Batch): bool {
  batch.games = allocate(<u64>batch.count * sizeof<usize>());
  if (!batch.games) return false;
  for (let i: u32 = 0; i < batch.count; i++) {
    const handle = clone(batch.model);
    store<usize>(batch.games + <usize>i * sizeof<usize>(), handle);
    if (!handle || !batch.game(i).makeRoom(batch.game(i).snake(0), u32.MAX_VALUE)) return false;
  }
  return true;
}

function allocateBoards(batch: Batch): bool {
  if (!fitsLanes(batch.model, batch.vision)) return allocateGames(batch);
  batch.lanes = createLanes(batch.model, batch.count, batch.vision, batch.stepLimit);
  return batch.lanes !== null;
}

/** Laying out a level borrows a word for each cell, at the start of every episode. */
function leaveRoomToLayOut(model: SnakeGame): bool {
  if (!model.option(SetupWord.isLevel)) return true;
  const room = allocate((<u64>(model.grid.width * model.grid.height)) << 2);
  release(room);
  return room !== 0;
}

/** `model` is a game of one snake at tick 0. The batch needs a `reseed` and a `reset`. 0 if memory ran out. */
export function create(model: SnakeGame, count: u32, vision: i32, stepLimit: u32, countsFromMeal: bool): usize {
  const address = allocateZeroed(offsetof<Batch>() + BatchArray.count * sizeof<usize>());
  if (!address) return 0;
  const batch = changetype<Batch>(address);
  const side = 2 * vision + 1;
  batch.model = model;
  batch.count = count;
  batch.vision = vision;
  batch.seenBytes = vision === WHOLE_BOARD ? model.grid.width * model.grid.height : side * side;
  batch.stepLimit = stepLimit;
  batch.countsFromMeal = countsFromMeal;
  return allocateArrays(batch) && allocateBoards(batch) && leaveRoomToLayOut(model) ? address : 0;
}

export function setRewards(batch: Batch, step: f32, food: f32, death: f32, win: f32): void {
  batch.setRewards(step, food, death, win);
}
