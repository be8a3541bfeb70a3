import { Cell, type Point, type SnakeEvent, type SnakeGame } from "../../../engine/index.ts";
import { shake, smooth, spring } from "../../../shell/paint/motion.ts";
import type { Surface } from "../../../shell/paint/surface.ts";
import { angleOf, VECTORS } from "../../directions.ts";
import { paintFood } from "../foods.ts";
import { liveryOf } from "../liveries.ts";
import type { Painter, Scene, Theme } from "../scene.ts";
import { eachFilledCell, isInView, type View } from "../view.ts";
import { paintBody } from "./body.ts";
import { Effects } from "./effects.ts";
import { Face } from "./face.ts";
import { figureOf } from "./figure.ts";
import { paintFireflies } from "./fireflies.ts";
import { Ground } from "./ground.ts";
import { HEDGE_WIDTH } from "./lawn.ts";
import { drained, GARDEN, GARDEN_FROM_AFAR } from "./palette.ts";
import { stoneImage } from "./stones.ts";

const RIPEN_MS = 450;
const DRAIN_MS = 700;
const SHAKE_CELLS = 0.22;

class GardenPainter implements Painter {
  readonly #effects = new Effects();
  readonly #face = new Face();
  readonly #ground = new Ground();
  /** When each food in view appeared, by its place in the grid. */
  #foodSince = new Map<number, number>();
  #lastView: View | undefined;

  react(events: readonly SnakeEvent[], game: SnakeGame): void {
    this.#effects.react(events, game);
  }

  paint(surface: Surface, scene: Scene): void {
    const { context } = surface;
    const { game, view } = scene;
    const effects = this.#effects;
    effects.time += scene.ms;
    const thrown = shake(effects.sinceImpactMs < 0 ? Number.POSITIVE_INFINITY : effects.sinceImpactMs);
    context.translate(thrown.x * view.cell * SHAKE_CELLS, thrown.y * view.cell * SHAKE_CELLS);
    this.#ground.paint(context, game, view);
    paintFireflies(surface, scene, effects.time);
    context.transform(view.cell, 0, 0, view.cell, view.x, view.y);
    const foods = this.#paintCells(context, scene);
    // Under the snake, so that a burst never hides the face.
    effects.particles.paint(context, scene.ms);
    this.#paintSnake(context, scene, foods);
  }

  /** Paints the stones and foods, and returns the foods that the face may look at. */
  #paintCells(context: CanvasRenderingContext2D, { game, view, progress }: Scene): Point[] {
    const { time, bitten, sinceBiteMs } = this.#effects;
    const foods: Point[] = [];
    const since = new Map<number, number>();
    eachFilledCell(game, view, (kind, x, y) => {
      if (kind === Cell.wall) context.drawImage(stoneImage(view.cell), x, y, 1, 1);
      if (kind !== Cell.food) return;
      const place = y * game.width + x;
      // One that scrolls into view is ripe already.
      const appeared =
        this.#foodSince.get(place) ?? (this.#lastView && isInView(this.#lastView, { x, y }) ? time : -RIPEN_MS);
      since.set(place, appeared);
      foods.push({ x, y });
      paintFood(context, "apple", x, y, spring((time - appeared) / RIPEN_MS), time);
    });
    this.#foodSince = since;
    this.#lastView = view;
    if (!bitten || sinceBiteMs > 0) return foods;
    paintFood(context, "apple", bitten.x, bitten.y, 1 - progress, time);
    return [bitten];
  }

  #paintSnake(context: CanvasRenderingContext2D, scene: Scene, foods: readonly Point[]): void {
    const { game, progress, turning, ms } = scene;
    const effects = this.#effects;
    const { alive, direction } = game.snakes[0];
    const lunge = alive ? 0 : effects.lunge;
    const figure = figureOf(scene, Math.max(0, -lunge));
    const spine = figure.front;
    const neck = spine.at(spine.head);
    const forward = Math.max(0, lunge);
    const head = { x: neck.x + VECTORS[direction].x * forward, y: neck.y + VECTORS[direction].y * forward };
    const toFoods = foods.map(({ x, y }) => ({ x: x + 0.5 - head.x, y: y + 0.5 - head.y }));
    const [toFood] = toFoods.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
    const inDanger = game.status === "running" && !game.safeMoves().includes(turning ?? direction);
    // A pressed turn shows at once as a glance, and the head comes round fully when the tick takes it.
    const glance = alive && turning ? Math.sin(angleOf(turning) - angleOf(direction)) * 0.6 : 0;
    const dead = !alive && effects.sinceImpactMs >= 0;
    this.#face.update(
      { angle: angleOf(direction) + glance, toFood, inDanger, dead, sinceMealMs: effects.sinceBiteMs },
      ms,
    );

    const skin = drained(liveryOf(0), dead ? smooth(effects.sinceImpactMs / DRAIN_MS) : 0);
    context.save();
    if (game.wrap) {
      context.beginPath();
      context.rect(0, 0, game.width, game.height);
      context.clip();
    }
    paintBody(context, figure, effects.bulges(game.tick - 1 + (alive ? progress : 0), spine.length), skin);
    for (const { from, shift } of spine.strands) {
      if (from === spine.head)
        this.#face.paint(context, { x: head.x + shift.x, y: head.y + shift.y }, skin, effects.squash);
    }
    context.restore();
  }
}

export const gardenTheme: Theme = {
  backdrop: GARDEN.night,
  frame: HEDGE_WIDTH,
  edge: GARDEN.hedge[3],
  afar: GARDEN_FROM_AFAR,
  createPainter: () => new GardenPainter(),
};
