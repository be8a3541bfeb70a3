import type { SnakeGame } from "../../engine/index.ts";
import { SnakePainter, type SnakePainterConfig } from "../../paint/snake/painter.ts";
import type { PlayableGame } from "../definition.ts";
import { SnakeSounds } from "./sounds.ts";

const LARGEST_UNZOOMED_SIDE = 40;

export const SNAKE: PlayableGame<SnakeGame, SnakePainterConfig, SnakePainter> = {
  createPainter: (canvas, game, look) => new SnakePainter(game, look).attach(canvas),
  createSounds: (game, mixer, { first, count }) => new SnakeSounds(game, mixer, count, first),
  // Several people share one view, so none of them may zoom it.
  controls: ({ width, height }, painter, people) =>
    Math.max(width, height) > LARGEST_UNZOOMED_SIDE && people <= 1
      ? { zoom: (factor) => painter.camera.zoomBy(factor) }
      : {},
};
