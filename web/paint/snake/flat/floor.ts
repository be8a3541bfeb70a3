import type { Surface } from "../../surface.ts";
import type { Scene } from "../scene.ts";
import type { View } from "../view.ts";
import type { FlatColours } from "./colours.ts";

export const BLACK = "#000";
export const EDGE = "#777777";

/** Fills a block of cells to whole pixels, leaving `gap` of them free at its top and left. */
export function fillCells(
  context: CanvasRenderingContext2D,
  view: View,
  x: number,
  y: number,
  width: number,
  height: number,
  gap: number,
): void {
  const left = Math.round(view.x + x * view.cell) + gap;
  const top = Math.round(view.y + y * view.cell) + gap;
  const right = Math.round(view.x + (x + width) * view.cell);
  const bottom = Math.round(view.y + (y + height) * view.cell);
  context.fillRect(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
}

export function paintFloor(
  { context, density }: Surface,
  { game, view }: Scene,
  { gridLines: lines, marked }: Pick<FlatColours, "gridLines" | "marked">,
  gap: number,
  open: boolean,
): void {
  const { left, top, right, bottom } = view;
  context.fillStyle = BLACK;
  fillCells(context, view, left, top, right - left, bottom - top, 0);
  if (lines && gap > 0) {
    context.fillStyle = lines;
    const [x, y] = [view.x + left * view.cell, view.y + top * view.cell];
    const [width, height] = [(right - left) * view.cell, (bottom - top) * view.cell];
    for (let column = left; column < right; column++)
      context.fillRect(Math.round(view.x + column * view.cell), y, gap, height);
    for (let row = top; row < bottom; row++) context.fillRect(x, Math.round(view.y + row * view.cell), width, gap);
  }
  if (game.cell(0, 0) === "wall") return;
  // Black on black, the edge would be invisible. Where it is open, it is dashed.
  const thickness = Math.max(1, Math.round(density * (marked ? 2 : 1)));
  context.strokeStyle = marked ? "#fff" : EDGE;
  context.lineWidth = thickness;
  context.setLineDash(open ? [5 * density] : []);
  context.strokeRect(
    view.x + thickness / 2,
    view.y + thickness / 2,
    game.width * view.cell - thickness,
    game.height * view.cell - thickness,
  );
}
