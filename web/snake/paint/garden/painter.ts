import { Cell, type Point, type SnakeEvent, type SnakeGame } from "../../../engine/index.ts";
import { shake, smooth, spring } from "../../../shell/paint/motion.ts";
import { offscreen, type Surface } from "../../../shell/paint/surface.ts";
import { angleOf, VECTORS } from "../../directions.ts";
import type { Painter, Scene, Theme } from "../scene.ts";
import { eachFilledCell, type View } from "../view.ts";
import { paintApple } from "./apple.ts";
import { paintBody } from "./body.ts";
import { Effects } from "./effects.ts";
import { Face } from "./face.ts";
import { paintFireflies } from "./fireflies.ts";
import { HEDGE_WIDTH, paintLawn, paintStone } from "./lawn.ts";
import { GARDEN, skinOf } from "./palette.ts";
import { Spine } from "./spine.ts";

const RIPEN_MS = 450;
const DRAIN_MS = 700;
const SHAKE_CELLS = 0.22;
/** The tip reaches past the middle of the tail's cell. */
const TIP = 0.25;

function enterCells(context: CanvasRenderingContext2D, view: View): void {
  context.transform(view.cell, 0, 0, view.cell, view.x, view.y);
}

function spineOf({ game, progress, vacated }: Scene, lunge: number): Spine {
  const snake = game.snakes[0];
  const cells = snake.body().filter((cell, i, all) => i === 0 || cell.x !== all[i - 1].x || cell.y !== all[i - 1].y);
  const last = cells.length - 1;
  const behind = snake.alive && game.tick > 0 ? 1 - progress : 0;
  if (vacated) cells.push(vacated);
  return new Spine(cells, VECTORS[snake.direction], behind + Math.max(0, -lunge), last + (vacated ? behind : 0) + TIP);
}

class GardenPainter implements Painter {
  readonly #effects = new Effects();
  readonly #face = new Face();
  #ground: { key: string; image: HTMLCanvasElement } | undefined;
  /** When each food in view appeared, by its place in the grid. */
  #foodSince: Map<number, number> | undefined;

  react(events: readonly SnakeEvent[], game: SnakeGame): void {
    this.#effects.react(events, game);
  }

  paint(surface: Surface, scene: Scene): void {
    const { context } = surface;
    const effects = this.#effects;
    effects.time += scene.ms;
    const thrown = shake(effects.sinceImpactMs < 0 ? Number.POSITIVE_INFINITY : effects.sinceImpactMs);
    context.translate(thrown.x * scene.view.cell * SHAKE_CELLS, thrown.y * scene.view.cell * SHAKE_CELLS);
    context.drawImage(this.#groundImage(surface, scene), 0, 0);
    paintFireflies(surface, scene, effects.time);
    enterCells(context, scene.view);
    const foods = this.#paintFoods(context, scene);
    // Under the snake, so that a burst never hides the face.
    effects.particles.paint(context, scene.ms);
    this.#paintSnake(context, scene, foods);
  }

  #groundImage({ width, height }: Surface, { game, view }: Scene): HTMLCanvasElement {
    const key = [width, height, view.x, view.y, view.cell].join();
    if (this.#ground?.key === key) return this.#ground.image;
    const context = offscreen(width, height);
    enterCells(context, view);
    paintLawn(context, game, view);
    eachFilledCell(game, view, (kind, x, y) => kind === Cell.wall && paintStone(context, x, y));
    this.#ground = { key, image: context.canvas };
    return context.canvas;
  }

  #paintFoods(context: CanvasRenderingContext2D, { game, view, progress }: Scene): Point[] {
    const { time, bitten, sinceBiteMs } = this.#effects;
    const foods: Point[] = [];
    const since = new Map<number, number>();
    eachFilledCell(game, view, (kind, x, y) => {
      if (kind !== Cell.food) return;
      const place = y * game.width + x;
      const appeared = this.#foodSince ? (this.#foodSince.get(place) ?? time) : -RIPEN_MS;
      since.set(place, appeared);
      foods.push({ x, y });
      paintApple(context, x, y, spring((time - appeared) / RIPEN_MS), time);
    });
    this.#foodSince = since;
    if (!bitten || sinceBiteMs > 0) return foods;
    paintApple(context, bitten.x, bitten.y, 1 - progress, time);
    return [bitten];
  }

  #paintSnake(context: CanvasRenderingContext2D, scene: Scene, foods: readonly Point[]): void {
    const { game, progress, turning, ms } = scene;
    const effects = this.#effects;
    const { alive, direction } = game.snakes[0];
    const lunge = alive ? 0 : effects.lunge;
    const spine = spineOf(scene, lunge);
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

    const skin = skinOf(dead ? smooth(effects.sinceImpactMs / DRAIN_MS) : 0);
    context.save();
    if (game.wrap) {
      context.beginPath();
      context.rect(0, 0, game.width, game.height);
      context.clip();
    }
    paintBody(context, spine, effects.bulges(game.tick - 1 + (alive ? progress : 0), spine.length), skin);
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
  createPainter: () => new GardenPainter(),
};
