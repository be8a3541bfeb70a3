import type { Direction, Point } from "../../engine/index.ts";
import { VECTORS } from "../../engine/snake/vectors.ts";
import { lerp } from "../motion.ts";

export function isSame(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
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
