// What helps a player find the way when the board is larger than the window.

import type { Point, SnakeGame } from "../../engine/index.ts";
import { type Colours, nearestFood } from "../../engine/snake/survey.ts";
import { clamp, TURN } from "../motion.ts";
import { disc } from "../shapes.ts";
import type { Surface } from "../surface.ts";
import type { Overview } from "./overview.ts";
import { foodAt, onSurface, type View } from "./view.ts";

const INK = "#0a1c20";
const CREAM = "#fff6e0";
// In CSS pixels.
const MINIMAP = { largest: 150, shareOfWindow: 0.26, inset: 12 };
const POINTER_ORBIT = 62;
const LEAST_LINE_GAP = 40;

export function paintMinimap(
  surface: Surface,
  game: SnakeGame,
  view: View,
  overview: Overview,
  colours: Colours,
): void {
  const { context, density } = surface;
  const side = Math.min(MINIMAP.largest * density, Math.min(surface.width, surface.height) * MINIMAP.shareOfWindow);
  const cell = side / Math.max(game.width, game.height);
  const [width, height] = [game.width * cell, game.height * cell];
  const [x, y] = [Math.round(surface.width - width - MINIMAP.inset * density), Math.round(MINIMAP.inset * density)];
  const rim = 4 * density;
  context.fillStyle = INK;
  context.strokeStyle = "#ffffff55";
  context.lineWidth = density;
  context.beginPath();
  context.roundRect(x - rim, y - rim, width + 2 * rim, height + 2 * rim, 2 * rim);
  context.fill();
  context.stroke();
  overview.paint(
    context,
    "minimap",
    { x, y, cell, left: 0, top: 0, right: game.width, bottom: game.height },
    density,
    colours,
  );
  context.strokeStyle = CREAM;
  context.strokeRect(
    x + view.left * cell,
    y + view.top * cell,
    (view.right - view.left) * cell,
    (view.bottom - view.top) * cell,
  );
  const { head } = game.snakes[0];
  disc(context, INK, x + head.x * cell, y + head.y * cell, 4 * density);
  disc(context, CREAM, x + head.x * cell, y + head.y * cell, 2.5 * density);
}

/** Faint lines at a round number of cells, without which nothing on an empty floor shows that the camera moves. */
export function paintGraticule({ context, density }: Surface, view: View): void {
  const step = 4 ** Math.ceil(Math.log2((LEAST_LINE_GAP * density) / view.cell) / 2);
  const [left, top] = [view.x + view.left * view.cell, view.y + view.top * view.cell];
  const [width, height] = [(view.right - view.left) * view.cell, (view.bottom - view.top) * view.cell];
  context.fillStyle = "#ffffff14";
  for (let x = Math.ceil(view.left / step) * step; x < view.right; x += step) {
    context.fillRect(Math.round(view.x + x * view.cell), top, density, height);
  }
  for (let y = Math.ceil(view.top / step) * step; y < view.bottom; y += step) {
    context.fillRect(left, Math.round(view.y + y * view.cell), width, density);
  }
}

/** From afar the head is a speck, so a ring marks it. */
export function paintHeadRing({ context, density }: Surface, view: View, head: Point): void {
  const { x, y } = onSurface(view, head);
  const radius = Math.max(view.cell * 1.3, 9 * density);
  for (const [colour, width] of [
    [INK, 5],
    [CREAM, 2],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * density;
    context.beginPath();
    context.arc(x, y, radius, 0, TURN);
    context.stroke();
  }
  disc(context, CREAM, x, y, Math.max(view.cell / 2, 1.5 * density));
}

/** An arrow that circles the head and points at the nearest food. It fades once that is close. */
export function paintFoodPointer(
  { context, density }: Surface,
  game: SnakeGame,
  view: View,
  head: Point,
  colours: Colours,
): void {
  const food = nearestFood(game, game.snakes[0].head);
  if (!food || foodAt(game, food.x, food.y) === "poison") return;
  const from = onSurface(view, head);
  const to = onSurface(view, food);
  const orbit = Math.max(view.cell * 1.8, POINTER_ORBIT * density);
  context.save();
  context.globalAlpha = clamp(Math.hypot(to.x - from.x, to.y - from.y) / orbit - 1.5);
  context.translate(from.x, from.y);
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  context.translate(orbit, 0);
  context.scale(density, density);
  const arrow = new Path2D("M9 0-7-9-3 0-7 9z");
  context.lineJoin = "round";
  context.lineWidth = 4;
  context.strokeStyle = INK;
  context.fillStyle = `rgb(${colours.food.join()})`;
  context.stroke(arrow);
  context.fill(arrow);
  context.restore();
}
