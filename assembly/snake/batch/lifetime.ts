import { allocateZeroed, release } from "../../core/heap";
import { BatchArray, WHOLE_BOARD } from "../../layout";
import { clone, destroy as destroyGame } from "../lifetime";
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

/** Each ring gets its full size now, so that memory cannot run out with half of the games stepped. */
function allocateGames(batch: Batch): bool {
  batch.games = allocateZeroed(<u64>batch.count * sizeof<usize>());
  if (!batch.games) return false;
  for (let i: u32 = 0; i < batch.count; i++) {
    const handle = clone(batch.model);
    store<usize>(batch.games + <usize>i * sizeof<usize>(), handle);
    if (!handle || !batch.game(i).makeRoom(batch.game(i).snake(0), u32.MAX_VALUE)) return false;
  }
  return true;
}

function allocateParts(batch: Batch, model: SnakeGame): bool {
  const handle = clone(model);
  if (!handle) return false;
  batch.model = changetype<SnakeGame>(handle);
  if (!allocateArrays(batch)) return false;
  if (!fitsLanes(model, batch.vision)) return allocateGames(batch);
  batch.lanes = createLanes(model, batch.count, batch.vision, batch.maxSteps);
  return batch.lanes !== null;
}

/** `model` is a game of one snake at tick 0, and stays the caller's. The batch needs a `reset`. 0 if memory ran out. */
export function create(model: SnakeGame, count: u32, vision: i32, maxSteps: u32): usize {
  const address = allocateZeroed(offsetof<Batch>() + BatchArray.count * sizeof<usize>());
  if (!address) return 0;
  const batch = changetype<Batch>(address);
  const side = 2 * vision + 1;
  batch.count = count;
  batch.vision = vision;
  batch.seenBytes = vision === WHOLE_BOARD ? model.grid.width * model.grid.height : side * side;
  batch.maxSteps = maxSteps;
  if (allocateParts(batch, model)) return address;
  destroy(batch);
  return 0;
}

export function setRewards(batch: Batch, step: f32, food: f32, death: f32, win: f32): void {
  batch.setRewards(step, food, death, win);
}

function destroyIfAny(game: SnakeGame): void {
  if (changetype<usize>(game)) destroyGame(game);
}

/** Also takes a batch whose parts were only partly allocated. */
export function destroy(batch: Batch): void {
  if (batch.games) for (let i: u32 = 0; i < batch.count; i++) destroyIfAny(batch.game(i));
  release(batch.games);
  release(changetype<usize>(batch.lanes));
  for (let array = 0; array < BatchArray.count; array++) release(batch.array(array));
  destroyIfAny(batch.model);
  release(changetype<usize>(batch));
}
