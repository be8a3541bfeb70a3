// What the host calls. A pilot reads the board and the snakes, and never the game's generator.

import { refuse } from "../../core/fault";
import { allocateZeroed, release } from "../../core/heap";
import { Fault, Move, Status } from "../../layout";
import { step } from "../run";
import { isSolid, landingOf } from "../sight";
import { SnakeGame } from "../state";
import { Chart } from "./chart";
import { Lanes } from "./lanes";
import { Pilot } from "./pilot";
import { Plan } from "./plan";

/** Larger boards are steered by reflex. */
const MOST_SEARCHED_CELLS = 24_000;
/** A pilot, its plan and its lanes are one allocation. */
const PILOT_BYTES = <u64>(offsetof<Pilot>() + offsetof<Plan>() + offsetof<Lanes>());

/** The new pilot's handle, or 0 with the reason in `lastFault`. */
export function create(game: SnakeGame, index: i32): usize {
  const isSearched = game.grid.width * game.grid.height <= MOST_SEARCHED_CELLS;
  const chart = isSearched ? Chart.create(game.grid) : null;
  const address = isSearched && !chart ? 0 : allocateZeroed(PILOT_BYTES);
  if (!address) {
    release(changetype<usize>(chart));
    refuse(Fault.outOfMemory);
    return 0;
  }
  const pilot = changetype<Pilot>(address);
  pilot.game = game;
  pilot.index = index;
  pilot.chart = chart;
  pilot.plan = changetype<Plan>(address + offsetof<Pilot>());
  pilot.lanes = changetype<Lanes>(address + offsetof<Pilot>() + offsetof<Plan>());
  return address;
}

/** The game may be gone already. */
export function destroy(pilot: Pilot): void {
  release(changetype<usize>(pilot.chart));
  release(changetype<usize>(pilot));
}

/** `Move.none` once the game is over or the snake is dead. */
export function next(pilot: Pilot): Move {
  return pilot.game.status === Status.running && pilot.snake.isAlive ? pilot.decide(false) : Move.none;
}

/** How many cells the head is planned to enter. */
export function pathLength(pilot: Pilot): i32 {
  const move = next(pilot);
  if (move === Move.none) return 0;
  if (pilot.chart) return max(pilot.plan.end - pilot.progress, 0);
  return isSolid(landingOf(pilot.game, pilot.snake, move)) ? 0 : 1;
}

/** Writes the points of the `count` cells that `pathLength` has just counted. */
export function listPath(pilot: Pilot, count: i32, points: usize): void {
  const grid = pilot.game.grid;
  for (let i = 0; i < count; i++) {
    const cell = pilot.chart
      ? grid.bytes + pilot.plan.cells[pilot.progress + 1 + i]
      : landingOf(pilot.game, pilot.snake, next(pilot));
    store<u32>(points + ((<usize>i) << 2), grid.pointOf(cell));
  }
}

/** Plays a game of one snake for `ticks`, or until it ends. Returns the ticks played; −1 if memory ran out. */
export function run(pilot: Pilot, ticks: i32): i32 {
  const game = pilot.game;
  let done = 0;
  while (done < ticks && game.status === Status.running) {
    // The last tick is always a decision, so that the next call finds the game on course.
    if (done > 0) done += pilot.coast(ticks - done - 1);
    const move = pilot.snake.isAlive ? pilot.decide(done > 0 && game.isPlain) : Move.none;
    if (step(game, move) !== Fault.none) return -1;
    done++;
  }
  return done;
}
