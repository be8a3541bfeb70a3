// One tick of every lane.

import { BatchArray, Cell, SetupWord } from "../../layout";
import { placeApple, restartLane } from "./lane-start";
import { copyView, showLanes } from "./lane-view";
import { Lane, Lanes } from "./lanes";
import { Batch } from "./state";
import { DEADLY, loosen, Way } from "./ways";

/** So many are moved and then shown: their boards are still in the nearest cache, and their writes have settled. */
const BLOCK: u32 = 32;

function slide(lanes: Lanes, lane: Lane, head: usize, target: usize, way: Way): void {
  const tail = lane.tail;
  store<u8>(head, way.trunkByte);
  const newTail = lanes.onward(tail);
  store<u8>(tail, Cell.empty);
  store<u8>(target, way.headByte);
  loosen(newTail);
  lane.head = target;
  lane.tail = newTail;
}

function grow(lane: Lane, way: Way, coil: u32): void {
  store<u8>(lane.head, way.trunkByte);
  lane.head += way.step;
  store<u8>(lane.head, way.headByte);
  if (coil === 0) loosen(lane.tail);
}

/** Any tick, the end of an episode included. */
function tickLane(batch: Batch, lanes: Lanes, index: u32): void {
  const lane = lanes.lane(index);
  const pantry = lanes.pantry(index);
  const way = lanes.steer(lane, load<u8>(batch.array(BatchArray.actions) + index));
  const met = load<u8>(lane.head + way.step);
  const dies = met >= DEADLY;
  const eats = met === Cell.food;
  let wins = false;
  lane.way = way;
  if (dies) {
    store<u8>(lane.head, way.headByte);
  } else if (eats) {
    grow(lane, way, pantry.coil);
    if (batch.countsFromMeal) pantry.deadline = lanes.clock + lanes.stepLimit;
    wins = ++pantry.score === batch.model.option(SetupWord.goal);
    if (--pantry.foods < batch.model.option(SetupWord.foodCount) && pantry.free > 0) placeApple(lanes, index);
  } else if (pantry.coil > 0) {
    pantry.free--;
    grow(lane, way, --pantry.coil);
  } else {
    slide(lanes, lane, lane.head, lane.head + way.step, way);
  }
  if (pantry.free + pantry.foods === 0) wins = true;
  batch.reward(index, eats ? 1 : 0, dies, wins);
  lanes.schedule(lane, pantry);
  if (lanes.clock !== pantry.deadline && !dies && !wins) return;
  const steps = lanes.clock - pantry.born;
  copyView(batch, lanes, index, batch.observation(BatchArray.finalObservations, index));
  const seed = batch.endEpisode(index, dies || wins, pantry.score, steps, lanes.startLength + pantry.score);
  restartLane(lanes, index, batch.model, seed);
}

/** Plays the common tick, a move onto an empty cell, from lane `first` on. Returns the first lane that needs more. */
function glide(lanes: Lanes, actions: usize, first: u32, end: u32): u32 {
  const clock = lanes.clock;
  const lastAction = actions + end;
  let lane = lanes.lane(first);
  let action = actions + first;
  for (; action !== lastAction; action++, lane = lane.next) {
    const head = lane.head;
    const way = lanes.steer(lane, load<u8>(action));
    const target = head + way.step;
    if (load<u8>(target) !== Cell.empty) break;
    if (lane.due === clock) break;
    lane.way = way;
    inline.always(slide(lanes, lane, head, target, way));
  }
  return <u32>(action - actions);
}

export function stepLanes(batch: Batch, lanes: Lanes): void {
  const actions = batch.array(BatchArray.actions);
  lanes.clock++;
  for (let first: u32 = 0; first < batch.count; first += BLOCK) {
    const end = min(first + BLOCK, batch.count);
    for (let i = glide(lanes, actions, first, end); i < end; i = glide(lanes, actions, i + 1, end)) {
      tickLane(batch, lanes, i);
    }
    showLanes(batch, lanes, first, end);
  }
}
