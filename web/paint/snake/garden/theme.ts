// The standard theme: snakes glide between the cells of a world, which at first is a garden at night.

import { approach, idleTime, shake } from "../../motion.ts";
import type { Preferences } from "../../painter.ts";
import { disc, rgbOf } from "../../shapes.ts";
import type { Context, Surface } from "../../surface.ts";
import { isNearView } from "../camera.ts";
import { paintFood } from "../foods.ts";
import type { Frame, Theme, ThemeRenderer, TickInfo } from "../frame.ts";
import { FIRST_LOOKS, type Looks } from "../looks/looks.ts";
import { alongOutline, BORDER_WIDTH, type World } from "../looks/world.ts";
import { skinOf } from "../skins.ts";
import { Effects } from "./effects.ts";
import { Ground } from "./ground.ts";
import { Items } from "./items.ts";
import { AnimatedSnake, IMPACT_MS, LEAVE_MS } from "./snake.ts";

const SHAKE_CELLS = 0.22;
/** How much shows through the stones while the viewer's snake is a ghost. */
const SEE_THROUGH = 0.55;

class GardenRenderer implements ThemeRenderer {
  readonly #looks: Looks;
  readonly #ground: Ground;
  readonly #items: Items;
  readonly #effects: Effects;
  readonly #snakes = new Map<number, AnimatedSnake>();
  #time = 0;
  #shakenAt = Number.NEGATIVE_INFINITY;
  /** How far the hedge and the stones have faded for the viewer's ghost, 0 to 1. */
  #openness = 0;

  constructor(preferences: Preferences, looks: Looks) {
    this.#looks = looks;
    this.#ground = new Ground(looks.world);
    this.#items = new Items(looks);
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
    const { world, fruit } = this.#looks;
    this.#time += ms;
    const time = this.#time;
    const idle = idleTime(time, frame.preferences);
    this.#openness = approach(this.#openness, cache.ghostAmount(cache.ownSnake, time), ms, 50);
    this.#updateSnakes(frame);
    const offset = shake(time - this.#shakenAt, frame.preferences);
    context.translate(offset.x * view.cell * SHAKE_CELLS, offset.y * view.cell * SHAKE_CELLS);
    world.paintLife(surface, game, view, idle);
    this.#ground.paint(context, game, view);
    context.transform(view.cell, 0, 0, view.cell, view.x, view.y);
    frame.hazards?.paint(context, frame);
    paintOpenHedge(context, frame, world, idle, this.#openness);
    const solidity = 1 - this.#openness * SEE_THROUGH;
    frame.twists?.paintPieces(context, frame, {
      solidity,
      paintApple: (x, y, size) => this.#items.paintFood(context, "apple", { x, y }, size, idle),
    });
    const foods = this.#items.paint(context, frame, time, solidity);
    for (const { animation } of this.#snakes.values()) {
      const { bitten } = animation;
      if (bitten) paintFood(context, bitten.kind, bitten.x, bitten.y, 1 - frame.progress, idle, undefined, fruit);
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

const themes = new WeakMap<Looks, Theme>();

/** The same looks give the same theme, so that a painter can tell when they change. */
export function standardTheme(looks: Looks): Theme {
  const { world, fruit, colour } = looks;
  const { back, sheen, belly } = skinOf(colour);
  const theme = themes.get(looks) ?? {
    backdrop: world.backdrop,
    border: BORDER_WIDTH,
    edge: world.edge,
    afar: {
      floor: rgbOf(world.floor[0]),
      wall: rgbOf(world.stone.top),
      food: rgbOf(fruit.colour),
      portal: [229, 139, 255],
      body: [rgbOf(back), rgbOf(sheen), rgbOf(belly), rgbOf(back)],
    },
    createRenderer: (preferences) => new GardenRenderer(preferences, looks),
  };
  themes.set(looks, theme);
  return theme;
}

export const gardenTheme = standardTheme(FIRST_LOOKS);

/** In a game of up to this many snakes, anyone's ghost lights the hedge. In a crowd it would never be dark. */
const MOST_SNAKES_LIT = 8;

/** Lights run along the hedge in the colour of each snake that can pass it. For the viewer's it also fades away. */
function paintOpenHedge(context: Context, frame: Frame, world: World, time: number, openness: number): void {
  const { game, view, cache } = frame;
  if (game.wrap) return;
  if (openness > 0.01) {
    context.globalAlpha = openness * 0.75;
    context.strokeStyle = world.backdrop;
    context.lineWidth = BORDER_WIDTH;
    context.lineJoin = "miter";
    context.strokeRect(-BORDER_WIDTH / 2, -BORDER_WIDTH / 2, game.width + BORDER_WIDTH, game.height + BORDER_WIDTH);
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
