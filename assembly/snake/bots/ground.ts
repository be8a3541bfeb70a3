// What a position in the scene is worth to `expert`. Both sides spread from their heads at once, and each cell goes to
// whoever gets there first.

import { Move } from "../../layout";
import {
  bystanderCount,
  bystanders,
  Duellist,
  hasHealth,
  hasTrails,
  isRace,
  MOST_SPOTS,
  NEVER,
  Spot,
  them,
  us,
} from "./scene";

// What a cell, a step or a segment is worth.
const PER_CELL = 8;
const PER_CELL_DENIED = 60;
const PER_CELL_LACKING = 120;
const PER_STEP_TO_FOOD = 8;
const PER_RIVAL_STEP_TO_FOOD = 4;
const PER_SEGMENT = 60;
/** The first few segments of a lead count for more, since they decide who wins when heads meet. */
const PER_SEGMENT_OF_EDGE = 60;
const EDGE_SEGMENTS = 3;
/** In a race, food counts so many times as much. */
const RACE_FACTOR = 12;
const PER_HEALTH = 1;
const PER_HEALTH_LACKING = 20;
const SPARE_HEALTH = 25;

/** Not every cell of a room can be used to pass the time. */
const SPARE_CELLS = 2;
/** Ground beyond this many cells is too far off to matter. */
const MOST_GROUND = 200;
const FAR_FOOD = 16;

/** One side's share. */
@unmanaged
class Claim {
  /** Its newest cells, as a stretch of `reached`. */
  from: usize;
  to: usize;
  cells: i32;
  stepsToFood: i32;
  /** The first move at which a body beside it makes way. */
  opensAt: i32;
}

const ours = changetype<Claim>(memory.data(offsetof<Claim>(), 4));
const theirs = changetype<Claim>(memory.data(offsetof<Claim>(), 4));
const others = changetype<Claim>(memory.data(offsetof<Claim>(), 4));
/** Each spot once, and the heads perhaps again. */
const reached = memory.data(2 * MOST_SPOTS * 4, 4);
let reachedEnd: usize = 0;

/** What the search for this move has cost, in cells counted. It stands in for time, so any machine makes the same move. */
export let work: u32 = 0;
/** What a count costs besides its cells. */
const COUNT_WORK: u32 = 16;
/** Tells this count's marks from those of the others in the scene. */
let count: u32 = 0;

export function startWork(): void {
  work = 0;
  count = 0;
}

export function addWork(cells: u32): void {
  work += cells;
}

function begin(claim: Claim, heads: usize, headCount: i32): void {
  claim.from = reachedEnd;
  for (let i = 0; i < headCount; i++, reachedEnd += 4) store<Spot>(reachedEnd, load<Spot>(heads + ((<usize>i) << 2)));
  claim.to = reachedEnd;
  claim.cells = 0;
  claim.stepsToFood = FAR_FOOD;
  claim.opensAt = NEVER;
}

/** Takes one more step from a claim's newest cells. Whether a cell is taken is hard to predict, so it does not branch. */
function widen(claim: Claim, time: i32, steps: i32): void {
  const start = reachedEnd;
  let end = start;
  let opensAt = claim.opensAt;
  let hasFood: bool = false;
  for (let at = claim.from, to = claim.to; at < to; at += 4) {
    const spot = load<Spot>(at);
    hasFood = <bool>(u32(hasFood) | u32(spot.hasFood));
    for (let move = Move.up; move < Move.none; move++) {
      const next = spot.beside(move);
      const freeAt = select<i32>(NEVER, next.freeAt, next.countedIn === count);
      const isTaken = freeAt <= time;
      store<Spot>(end, next);
      end += usize(isTaken) << 2;
      next.countedIn = select<u32>(count, next.countedIn, isTaken);
      opensAt = min(opensAt, select<i32>(NEVER, freeAt, isTaken));
    }
  }
  if (hasFood) claim.stepsToFood = min(claim.stepsToFood, steps);
  claim.opensAt = opensAt;
  claim.cells += <i32>((end - start) >> 2);
  claim.from = start;
  claim.to = end;
  reachedEnd = end;
}

function isGrowing(claim: Claim): bool {
  return claim.from < claim.to;
}

/** By how many cells a duellist's ground is too small to last in until a way out opens. */
function lackOf(claim: Claim, duellist: Duellist, time: i32): i32 {
  if (isGrowing(claim)) return 0;
  return max(0, min(duellist.length, claim.opensAt - time) + SPARE_CELLS - claim.cells);
}

/** What a duellist's health is worth. It counts for more as it nears what the way to food would take. */
function vigourOf(claim: Claim, duellist: Duellist): i32 {
  const toSpare = duellist.health - claim.stepsToFood;
  return duellist.health * PER_HEALTH - max(0, SPARE_HEALTH - toSpare) * PER_HEALTH_LACKING;
}

/** After `time` moves. */
export function appraise(time: i32): i32 {
  count++;
  reachedEnd = reached;
  begin(ours, changetype<usize>(us) + offsetof<Duellist>("head"), 1);
  begin(theirs, changetype<usize>(them) + offsetof<Duellist>("head"), 1);
  begin(others, bystanders, bystanderCount);
  // The longer snake takes the cells that both reach at once.
  const first = us.length > them.length ? ours : theirs;
  const second = first === ours ? theirs : ours;
  for (let steps = 0; (isGrowing(ours) || isGrowing(theirs)) && ours.cells + theirs.cells < MOST_GROUND; steps++) {
    if (isGrowing(others)) widen(others, time + steps + 1, steps);
    widen(first, time + steps + 1, steps);
    widen(second, time + steps + 1, steps);
  }
  work += <u32>((reachedEnd - reached) >> 2) + COUNT_WORK;
  const ground = (ours.cells - theirs.cells) * PER_CELL;
  if (hasTrails) return ground;
  const squeeze = lackOf(theirs, them, time) * PER_CELL_DENIED - lackOf(ours, us, time) * PER_CELL_LACKING;
  const lead = us.length - them.length;
  const size = lead * PER_SEGMENT + min(max(lead, -EDGE_SEGMENTS), EDGE_SEGMENTS) * PER_SEGMENT_OF_EDGE;
  const food = theirs.stepsToFood * PER_RIVAL_STEP_TO_FOOD - ours.stepsToFood * PER_STEP_TO_FOOD;
  const vigour = hasHealth ? vigourOf(ours, us) - vigourOf(theirs, them) : 0;
  return ground + squeeze + (size + food) * (isRace ? RACE_FACTOR : 1) + vigour;
}
