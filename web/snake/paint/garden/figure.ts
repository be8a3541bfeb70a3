import type { Point } from "../../../engine/index.ts";
import { VECTORS } from "../../directions.ts";
import type { Scene } from "../scene.ts";
import { coilsInView } from "./coils.ts";
import { Spine } from "./spine.ts";

/** A snake up to this long is one spine. A longer one has a spine at each end, and between them only what shows. */
const LONGEST_SPINE = 600;
const FRONT_CELLS = 80;
const REAR_CELLS = 12;
/** How many cells at each end belong to a spine alone. */
const GLIDING_CELLS = { front: 3, rear: 8 };
/** The tip reaches past the middle of the tail's cell. */
const TIP = 0.25;

/** A snake's shape in one frame. */
export interface Figure {
  readonly front: Spine;
  readonly coils?: Path2D;
  readonly rear?: Spine;
}

function uncoiled(body: readonly Point[]): Point[] {
  return body.filter((cell, i) => i === 0 || cell.x !== body[i - 1].x || cell.y !== body[i - 1].y);
}

/** `recoil` pulls the head back, in cells. */
export function figureOf({ game, view, progress, vacated }: Scene, recoil: number): Figure {
  const snake = game.snakes[0];
  const heading = VECTORS[snake.direction];
  const behind = snake.alive && game.tick > 0 ? 1 - progress : 0;
  const toTail = (cells: Point[], head: number): Spine =>
    new Spine(vacated ? [...cells, vacated] : cells, heading, head, cells.length - 1 + (vacated ? behind : 0) + TIP);
  if (snake.length <= LONGEST_SPINE) return { front: toTail(uncoiled(snake.body()), behind + recoil) };

  const front = uncoiled(snake.body(0, FRONT_CELLS));
  if (front.length < FRONT_CELLS) return { front: toTail(front, behind + recoil) };
  const rear = uncoiled(snake.body(snake.length - REAR_CELLS));
  const ends = [...front.slice(0, GLIDING_CELLS.front), ...rear.slice(-GLIDING_CELLS.rear)];
  return {
    front: new Spine(front, heading, behind + recoil, FRONT_CELLS - 1, false),
    coils: coilsInView(game, view, ends),
    rear: toTail(rear, 0),
  };
}
