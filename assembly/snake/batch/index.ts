// A batch, as the host calls it. It takes all its memory when it is created and frees none, since the host drops the
// whole instance. Its games are compact ones where the rules allow, and otherwise full games.

import { allocate, allocateZeroed, release } from "../../core/heap";
import { BatchArray, SetupWord, Strength } from "../../layout";
import { makeRoomForGraves } from "../battlesnake/graves";
import { floodBytes } from "../bots/scout";
import { clone } from "../lifetime";
import { SnakeGame } from "../state";
import { makeRoomForStones } from "../twists/statues";
import { allocateAgents, showAgents, startAgents, stepAgents } from "./agents";
import { canBeCompact, createCompact, VECTOR } from "./compact";
import { layCompact, stepCompact } from "./compact-step";
import { showFull, startFull, stepFull, suitsFull } from "./full";
import { FullGame } from "./full-game";
import { showCompact } from "./observe";
import { planesOf } from "./planes";
import { Batch } from "./state";
import { createWindow, suitsWindow } from "./window";

/** Games are moved and then observed in blocks of this many, while their boards are still in the nearest cache. */
const BLOCK: u32 = 32;

/** Some arrays have a place only for each game or each agent. None has more than one for each snake. */
function bytesOf(batch: Batch, array: BatchArray): u64 {
  if (array < BatchArray.actions) return <u64>batch.seenBytes * batch.count * batch.agents;
  return <u64>(array < BatchArray.rewards ? 1 : 4) * batch.count * batch.model.snakeCount;
}

function allocateArrays(batch: Batch): bool {
  for (let array = 0; array < BatchArray.count; array++) {
    const address = allocateZeroed(bytesOf(batch, array) + VECTOR);
    if (!address) return false;
    store<usize>(batch.arraySlot(array), address);
  }
  return true;
}

/** A snake is never longer than the board and its first coil together, and may eat as it dies. */
function mostGraves(game: SnakeGame): u32 {
  let graves: u32 = 0;
  for (let i = 0; i < game.snakeCount; i++) graves += game.grid.width * game.grid.height + game.snake(i).length + 1;
  return graves;
}

/** Each ring and each list of stones or graves gets its full size now. */
function allocateGames(batch: Batch): bool {
  batch.games = allocate(<u64>batch.count * offsetof<FullGame>());
  if (!batch.games) return false;
  for (let i: u32 = 0; i < batch.count; i++) {
    const game = changetype<SnakeGame | null>(clone(batch.model));
    if (!game) return false;
    for (let snake = 0; snake < game.snakeCount; snake++) {
      if (!game.makeRoom(game.snake(snake), u32.MAX_VALUE)) return false;
    }
    if (game.has(SetupWord.statues) && !makeRoomForStones(game, game.grid.width * game.grid.height)) return false;
    if (game.has(SetupWord.battlesnake) && !makeRoomForGraves(game, mostGraves(game))) return false;
    batch.full(i).game = game;
  }
  if (batch.isGeneral) return allocateAgents(batch);
  if (!suitsWindow(batch.model, batch.vision)) return true;
  batch.window = createWindow(batch.model.grid, batch.vision);
  return batch.window !== null;
}

function allocateBoards(batch: Batch): bool {
  if (batch.isGeneral || !canBeCompact(batch.model, batch.vision)) return allocateGames(batch);
  batch.compact = createCompact(batch.model, batch.count, batch.vision, batch.stepLimit);
  return batch.compact !== null;
}

/** Laying out a level borrows a word for each cell, at the start of every episode. A lost rival borrows a little more. */
function leaveRoomToBorrow(batch: Batch): bool {
  const model = batch.model;
  if (!model.has(SetupWord.isLevel)) return true;
  const forRivals = batch.rivals === Strength.none ? 0 : floodBytes(model);
  const room = allocate(max<u64>((<u64>(model.grid.width * model.grid.height)) << 2, forRivals));
  release(room);
  return room !== 0;
}

