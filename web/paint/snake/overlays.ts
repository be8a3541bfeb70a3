// What is painted over the board alike in every theme: points, the planned path and a ghost.

import type { Point, Snake, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import { clamp, lerp, spring, TURN } from "../motion.ts";
import { disc, line, placed, stroke } from "../shapes.ts";
import type { Surface } from "../surface.ts";
import { isInView, onSurface, type View } from "./camera.ts";
import { angleOf, stepsBetween, VECTORS } from "./directions.ts";
import { FOODS } from "./foods.ts";
import type { Frame } from "./frame.ts";
import { GARDEN } from "./garden/palette.ts";
import { type MoveTracker, uncoiled } from "./moves.ts";

// In CSS pixels.
const LEAST_POP_UP = 15;
const POP_UP_MS = 950;
const MOST_POP_UPS = 24;
const LOSS = "#dcb0ff";

/** The points that rise from a food which is worth more than one, or costs some. */
export class PopUps {
  #live: { readonly at: Point; readonly gained: number; ageMs: number }[] = [];

  react(events: readonly SnakeEvent[], moves: MoveTracker): void {
    for (const event of events) {
      const gained = event.type === "ate" ? moves.of(event.snake).gained : 0;
      if (gained < 0 || gained > 1) this.#live.push({ at: event, gained, ageMs: 0 });
    }
    this.#live = this.#live.slice(-MOST_POP_UPS);
  }

  paint({ context, density, width, fontFamily }: Surface, { view, ms, words, preferences }: Frame): void {
    for (const popUp of this.#live) popUp.ageMs += ms;
    this.#live = this.#live.filter(({ ageMs }) => ageMs < POP_UP_MS);
    const size = Math.max(LEAST_POP_UP * density, view.cell * 0.8);
    for (const { at, gained, ageMs } of this.#live) {
      const age = ageMs / POP_UP_MS;
      const { x, y } = onSurface(view, at);
      if (x < 0 || x > width || y < 0) continue;
      const label = `${gained > 0 ? "+" : "−"}${words.number(Math.abs(gained))}`;
      const flown = preferences.reducedMotion ? 1 : age;
      const risen = Math.max(size * 0.6, y - size * (1.7 - (1 - flown) ** 3));
      placed(context, clamp(x, size, width - size), risen, spring(flown * 3), 0, () => {
        context.globalAlpha = clamp((1 - age) * 4);
        context.font = `800 ${size}px ${fontFamily}`;
        context.textAlign = "center";
        context.textBaseline = "middle";
        context.lineJoin = "round";
        context.lineWidth = size * 0.22;
        context.strokeStyle = GARDEN.night;
        context.fillStyle = gained > 0 ? FOODS.gold.colour : LOSS;
        context.strokeText(label, 0, 0);
        context.fillText(label, 0, 0);
      });
    }
  }
}

/** A chevron before a head that has no body behind it yet to show which way it will go. */
export function paintHeading({ context }: Surface, view: View, { head, direction }: Snake, colour: string): void {
  const { x, y } = onSurface(view, head);
  const chevron = [0.78, -0.2, 0.98, 0, 0.78, 0.2];
  placed(context, x, y, view.cell, angleOf(direction), () => line(context, colour, 0.12, chevron));
}

/** The way that a head is planned to take, as a trail of dots. Dots need no special case where the way jumps. */
export function paintPath({ context, density }: Surface, view: View, path: readonly Point[]): void {
  const radius = Math.max(density, view.cell * 0.09);
  const dot = (at: Point, size: number): void => {
    const { x, y } = onSurface(view, at);
    context.moveTo(x, y);
    context.arc(x, y, size, 0, TURN);
  };
  context.fillStyle = "#fff6e0b0";
  context.beginPath();
  for (const [index, cell] of path.entries()) {
    if (!isInView(view, cell)) continue;
    dot(cell, radius);
    if (index > 0 && stepsBetween(path[index - 1], cell) === 1) dot(between(path[index - 1], cell, 0.5), radius / 2);
  }
  context.fill();
}

/** A frame's cost must not follow the ghost's length, so only this much of it shows. */
const MOST_SEGMENTS = 2000;

const touch = (a: Point, b: Point): boolean => stepsBetween(a, b) <= 1;

function between(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** The first snake of another game, painted over this one's board. */
export class GhostSnake {
  readonly game: SnakeGame;
  #tick: number;
  #before: readonly Point[];
  #body: readonly Point[];

  constructor(game: SnakeGame) {
    this.game = game;
    this.#tick = game.tick;
    this.#before = this.#body = this.#read();
  }

  #read(): Point[] {
    const snake = this.game.snakes[0];
    return snake.alive ? uncoiled(snake.body(0, MOST_SEGMENTS)) : [];
  }

  /** Catches up with its game, if that has ticked. */
  update(): void {
    if (this.#tick === this.game.tick) return;
    this.#tick = this.game.tick;
    this.#before = this.#body;
    this.#body = this.#read();
  }

  /** Head first, with both ends on their way from the tick before. */
  #glide(progress: number): Point[] {
    const [body, head, tail] = [[...this.#body], this.#before.at(0), this.#before.at(-1)];
    const last = body[body.length - 1];
    if (body.length > 1 && tail && touch(tail, last)) body.push(between(tail, last, progress));
    if (head && touch(head, body[0])) body[0] = between(head, body[0], progress);
    return body;
  }

  paint({ context }: Surface, view: View, progress: number): void {
    if (this.#body.length === 0) return;
    const cells = this.#glide(progress);
    context.save();
    context.lineCap = context.lineJoin = "round";
    context.beginPath();
    for (const [index, cell] of cells.entries()) {
      const { x, y } = onSurface(view, cell);
      // The line breaks at an edge that wraps, and at a portal.
      if (index === 0 || !touch(cell, cells[index - 1])) context.moveTo(x, y);
      context.lineTo(x + 0.01, y);
    }
    // Pale inside a dark edge, so that it shows on every theme.
    stroke(context, "#10243a47", Math.max(2, 0.8 * view.cell));
    stroke(context, "#eaf6ff80", Math.max(2, 0.62 * view.cell));
    const ahead = VECTORS[this.game.snakes[0].direction];
    for (const side of [-0.16, 0.16]) {
      const eye = onSurface(view, { x: cells[0].x + side * ahead.y, y: cells[0].y + side * ahead.x });
      disc(context, "#10243ab3", eye.x, eye.y, view.cell * 0.08);
    }
    context.restore();
  }
}
