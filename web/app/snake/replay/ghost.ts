import type { Point, Snake } from "../../../engine/index.ts";
import { lerp } from "../../../paint/motion.ts";
import { VECTORS } from "../../../paint/snake/directions.ts";
import { uncoiled } from "../../../paint/snake/strides.ts";
import { onSurface, type View } from "../../../paint/snake/view.ts";
import type { Surface } from "../../../paint/surface.ts";

/** A frame's cost must not follow the ghost's length, so only this much of it shows. */
const MOST_SEGMENTS = 2000;
/** Pale inside a dark edge, so that it shows on every theme. Widths are in cells. */
const COATS = [
  { colour: "#10243a47", width: 0.8 },
  { colour: "#eaf6ff80", width: 0.62 },
];
const EYES = "#10243ab3";

const touch = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) <= 1;
const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** A snake of another game, painted over this one's board. */
export class GhostSnake {
  readonly #snake: Snake;
  #before: readonly Point[];
  #body: readonly Point[];

  constructor(snake: Snake) {
    this.#snake = snake;
    this.#before = this.#body = this.#read();
  }

  #read(): Point[] {
    return this.#snake.alive ? uncoiled(this.#snake.body(0, MOST_SEGMENTS)) : [];
  }

  /** After each of its game's ticks. */
  follow(): void {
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
    for (const { colour, width } of COATS) {
      context.strokeStyle = colour;
      context.lineWidth = Math.max(2, width * view.cell);
      context.stroke();
    }
    const ahead = VECTORS[this.#snake.direction];
    context.fillStyle = EYES;
    for (const side of [-0.16, 0.16]) {
      const eye = onSurface(view, { x: cells[0].x + side * ahead.y, y: cells[0].y + side * ahead.x });
      context.beginPath();
      context.arc(eye.x, eye.y, view.cell * 0.08, 0, 2 * Math.PI);
      context.fill();
    }
    context.restore();
  }
}
