import type { Point } from "../../../../engine/index.ts";

/** The cells from one to the other, both included. Neighbours may touch by a corner, which no snake can pass. */
export function lineOf(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** Joins the points up, since a quick hand skips cells. */
export function trailOf(points: readonly Point[]): Point[] {
  return points.flatMap((point, index) => lineOf(points[index - 1] ?? point, point));
}

/** The outline with these opposite corners. */
export function boxOf(from: Point, to: Point): Point[] {
  return trailOf([from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from]);
}
