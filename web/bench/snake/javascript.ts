// The best JavaScript that we can write: the game of `cli/bench/native.c`, line for line, on typed arrays.

import { specialise } from "../specialise.ts";
import { boardOf } from "./board.ts";
import { type Course, offsets, SEED } from "./course.ts";
import { makeTicks } from "./loops.ts";
import { BODY, FOOD, Grid, seedRandom } from "./placing.ts";
import { type Contender, type Engine, playerOf } from "./player.ts";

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

function openJavascript({ side, tail, length, food, lap }: Course): Engine<Snapshot> {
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

  function meet(target: number): boolean {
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

  const { cruise, step, stepThrough } = specialise(makeTicks)(cells, ring, steps, state, meet);

  return {
    bytes: cells.byteLength + ring.byteLength,
    get tick() {
      return tick;
    },
    run(moves) {
      let done = cruise(moves, 0);
      while (done < moves.length && step(moves[done])) done = cruise(moves, done + 1);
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
  open: (course) => playerOf(openJavascript(course), course),
};
