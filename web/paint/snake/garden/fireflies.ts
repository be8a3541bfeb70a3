import { clamp, scatter, TURN } from "../../motion.ts";
import { disc } from "../../shapes.ts";
import type { Surface } from "../../surface.ts";
import type { Scene } from "../scene.ts";

const FIREFLIES = 30;

/** They keep to the dark beyond the hedge, where nobody can take one for food. */
export function paintFireflies(
  { context, width, height, density }: Surface,
  { game, view }: Scene,
  time: number,
): void {
  for (let fly = 0; fly < FIREFLIES; fly++) {
    const wave = (id: number, periodMs: number): number =>
      Math.sin((time / (periodMs * (1 + scatter(fly, id))) + scatter(id, fly)) * TURN);
    const x = width * (0.05 + 0.9 * scatter(fly, 1) + 0.025 * wave(2, 9000));
    const y = height * (0.06 + 0.88 * scatter(fly, 3) + 0.03 * wave(4, 7000));
    const beyond = Math.max(
      view.x - x,
      x - view.x - game.width * view.cell,
      view.y - y,
      y - view.y - game.height * view.cell,
    );
    context.globalAlpha = clamp(beyond / view.cell - 0.6) * clamp(0.4 + 0.6 * wave(5, 3000));
    if (context.globalAlpha === 0) continue;
    disc(context, "#ffe2780d", x, y, 9 * density);
    disc(context, "#ffe27822", x, y, 4.5 * density);
    disc(context, "#ffeeaacc", x, y, 1.6 * density);
  }
  context.globalAlpha = 1;
}
