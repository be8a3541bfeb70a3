// The best JavaScript that we can write: the game of `cli/bench/native.c`, line for line, on typed arrays.

import type { Contender } from "../contender.ts";
import { floodPlayer } from "../workloads/flood.ts";
import { type Engine, offsets, playerOf, SEED, type Workload } from "../workloads/snake.ts";
import { openJavascriptFlood } from "./flood.ts";
import { BODY, boardOf, FOOD, Grid, seedRandom } from "./grid.ts";
import { openJavascriptBatch } from "./javascript-batch.ts";
import { openJavascriptStorm } from "./javascript-storm.ts";
import { specialise } from "./specialise.ts";

interface Ticks {
  /** Plays from `moves[from]` for as long as the cell ahead is empty, and returns where it stopped. */
  runWhileEmpty(moves: Uint8Array, from: number): number;
  /** Any one tick. False if it cannot be played: the board is full, or the snake would die. */
  step(move: number): boolean;
  /** Calls `step` for each move, and returns the ticks played. */
  stepThrough(moves: Uint8Array): number;
}

/**
 * The hot loops. They are given to `specialise`, so they spell out their constants: a cell is 0 when empty and 2 when
 * body, and `state` holds the ring's first slot, the length, the head and the heading.
 */
function makeTicks(
  cells: Uint8Array,
  ring: Int32Array,
  steps: Int32Array,
  state: Int32Array,
  enterOccupied: (target: number) => boolean,
): Ticks {
  const mask = ring.length - 1;

  const runWhileEmpty = (moves: Uint8Array, from: number): number => {
    const count = moves.length | 0;
    let first = state[0];
    let next = (first + state[1]) & mask;
    let head = state[2];
    let heading = state[3];
    let offset = steps[heading];
    let i = from | 0;
    for (; i < count; i = (i + 1) | 0) {
      const move = moves[i];
      if (move !== heading && move !== (heading ^ 2)) {
        heading = move;
        offset = steps[move];
      }
      const target = (head + offset) | 0;
      if (cells[target] !== 0) break;
      cells[ring[first]] = 0;
      cells[target] = 2;
      ring[next] = head = target;
      first = (first + 1) & mask;
      next = (next + 1) & mask;
    }
    state[0] = first;
    state[2] = head;
    state[3] = heading;
    return i;
  };

  const step = (move: number): boolean => {
    if (move !== (state[3] ^ 2)) state[3] = move;
    const first = state[0];
    const target = (state[2] + steps[state[3]]) | 0;
    if (cells[target] !== 0) return enterOccupied(target);
    cells[ring[first]] = 0;
    cells[target] = 2;
    ring[(first + state[1]) & mask] = state[2] = target;
    state[0] = (first + 1) & mask;
    return true;
  };

  const stepThrough = (moves: Uint8Array): number => {
    let i = 0;
    while (i < moves.length && step(moves[i])) i++;
    return i;
  };

  return { runWhileEmpty, step, stepThrough };
}

const FIRST = 0;
const LENGTH = 1;
const HEAD = 2;

interface Snapshot {
  readonly cells: Uint8Array;
  readonly body: Int32Array;
  readonly state: Int32Array;
  readonly random: Int32Array;
  readonly tick: number;
}

function openJavascript({ side, tail, length, food, lap }: Workload): Engine<Snapshot> {
  const grid = new Grid(side);
  const { cells } = grid;
  const steps = offsets(grid.stride);
  const mask = -1 >>> Math.clz32((food ? lap.length : length) - 1);
  const ring = new Int32Array(mask + 1);
  let cell = grid.at(tail.x, tail.y);
  for (let i = 0; i < length; cell += steps[lap[i++]]) {
    cells[cell] = BODY;
    ring[i] = cell;
  }
  if (food) cells[cell] = FOOD;
  const state = Int32Array.of(0, length, ring[length - 1], lap[Math.max(length - 2, 0)]);
  const random = seedRandom(SEED);
  let tick = length - 1;

  function enterOccupied(target: number): boolean {
    const free = lap.length - state[LENGTH];
    const eats = cells[target] === FOOD;
    if (free === 0 || !(eats || target === ring[state[FIRST]])) return false;
    cells[target] = BODY;
    ring[(state[FIRST] + state[LENGTH]) & mask] = state[HEAD] = target;
    if (eats) state[LENGTH]++;
    else state[FIRST] = (state[FIRST] + 1) & mask;
    if (eats && free > 1) cells[grid.drawFreeCell(random, free - 1, ring[state[FIRST]])] = FOOD;
    return true;
  }

  const { runWhileEmpty, step, stepThrough } = specialise(makeTicks)(cells, ring, steps, state, enterOccupied);

  return {
    bytes: cells.byteLength + ring.byteLength,
    get tick() {
      return tick;
    },
    run(moves) {
      let done = runWhileEmpty(moves, 0);
      while (done < moves.length && step(moves[done])) done = runWhileEmpty(moves, done + 1);
      tick += done;
      return done;
    },
    stepThrough(moves) {
      const done = stepThrough(moves);
      tick += done;
      return done;
    },
    snapshot() {
      const body = new Int32Array(state[LENGTH]);
      const beforeEnd = ring.subarray(state[FIRST], state[FIRST] + body.length);
      body.set(beforeEnd);
      body.set(ring.subarray(0, body.length - beforeEnd.length), beforeEnd.length);
      return { cells: cells.slice(), body, state: state.slice(), random: random.slice(), tick };
    },
    restore(snapshot) {
      cells.set(snapshot.cells);
      ring.set(snapshot.body);
      state.set(snapshot.state);
      state[FIRST] = 0;
      random.set(snapshot.random);
      tick = snapshot.tick;
    },
    board: () => boardOf(grid, state[HEAD], tick),
  };
}

export const javascriptContender: Contender = {
  name: "javascript",
  open: (workload) => playerOf(openJavascript(workload), workload),
  openStorm: (setup) => openJavascriptStorm(setup, "grid"),
  openBatch: openJavascriptBatch,
  openFlood: (setup) => floodPlayer(openJavascriptFlood(setup.board), setup),
};
