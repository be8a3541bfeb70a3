import type { Direction, Point, SnakeEvent, SnakeGame } from "../../engine/index.ts";
import type { Surface } from "../../shell/paint/surface.ts";
import type { Painter, Theme } from "./scene.ts";
import { fitView } from "./view.ts";

const MARGIN = 6;

/** A game as it is seen. Ticks go through it, since a picture between two ticks needs a little of the earlier one. */
export class Board {
  readonly #game: SnakeGame;
  readonly #margin: number;
  #vacated: Point | undefined;
  #theme: Theme | undefined;
  #painter: Painter | undefined;

  /** `margin` is in CSS pixels. */
  constructor(game: SnakeGame, margin: number = MARGIN) {
    this.#game = game;
    this.#margin = margin;
  }

  #tail(): Point {
    const snake = this.#game.snakes[0];
    return snake.body(snake.length - 1)[0];
  }

  step(move: Direction | undefined): SnakeEvent[] {
    const before = this.#tail();
    this.#game.step(move);
    const after = this.#tail();
    this.#vacated = before.x === after.x && before.y === after.y ? undefined : before;
    const events = this.#game.events();
    this.#painter?.react?.(events, this.#game);
    return events;
  }

  paint(surface: Surface, theme: Theme, ms: number, progress: number, turning: Direction | undefined): void {
    if (theme !== this.#theme || !this.#painter) this.#painter = theme.createPainter();
    this.#theme = theme;
    const game = this.#game;
    const view = fitView(surface, game, theme.frame, this.#margin * surface.density);
    const { context } = surface;
    context.clearRect(0, 0, surface.width, surface.height);
    context.save();
    this.#painter.paint(surface, { game, view, ms, progress, vacated: this.#vacated, turning });
    context.restore();
  }
}
