import { checkWhole } from "../checks.ts";
import { core, wordAt } from "../core.ts";
import { type Point, unpackPoint } from "../point.ts";
import { CAUSES, type Cause, DIRECTIONS, type Direction } from "./names.ts";
import { checkListLength, readPoints } from "./points.ts";
import type { Snake } from "./types.ts";

const SNAKES = core.SNAKE_GAME_SNAKES.value;
const BYTES = core.SNAKE_BYTES.value;
const CELLS = core.SNAKE_CELLS.value;
const COIL = core.SNAKE_COIL.value;
const HEADING = core.SNAKE_HEADING.value;
const SCORE = core.SNAKE_SCORE.value;
const CAUSE = core.SNAKE_CAUSE.value;
const RETURNS_IN = core.SNAKE_RETURNS_IN.value;

/** The address of a snake's fields. */
export function snakeAddress(handle: number, index: number): number {
  return handle + SNAKES + index * BYTES;
}

export class CoreSnake implements Snake {
  // Holding the game also keeps it from being collected under a snake that is still in use.
  readonly #game: { readonly handle: number };
  readonly #index: number;

  constructor(game: { readonly handle: number }, index: number) {
    this.#game = game;
    this.#index = index;
  }

  #read(field: number): number {
    return wordAt(snakeAddress(this.#game.handle, this.#index) + field);
  }

  get alive(): boolean {
    return this.cause === undefined;
  }

  get length(): number {
    return this.#read(CELLS) + this.#read(COIL);
  }

  get score(): number {
    return this.#read(SCORE);
  }

  get direction(): Direction {
    return DIRECTIONS[this.#read(HEADING)];
  }

  get head(): Point {
    return unpackPoint(core.snakeSegment(this.#game.handle, this.#index, 0));
  }

  get cause(): Cause | undefined {
    return CAUSES[this.#read(CAUSE)];
  }

  get onBoard(): boolean {
    return this.#read(CELLS) > 0;
  }

  get returnsIn(): number | undefined {
    return this.#read(RETURNS_IN) || undefined;
  }

  body(start = 0, end: number = this.length): Point[] {
    checkWhole("start", start, 0, Number.MAX_SAFE_INTEGER);
    checkWhole("end", end, 0, Number.MAX_SAFE_INTEGER);
    const count = Math.max(0, Math.min(end, this.length) - start);
    checkListLength("body()", count, "ask for a part with body(start, end)");
    return readPoints(
      count,
      (address) => core.snakeListSegments(this.#game.handle, this.#index, start, count, address),
      (point) => point,
    );
  }

  toJSON(): Omit<Snake, "body"> {
    const { alive, length, score, direction, head, cause, onBoard, returnsIn } = this;
    return { alive, length, score, direction, head, cause, onBoard, returnsIn };
  }

  [Symbol.for("nodejs.util.inspect.custom")](): Omit<Snake, "body"> {
    return this.toJSON();
  }
}
