import { approach, idleTime, shake } from "../../motion.ts";
import type { Preferences } from "../../painter.ts";
import type { Surface } from "../../surface.ts";
import { paintFood } from "../foods.ts";
import type { Happening, Painter, Scene, Theme } from "../scene.ts";
import { isNearView } from "../view.ts";
import { Actor, LEAVE_MS } from "./actor.ts";
import { Bursts } from "./bursts.ts";
import { Cells } from "./cells.ts";
import { paintFireflies } from "./fireflies.ts";
import { Ground } from "./ground.ts";
import { HEDGE_WIDTH } from "./lawn.ts";
import { paintOpenHedge } from "./open-hedge.ts";
import { GARDEN, GARDEN_FROM_AFAR } from "./palette.ts";
import { IMPACT_MS } from "./reactions.ts";

const SHAKE_CELLS = 0.22;
/** How much shows through the stones while the first snake is a ghost. */
const SEE_THROUGH = 0.55;

class GardenPainter implements Painter {
  readonly #ground = new Ground();
  readonly #cells = new Cells();
  readonly #bursts: Bursts;
  readonly #actors = new Map<number, Actor>();
  #time = 0;
  #shakenAt = Number.NEGATIVE_INFINITY;
  /** How far the hedge and the stones have given way to the first snake, 0 to 1. */
  #openness = 0;

  constructor(preferences: Preferences) {
    this.#bursts = new Bursts(preferences);
  }

  react(happening: Happening): void {
    const { events, game, view } = happening;
    this.#cells.react(events, game, this.#time);
    this.#bursts.react(happening);
    for (const event of events) {
      if (event.snake === undefined) continue;
      if (event.type === "returned" && isNearView(view, event)) this.#actors.set(event.snake, new Actor(event.snake));
      const actor = this.#actors.get(event.snake);
      actor?.react(event, game);
      if (!actor || event.type !== "died") continue;
      if (event.snake === happening.lookout.hero || game.status !== "running") this.#shakenAt = this.#time + IMPACT_MS;
      if (!game.snakes[event.snake].onBoard) this.#bursts.scatter(event.snake, actor.cells, LEAVE_MS / 3, LEAVE_MS / 2);
    }
  }

  paint(surface: Surface, scene: Scene): void {
    const { context } = surface;
    const { game, view, ms, lookout } = scene;
    this.#time += ms;
    const time = this.#time;
    const idle = idleTime(time, scene.preferences);
    this.#openness = approach(this.#openness, lookout.ghostliness(lookout.hero, time), ms, 50);
    this.#recast(scene);
    const thrown = shake(time < this.#shakenAt ? Number.POSITIVE_INFINITY : time - this.#shakenAt, scene.preferences);
    context.translate(thrown.x * view.cell * SHAKE_CELLS, thrown.y * view.cell * SHAKE_CELLS);
    this.#ground.paint(context, game, view);
    paintFireflies(surface, scene, idle);
    context.transform(view.cell, 0, 0, view.cell, view.x, view.y);
    paintOpenHedge(context, scene, idle, this.#openness);
    const foods = this.#cells.paint(context, scene, time, 1 - this.#openness * SEE_THROUGH);
    for (const { reactions } of this.#actors.values()) {
      const { bitten } = reactions;
      if (bitten) paintFood(context, bitten.kind, bitten.x, bitten.y, 1 - scene.progress, idle);
    }
    // Under the snakes, so that a burst never hides a face.
    this.#bursts.paint(context, ms);
    for (const [index, actor] of [...this.#actors].sort(([a], [b]) => b - a)) {
      actor.paint(context, scene, foods, lookout.ghostliness(index, time));
    }
  }

  #recast({ cast, ms }: Scene): void {
    const inView = new Set(cast);
    for (const index of cast) if (!this.#actors.has(index)) this.#actors.set(index, new Actor(index));
    for (const [index, actor] of this.#actors) {
      actor.reactions.time += ms;
      if (!inView.has(index) && !actor.isLeaving) this.#actors.delete(index);
    }
  }
}

export const gardenTheme: Theme = {
  backdrop: GARDEN.night,
  frame: HEDGE_WIDTH,
  edge: GARDEN.hedge[3],
  afar: GARDEN_FROM_AFAR,
  createPainter: (preferences) => new GardenPainter(preferences),
};
