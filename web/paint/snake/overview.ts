// For boards larger than the window: the board as pixels, the minimap, and aids to finding the way.

import type { Point, SnakeGame } from "../../engine/index.ts";
import { blocksOver, type Colours, Survey } from "../../engine/snake/map.ts";
import type { Area } from "../../engine/snake/survey.ts";
import { clamp, lerp, TURN } from "../motion.ts";
import { circle, disc, placed, type Rgb, roundRect, stroke } from "../shapes.ts";
import { type Context, offscreen, type Surface } from "../surface.ts";
import { isInView, onSurface, paintGrid, type View } from "./camera.ts";
import { FOODS } from "./foods.ts";
import type { Frame, Theme } from "./frame.ts";
import { GARDEN } from "./garden/palette.ts";
import { foodAt } from "./grid.ts";

/** How many cells of the board are read into the map each frame: usually, and after the snake has leapt. */
const ROLLING_CELLS = 2 ** 20;
const LEAP_CELLS = 2 ** 24;
/** The map is kept exact this far round the head and the tail, where ordinary ticks change it. */
const NEAR = 16;
/** The colour of every snake but the viewer's, which is painted over them. */
const RIVALS: Rgb = [122, 168, 214];
/** A frame's cost must not follow that snake's length, so only this much of it is picked out. */
const PICKED_OUT = 1000;

/** Food, portals and a crowd fade as blocks grow, since soon every block would hold some. */
function coloursAt(colours: Colours, level: number, several: boolean): Colours {
  const faded = (colour: Rgb, share: number): Rgb => {
    const mix = (channel: 0 | 1 | 2): number => lerp(colours.floor[channel], colour[channel], share);
    return [mix(0), mix(1), mix(2)];
  };
  const crowd = [1, 0.85, 0.55][level] ?? 0.35;
  const rivals = faded(RIVALS, crowd);
  return {
    ...colours,
    food: faded(colours.food, (several ? [1, 0.5, 0.15] : [1, 0.9, 0.5, 0.14])[level] ?? 0),
    portal: faded(colours.portal, crowd),
    wall: several ? faded(colours.wall, crowd ** 2) : colours.wall,
    body: several ? [rivals, rivals, rivals, rivals] : colours.body,
  };
}

/** Paints a board from afar, a pixel for each block of cells, at a cost that follows the pixels. */
export class Overview {
  readonly #game: SnakeGame;
  readonly #survey: Survey;
  readonly #buffers = new Map<string, Context>();
  #row = 0;
  #seenTick: number;
  #staleRows = 0;

  constructor(game: SnakeGame) {
    this.#game = game;
    this.#survey = new Survey(game);
    this.#seenTick = game.tick;
  }

