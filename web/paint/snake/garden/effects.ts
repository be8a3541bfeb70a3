import type { Point, SnakeEvent } from "../../../engine/index.ts";
import { lerp } from "../../motion.ts";
import { type Burst, dots, Particles, ring, sparkles } from "../../particles.ts";
import { isNearView } from "../camera.ts";
import { moved } from "../directions.ts";
import { biteOf, FOODS } from "../foods.ts";
import type { TickInfo } from "../frame.ts";
import { headingAt } from "../grid.ts";
import { portalColour } from "../portals.ts";
import type { Skin } from "../skins.ts";
import { DROP_MS } from "./items.ts";
import { GARDEN } from "./palette.ts";
import { BITE_AT, IMPACT_MS } from "./snake.ts";

const { apple, cream } = GARDEN;
const FIREWORKS = 14;
/** A body that bursts does so in at most this many places. */
const MOST_BURSTS = 40;

/** The particles that the game's events set off, where they can be seen. */
export class Effects extends Particles {
  react(tickInfo: TickInfo): void {
    for (const event of tickInfo.events) {
      if (event.type === "won") this.#celebrate(tickInfo);
      else if (isNearView(tickInfo.view, event)) this.#mark(event, tickInfo);
    }
  }

  /** Pieces of a snake fly from cells that it has lost, one after another over `spanMs`. */
  burstBody({ back, sheen, marks }: Skin, cells: readonly Point[], delayMs: number, spanMs: number): void {
    const scraps = dots([back, sheen, back, marks], 4, 1.1, 0.2, 620);
    const stride = Math.ceil(cells.length / MOST_BURSTS);
    for (let i = 0; i < cells.length; i += stride) this.#at(cells[i], [scraps], delayMs + (spanMs * i) / cells.length);
  }

  #at({ x, y }: Point, bursts: readonly Burst[], delayMs = 0): void {
    for (const burst of bursts) this.burst(burst, x + 0.5, y + 0.5, delayMs);
  }

  #mark(event: SnakeEvent, { game, moves, cache, looks, skinOf }: TickInfo): void {
    const { edge, stone } = looks.world;
    const { back } = skinOf(event.snake ?? 0);
    const { head, direction } = game.snakes[event.snake ?? 0];
    if (event.type === "ate") {
      this.#at(event, biteOf(event.kind, looks.fruit), game.tickMs * BITE_AT);
      const { trail } = moves.of(event.snake);
      if (event.kind === "flip") this.#at(head, [ring(FOODS.flip.colour, 1.7, 520), ring(cream, 1.1, 420)]);
      if (FOODS[event.kind].shedsTail) this.burstBody(skinOf(event.snake), trail, game.tickMs, -game.tickMs);
    } else if (event.type === "died") {
      // Just ahead, and not at the event, which may lie beyond a portal or an edge.
      const crash = [ring(cream, 2.2, 480), dots([back, edge, cream], 22, 2.4, 0.16, 800)];
      this.#at(moved(head, direction, 0.55), crash, IMPACT_MS);
    } else if (event.type === "warped") {
      const heading = headingAt(game, event.x, event.y);
      const portal = { x: event.x - heading.x, y: event.y - heading.y };
      const colour = portalColour(cache.pairAt(portal.x, portal.y));
      this.#at(portal, [ring(colour, 1.5, 420), sparkles([colour, cream], 7, 1.5, 0.22, 520)]);
    } else if (event.type === "expired") {
      this.#at(event, [dots([FOODS[event.kind].colour, "#cfe3e0aa", "#cfe3e066"], 10, 0.8, 0.24, 520)]);
    } else if (event.type === "built") {
      this.#at(event, [ring(stone.shine, 1.2, 340), dots([stone.shine, stone.top], 10, 1.2, 0.12, 460)], DROP_MS);
    } else if (event.type === "returned") {
      this.#at(event, [ring(back, 2.4, 700), ring(cream, 1.4, 520), sparkles([back, cream], 10, 2, 0.28, 750)]);
    }
  }

  #celebrate({ view, game, skinOf }: TickInfo): void {
    const firework = sparkles([skinOf(game.winner ?? 0).back, cream, apple.skin], 16, 2.6, 0.3, 1000);
    for (let i = 0; i < FIREWORKS; i++) {
      const [x, y] = [lerp(view.left, view.right, Math.random()), lerp(view.top, view.bottom, Math.random())];
      this.burst(firework, x, y, i * 140);
    }
  }
}
