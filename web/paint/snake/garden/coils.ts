import { DETAIL_SHIFT } from "../../../../assembly/layout.ts";
import { Cell, type Point, type SnakeGame } from "../../../engine/index.ts";
import { DIRECTIONS } from "../../../engine/snake/names.ts";
import { VECTORS } from "../directions.ts";
import type { View } from "../view.ts";

const STEPS = DIRECTIONS.map((direction) => VECTORS[direction]);

/**
 * The body of a very long snake as it lies in view, joined up from the grid alone: a line for each straight run.
 * The cells in `ends` glide, and are left to the spines.
 */
export function coilsInView(game: SnakeGame, snake: number, view: View, ends: readonly Point[]): Path2D {
  const { grid, stride } = game;
  const { left, top, right, bottom } = view;
  const alone = game.snakes.length === 1;
  const owns = (x: number, y: number): boolean => alone || game.owner(x, y) === snake;
  const leftOut = new Set(ends.map(({ x, y }) => y * stride + x));
  const continues = (x: number, y: number, byte: number): boolean =>
    x >= left &&
    x < right &&
    y >= top &&
    y < bottom &&
    grid[y * stride + x] === byte &&
    !leftOut.has(y * stride + x) &&
    owns(x, y);
  const path = new Path2D();
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const byte = grid[y * stride + x];
      if ((byte & Cell.mask) !== Cell.snake || leftOut.has(y * stride + x) || !owns(x, y)) continue;
      const step = STEPS[(byte >> DETAIL_SHIFT) & 3];
      if (continues(x + step.x, y + step.y, byte)) continue;
      let run = 1;
      while (continues(x - step.x * run, y - step.y * run, byte)) run++;
      path.moveTo(x + 0.5, y + 0.5);
      path.lineTo(x + 0.5 - step.x * run, y + 0.5 - step.y * run);
    }
  }
  return path;
}
