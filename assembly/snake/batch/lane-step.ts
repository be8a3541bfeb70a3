// One tick of every lane.

import { BatchArray, Cell, Move, SetupWord } from "../../layout";
import { steer } from "../state";
import { placeApple, restartLane } from "./lane-start";
import { copyView, showLanes } from "./lane-view";
import { DEADLY, headByte, Lane, Lanes, loosen, trunkByte, wayAt } from "./lanes";
import { Batch } from "./state";

/** So many are moved and then shown: their boards are still in the nearest cache, and their writes have settled. */
const BLOCK: u32 = 32;

function slide(lanes: Lanes, lane: Lane, heading: Move): void {
  const head = lane.head;
  const target = head + lanes.step(heading);
  const tail = lane.tail;
  store<u8>(head, trunkByte(heading));
  const newTail = lanes.onward(tail);
  store<u8>(tail, Cell.empty);
  store<u8>(target, headByte(heading));
  loosen(newTail);
  lane.head = target;
  lane.tail = newTail;
}

function grow(lanes: Lanes, lane: Lane, heading: Move): void {
  store<u8>(lane.head, trunkByte(heading));
  lane.head += lanes.step(heading);
  store<u8>(lane.head, headByte(heading));
  if (lane.coil === 0) loosen(lane.tail);
}

/** Any tick, the end of an episode included. */
function tickLane(batch: Batch, lanes: Lanes, index: u32): void {
  const lane = lanes.lane(index);
  const pantry = lanes.pantry(index);
  const heading = steer(wayAt(lane.head), <Move>load<u8>(batch.array(BatchArray.actions) + index));
  const met = load<u8>(lane.head + lanes.step(heading));
  const dies = met >= DEADLY;
  const eats = met === Cell.food;
  let wins = false;
  if (dies) {
    store<u8>(lane.head, headByte(heading));
  } else if (eats) {
    grow(lanes, lane, heading);
    wins = ++pantry.score === batch.model.option(SetupWord.goal);
    if (--pantry.foods < batch.model.option(SetupWord.foodCount) && pantry.free > 0) placeApple(lanes, index);
  } else if (lane.coil > 0) {
    lane.coil--;
    pantry.free--;
    grow(lanes, lane, heading);
  } else {
    slide(lanes, lane, heading);
  }
  if (pantry.free + pantry.foods === 0) wins = true;
  batch.reward(index, eats ? 1 : 0, dies, wins);
  if (++lane.steps !== batch.maxSteps && !dies && !wins) return;
  copyView(batch, lanes, index, batch.observation(BatchArray.finalObservations, index));
  const seed = batch.endEpisode(index, dies || wins, pantry.score, lane.steps, lanes.startLength + pantry.score);
  restartLane(lanes, index, batch.model, seed);
}

const putOff = memory.data(BLOCK * 4);

/** Plays the common tick, a move onto an empty cell. Lists the lanes that need more, and returns the list's end. */
function glide(batch: Batch, lanes: Lanes, first: u32, end: u32): usize {
  const actions = batch.array(BatchArray.actions);
  const maxSteps = batch.maxSteps;
  let listEnd = putOff;
  for (let i = first; i < end; i++) {
    const lane = lanes.lane(i);
    const heading = steer(wayAt(lane.head), <Move>load<u8>(actions + i));
    const steps = lane.steps + 1;
    if ((<u32>load<u8>(lane.head + lanes.step(heading)) | lane.coil) !== 0 || steps === maxSteps) {
      store<u32>(listEnd, i);
      listEnd += 4;
    } else {
      lane.steps = steps;
      inline.always(slide(lanes, lane, heading));
    }
  }
  return listEnd;
}

export function stepLanes(batch: Batch, lanes: Lanes): void {
  for (let first: u32 = 0; first < batch.count; first += BLOCK) {
    const end = min(first + BLOCK, batch.count);
    const listEnd = glide(batch, lanes, first, end);
    for (let at = putOff; at < listEnd; at += 4) tickLane(batch, lanes, load<u32>(at));
    showLanes(batch, lanes, first, end);
  }
}
