import { Cell, type FoodKind, type Point, type SnakeEvent, type SnakeGame } from "../../../engine/index.ts";
import { idleTime, scatter, spring, TURN } from "../../motion.ts";
import { oval } from "../../shapes.ts";
import { FOOD_COLOURS, paintFood } from "../foods.ts";
import { PORTAL_LOOKS, paintPortal } from "../portals.ts";
import type { Scene } from "../scene.ts";
import { eachFilledCell, foodAt, isInView, type View } from "../view.ts";
import { GARDEN } from "./palette.ts";
import { Stamps } from "./stamps.ts";
import { stoneImage } from "./stones.ts";

export const DROP_MS = 240;
const DROP_CELLS = 1.6;
const RIPEN_MS = 450;
/** With more foods and portals than this in view, they are copies of still pictures. */
const MOST_DRAWN = 40;
/** A special food trembles for this last share of its time. */
const LAST_OF_LIFE = 0.25;
const DIAL_RADIUS = 0.62;

function paintDial(context: CanvasRenderingContext2D, kind: FoodKind, at: Point, size: number, life: number): void {
  const arc = (colour: string, share: number): void => {
    context.strokeStyle = colour;
    context.beginPath();
    context.arc(at.x + 0.5, at.y + 0.5, DIAL_RADIUS * size, -TURN / 4, (share - 0.25) * TURN);
    context.stroke();
  };
  context.lineWidth = 0.075;
  context.lineCap = "round";
  arc(GARDEN.shadow, 1);
  arc(FOOD_COLOURS[kind], life);
}

/** What lies on the lawn: stones, portals and foods. */
export class Cells {
  /** When each food in view appeared, by its place in the grid. */
  #foodSince = new Map<number, number>();
  /** When each stone that is still falling was built. */
  readonly #falling = new Map<number, number>();
  #lastView: View | undefined;
  readonly #stamps = new Stamps();
  #stone: HTMLCanvasElement | undefined;
  #crowded = false;

  react(events: readonly SnakeEvent[], { width }: SnakeGame, time: number): void {
    for (const [place, since] of this.#falling) if (time - since >= DROP_MS) this.#falling.delete(place);
    for (const { type, x, y } of events) if (type === "built") this.#falling.set(y * width + x, time);
  }

  /** Returns the foods that a face may look at. `solidity` is the stones', 0 to 1. */
  paint(context: CanvasRenderingContext2D, scene: Scene, time: number, solidity: number): Point[] {
    const { game, view, lookout, progress } = scene;
    const { width } = game;
    const idle = idleTime(time, scene.preferences);
    const foods: Point[] = [];
    const since = new Map<number, number>();
    let things = 0;
    eachFilledCell(game, view, (cell, x, y) => {
      const place = y * width + x;
      if (cell === Cell.wall)
        this.#paintStone(context, view, x, y, time - (this.#falling.get(place) ?? -DROP_MS), solidity);
      else if (cell !== Cell.snake) things++;
      if (cell === Cell.portal) this.#paintPortal(context, view, lookout.pairAt(x, y) % PORTAL_LOOKS, { x, y }, idle);
      if (cell !== Cell.food) return;
      // One that scrolls into view is ripe already.
      const appeared =
        this.#foodSince.get(place) ?? (this.#lastView && isInView(this.#lastView, { x, y }) ? time : -RIPEN_MS);
      const size = spring((time - appeared) / RIPEN_MS);
      const kind = foodAt(game, x, y);
      since.set(place, appeared);
      if (kind !== "poison") foods.push({ x, y });
      const life = kind === "apple" ? 1 : lookout.lifeAt(view, x, y, progress);
      if (kind !== "apple") paintDial(context, kind, { x, y }, size, life);
      this.#paintFood(
        context,
        view,
        kind,
        { x, y },
        size * (life < LAST_OF_LIFE ? 0.9 + 0.1 * Math.sin(idle / 70) : 1),
        idle,
      );
    });
    this.#foodSince = since;
    this.#lastView = view;
    // A margin, so that the pictures do not change with every bite.
    this.#crowded = things > MOST_DRAWN * (this.#crowded ? 0.7 : 1);
    return foods;
  }

  #paintStone(
    context: CanvasRenderingContext2D,
    view: View,
    x: number,
    y: number,
    ageMs: number,
    solidity: number,
  ): void {
    const fallen = Math.min(1, ageMs / DROP_MS);
    if (fallen < 1) oval(context, GARDEN.shadow, x + 0.5, y + 0.55, 0.3 + fallen * 0.2, 0.25 + fallen * 0.2);
    context.globalAlpha = solidity * Math.min(1, fallen * 3);
    if (this.#stone?.width !== Math.ceil(view.cell)) this.#stone = stoneImage(view.cell);
    context.drawImage(this.#stone, x, y - DROP_CELLS * (1 - fallen ** 2), 1, 1);
    context.globalAlpha = 1;
  }

  #paintPortal(context: CanvasRenderingContext2D, view: View, pair: number, at: Point, time: number): void {
    if (this.#crowded) this.#stamps.paint(context, view, pair, at, 1, (stamp) => paintPortal(stamp, pair, 0, 0, 0));
    else paintPortal(context, pair, at.x, at.y, time);
  }

  #paintFood(
    context: CanvasRenderingContext2D,
    view: View,
    kind: FoodKind,
    { x, y }: Point,
    size: number,
    time: number,
  ): void {
    const bobbed = { x, y: y - Math.sin(time / 330 + scatter(x, y) * TURN) * 0.03 };
    if (this.#crowded)
      this.#stamps.paint(context, view, kind, bobbed, size, (stamp) => paintFood(stamp, kind, 0, 0, 1, 0));
    else paintFood(context, kind, x, y, size, time);
  }
}
