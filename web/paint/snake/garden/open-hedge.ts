import { disc } from "../../shapes.ts";
import { liveryColour } from "../liveries.ts";
import type { Scene } from "../scene.ts";
import { alongOutline, HEDGE_WIDTH } from "./lawn.ts";
import { GARDEN } from "./palette.ts";

/** In a game of up to this many snakes, anyone's ghost lights the hedge. In a crowd it would never be dark. */
const MOST_SNAKES_LIT = 8;

/** Lights run along the hedge in the colour of each snake that can pass it. For the first snake it also fades away. */
export function paintOpenHedge(context: CanvasRenderingContext2D, scene: Scene, time: number, openness: number): void {
  const { game, view, lookout } = scene;
  if (game.wrap) return;
  if (openness > 0.01) {
    context.globalAlpha = openness * 0.75;
    context.strokeStyle = GARDEN.night;
    context.lineWidth = HEDGE_WIDTH;
    context.lineJoin = "miter";
    context.strokeRect(-HEDGE_WIDTH / 2, -HEDGE_WIDTH / 2, game.width + HEDGE_WIDTH, game.height + HEDGE_WIDTH);
  }
  const lit = game.snakes.length > MOST_SNAKES_LIT ? [0] : [...game.snakes.keys()];
  const ghosts = lit.filter((snake) => lookout.ghostliness(snake, time) > 0);
  if (ghosts.length > 0) {
    alongOutline(game, view, (x, y, outward, id) => {
      const snake = ghosts[(id >> 2) % ghosts.length];
      const radius = 0.05 + 0.025 * Math.sin((x + y) * 2 - time / 140);
      context.globalAlpha = lookout.ghostliness(snake, time);
      disc(context, liveryColour(snake), x + Math.cos(outward) * 0.2, y + Math.sin(outward) * 0.2, radius);
    });
  }
  context.globalAlpha = 1;
}
