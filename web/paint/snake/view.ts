import { DETAIL_SHIFT } from "../../../assembly/layout.ts";
import { Cell, type FoodKind, type Point, type SnakeGame } from "../../engine/index.ts";
import { DIRECTIONS, FOOD_KINDS } from "../../engine/snake/names.ts";
import type { Area } from "../../engine/snake/survey.ts";
import { VECTORS } from "./directions.ts";

/** What happens up to this many cells out of view may still reach into it. */
const NEAR_VIEW = 2;

/** Where the board lies on the surface, in its pixels, and the area of cells that shows. */
export interface View extends Area {
  /** The top left corner of the cell (0, 0). */
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  /** The cell size is on its way to another. */
  readonly zooming: boolean;
}

export function isInView({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

export function isNearView({ left, top, right, bottom }: Area, { x, y }: Point): boolean {
  return x >= left - NEAR_VIEW && x < right + NEAR_VIEW && y >= top - NEAR_VIEW && y < bottom + NEAR_VIEW;
}

export function showsWholeBoard({ left, top, right, bottom }: Area, { width, height }: SnakeGame): boolean {
  return right - left === width && bottom - top === height;
}

/** The middle of a cell, on the surface. */
export function onSurface(view: View, { x, y }: Point): Point {
  return { x: view.x + (x + 0.5) * view.cell, y: view.y + (y + 0.5) * view.cell };
}

/** Of a cell that holds food. */
export function foodAt({ grid, stride }: SnakeGame, x: number, y: number): FoodKind {
  return FOOD_KINDS[grid[y * stride + x] >> DETAIL_SHIFT];
}

/** Of a cell that holds a body: the way the snake was going when it came there. */
export function headingAt({ grid, stride }: SnakeGame, x: number, y: number): Point {
  return VECTORS[DIRECTIONS[(grid[y * stride + x] >> DETAIL_SHIFT) & 3]];
}

/** Visits each cell in view that is not empty, reading the grid in place. */
export function eachFilledCell(game: SnakeGame, view: Area, visit: (kind: number, x: number, y: number) => void): void {
  const { grid, stride } = game;
  for (let y = view.top; y < view.bottom; y++) {
    for (let x = view.left; x < view.right; x++) {
      const kind = grid[y * stride + x] & Cell.mask;
      if (kind !== Cell.empty) visit(kind, x, y);
    }
  }
}