/**
 * `model` is a game at tick 0, and `places` the cells of one observation. The batch needs a `reseed` and a `reset`. 0 if
 * memory ran out.
 */
export function create(
  model: SnakeGame,
  count: u32,
  vision: i32,
  places: u32,
  hasPlanes: bool,
  rivals: Strength,
  stepLimit: u32,
  countsFromMeal: bool,
): usize {
  const address = allocateZeroed(offsetof<Batch>() + BatchArray.count * sizeof<usize>());
  if (!address) return 0;
  const batch = changetype<Batch>(address);
  batch.model = model;
  batch.count = count;
  batch.vision = vision;
  batch.places = places;
  batch.seenBytes = hasPlanes ? 4 * places * popcnt<u32>(planesOf(model)) : places;
  batch.isGeneral = hasPlanes || !suitsFull(model);
  batch.hasPlanes = hasPlanes;
  batch.agents = rivals === Strength.none ? model.snakeCount : 1;
  batch.rivals = rivals;
  batch.stepLimit = stepLimit;
  batch.countsFromMeal = countsFromMeal;
  return allocateArrays(batch) && allocateBoards(batch) && leaveRoomToBorrow(batch) ? address : 0;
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

function clear(batch: Batch, array: BatchArray): void {
  memory.fill(batch.array(array), 0, <usize>bytesOf(batch, array));
}

function clearOutcomes(batch: Batch, reward: f32): void {
  const agents = batch.count * batch.agents;
  memory.fill(batch.array(BatchArray.terminated), 0, agents);
  memory.fill(batch.array(BatchArray.truncated), 0, agents);
  memory.fill(batch.array(BatchArray.ended), 0, batch.count);
  const end = batch.word(BatchArray.rewards, agents);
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
  clear(batch, BatchArray.finalObservations);
  clear(batch, BatchArray.finalWins);
  clear(batch, BatchArray.finalHealth);
  for (let array = BatchArray.finalSeeds; array <= BatchArray.finalLengths; array++) clear(batch, array);
  if (batch.isGeneral) {
    for (let i: u32 = 0; i < batch.count; i++) {
      startAgents(batch, i, batch.nextSeed(i));
      showAgents(batch, i);
    }
    return;
  }
  memory.fill(batch.array(BatchArray.alive), 1, batch.count);
  const compact = batch.compact;
  for (let i: u32 = 0; i < batch.count; i++) {
    if (compact) layCompact(compact, i, batch.model, batch.nextSeed(i));
    else startFull(batch, i, batch.nextSeed(i));
  }
  if (compact) showCompact(batch, compact, 0, batch.count);
  else showFull(batch, 0, batch.count);
}

/** A block's last observations spill into the next block's first, which may have been written already. */
function stepBlock(batch: Batch, first: u32, end: u32): void {
  const next = batch.observation(BatchArray.observations, end);
  const nextFinal = batch.observation(BatchArray.finalObservations, end);
  const kept = v128.load(next);
  const keptFinal = v128.load(nextFinal);
  const compact = batch.compact;
  if (compact) stepCompact(batch, compact, first, end);
  else stepFull(batch, first, end);
  v128.store(next, kept);
  v128.store(nextFinal, keptFinal);
}

/** Plays the moves in `actions`. */
export function stepBatch(batch: Batch): void {
  const compact = batch.compact;
  clearOutcomes(batch, compact ? batch.stepReward : batch.rewardFor(0, false, false));
  if (batch.isGeneral) {
    stepAgents(batch);
    return;
  }
  if (compact) compact.clock++;
  // Each step starts where the last one ended, with the games that are still in the cache.
  batch.wentBackwards = !batch.wentBackwards;
  const lastBlock = (batch.count - 1) / BLOCK;
  for (let block: u32 = 0; block <= lastBlock; block++) {
    const first = (batch.wentBackwards ? lastBlock - block : block) * BLOCK;
    stepBlock(batch, first, min(first + BLOCK, batch.count));
  }
}
