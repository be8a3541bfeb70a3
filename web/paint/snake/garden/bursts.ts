import type { FoodKind, Point, SnakeEvent } from "../../../engine/index.ts";
import { lerp } from "../../motion.ts";
import type { Preferences } from "../../painter.ts";
import { type Burst, Particles } from "../../particles.ts";
import { VECTORS } from "../directions.ts";
import { FOOD_COLOURS } from "../foods.ts";
import { liveryOf } from "../liveries.ts";
import { portalColour } from "../portals.ts";
import type { Happening } from "../scene.ts";
import { headingAt, isNearView } from "../view.ts";
import { DROP_MS } from "./cells.ts";
import { GARDEN } from "./palette.ts";
import { BITE_AT, IMPACT_MS } from "./reactions.ts";

const { apple, cream, hedge, stone } = GARDEN;
const GOLD = "#ffc83d";
const FIREWORKS = 14;
/** A body that bursts does so in at most this many places. */
const MOST_SCRAPS = 40;

const ring = (colour: string, size: number, lifeMs: number): Burst => {
  return { shape: "ring", colours: [colour], count: 1, reach: 0, size, lifeMs };
};
const dots = (colours: string[], count: number, reach: number, size: number, lifeMs: number): Burst => {
  return { shape: "dot", colours, count, reach, size, lifeMs };
};
const sparkles = (...like: Parameters<typeof dots>): Burst => ({ ...dots(...like), shape: "sparkle" });

function biteOf(kind: FoodKind): Burst[] {
  const colour = FOOD_COLOURS[kind];
  if (kind === "apple") {
    const flesh = [apple.skin, apple.shine, apple.skin, apple.leaf];
    return [ring(cream, 1.4, 360), dots(flesh, 12, 1.9, 0.13, 520), sparkles([GOLD, cream], 5, 1.7, 0.26, 620)];
  }
  if (kind === "poison") return [ring(colour, 1.8, 520), dots([colour, "#66289e", "#c6f53c"], 16, 1.6, 0.26, 950)];
  if (kind === "slow")
    return [ring(colour, 3.4, 1300), ring(cream, 2, 1300), dots([colour, cream], 9, 1.5, 0.13, 1200)];
  if (kind === "fast") return [ring(colour, 3.4, 300), sparkles([colour, cream], 14, 4, 0.3, 400)];
  return [ring(colour, 2.2, 480), sparkles([colour, cream], kind === "gold" ? 20 : 10, 2.5, 0.32, 800)];
}

/** The particles that the game's events set off, where they can be seen. */
export class Bursts {
  readonly #particles: Particles;

  constructor(preferences: Preferences) {
    this.#particles = new Particles(preferences);
  }

  react(happening: Happening): void {
    for (const event of happening.events) {
      if (event.type === "won") this.#celebrate(happening);
      else if (isNearView(happening.view, event)) this.#mark(event, happening);
    }
  }

  /** Pieces of a snake fly from cells that it has lost, one after another over `spanMs`. */
  scatter(index: number, cells: readonly Point[], delayMs: number, spanMs: number): void {
    const { back, sheen, marks } = liveryOf(index);
    const scraps = dots([back, sheen, back, marks], 4, 1.1, 0.2, 620);
    const stride = Math.ceil(cells.length / MOST_SCRAPS);
    for (let i = 0; i < cells.length; i += stride) this.#at(cells[i], [scraps], delayMs + (spanMs * i) / cells.length);
  }

  paint(context: CanvasRenderingContext2D, ms: number): void {
    this.#particles.paint(context, ms);
  }

  #at({ x, y }: Point, bursts: readonly Burst[], delayMs = 0): void {
    for (const burst of bursts) this.#particles.burst(burst, x + 0.5, y + 0.5, delayMs);
  }

  #mark(event: SnakeEvent, { game, strides, lookout }: Happening): void {
    const { back } = liveryOf(event.snake ?? 0);
    const { head, direction } = game.snakes[event.snake ?? 0];
    if (event.type === "ate") {
      this.#at(event, biteOf(event.kind), game.tickMs * BITE_AT);
      const { trail } = strides.of(event.snake);
      if (event.kind === "flip") this.#at(head, [ring(FOOD_COLOURS.flip, 1.7, 520), ring(cream, 1.1, 420)]);
      if (event.kind === "shrink" || event.kind === "poison")
        this.scatter(event.snake, trail, game.tickMs, -game.tickMs);
    } else if (event.type === "died") {
      // Just ahead, and not at the event, which may lie beyond a portal or an edge.
      const ahead = VECTORS[direction];
      const crash = [ring(cream, 2.2, 480), dots([back, hedge[3], cream], 22, 2.4, 0.16, 800)];
      this.#at({ x: head.x + ahead.x * 0.55, y: head.y + ahead.y * 0.55 }, crash, IMPACT_MS);
    } else if (event.type === "warped") {
      const heading = headingAt(game, event.x, event.y);
      const portal = { x: event.x - heading.x, y: event.y - heading.y };
      const colour = portalColour(lookout.pairAt(portal.x, portal.y));
      this.#at(portal, [ring(colour, 1.5, 420), sparkles([colour, cream], 7, 1.5, 0.22, 520)]);
    } else if (event.type === "expired") {
      this.#at(event, [dots([FOOD_COLOURS[event.kind], "#cfe3e0aa", "#cfe3e066"], 10, 0.8, 0.24, 520)]);
    } else if (event.type === "built") {
      this.#at(event, [ring(stone.shine, 1.2, 340), dots([stone.shine, stone.top], 10, 1.2, 0.12, 460)], DROP_MS);
    } else if (event.type === "returned") {
      this.#at(event, [ring(back, 2.4, 700), ring(cream, 1.4, 520), sparkles([back, cream], 10, 2, 0.28, 750)]);
    }
  }

  #celebrate({ view, game }: Happening): void {
    const firework = sparkles([liveryOf(game.winner ?? 0).back, cream, apple.skin], 16, 2.6, 0.3, 1000);
    for (let i = 0; i < FIREWORKS; i++) {
      const [x, y] = [lerp(view.left, view.right, Math.random()), lerp(view.top, view.bottom, Math.random())];
      this.#particles.burst(firework, x, y, i * 140);
    }
  }
}
