// What is painted over the board alike in every theme: points, headings and the planned path.

import type { Point, Snake, SnakeEvent } from "../../engine/index.ts";
import { stepsBetween } from "../../engine/snake/vectors.ts";
import { clamp, spring, TURN } from "../motion.ts";
import { line, placed } from "../shapes.ts";
import type { Surface } from "../surface.ts";
import { isInView, onSurface, type View } from "./camera.ts";
import { angleOf, between } from "./directions.ts";
import { FOODS } from "./foods.ts";
import type { Frame } from "./frame.ts";
import { GARDEN } from "./garden/palette.ts";
import type { MoveTracker } from "./moves.ts";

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