  /** Once a frame, before painting. `thorough` spends more on a map that fills the screen. */
  update(ends: readonly Point[], thorough: boolean): void {
    const { width, height, tick } = this.#game;
    if (Math.abs(tick - this.#seenTick) > NEAR) this.#staleRows = height;
    this.#seenTick = tick;
    for (const { x, y } of ends) {
      const [left, top] = [Math.max(0, x - NEAR), Math.max(0, y - NEAR)];
      this.#survey.refresh({ left, top, right: Math.min(width, x + NEAR), bottom: Math.min(height, y + NEAR) });
    }
    const budget = this.#staleRows > 0 ? (thorough ? LEAP_CELLS : 4 * ROLLING_CELLS) : ROLLING_CELLS;
    const bottom = Math.min(height, this.#row + Math.ceil(budget / width));
    this.#survey.refresh({ left: 0, top: this.#row, right: width, bottom });
    this.#staleRows -= bottom - this.#row;
    this.#row = bottom % height;
  }

  /** `name` keeps each use's buffer apart. A block is at least `leastPixels` wide. */
  paint(context: Context, name: string, view: Omit<View, "zooming">, leastPixels: number, colours: Colours): void {
    const level = Math.max(0, Math.ceil(Math.log2(leastPixels / view.cell)));
    const several = this.#game.snakes.length > 1;
    const blocks = blocksOver(view, level);
    const image = this.#image(name, blocks, level, coloursAt(colours, level, several));
    const [left, top] = [blocks.left << level, blocks.top << level];
    const width = Math.min(this.#game.width, blocks.right << level) - left;
    const height = Math.min(this.#game.height, blocks.bottom << level) - top;
    const { x, y, cell } = view;
    // Small blocks are blended, or their uneven widths on the screen would show as stripes.
    context.imageSmoothingEnabled = cell * 2 ** level < 3;
    const [across, down] = [width / 2 ** level, height / 2 ** level];
    context.drawImage(image, 0, 0, across, down, x + left * cell, y + top * cell, width * cell, height * cell);
    context.imageSmoothingEnabled = true;
  }

  #image(name: string, blocks: Area, level: number, colours: Colours): HTMLCanvasElement {
    const [width, height] = [blocks.right - blocks.left, blocks.bottom - blocks.top];
    let buffer = this.#buffers.get(name);
    const fits = (have: number, need: number): boolean => have >= need && have <= need * 1.3 + 16;
    if (!buffer || !fits(buffer.canvas.width, width) || !fits(buffer.canvas.height, height)) {
      buffer = offscreen(width + 8, height + 8);
      this.#buffers.set(name, buffer);
    }
    buffer.putImageData(new ImageData(this.#survey.pixels(blocks, level, colours), width, height), 0, 0);
    return buffer.canvas;
  }

  dispose(): void {
    this.#survey.dispose();
  }
}

/** The whole view as pixels, inside the board's outline. */
export function paintFromAfar(
  surface: Surface,
  frame: Frame,
  overview: Overview,
  theme: Theme,
  isWatched: boolean,
): void {
  const { game, view } = frame;
  const { context, density } = surface;
  overview.paint(context, "board", view, LEAST_BLOCK * density, theme.afar);
  pickOutOwnSnake(context, frame, view, LEAST_BLOCK * density);
  if (!isWatched) paintCoarseGrid(surface, view);
  context.strokeStyle = theme.edge;
  context.lineWidth = 2 * density;
  context.setLineDash(game.wrap ? [6 * density] : []);
  const [width, height] = [game.width * view.cell, game.height * view.cell];
  context.strokeRect(view.x - density, view.y - density, width + 2 * density, height + 2 * density);
  context.setLineDash([]);
}

/** Among several snakes that are painted as pixels, paints the viewer's in its own colour. */
function pickOutOwnSnake(context: Context, frame: Frame, view: Omit<View, "zooming">, leastPixels: number): void {
  const { game, cache, skinOf } = frame;
  if (game.snakes.length === 1) return;
  const { x, y, cell } = view;
  const side = Math.max(cell, 1.5 * leastPixels);
  context.fillStyle = skinOf(cache.ownSnake).back;
  for (const segment of game.snakes[cache.ownSnake].body(0, PICKED_OUT)) {
    if (isInView(view, segment)) context.fillRect(x + segment.x * cell, y + segment.y * cell, side, side);
  }
}

const { night: INK, cream: CREAM } = GARDEN;
// In CSS pixels.
const MINIMAP = { largest: 150, shareOfWindow: 0.26, inset: 12 };
const POINTER_ORBIT = 62;
const LEAST_BLOCK = 1.25;
const LEAST_LINE_GAP = 40;

/** With no `overview`, as in the dark, it shows only where the view is. */
export function paintMinimap(
  surface: Surface,
  frame: Frame,
  overview: Overview | undefined,
  colours: Colours,
  isTurned: boolean,
): void {
  const { game, view, cache } = frame;
  const { context, density } = surface;
  const side = Math.min(MINIMAP.largest * density, Math.min(surface.width, surface.height) * MINIMAP.shareOfWindow);
  const cell = side / Math.max(game.width, game.height);
  const [width, height] = [game.width * cell, game.height * cell];
  const [x, y] = [Math.round(surface.width - width - MINIMAP.inset * density), Math.round(MINIMAP.inset * density)];
  const rim = 4 * density;
  roundRect(context, INK, x - rim, y - rim, width + 2 * rim, height + 2 * rim, 2 * rim);
  stroke(context, "#ffffff55", density);
  const whole = { x, y, cell, left: 0, top: 0, right: game.width, bottom: game.height };
  // The overview reads the game itself, so its picture is turned here.
  const unturned = { ...whole, x: 0, y: 0, right: game.height, bottom: game.width };
  if (isTurned)
    placed(context, x + width, y, 1, TURN / 4, () => overview?.paint(context, "minimap", unturned, density, colours));
  else overview?.paint(context, "minimap", whole, density, colours);
  if (overview) pickOutOwnSnake(context, frame, whole, density);
  context.strokeStyle = CREAM;
  const { left, top, right, bottom } = view;
  context.strokeRect(x + left * cell, y + top * cell, (right - left) * cell, (bottom - top) * cell);
  const { head } = game.snakes[cache.ownSnake];
  disc(context, INK, x + head.x * cell, y + head.y * cell, 4 * density);
  disc(context, CREAM, x + head.x * cell, y + head.y * cell, 2.5 * density);
}

/** Faint lines at a round number of cells, without which nothing on an empty floor shows that the camera moves. */
function paintCoarseGrid({ context, density }: Surface, view: View): void {
  const step = 4 ** Math.ceil(Math.log2((LEAST_LINE_GAP * density) / view.cell) / 2);
  paintGrid(context, view, "#ffffff14", density, step);
}

/** From afar the head is a speck, so a ring marks it. */
export function paintHeadRing({ context, density }: Surface, view: View, head: Point): void {
  const { x, y } = onSurface(view, head);
  const radius = Math.max(view.cell * 1.3, 9 * density);
  circle(context, INK, 5 * density, x, y, radius);
  circle(context, CREAM, 2 * density, x, y, radius);
  disc(context, CREAM, x, y, Math.max(view.cell / 2, 1.5 * density));
}

/** An arrow that circles the head and points at the nearest food, or at a crate while there is none. It fades once that is close. */
export function paintFoodPointer(
  surface: Surface,
  { game, view }: Frame,
  head: Point,
  food: Point,
  colours: Colours,
): void {
  const { context, density } = surface;
  if (game.cell(food.x, food.y) === "food" && FOODS[foodAt(game, food.x, food.y)].harmful) return;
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
