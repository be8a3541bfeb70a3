// What lies on the lawn: stones, portals and foods.

import { Cell, type FoodKind, type Point, type SnakeEvent } from "../../../engine/index.ts";
import { idleTime, spring, TURN } from "../../motion.ts";
import { circle, oval } from "../../shapes.ts";
import { type Context, cached, offscreen } from "../../surface.ts";
import { isInView, type View } from "../camera.ts";
import { bobOf, createPathCache, FOODS, paintFood } from "../foods.ts";
import type { Frame } from "../frame.ts";
import { eachFilledCell, foodAt } from "../grid.ts";
import type { Looks } from "../looks/looks.ts";
import { PORTAL_LOOKS, paintPortal } from "../portals.ts";
import type { ShownGame } from "../turned.ts";
import { GARDEN } from "./palette.ts";
import { garden } from "./world.ts";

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
  /** By food or portal, each two cells wide. */
  readonly #sprites = new Map<FoodKind | number, HTMLCanvasElement>();
  #spriteSide = 0;
  readonly #pathOf = createPathCache();
  /** The one picture of a stone, by its size. */
  readonly #stones = new Map<number, HTMLCanvasElement>();
  #crowded = false;
  readonly #looks: Looks;

  constructor(looks: Looks) {
    this.#looks = looks;
  }

  react(events: readonly SnakeEvent[], { width }: ShownGame, time: number): void {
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
      if (cell !== Cell.snake && frame.twists?.paints(x, y)) {
        if (cell !== Cell.food) return;
        things++;
        foods.push({ x, y });
        return;
      }
      if (cell === Cell.wall)
        this.#paintStone(context, view, x, y, time - (this.#falling.get(place) ?? -DROP_MS), solidity);
      else if (cell !== Cell.snake) things++;
      if (cell === Cell.portal) this.#paintPortal(context, cache.pairAt(x, y) % PORTAL_LOOKS, { x, y }, idle);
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
      this.paintFood(context, kind, { x, y }, size * tremble, idle);
    });
    this.#foodSince = since;
    this.#lastView = view;
    // Hysteresis, so that the pictures do not change with every bite.
    this.#crowded = things > MOST_DRAWN * (this.#crowded ? 0.7 : 1);
    if (this.#crowded) this.#fitSprites(view);
    return foods;
  }

  #paintStone(context: Context, view: View, x: number, y: number, ageMs: number, solidity: number): void {
    const fallen = Math.min(1, ageMs / DROP_MS);
    if (fallen < 1) oval(context, GARDEN.shadow, x + 0.5, y + 0.55, 0.3 + fallen * 0.2, 0.25 + fallen * 0.2);
    context.globalAlpha = solidity * Math.min(1, fallen * 3);
    const size = Math.ceil(view.cell);
    if (!this.#stones.has(size)) this.#stones.clear();
    const stone = cached(this.#stones, size, () => stoneImage(size, this.#looks.world));
    context.drawImage(stone, x, y - DROP_CELLS * (1 - fallen ** 2), 1, 1);
    context.globalAlpha = 1;
  }

  #paintPortal(context: Context, pair: number, at: Point, time: number): void {
    if (this.#crowded) this.#stamp(context, pair, at, 1);
    else paintPortal(context, pair, at.x, at.y, time);
  }

  paintFood(context: Context, kind: FoodKind, { x, y }: Point, size: number, time: number): void {
    if (this.#crowded) this.#stamp(context, kind, { x, y: y - bobOf(x, y, time) * 0.03 }, size);
    else paintFood(context, kind, x, y, size, time, this.#pathOf, this.#looks.fruit);
  }

  /** While zooming, sprites are stretched rather than drawn afresh in every frame. */
  #fitSprites({ cell, zooming }: View): void {
    const side = zooming && this.#spriteSide ? this.#spriteSide : Math.ceil(2 * cell);
    if (side !== this.#spriteSide) this.#sprites.clear();
    this.#spriteSide = side;
  }

  /** Copies the sprite of a food, or of the portal with this number. */
  #stamp(context: Context, item: FoodKind | number, { x, y }: Point, size: number): void {
    const sprite = cached(this.#sprites, item, () => {
      const side = this.#spriteSide;
      const blank = offscreen(side, side);
      blank.setTransform(side / 2, 0, 0, side / 2, side / 4, side / 4);
      if (typeof item === "number") paintPortal(blank, item, 0, 0, 0);
      else paintFood(blank, item, 0, 0, 1, 0, this.#pathOf, this.#looks.fruit);
      return blank.canvas;
    });
    context.drawImage(sprite, x + 0.5 - size, y + 0.5 - size, 2 * size, 2 * size);
  }
}

/** The picture of a wall cell. */
export function stoneImage(cell: number, world = garden): HTMLCanvasElement {
  const size = Math.ceil(cell);
  const context = offscreen(size, size);
  context.scale(size, size);
  world.paintWall(context);
  return context.canvas;
}
