// The tick that tutorials teach: shift the body along an array, and scan it for a collision. It is spared their
// object for each segment, which would not fit the largest boards.

import type { Contender } from "../contender.ts";
import { type Board, type Engine, offsets, playerOf, SEED, type Workload } from "../workloads/snake.ts";
import { BODY, boardOf, FOOD, Grid, seedRandom } from "./grid.ts";

const NO_FOOD = -1;

interface Snapshot {
  readonly body: Int32Array;
  readonly random: Int32Array;
  readonly food: number;
  readonly heading: number;
  readonly tick: number;
}

class TutorialSnake implements Engine<Snapshot> {
  /** The body is drawn on it only to place food by the core's rule, and to compare boards. */
  readonly grid: Grid;
  /** Head first. */
  readonly body: Int32Array;
  readonly steps: Int32Array;
  readonly random = seedRandom(SEED);
  length = 0;
  food = NO_FOOD;
  heading = 0;
  tick = 0;

  constructor({ side, tail, length, food, lap }: Workload) {
    this.grid = new Grid(side);
    this.steps = offsets(this.grid.stride);
    this.body = new Int32Array(food ? side * side : length);
    let cell = this.grid.at(tail.x, tail.y);
    for (let i = 0; i < length; cell += this.steps[lap[i++]]) this.body[length - 1 - i] = cell;
    if (food) this.food = cell;
    this.length = length;
    this.heading = lap[Math.max(length - 2, 0)];
    this.tick = length - 1;
  }

  get bytes(): number {
    return this.body.byteLength;
  }

  draw(): Grid {
    const { grid, body, length } = this;
    grid.clear();
    for (let i = 0; i < length; i++) grid.cells[body[i]] = BODY;
    return grid;
  }

  step(move: number): boolean {
    const { body, grid } = this;
    const area = grid.side * grid.side;
    if (this.length === area) return false;
    if (move !== (this.heading ^ 2)) this.heading = move;
    const head = body[0] + this.steps[this.heading];
    const x = head % grid.stride;
    if (x < 1 || x > grid.side || head < grid.stride || head > grid.at(grid.side, grid.side - 1)) return false;
    const eats = head === this.food;
    const length = eats ? this.length + 1 : this.length;
    for (let i = 0; i < length - 1; i++) if (body[i] === head) return false;
    for (let i = length - 1; i > 0; i--) body[i] = body[i - 1];
    body[0] = head;
    this.length = length;
    this.tick++;
    if (eats)
      this.food = length < area ? this.draw().drawFreeCell(this.random, area - length, body[length - 1]) : NO_FOOD;
    return true;
  }

  run(moves: Uint8Array): number {
    let done = 0;
    while (done < moves.length && this.step(moves[done])) done++;
    return done;
  }

  stepThrough(moves: Uint8Array): number {
    return this.run(moves);
  }

  snapshot(): Snapshot {
    const { food, heading, tick } = this;
    return { body: this.body.slice(0, this.length), random: this.random.slice(), food, heading, tick };
  }

  restore({ body, random, food, heading, tick }: Snapshot): void {
    this.body.set(body);
    this.random.set(random);
    this.length = body.length;
    this.food = food;
    this.heading = heading;
    this.tick = tick;
  }

  board(): Board {
    const grid = this.draw();
    if (this.food !== NO_FOOD) grid.cells[this.food] = FOOD;
    return boardOf(grid, this.body[0], this.tick);
  }
}

export const tutorialContender: Contender = {
  name: "tutorial",
  slow: true,
  open: (workload) => playerOf(new TutorialSnake(workload), workload),
};
