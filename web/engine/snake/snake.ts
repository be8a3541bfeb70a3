import { checkWhole } from "../checks.ts";
import { flatten, hexOf, LONGEST_COMPARED_LIST, ownGetters, withoutUndefined } from "../comparing.ts";
import { core, wordAt } from "../core.ts";
import { type Point, unpackPoint } from "../point.ts";
import { CAUSES, type Cause, DIRECTIONS, type Direction } from "./names.ts";
import { checkListLength, readPoints } from "./points.ts";
import type { Snake, SnakeState } from "./types.ts";

const SNAKES = core.SNAKE_GAME_SNAKES.value;
const BYTES = core.SNAKE_BYTES.value;
const CELLS = core.SNAKE_CELLS.value;
const COIL = core.SNAKE_COIL.value;
const HEADING = core.SNAKE_HEADING.value;
const SCORE = core.SNAKE_SCORE.value;
const CAUSE = core.SNAKE_CAUSE.value;
const GHOST_LEFT = core.SNAKE_GHOST_LEFT.value;
const RETURNS_IN = core.SNAKE_RETURNS_IN.value;

/** The address of a snake's fields. */
function snakeAddress(handle: number, index: number): number {
  return handle + SNAKES + index * BYTES;
}

export function ghostTicks(handle: number, index: number): number {
  return wordAt(snakeAddress(handle, index) + GHOST_LEFT);
}

export function firstScore(handle: number): number {
  return wordAt(snakeAddress(handle, 0) + SCORE);
}

function numbersOf({ alive, length, score, direction, head, cause, onBoard, returnsIn }: Snake): Omit<Snake, "body"> {
  return { alive, length, score, direction, head, cause, onBoard, returnsIn };
}

export function stateOf(snake: Snake): SnakeState {
  return withoutUndefined({ ...numbersOf(snake), body: snake.body() });
}

export class CoreSnake implements Snake {
  // Holding the game also keeps it from being collected under a snake that is still in use.
  readonly #game: { readonly handle: number };
  readonly #index: number;

  constructor(game: { readonly handle: number }, index: number) {
    this.#game = game;
    this.#index = index;
    Object.defineProperties(this, OWN);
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

  /** What comparisons need besides the public getters. */
  get contents(): object {
    const { handle } = this.#game;
    const ghost = { ghostTicks: ghostTicks(handle, this.#index) || undefined };
    if (this.length <= LONGEST_COMPARED_LIST) return withoutUndefined({ ...ghost, body: this.body() });
    return withoutUndefined({ ...ghost, bodyHash: hexOf(core.snakeBodyHash(handle, this.#index)) });
  }

  toJSON(): object {
    return flatten(this);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return numbersOf(this);
  }
}

const OWN = ownGetters(CoreSnake, [
  "alive",
  "length",
  "score",
  "direction",
  "head",
  "cause",
  "onBoard",
  "returnsIn",
  "contents",
]);
