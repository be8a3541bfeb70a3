// The standard theme: a garden at night, where snakes glide between cells.

import { approach, clamp, idleTime, scatter, shake, TURN } from "../../motion.ts";
import type { Preferences } from "../../painter.ts";
import { disc, rgbOf } from "../../shapes.ts";
import type { Context, Surface } from "../../surface.ts";
import { isNearView } from "../camera.ts";
import { paintFood } from "../foods.ts";
import type { Frame, Theme, ThemeRenderer, TickInfo } from "../frame.ts";
import { Effects } from "./effects.ts";
import { alongOutline, Ground, HEDGE_WIDTH } from "./ground.ts";
import { Items } from "./items.ts";
import { GARDEN } from "./palette.ts";
import { AnimatedSnake, IMPACT_MS, LEAVE_MS } from "./snake.ts";

const SHAKE_CELLS = 0.22;
/** How much shows through the stones while the viewer's snake is a ghost. */
const SEE_THROUGH = 0.55;

class GardenRenderer implements ThemeRenderer {
  readonly #ground = new Ground();
  readonly #items = new Items();
  readonly #effects: Effects;
  readonly #snakes = new Map<number, AnimatedSnake>();
  #time = 0;
  #shakenAt = Number.NEGATIVE_INFINITY;
  /** How far the hedge and the stones have faded for the viewer's ghost, 0 to 1. */
  #openness = 0;

  constructor(preferences: Preferences) {
    this.#effects = new Effects(preferences);
  }

  react(tickInfo: TickInfo): void {
    const { events, game, view } = tickInfo;
    this.#items.react(events, game, this.#time);
    this.#effects.react(tickInfo);
    for (const event of events) {
      if (event.snake === undefined) continue;
      if (event.type === "returned" && isNearView(view, event))
        this.#snakes.set(event.snake, new AnimatedSnake(event.snake));
      const snake = this.#snakes.get(event.snake);
      snake?.react(event, game);
      if (!snake || event.type !== "died") continue;
      if (event.snake === tickInfo.cache.ownSnake || game.status !== "running") this.#shakenAt = this.#time + IMPACT_MS;
      if (!game.snakes[event.snake].onBoard)
        this.#effects.burstBody(tickInfo.skinOf(event.snake), snake.cells, LEAVE_MS / 3, LEAVE_MS / 2);
    }
  }

  paint(surface: Surface, frame: Frame): void {
    const { context } = surface;
    const { game, view, ms, cache } = frame;
    this.#time += ms;
    const time = this.#time;
    const idle = idleTime(time, frame.preferences);
    this.#openness = approach(this.#openness, cache.ghostAmount(cache.ownSnake, time), ms, 50);
    this.#updateSnakes(frame);
    const offset = shake(time - this.#shakenAt, frame.preferences);
    context.translate(offset.x * view.cell * SHAKE_CELLS, offset.y * view.cell * SHAKE_CELLS);
    this.#ground.paint(context, game, view);
    paintFireflies(surface, frame, idle);
    context.transform(view.cell, 0, 0, view.cell, view.x, view.y);
    paintOpenHedge(context, frame, idle, this.#openness);
    const foods = this.#items.paint(context, frame, time, 1 - this.#openness * SEE_THROUGH);
    for (const { animation } of this.#snakes.values()) {
      const { bitten } = animation;
      if (bitten) paintFood(context, bitten.kind, bitten.x, bitten.y, 1 - frame.progress, idle);
    }
    // Under the snakes, so that a burst never hides a face.
    this.#effects.paint(context, ms);
    const depth = (snake: number): number => (snake === cache.ownSnake ? -1 : snake);
    for (const [index, snake] of [...this.#snakes].sort(([a], [b]) => depth(b) - depth(a))) {
      snake.paint(context, frame, foods, cache.ghostAmount(index, time));
    }
  }

  #updateSnakes({ visibleSnakes, ms }: Frame): void {
    const inView = new Set(visibleSnakes);
    for (const index of visibleSnakes) if (!this.#snakes.has(index)) this.#snakes.set(index, new AnimatedSnake(index));
    for (const [index, snake] of this.#snakes) {
      snake.animation.time += ms;
      if (!inView.has(index) && !snake.isLeaving) this.#snakes.delete(index);
    }
  }
}

export const gardenTheme: Theme = {
  backdrop: GARDEN.night,
  border: HEDGE_WIDTH,
  edge: GARDEN.hedge[3],
  afar: {
    floor: [24, 76, 76],
    wall: [107, 143, 148],
    food: [255, 95, 86],
    portal: [229, 139, 255],
    body: [rgbOf("#ffc83d"), rgbOf("#ffdc73"), rgbOf("#d98a16"), rgbOf("#ee9c1c")],
  },
  createRenderer: (preferences) => new GardenRenderer(preferences),
};

/** In a game of up to this many snakes, anyone's ghost lights the hedge. In a crowd it would never be dark. */
const MOST_SNAKES_LIT = 8;

/** Lights run along the hedge in the colour of each snake that can pass it. For the viewer's it also fades away. */
function paintOpenHedge(context: Context, frame: Frame, time: number, openness: number): void {
  const { game, view, cache } = frame;
  if (game.wrap) return;
  if (openness > 0.01) {
    context.globalAlpha = openness * 0.75;
    context.strokeStyle = GARDEN.night;
    context.lineWidth = HEDGE_WIDTH;
    context.lineJoin = "miter";
    context.strokeRect(-HEDGE_WIDTH / 2, -HEDGE_WIDTH / 2, game.width + HEDGE_WIDTH, game.height + HEDGE_WIDTH);
  }
  const lit = game.snakes.length > MOST_SNAKES_LIT ? [cache.ownSnake] : [...game.snakes.keys()];
  const ghosts = lit.filter((snake) => cache.ghostAmount(snake, time) > 0);
  if (ghosts.length > 0) {
    alongOutline(game, view, (x, y, outward, id) => {
      const snake = ghosts[(id >> 2) % ghosts.length];
      const radius = 0.05 + 0.025 * Math.sin((x + y) * 2 - time / 140);
      context.globalAlpha = cache.ghostAmount(snake, time);
      disc(context, frame.skinOf(snake).back, x + Math.cos(outward) * 0.2, y + Math.sin(outward) * 0.2, radius);
    });
  }
  context.globalAlpha = 1;
}

const FIREFLIES = 30;

/** Fireflies keep to the dark beyond the hedge, where nobody can take one for food. */
function paintFireflies({ context, width, height, density }: Surface, { game, view }: Frame, time: number): void {
  for (let fly = 0; fly < FIREFLIES; fly++) {
    const wave = (id: number, periodMs: number): number =>
      Math.sin((time / (periodMs * (1 + scatter(fly, id))) + scatter(id, fly)) * TURN);
    const x = width * (0.05 + 0.9 * scatter(fly, 1) + 0.025 * wave(2, 9000));
    const y = height * (0.06 + 0.88 * scatter(fly, 3) + 0.03 * wave(4, 7000));
    const [dx, dy] = [x - view.x, y - view.y];
    const beyond = Math.max(-dx, dx - game.width * view.cell, -dy, dy - game.height * view.cell);
    context.globalAlpha = clamp(beyond / view.cell - 0.6) * clamp(0.4 + 0.6 * wave(5, 3000));
    if (context.globalAlpha === 0) continue;
    disc(context, "#ffe2780d", x, y, 9 * density);
    disc(context, "#ffe27822", x, y, 4.5 * density);
    disc(context, "#ffeeaacc", x, y, 1.6 * density);
  }
  context.globalAlpha = 1;
}
