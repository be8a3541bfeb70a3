import type { Point, SnakeEvent } from "../../../engine/index.ts";
import { FOOD_COLOURS } from "../foods.ts";
import type { Happening } from "../scene.ts";
import { isNearView } from "../view.ts";

const FLASH_MS = 360;
const MOST_FLASHES = 2000;
const WHITE = "#ffffff";

interface Flash extends Point {
  /** An outline that spreads or closes in, or a solid square that dwindles. */
  readonly shape: "spread" | "close" | "dwindle";
  readonly colour: string;
  ageMs: number;
}

/** The flat themes' reactions, made of squares like the rest. An apple and a crash that ends the game have none. */
export class Flashes {
  #live: Flash[] = [];

  /** `cellsOf` gives the cells in view that a snake covered in the last frame. */
  react(happening: Happening, colourOf: (snake: number) => string, cellsOf: (snake: number) => readonly Point[]): void {
    if (happening.preferences.reducedMotion) return;
    for (const event of happening.events) {
      const colour = colourOf(event.snake ?? 0);
      if (event.type === "died" && !happening.game.snakes[event.snake].onBoard) {
        this.#add("dwindle", colour, cellsOf(event.snake));
      }
      if (isNearView(happening.view, event)) this.#mark(event, colour, happening);
    }
  }

  #mark(event: SnakeEvent, colour: string, { game, strides }: Happening): void {
    if (event.type === "ate" && event.kind !== "apple") {
      this.#add("spread", FOOD_COLOURS[event.kind], [event]);
      if (event.kind === "flip") this.#add("close", FOOD_COLOURS.flip, [game.snakes[event.snake].head]);
      else this.#add("dwindle", FOOD_COLOURS[event.kind], strides.of(event.snake).trail);
    } else if (event.type === "died" && game.status === "running") this.#add("spread", WHITE, [event]);
    else if (event.type === "expired") this.#add("dwindle", FOOD_COLOURS[event.kind], [event]);
    else if (event.type === "built") this.#add("close", WHITE, [event]);
    else if (event.type === "returned") this.#add("close", colour, [event]);
    else if (event.type === "warped") this.#add("spread", colour, [event]);
  }

  #add(shape: Flash["shape"], colour: string, cells: readonly Point[]): void {
    for (const { x, y } of cells.slice(0, MOST_FLASHES - this.#live.length))
      this.#live.push({ shape, colour, x, y, ageMs: 0 });
  }

  /** The context is scaled to cells. */
  paint(context: CanvasRenderingContext2D, ms: number): void {
    for (const flash of this.#live) flash.ageMs += ms;
    this.#live = this.#live.filter(({ ageMs }) => ageMs < FLASH_MS);
    context.lineJoin = "miter";
    for (const { shape, colour, x, y, ageMs } of this.#live) {
      const left = 1 - ageMs / FLASH_MS;
      const side = { spread: 3.4 - 2.4 * left ** 2, close: 1 + 2.4 * left ** 2, dwindle: left * 0.9 }[shape];
      context.fillStyle = context.strokeStyle = colour;
      context.lineWidth = 0.18 * left;
      context[shape === "dwindle" ? "fillRect" : "strokeRect"](x + (1 - side) / 2, y + (1 - side) / 2, side, side);
    }
  }
}
