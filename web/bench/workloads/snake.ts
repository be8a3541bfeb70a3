// The board and the moves that every contender is given, and what a scenario asks of it. `cli/bench/native.c` makes
// the same in another process.

import { Cell, Move } from "../../../assembly/layout.ts";
import type { Point } from "../../engine/index.ts";
import { type Awaitable, timed } from "../measure.ts";

export const LEAST_SIDE = 16;
export const SEED = 1;

/** A square board of even side, and a snake laid along a cycle through all its cells. */
interface Layout {
  readonly side: number;
  /** The cycle sweeps columns, not rows. */
  readonly columns: boolean;
  readonly tail: Point;
  readonly length: number;
  /** One food at a time, the first just ahead of the head. */
  readonly food: boolean;
}

export interface Workload extends Layout {
  /** Once round the cycle from the tail. The move of a tick is `lap[tick % lap.length]`, from tick `length − 1`. */
  readonly lap: Uint8Array;
}

/** To and fro along the rows, and back up the first column. */
export function alongRows(x: number, y: number, side: number): number {
  if (x === 0) return y === 0 ? Move.right : Move.up;
  if (y % 2 === 0) return x === side - 1 ? Move.down : Move.right;
  return x === 1 && y < side - 1 ? Move.down : Move.left;
}

/** How far each `Move` goes in a grid with rows of `stride` cells. */
export function offsets(stride: number): Int32Array {
  return Int32Array.of(-stride, 1, stride, -1);
}

export function createWorkload(layout: Layout): Workload {
  const { side, columns } = layout;
  const lap = new Uint8Array(side * side);
  let { x, y } = layout.tail;
  for (let i = 0; i < lap.length; i++) {
    // Swapping the axes swaps up with left, and right with down.
    const move = columns ? Move.left - alongRows(y, x, side) : alongRows(x, y, side);
    lap[i] = move;
    if (move & 1) x += Move.down - move;
    else y += move - Move.right;
  }
  return { ...layout, lap };
}

export function halfFull(side: number, columns = false): Workload {
  return createWorkload({ side, columns, tail: { x: 0, y: 0 }, length: (side * side) / 2, food: false });
}

/** The cell that lies so many moves along the cycle from the tail. */
export function pointAfter({ side, tail, lap }: Workload, moves: number): Point {
  const steps = offsets(side);
  let cell = tail.y * side + tail.x;
  for (let i = 0; i < moves; i++) cell += steps[lap[i]];
  return { x: cell % side, y: Math.floor(cell / side) };
}

/** What contenders must agree on. */
export interface Board {
  readonly tick: number;
  readonly head: Point;
  /** Of the kind of every cell. */
  readonly digest: number;
}

/** FNV-1a over the cells in reading order. `grid` begins at the first cell. */
export function digestOf(grid: Uint8Array, side: number, stride: number): number {
  const mask = Cell.mask;
  let digest = 0x811c9dc5 | 0;
  for (let y = 0; y < side; y++)
    for (let at = y * stride, end = at + side; at < end; at++)
      digest = Math.imul(digest ^ (grid[at] & mask), 0x1000193);
  return digest >>> 0;
}

export function describeBoard({ tick, head, digest }: Board): string {
  return `tick ${tick} with the head at (${head.x}, ${head.y}) and cells ${digest.toString(16)}`;
}

/** Each number that comes back is the milliseconds that the work took. Play follows the cycle, and stops at a win. */
export interface Player {
  /** What the game takes, without the workload's moves. */
  readonly bytes: number;
  run(ticks: number): Awaitable<number>;
  /** With one call for each tick. */
  step(ticks: number): Awaitable<number>;
  /** Takes a snapshot and restores it, `times` over. */
  copy(times: number): Awaitable<number>;
  /** Keeps a snapshot for `replay`. */
  save(): Awaitable<unknown>;
  /** Goes back to what was saved and runs from there, `times` over. Going back is not timed. */
  replay(times: number, ticks: number): Awaitable<number>;
  board(): Awaitable<Board>;
  close(): Awaitable<void>;
}

/** A game in this process. Each has its own loops, so that no hot call site sees two kinds of game. */
export interface Engine<Snapshot> {
  readonly bytes: number;
  readonly tick: number;
  /** Both return the ticks played. */
  run(moves: Uint8Array): number;
  stepThrough(moves: Uint8Array): number;
  snapshot(): Snapshot;
  restore(snapshot: Snapshot): void;
  board(): Board;
  dispose?(): void;
}

export function playerOf<Snapshot>(engine: Engine<Snapshot>, { lap }: Workload): Player {
  let saved: Snapshot;

  function follow(method: "run" | "stepThrough", ticks: number): void {
    for (let left = ticks, from = engine.tick % lap.length; left > 0; from = 0) {
      const moves = from === 0 && left >= lap.length ? lap : lap.subarray(from, from + left);
      if (engine[method](moves) < moves.length) return;
      left -= moves.length;
    }
  }

  return {
    get bytes() {
      return engine.bytes;
    },
    run: (ticks) => timed(() => follow("run", ticks)),
    step: (ticks) => timed(() => follow("stepThrough", ticks)),
    copy: (times) =>
      timed(() => {
        for (let i = 0; i < times; i++) engine.restore(engine.snapshot());
      }),
    save() {
      saved = engine.snapshot();
    },
    replay(times, ticks) {
      let ms = 0;
      for (let i = 0; i < times; i++) {
        engine.restore(saved);
        ms += timed(() => follow("run", ticks));
      }
      return ms;
    },
    board: () => engine.board(),
    close: () => engine.dispose?.(),
  };
}
