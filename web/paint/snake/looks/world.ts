// What a world provides: the scenery of the standard theme.

import type { SnakeGame } from "../../../engine/index.ts";
import type { Area } from "../../../engine/snake/survey.ts";
import { TURN } from "../../motion.ts";
import type { Context, Surface } from "../../surface.ts";
import type { View } from "../camera.ts";

export type WorldName = "garden" | "pond" | "desert" | "reef";
export type Board = Pick<SnakeGame, "width" | "height" | "wrap">;

/** Colours are `#rrggbb`. Every floor is dark, since all that lies on it is painted for a dark ground. */
export interface World {
  readonly name: WorldName;
  readonly backdrop: string;
  /** The squares of the checkerboard. */
  readonly floor: readonly [string, string];
  /** A shadow on the floor. It is opaque, so that strokes may overlap. */
  readonly solidShadow: string;
  /** Stands for the border from afar and in a crash. */
  readonly edge: string;
  readonly stone: { readonly top: string; readonly side: string; readonly shine: string };
  /** Decorates the cell (x, y), and keeps within it. Its `column` and `row` repeat every `PERIOD` cells. */
  paintFloor(context: Context, x: number, y: number, column: number, row: number): void;
  /** Up to `BORDER_WIDTH` round the board. The floor is painted over it. */
  paintBorder(context: Context, board: Board, area: Area): void;
  /** A wall, in the cell (0, 0). */
  paintWall(context: Context): void;
  /** What lives beyond the border, where nobody can take it for food. It is painted in pixels, under the board. */
  paintLife(surface: Surface, board: Board, view: View, time: number): void;
}

export const BORDER_WIDTH = 0.62;
/** Scenery repeats after this many cells. */
export const PERIOD = 24;
const POINTS_PER_CELL = 3;

/** Takes a point, the way outward as an angle, and an id that is the same wherever the pattern repeats. */
type OutlineVisitor = (x: number, y: number, outward: number, id: number) => void;

export function alongOutline(board: Board, view: Area, visit: OutlineVisitor): void {
  const idOf = (point: number): number => (point % (PERIOD * POINTS_PER_CELL)) * 4;
  for (let i = view.left * POINTS_PER_CELL; i <= view.right * POINTS_PER_CELL; i++) {
    if (view.top === 0) visit(i / POINTS_PER_CELL, 0, -TURN / 4, idOf(i));
    if (view.bottom === board.height) visit(i / POINTS_PER_CELL, board.height, TURN / 4, idOf(i) + 1);
  }
  for (let i = view.top * POINTS_PER_CELL; i <= view.bottom * POINTS_PER_CELL; i++) {
    if (view.left === 0) visit(0, i / POINTS_PER_CELL, TURN / 2, idOf(i) + 2);
    if (view.right === board.width) visit(board.width, i / POINTS_PER_CELL, 0, idOf(i) + 3);
  }
}
