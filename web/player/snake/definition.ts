import type { SnakeGame } from "../../engine/index.ts";
import { SnakePainter, type SnakePainterConfig } from "../../paint/snake/painter.ts";
import type { PlayableGame } from "../definition.ts";
import { SnakeSounds } from "./sounds.ts";

const LARGEST_UNZOOMED_SIDE = 40;

export const SNAKE: PlayableGame<SnakeGame, SnakePainterConfig, SnakePainter> = {
  createPainter: (canvas, game, look, seats) => new SnakePainter(game, look, seats).attach(canvas),
  createSounds: (game, mixer, { first, count }, painter) =>
    new SnakeSounds(
      game,
      mixer,
      count,
      first,
      (at) => painter.across(at),
      () => painter.looks.world.name,
    ),
  controls: ({ width, height }, painter, people) => ({
    directionOf: (onScreen) => painter.directionOf(onScreen),
    // Several people share one view, so none of them may zoom it.
    zoom:
      Math.max(width, height) > LARGEST_UNZOOMED_SIDE && people <= 1
        ? (factor) => painter.camera.zoomBy(factor)
        : undefined,
  }),
};
