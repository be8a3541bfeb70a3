// What lies on the lawn: stones, portals and foods.

import { Cell, type FoodKind, type Point, type SnakeEvent, type SnakeGame } from "../../../engine/index.ts";
import { idleTime, scatter, spring, TURN } from "../../motion.ts";
import { circle, line, oval, roundRect } from "../../shapes.ts";
import { type Context, offscreen } from "../../surface.ts";
import { isInView, type View } from "../camera.ts";
import { createPathCache, FOODS, paintFood } from "../foods.ts";
import type { Frame } from "../frame.ts";
import { eachFilledCell, foodAt } from "../grid.ts";
import { PORTAL_LOOKS, paintPortal } from "../portals.ts";
import { GARDEN } from "./palette.ts";

export const DROP_MS = 240;
const DROP_CELLS = 1.6;
const RIPEN_MS = 450;
/** With more foods and portals than this in view, they are drawn from cached sprites, with less animation. */
const MOST_DRAWN = 40;
/** A special food trembles for this last share of its time. */
const LAST_OF_LIFE = 0.25;
const DIAL_RADIUS = 0.62;

function paintDial(context: Context, kind: FoodKind, at: Point, size: number, life: number): void {
  const arc = (colour: string, share: number): void =>
    circle(context, colour, 0.075, at.x + 0.5, at.y + 0.5, DIAL_RADIUS * size, -TURN / 4, (share - 0.25) * TURN);
  context.lineCap = "round";
  arc(GARDEN.shadow, 1);
  arc(FOODS[kind].colour, life);
}

export class Items {
  /** When each food in view appeared, by its place in the grid. */
  #foodSince = new Map<number, number>();
  /** When each stone that is still falling was built. */
  readonly #falling = new Map<number, number>();
  #lastView: View | undefined;
  readonly #sprites = new SpriteCache();
  readonly #pathOf = createPathCache();
  #stone: HTMLCanvasElement | undefined;
  #crowded = false;

  react(events: readonly SnakeEvent[], { width }: SnakeGame, time: number): void {
    for (const [place, since] of this.#falling) if (time - since >= DROP_MS) this.#falling.delete(place);
    for (const { type, x, y } of events) if (type === "built") this.#falling.set(y * width + x, time);
  }

  /** Returns the foods that a face may look at. `solidity` is the stones', 0 to 1. */
  paint(context: Context, frame: Frame, time: number, solidity: number): Point[] {
    const { game, view, cache, progress } = frame;
    const { width } = game;
    const idle = idleTime(time, frame.preferences);
    const foods: Point[] = [];
    const since = new Map<number, number>();
    let things = 0;
    eachFilledCell(game, view, (cell, x, y) => {
      const place = y * width + x;
      if (cell === Cell.wall)
        this.#paintStone(context, view, x, y, time - (this.#falling.get(place) ?? -DROP_MS), solidity);
      else if (cell !== Cell.snake) things++;
      if (cell === Cell.portal) this.#paintPortal(context, view, cache.pairAt(x, y) % PORTAL_LOOKS, { x, y }, idle);
      if (cell !== Cell.food) return;
      // A food that scrolls into view does not pop up.
      const appeared =
        this.#foodSince.get(place) ?? (this.#lastView && isInView(this.#lastView, { x, y }) ? time : -RIPEN_MS);
      const size = spring((time - appeared) / RIPEN_MS);
      const kind = foodAt(game, x, y);
      since.set(place, appeared);
      if (!FOODS[kind].harmful) foods.push({ x, y });
      const life = kind === "apple" ? 1 : cache.lifeAt(view, x, y, progress);
      if (kind !== "apple") paintDial(context, kind, { x, y }, size, life);
      const tremble = life < LAST_OF_LIFE ? 0.9 + 0.1 * Math.sin(idle / 70) : 1;
      this.#paintFood(context, view, kind, { x, y }, size * tremble, idle);
    });
    this.#foodSince = since;
    this.#lastView = view;
    // Hysteresis, so that the pictures do not change with every bite.
    this.#crowded = things > MOST_DRAWN * (this.#crowded ? 0.7 : 1);
    return foods;
  }

  #paintStone(context: Context, view: View, x: number, y: number, ageMs: number, solidity: number): void {
    const fallen = Math.min(1, ageMs / DROP_MS);
    if (fallen < 1) oval(context, GARDEN.shadow, x + 0.5, y + 0.55, 0.3 + fallen * 0.2, 0.25 + fallen * 0.2);
    context.globalAlpha = solidity * Math.min(1, fallen * 3);
    if (this.#stone?.width !== Math.ceil(view.cell)) this.#stone = stoneImage(view.cell);
    context.drawImage(this.#stone, x, y - DROP_CELLS * (1 - fallen ** 2), 1, 1);
    context.globalAlpha = 1;
  }

  #paintPortal(context: Context, view: View, pair: number, at: Point, time: number): void {
    if (this.#crowded) this.#sprites.paint(context, view, pair, at, 1, (sprite) => paintPortal(sprite, pair, 0, 0, 0));
    else paintPortal(context, pair, at.x, at.y, time);
  }

  #paintFood(context: Context, view: View, kind: FoodKind, { x, y }: Point, size: number, time: number): void {
    const bobbed = { x, y: y - Math.sin(time / 330 + scatter(x, y) * TURN) * 0.03 };
    if (this.#crowded)
      this.#sprites.paint(context, view, kind, bobbed, size, (sprite) => paintFood(sprite, kind, 0, 0, 1, 0));
    else paintFood(context, kind, x, y, size, time, this.#pathOf);
  }
}

/** The picture of a wall cell. */
export function stoneImage(cell: number): HTMLCanvasElement {
  const size = Math.ceil(cell);
  const context = offscreen(size, size);
  context.scale(size, size);
  roundRect(context, GARDEN.stone.side, 0.04, 0.1, 0.92, 0.87, 0.2);
  roundRect(context, GARDEN.stone.top, 0.04, 0.03, 0.92, 0.78, 0.2);
  line(context, GARDEN.stone.shine, 0.06, [0.2, 0.18, 0.5, 0.18]);
  return context.canvas;
}

/** Pictures that are drawn once and then copied, for views that hold too many things to draw each. */
class SpriteCache {
  readonly #pictures = new Map<string | number, HTMLCanvasElement>();
  #side = 0;

  /** Every `name` stays cached. `draw` paints the cell (0, 0), in cells, and may spill half a cell over. */
  paint(
    context: Context,
    view: View,
    name: string | number,
    { x, y }: Point,
    size: number,
    draw: (context: Context) => void,
  ): void {
    const side = view.zooming && this.#side ? this.#side : Math.ceil(2 * view.cell);
    if (side !== this.#side) this.#pictures.clear();
    this.#side = side;
    let picture = this.#pictures.get(name);
    if (!picture) {
      const blank = offscreen(side, side);
      blank.setTransform(side / 2, 0, 0, side / 2, side / 4, side / 4);
      draw(blank);
      picture = blank.canvas;
      this.#pictures.set(name, picture);
    }
    context.drawImage(picture, x + 0.5 - size, y + 0.5 - size, 2 * size, 2 * size);
  }
}
