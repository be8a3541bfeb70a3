import type { Direction, Point } from "../../engine/index.ts";
import { lerp } from "../motion.ts";

export const VECTORS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Along the grid, with no regard to wrapping or portals. */
export function stepsBetween(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function moved({ x, y }: Point, direction: Direction, cells: number): Point {
  return { x: x + VECTORS[direction].x * cells, y: y + VECTORS[direction].y * cells };
}

export function isSideways(direction: Direction, heading: Direction): boolean {
  return (VECTORS[direction].x === 0) !== (VECTORS[heading].x === 0);
}

export function angleOf(direction: Direction): number {
  return Math.atan2(VECTORS[direction].y, VECTORS[direction].x);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}
