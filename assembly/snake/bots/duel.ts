// The search of `expert`: minimax with alpha-beta pruning over its own moves and its nearest rival's, one move deeper
// each time until its work is spent. Snakes move at once, so to be safe it lets the rival answer each move.

import { opposite } from "../../core/grid";
import { FULL_HEALTH, Move } from "../../layout";
import { addWork, appraise, startWork, work } from "./ground";
import { Duellist, delayBody, hasHealth, hasTrails, NEVER, Spot, them, us } from "./scene";

const DEEPEST = 24;
const WIN = 1_000_000;
/** Both die. */
const DRAW = -WIN / 2;
/** A later loss leaves the rival more chances to go wrong. */
const PER_MOVE_LEFT = 10_000;
const UNBOUNDED = 4 * WIN;
/** What playing a pair of moves adds to the work. */
const TURN_WORK: u32 = 4;

/** A move that the search may begin with. */
@unmanaged
class Opening {
  move: Move;
  target: Spot;
  /** What the move is worth for reasons that the scene does not show. */
  merit: i32;
}

const openings = memory.data(4 * offsetof<Opening>(), 4);
let openingCount = 0;
/** For each time and side, the move that was last best there. Trying it first prunes most. */
const favourites = memory.data(2 * (DEEPEST + 1));
let horizon = 0;
let budget: u32 = 0;

function isSpent(): bool {
  return horizon > 1 && work > budget;
}

function lossAt(time: i32): i32 {
  return time * PER_MOVE_LEFT - WIN;
}

/** How to take back one duellist's move. */
@unmanaged
class Step {
  from: Spot;
  wayBack: Move;
  health: i32;
  freeAt: i32;
  owner: Duellist | null;
  hadFood: bool;
}

const STEP_BYTES: usize = (offsetof<Step>() + 3) & ~3;
const steps = memory.data(2 * (DEEPEST + 1) * <i32>STEP_BYTES, 4);

function advance(duellist: Duellist, move: Move, spot: Spot, time: i32): Step {
  const step = changetype<Step>(steps + <usize>(2 * time + i32(duellist === them)) * STEP_BYTES);
  step.from = duellist.head;
  step.wayBack = duellist.wayBack;
  step.health = duellist.health;
  step.freeAt = spot.freeAt;
  step.owner = spot.owner;
  step.hadFood = spot.hasFood;
  duellist.head = spot;
  duellist.wayBack = opposite(move);
  duellist.health = spot.hasFood ? FULL_HEALTH : min(duellist.health - spot.toll, FULL_HEALTH);
  spot.freeAt = hasTrails ? NEVER : time + min(duellist.length, NEVER);
  spot.owner = duellist;
  spot.hasFood = false;
  return step;
}

function takeBack(duellist: Duellist, step: Step): void {
  const spot = duellist.head;
  spot.freeAt = step.freeAt;
  spot.owner = step.owner;
  spot.hasFood = step.hadFood;
  duellist.head = step.from;
  duellist.wayBack = step.wayBack;
  duellist.health = step.health;
}

function grow(duellist: Duellist, time: i32): void {
  duellist.length++;
  delayBody(duellist, time + i32(hasHealth), 1);
}

function shrink(duellist: Duellist, time: i32): void {
  duellist.length--;
  delayBody(duellist, time + i32(hasHealth) + 1, -1);
}

function mayEnter(duellist: Duellist, move: Move, spot: Spot, time: i32): bool {
  return spot.freeAt <= time && move !== duellist.wayBack && (spot.hasFood || duellist.health > spot.toll);
}

/** The worth of a pair of moves onto spots that would be free if nobody ate. */
function play(ourMove: Move, ours: Spot, theirMove: Move, theirs: Spot, time: i32, alpha: i32, beta: i32): i32 {
  addWork(TURN_WORK);
  if (ours === theirs) return us.length === them.length ? DRAW : us.length > them.length ? -lossAt(time) : lossAt(time);
  const weEat = ours.hasFood;
  const theyEat = theirs.hasFood;
  if (weEat) grow(us, time);
  if (theyEat) grow(them, time);
  let worth: i32;
  if (ours.freeAt > time) worth = lossAt(time);
  else if (theirs.freeAt > time) worth = -lossAt(time);
  else {
    const ourStep = advance(us, ourMove, ours, time);
    const theirStep = advance(them, theirMove, theirs, time);
    worth = time === horizon ? appraise(time) : ourBest(time + 1, alpha, beta);
    takeBack(them, theirStep);
    takeBack(us, ourStep);
  }
  if (theyEat) shrink(them, time);
  if (weEat) shrink(us, time);
  return worth;
}

/** The worth of our move after the rival's best answer. Outside `alpha` to `beta` it is only a bound. */
function theirBest(ourMove: Move, ours: Spot, time: i32, alpha: i32, beta: i32): i32 {
  const favourite = favourites + 2 * time + 1;
  let least = -lossAt(time);
  for (let turn = 0, first = <i32>load<u8>(favourite); turn < 4 && least > alpha; turn++) {
    const move = (first + turn) & 3;
    const target = them.head.beside(move);
    if (!mayEnter(them, move, target, time)) continue;
    const worth = play(ourMove, ours, move, target, time, alpha, min(beta, least));
    if (worth >= least) continue;
    least = worth;
    if (worth < beta) store<u8>(favourite, move);
  }
  return least;
}

function ourBest(time: i32, alpha: i32, beta: i32): i32 {
  const favourite = favourites + 2 * time;
  let most = lossAt(time);
  for (let turn = 0, first = <i32>load<u8>(favourite); turn < 4 && most < beta && !isSpent(); turn++) {
    const move = (first + turn) & 3;
    const target = us.head.beside(move);
    if (!mayEnter(us, move, target, time)) continue;
    const worth = theirBest(move, target, time, max(alpha, most), beta);
    if (worth <= most) continue;
    most = worth;
    if (worth > alpha) store<u8>(favourite, move);
  }
  return most;
}

function opening(index: i32): Opening {
  return changetype<Opening>(openings + <usize>index * offsetof<Opening>());
}

export function forgetOpenings(): void {
  openingCount = 0;
}

export function addOpening(move: Move, target: Spot, merit: i32): void {
  const added = opening(openingCount++);
  added.move = move;
  added.target = target;
  added.merit = merit;
}

/** The best of the openings, or `Move.none` if there is none. */
export function bestOpening(mostWork: u32): Move {
  if (openingCount < 2) return openingCount === 0 ? Move.none : opening(0).move;
  startWork();
  budget = mostWork;
  memory.fill(favourites, 0, 2 * (DEEPEST + 1));
  let best = 0;
  for (horizon = 1; horizon <= DEEPEST; horizon++) {
    let most = -UNBOUNDED;
    // The last depth's choice comes first, so any move that beats it is better even if this depth is never finished.
    for (let i = 0, first = best; i < openingCount; i++) {
      const index = (first + i) % openingCount;
      const tried = opening(index);
      const worth = tried.merit + theirBest(tried.move, tried.target, 1, most - tried.merit, UNBOUNDED);
      if (isSpent()) return opening(best).move;
      if (worth <= most) continue;
      most = worth;
      best = index;
    }
    if (abs(most) > WIN / 2) break;
  }
  return opening(best).move;
}
