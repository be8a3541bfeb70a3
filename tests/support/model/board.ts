// The model's board: where a move leads, and which floor is the field.

import type { Direction, Point } from "../../../web/engine/index.ts";

export interface Board {
  width: number;
  height: number;
  wrap: boolean;
  walls: Point[];
  portals?: [Point, Point][];
}

export const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
export const OPPOSITE: Record<Direction, Direction> = { up: "down", right: "left", down: "up", left: "right" };
const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

export function same(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function has(points: readonly Point[], point: Point): boolean {
  return points.some((other) => same(other, point));
}

/** In reading order. */
export function key({ x, y }: Point): number {
  return y * 2 ** 16 + x;
}

export function cellsOf(width: number, height: number): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
}

export function ringOfWalls(width: number, height: number): Point[] {
  return cellsOf(width, height).filter(({ x, y }) => x === 0 || y === 0 || x === width - 1 || y === height - 1);
}

export function neighbour({ width, height, wrap }: Board, from: Point, direction: Direction): Point {
  const x = from.x + OFFSETS[direction][0];
  const y = from.y + OFFSETS[direction][1];
  return wrap ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
}

function partnerOf({ portals = [] }: Board, point: Point): Point | undefined {
  return portals.find((pair) => has(pair, point))?.find((end) => !same(end, point));
}

export function isFloor(board: Board, point: Point): boolean {
  const isInside = point.x >= 0 && point.y >= 0 && point.x < board.width && point.y < board.height;
  return isInside && !has(board.walls, point) && !partnerOf(board, point);
}

/** Where a head comes to rest, which need not be floor. */
export function landing(board: Board, from: Point, direction: Direction, isGhost = false) {
  const onwards = (point) => neighbour(isGhost ? { ...board, wrap: true } : board, point, direction);
  const isPassed = (point) => partnerOf(board, point) || (isGhost && has(board.walls, point));
  const met = onwards(from);
  const partner = partnerOf(board, met);
  const first = partner ?? met;
  let target = first;
  while (isPassed(target)) {
    target = onwards(target);
    if (same(target, first)) break;
  }
  return { target, warps: partner !== undefined };
}

/** The floor that is joined to some points. */
export function joinedTo(board: Board, points: Point[]): Point[] {
  const found = new Map(points.map((point) => [key(point), point]));
  for (const cell of found.values()) {
    for (const direction of DIRECTIONS) {
      const { target } = landing(board, cell, direction);
      if (!found.has(key(target)) && isFloor(board, target)) found.set(key(target), target);
    }
  }
  return [...found.values()];
}

/** Diagonal steps count as one, and so do steps round a wrapping edge. */
export function distance({ width, height, wrap }: Board, a: Point, b: Point): number {
  const along = (gap, side) => (wrap ? Math.min(gap, side - gap) : gap);
  return Math.max(along(Math.abs(a.x - b.x), width), along(Math.abs(a.y - b.y), height));
}
