// What Battlesnake's rules add to a picture: hazards on the floor, and each snake's health under its head.

import { FULL_HEALTH } from "../../../assembly/layout.ts";
import type { Point } from "../../engine/index.ts";
import { rect, roundRect, stroke } from "../shapes.ts";
import type { Context, Surface } from "../surface.ts";
import { isInView, isNearView } from "./camera.ts";
import type { Frame } from "./frame.ts";
import { glidingHead } from "./moves.ts";

/** At this health or less, a bar turns red. */
export const LOW_HEALTH = 25;

/** By the number of hazards in a cell. The stripes tell them apart without colour: thin, thick, and crossed. */
const STACKS = [
  { tint: "#ff4fa326", stripes: "#ff9ccb80", width: 0.05, slants: [1] },
  { tint: "#ff4fa345", stripes: "#ff9ccba0", width: 0.12, slants: [1] },
  { tint: "#ff4fa366", stripes: "#ffb8dab0", width: 0.12, slants: [1, -1] },
];
/** In pixels. Smaller cells are only tinted. */
const LEAST_STRIPED_CELL = 8;

/** Two diagonals that join those of the cells round it. */
function traceStripes(context: Context, { x, y }: Point, slant: number): void {
  const left = slant > 0 ? x : x + 1;
  for (const shift of [0, 0.5]) {
    context.moveTo(left + slant * shift, y + 0.5 + shift);
    context.lineTo(left + slant * (0.5 + shift), y + shift);
  }
}

export class Hazards {
  /** The cells for each of `STACKS`. */
  readonly #cells: Point[][] = STACKS.map(() => []);

  /** A cell is listed once for each hazard in it. */
  constructor(hazards: readonly Point[]) {
    const stacks = new Map<string, { cell: Point; count: number }>();
    for (const cell of hazards) {
      const key = `${cell.x},${cell.y}`;
      stacks.set(key, { cell, count: (stacks.get(key)?.count ?? 0) + 1 });
    }
    for (const { cell, count } of stacks.values()) this.#cells[Math.min(count, STACKS.length) - 1].push(cell);
  }

  /** The context is scaled to cells. */
  paint(context: Context, { view }: Frame): void {
    context.save();
    context.lineCap = "butt";
    for (const [stack, { tint, stripes, width, slants }] of STACKS.entries()) {
      const cells = this.#cells[stack].filter((cell) => isInView(view, cell));
      for (const { x, y } of cells) rect(context, tint, x, y, 1, 1);
      if (view.cell < LEAST_STRIPED_CELL) continue;
      context.beginPath();
      for (const cell of cells) for (const slant of slants) traceStripes(context, cell, slant);
      stroke(context, stripes, width);
    }
    context.restore();
  }

  /** Comes after the theme. From afar no theme has painted the hazards. */
  paintOver({ context }: Surface, frame: Frame, isAfar: boolean, glides: boolean): void {
    const { view } = frame;
    context.save();
    context.transform(view.cell, 0, 0, view.cell, view.x, view.y);
    if (isAfar) this.paint(context, frame);
    else for (const snake of frame.visibleSnakes) paintHealth(context, frame, snake, glides);
    context.restore();
  }
}

function paintHealth(context: Context, { game, view, moves, progress }: Frame, index: number, glides: boolean): void {
  const snake = game.snakes[index];
  const { alive, health = 0 } = snake;
  if (!alive || !isNearView(view, snake.head)) return;
  const { x, y } = glides ? glidingHead(snake, moves.of(index), progress) : snake.head;
  roundRect(context, "#000000d0", x + 0.06, y + 0.83, 0.88, 0.17, 0.07);
  rect(context, health > LOW_HEALTH ? "#ffffff" : "#ff5f56", x + 0.11, y + 0.875, (0.78 * health) / FULL_HEALTH, 0.08);
}
