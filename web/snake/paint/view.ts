import { Cell, type SnakeGame } from "../../engine/index.ts";
import type { Surface } from "../../shell/paint/surface.ts";

/** From this size on a cell is a whole number of pixels, so that all are alike. Below it, filling the window matters more. */
const LEAST_SNAPPED_CELL = 12;

/** Where the board lies on the surface, in its pixels. */
export interface View {
  /** The top left corner of the cell (0, 0). */
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  /** The cells that show: `left` and `top` are the first, `right` and `bottom` one past the last. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The whole board, centred, with `frame` cells and `margin` pixels to spare on each side. */
export function fitView(surface: Surface, { width, height }: SnakeGame, frame: number, margin: number): View {
  const exact = Math.min(
    Math.max(1, surface.width - 2 * margin) / (width + 2 * frame),
    Math.max(1, surface.height - 2 * margin) / (height + 2 * frame),
  );
  const cell = exact >= LEAST_SNAPPED_CELL ? Math.floor(exact) : exact;
  const x = Math.round((surface.width - width * cell) / 2);
  const y = Math.round((surface.height - height * cell) / 2);
  return { x, y, cell, left: 0, top: 0, right: width, bottom: height };
}

/** Visits each cell in view that is not empty, reading the grid in place. */
export function eachFilledCell(game: SnakeGame, view: View, visit: (kind: number, x: number, y: number) => void): void {
  const { grid, stride } = game;
  for (let y = view.top; y < view.bottom; y++) {
    for (let x = view.left; x < view.right; x++) {
      const kind = grid[y * stride + x] & Cell.mask;
      if (kind !== Cell.empty) visit(kind, x, y);
    }
  }
}
