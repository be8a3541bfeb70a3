// The board and the moves that every contender is given. `cli/bench/native.c` makes the same.

import { Move } from "../../../assembly/layout.ts";
import type { Point } from "../../engine/index.ts";

export const LEAST_SIDE = 16;
export const SEED = 1;

/** A square board of even side, and a snake laid along a cycle through all its cells. */
export interface Layout {
  readonly side: number;
  /** The cycle sweeps columns, not rows. */
  readonly columns: boolean;
  readonly tail: Point;
  readonly length: number;
  /** One food at a time, the first just ahead of the head. */
  readonly food: boolean;
}

export interface Course extends Layout {
  /** Once round the cycle from the tail. The move of a tick is `lap[tick % lap.length]`, from tick `length − 1`. */
  readonly lap: Uint8Array;
}

/** To and fro along the rows, and back up the first column. */
function alongRows(x: number, y: number, side: number): number {
  if (x === 0) return y === 0 ? Move.right : Move.up;
  if (y % 2 === 0) return x === side - 1 ? Move.down : Move.right;
  return x === 1 && y < side - 1 ? Move.down : Move.left;
}

/** How far each `Move` goes in a grid with rows of `stride` cells. */
export function offsets(stride: number): Int32Array {
  return Int32Array.of(-stride, 1, stride, -1);
}

export function courseOf(layout: Layout): Course {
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

export function halfFull(side: number, columns = false): Course {
  return courseOf({ side, columns, tail: { x: 0, y: 0 }, length: (side * side) / 2, food: false });
}

export function firstFood({ side, tail, length, lap }: Course): Point {
  const steps = offsets(side);
  let cell = tail.y * side + tail.x;
  for (let i = 0; i < length; i++) cell += steps[lap[i]];
  return { x: cell % side, y: Math.floor(cell / side) };
}
