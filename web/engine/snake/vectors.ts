// Steps on the grid.

import type { Point } from "../point.ts";
import type { Direction } from "./names.ts";

export const VECTORS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

/** Along the grid, with no regard to wrapping or portals. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}
