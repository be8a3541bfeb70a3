// A batch, as the host calls it. It takes all its memory when it is created and frees none, since the host drops the
// whole instance. Its games are compact ones where the rules allow, and otherwise full games.

import { allocate, allocateZeroed, release } from "../../core/heap";
import { BatchArray, Move, SetupWord, Status, WHOLE_BOARD } from "../../layout";
import { clone } from "../lifetime";
import { safeMoves } from "../movement";
import { step } from "../run";
import { reset } from "../start";
import { SnakeGame } from "../state";
import { canBeCompact, createCompact, VECTOR } from "./compact";
import { layCompact, stepCompact } from "./compact-step";
import { observe, showCompact } from "./observe";
import { Batch } from "./state";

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
  if (!canBeCompact(batch.model, batch.vision)) return allocateGames(batch);
  batch.compact = createCompact(batch.model, batch.count, batch.vision, batch.stepLimit);
  return batch.compact !== null;
}

/** Laying out a level borrows a word for each cell, at the start of every episode. */
function leaveRoomToLayOut(model: SnakeGame): bool {
  if (!model.has(SetupWord.isLevel)) return true;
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
  batch.stepReward = step;
  batch.foodReward = food;
  batch.deathReward = death;
  batch.winReward = win;
}

export function arrayOf(batch: Batch, array: BatchArray): usize {
  return batch.array(array);
}

/** Multiplying by it moves bit n to byte n. */
const SPREAD: u32 = 0x204081;

function showFull(batch: Batch, index: u32): void {
  const game = batch.game(index);
  observe(game, batch.vision, batch.observation(BatchArray.observations, index));
  store<u32>(batch.word(BatchArray.safeMoves, index), (safeMoves(game, 0) * SPREAD) & 0x01010101);
}

function startFull(batch: Batch, index: u32, seed: u32): void {
  reset(batch.game(index), seed);
  store<u32>(batch.word(BatchArray.deadlines, index), batch.stepLimit);
  showFull(batch, index);
}

function stepFull(batch: Batch): void {
  for (let i: u32 = 0; i < batch.count; i++) {
    const game = batch.game(i);
    const snake = game.snake(0);
    const wasAlive = snake.isAlive;
    const score = snake.score;
    const eaten = game.eaten;
    step(game, <Move>load<u8>(batch.array(BatchArray.actions) + i));
    // Returning to an arena clears the score, which must not count as a negative reward.
    batch.reward(i, wasAlive ? snake.score - score : 0, wasAlive && !snake.isAlive, game.status === Status.won);
    const deadline = batch.word(BatchArray.deadlines, i);
    if (game.eaten !== eaten && batch.countsFromMeal) store<u32>(deadline, <u32>game.tick + batch.stepLimit);
    const isTerminated = game.status !== Status.running;
    if (isTerminated || <u32>game.tick === load<u32>(deadline)) {
      observe(game, batch.vision, batch.observation(BatchArray.finalObservations, i));
      startFull(batch, i, batch.endEpisode(i, isTerminated, snake.score, <u32>game.tick, snake.length));
    } else {
      showFull(batch, i);
    }
  }
}

function clearOutcomes(batch: Batch, reward: f32): void {
  memory.fill(batch.array(BatchArray.terminated), 0, batch.count);
  memory.fill(batch.array(BatchArray.truncated), 0, batch.count);
  const end = batch.word(BatchArray.rewards, batch.count);
  for (let at = batch.array(BatchArray.rewards); at < end; at += VECTOR) v128.store(at, f32x4.splat(reward));
}

/** Has the next `resetBatch` begin the first episodes of `seed`. */
export function reseed(batch: Batch, seed: u32): void {
  batch.reseed(seed);
}

/** Begins every game's next episode. */
export function resetBatch(batch: Batch): void {
  clearOutcomes(batch, 0);
  // The final results are cleared too, so that a batch that is seeded again equals a new one.
  memory.fill(batch.array(BatchArray.finalObservations), 0, <usize>batch.count * batch.seenBytes);
  for (let array = BatchArray.finalSeeds; array <= BatchArray.finalLengths; array++) {
    memory.fill(batch.array(array), 0, (<usize>batch.count) << 2);
  }
  const compact = batch.compact;
  for (let i: u32 = 0; i < batch.count; i++) {
    if (compact) layCompact(compact, i, batch.model, batch.nextSeed(i));
    else startFull(batch, i, batch.nextSeed(i));
  }
  if (compact) showCompact(batch, compact, 0, batch.count);
}

/** Plays the moves in `actions`. */
export function stepBatch(batch: Batch): void {
  clearOutcomes(batch, batch.stepReward);
  const compact = batch.compact;
  if (compact) stepCompact(batch, compact);
  else stepFull(batch);
}
