import type { Point, SnakeGame } from "../../engine/index.ts";
import { stepsBetween, VECTORS } from "../../engine/snake/vectors.ts";
import { disc, stroke } from "../shapes.ts";
import type { Surface } from "../surface.ts";
import { onSurface, type View } from "./camera.ts";
import { between } from "./directions.ts";
import { uncoiled } from "./moves.ts";

/** A frame's cost must not follow the ghost's length, so only this much of it shows. */
const MOST_SEGMENTS = 2000;

const touch = (a: Point, b: Point): boolean => stepsBetween(a, b) <= 1;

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

  /** `place` gives where a cell of the game shows. */
  paint({ context }: Surface, view: View, progress: number, place: (cell: Point) => Point): void {
    if (this.#body.length === 0) return;
    const cells = this.#glide(progress);
    context.save();
    context.lineCap = context.lineJoin = "round";
    context.beginPath();
    for (const [index, cell] of cells.entries()) {
      const { x, y } = onSurface(view, place(cell));
      // The line breaks at an edge that wraps, and at a portal.
      if (index === 0 || !touch(cell, cells[index - 1])) context.moveTo(x, y);
      context.lineTo(x + 0.01, y);
    }
    // Pale inside a dark edge, so that it shows on every theme.
    stroke(context, "#10243a47", Math.max(2, 0.8 * view.cell));
    stroke(context, "#eaf6ff80", Math.max(2, 0.62 * view.cell));
    const ahead = VECTORS[this.game.snakes[0].direction];
    for (const side of [-0.16, 0.16]) {
      const eye = onSurface(view, place({ x: cells[0].x + side * ahead.y, y: cells[0].y + side * ahead.x }));
      disc(context, "#10243ab3", eye.x, eye.y, view.cell * 0.08);
    }
    context.restore();
  }
}
