import { Cell } from "../../../assembly/layout.ts";
import type { Point } from "../../engine/index.ts";
import type { Grid } from "./placing.ts";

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

/** A baseline's board. `head` is an index into the grid. */
export function boardOf(grid: Grid, head: number, tick: number): Board {
  const { cells, side, stride } = grid;
  return {
    tick,
    head: { x: (head % stride) - 1, y: Math.floor(head / stride) - 1 },
    digest: digestOf(cells.subarray(grid.at(0, 0)), side, stride),
  };
}
