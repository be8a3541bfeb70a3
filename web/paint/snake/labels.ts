// Words on the board, which look the same in every theme.

import type { Direction, Point, SnakeEvent } from "../../engine/index.ts";
import { clamp, spring } from "../motion.ts";
import { line } from "../shapes.ts";
import type { Surface } from "../surface.ts";
import { angleOf } from "./directions.ts";
import { FOOD_COLOURS } from "./foods.ts";
import { GARDEN } from "./garden/palette.ts";
import type { Scene } from "./scene.ts";
import type { Strides } from "./strides.ts";
import { onSurface, type View } from "./view.ts";

// In CSS pixels.
const TAG = { type: 13, height: 22, padding: 8, point: 5, widest: 150 };
const LEAST_POP_UP = 15;
const POP_UP_MS = 950;
const MOST_POP_UPS = 24;
const LOSS = "#dcb0ff";

/** A name in a snake's colour that points at its head: from above, unless that would leave the surface. */
export function paintTag(surface: Surface, view: View, head: Point, name: string, colour: string): void {
  const { context, density } = surface;
  const at = onSurface(view, head);
  if (at.x < 0 || at.y < 0 || at.x > surface.width || at.y > surface.height) return;
  const clearance = Math.max((view.cell / density) * 0.62, 8);
  const side = at.y / density < clearance + TAG.point + TAG.height ? 1 : -1;
  context.save();
  context.scale(density, density);
  context.font = `700 ${TAG.type}px ${surface.fontFamily}`;
  const width = Math.min(TAG.widest, context.measureText(name).width) + 2 * TAG.padding;
  const [x, tip] = [at.x / density, at.y / density + side * clearance];
  const middle = clamp(x, width / 2 + 2, surface.width / density - width / 2 - 2);
  const y = tip + side * (TAG.point + TAG.height / 2);
  context.fillStyle = context.strokeStyle = colour;
  context.beginPath();
  context.moveTo(x, tip);
  for (const wing of [-1, 1]) context.lineTo(x + wing * (TAG.point + 2), tip + side * (TAG.point + 2));
  context.fill();
  context.fillStyle = GARDEN.night;
  context.lineWidth = 2;
  context.beginPath();
  context.roundRect(middle - width / 2, y - TAG.height / 2, width, TAG.height, 8);
  context.fill();
  context.stroke();
  context.fillStyle = GARDEN.cream;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(name, middle, y + 0.5, TAG.widest);
  context.restore();
}

/** The points that rise from a food which is worth more than one, or costs some. */
export class PopUps {
  #live: { readonly at: Point; readonly gained: number; ageMs: number }[] = [];

  react(events: readonly SnakeEvent[], strides: Strides): void {
    for (const event of events) {
      const gained = event.type === "ate" ? strides.of(event.snake).gained : 0;
      if (gained < 0 || gained > 1) this.#live.push({ at: event, gained, ageMs: 0 });
    }
    this.#live = this.#live.slice(-MOST_POP_UPS);
  }

  paint({ context, density, width, fontFamily }: Surface, { view, ms, words, preferences }: Scene): void {
    for (const popUp of this.#live) popUp.ageMs += ms;
    this.#live = this.#live.filter(({ ageMs }) => ageMs < POP_UP_MS);
    const size = Math.max(LEAST_POP_UP * density, view.cell * 0.8);
    for (const { at, gained, ageMs } of this.#live) {
      const age = ageMs / POP_UP_MS;
      const { x, y } = onSurface(view, at);
      if (x < 0 || x > width || y < 0) continue;
      const label = `${gained > 0 ? "+" : "−"}${words.number(Math.abs(gained))}`;
      const flown = preferences.reducedMotion ? 1 : age;
      context.save();
      context.translate(clamp(x, size, width - size), Math.max(size * 0.6, y - size * (1.7 - (1 - flown) ** 3)));
      context.scale(spring(flown * 3), spring(flown * 3));
      context.globalAlpha = clamp((1 - age) * 4);
      context.font = `800 ${size}px ${fontFamily}`;
      context.textAlign = "center";
      context.textBaseline = "middle";
      context.lineJoin = "round";
      context.lineWidth = size * 0.22;
      context.strokeStyle = GARDEN.night;
      context.fillStyle = gained > 0 ? FOOD_COLOURS.gold : LOSS;
      context.strokeText(label, 0, 0);
      context.fillText(label, 0, 0);
      context.restore();
    }
  }
}

/** A chevron before a head that has no body behind it yet to show which way it will go. */
export function paintHeading(
  { context }: Surface,
  view: View,
  head: Point,
  direction: Direction,
  colour: string,
): void {
  const { x, y } = onSurface(view, head);
  context.save();
  context.translate(x, y);
  context.rotate(angleOf(direction));
  context.scale(view.cell, view.cell);
  line(context, colour, 0.12, [0.78, -0.2, 0.98, 0, 0.78, 0.2]);
  context.restore();
}
