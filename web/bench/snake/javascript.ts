// The best JavaScript that we can write: the loop of `cli/bench/native.c`, line for line, on typed arrays.

import { type Board, boardOf } from "./board.ts";
import { type Course, offsets, SEED } from "./course.ts";
import { BODY, FOOD, Grid, seedRandom } from "./placing.ts";
import { type Contender, type Engine, playerOf } from "./player.ts";

interface Snapshot {
  readonly cells: Uint8Array;
  readonly body: Int32Array;
  readonly random: Int32Array;
  readonly heading: number;
  readonly tick: number;
}

// The hot paths spell out 0 for EMPTY and 2 for BODY, since V8 loads an imported constant each time that it is used.
class TypedSnake implements Engine<Snapshot> {
  readonly grid: Grid;
  readonly cells: Uint8Array;
  readonly ring: Int32Array;
  readonly steps: Int32Array;
  readonly random = seedRandom(SEED);
  // Each starts as a small integer, so that V8 stores it as one.
  mask = 0;
  first = 0;
  length = 0;
  head = 0;
  heading = 0;
  tick = 0;

  constructor({ side, tail, length, food, lap }: Course) {
    this.grid = new Grid(side);
    this.cells = this.grid.cells;
    this.steps = offsets(this.grid.stride);
    this.mask = (-1 >>> Math.clz32((food ? side * side : length) - 1)) | 0;
    this.ring = new Int32Array(this.mask + 1);
    let cell = this.grid.at(tail.x, tail.y);
    for (let i = 0; i < length; cell += this.steps[lap[i++]]) {
      this.cells[cell] = BODY;
      this.ring[i] = cell;
    }
    if (food) this.cells[cell] = FOOD;
    this.length = length | 0;
    this.head = this.ring[length - 1];
    this.heading = lap[Math.max(length - 2, 0)];
    this.tick = (length - 1) | 0;
  }

  get bytes(): number {
    return this.cells.byteLength + this.ring.byteLength;
  }

  /** Plays from `moves[from]` for as long as the cell ahead is empty, and returns where it stopped. */
  cruise(moves: Uint8Array, from: number): number {
    const { cells, ring, steps, mask } = this;
    const count = moves.length | 0;
    let first = this.first | 0;
    let next = (first + this.length) & mask;
    let head = this.head | 0;
    let heading = this.heading | 0;
    let i = from | 0;
    for (; i < count; i = (i + 1) | 0) {
      const move = moves[i];
      if (move !== (heading ^ 2)) heading = move;
      const target = (head + steps[heading]) | 0;
      if (cells[target] !== 0) break;
      cells[ring[first]] = 0;
      cells[target] = 2;
      ring[next] = head = target;
      first = (first + 1) & mask;
      next = (next + 1) & mask;
    }
    this.first = first;
    this.head = head;
    this.heading = heading;
    this.tick += i - from;
    return i;
  }

  /** Any one tick. False if it cannot be played: the board is full, or the snake would die. */
  step(move: number): boolean {
    const { cells, ring, mask, first } = this;
    if (move !== (this.heading ^ 2)) this.heading = move;
    const target = (this.head + this.steps[this.heading]) | 0;
    if (cells[target] !== 0) return this.meet(target);
    cells[ring[first]] = 0;
    cells[target] = 2;
    ring[(first + this.length) & mask] = this.head = target;
    this.first = (first + 1) & mask;
    this.tick++;
    return true;
  }

  meet(target: number): boolean {
    const { cells, ring, mask, first, grid } = this;
    const free = grid.side * grid.side - this.length;
    const eats = cells[target] === FOOD;
    if (free === 0 || !(eats || target === ring[first])) return false;
    cells[target] = BODY;
    ring[(first + this.length) & mask] = this.head = target;
    this.tick++;
    if (eats) this.length++;
    else this.first = (first + 1) & mask;
    if (eats && free > 1) cells[grid.drawFreeCell(this.random, free - 1)] = FOOD;
    return true;
  }

  run(moves: Uint8Array): number {
    let done = this.cruise(moves, 0);
    while (done < moves.length && this.step(moves[done])) done = this.cruise(moves, done + 1);
    return done;
  }

  stepThrough(moves: Uint8Array): number {
    const before = this.tick;
    for (let i = 0; i < moves.length; i++) this.step(moves[i]);
    return this.tick - before;
  }

  snapshot(): Snapshot {
    const { ring, first, length, heading, tick } = this;
    const body = new Int32Array(length);
    const beforeEnd = ring.subarray(first, first + length);
    body.set(beforeEnd);
    body.set(ring.subarray(0, length - beforeEnd.length), beforeEnd.length);
    return { cells: this.cells.slice(), body, random: this.random.slice(), heading, tick };
  }

  restore({ cells, body, random, heading, tick }: Snapshot): void {
    this.cells.set(cells);
    this.ring.set(body);
    this.random.set(random);
    this.first = 0;
    this.length = body.length | 0;
    this.head = body[body.length - 1];
    this.heading = heading;
    this.tick = tick;
  }

  board(): Board {
    return boardOf(this.grid, this.head, this.tick);
  }
}

export const javascriptContender: Contender = {
  name: "javascript",
  open: (course) => playerOf(new TypedSnake(course), course),
};
