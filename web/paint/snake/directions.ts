import type { Direction, Point } from "../../engine/index.ts";

export const VECTORS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function isSideways(direction: Direction, heading: Direction): boolean {
  return (VECTORS[direction].x === 0) !== (VECTORS[heading].x === 0);
}

export function angleOf(direction: Direction): number {
  return Math.atan2(VECTORS[direction].y, VECTORS[direction].x);
}
