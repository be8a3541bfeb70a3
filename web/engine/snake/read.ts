// Reads the core's state: events, foods, portals and effects as plain objects, and a live view of each snake.

import { DETAIL_SHIFT, SnakeEvent as EventType, GHOST_TICKS, PACE_TICKS } from "../../../assembly/layout.ts";
import { checkWhole } from "../checks.ts";
import { flatten, hexOf, LONGEST_COMPARED_LIST, ownGetters, withoutUndefined } from "../comparing.ts";
import { core, withBuffer, wordAt, words } from "../core.ts";
import { OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import { type Point, packPoint, unpackPoint } from "../point.ts";
import { FOOD_KINDS } from "./foods.ts";
import { CAUSES, type Cause, DIRECTIONS, type Direction } from "./names.ts";
import { readFoodTraits } from "./pieces.ts";
import type { Settings } from "./setup.ts";
import type { Food, Snake, SnakeEffect, SnakeEvent, SnakeState } from "./types.ts";

const FOOD_COUNT = core.SNAKE_GAME_FOODS.value;
const SPECIALS = core.SNAKE_GAME_SPECIALS.value;
const PORTAL_PAIRS = core.SNAKE_GAME_PORTAL_PAIRS.value;
const PACE = core.SNAKE_GAME_PACE.value;
const PACE_LEFT = core.SNAKE_GAME_PACE_LEFT.value;
const SNAKES = core.SNAKE_GAME_SNAKES.value;
const BYTES = core.SNAKE_BYTES.value;
const CELLS = core.SNAKE_CELLS.value;
const COIL = core.SNAKE_COIL.value;
const HEADING = core.SNAKE_HEADING.value;
const HEALTH = core.SNAKE_HEALTH.value;
const SCORE = core.SNAKE_SCORE.value;
const CAUSE = core.SNAKE_CAUSE.value;
const GHOST_LEFT = core.SNAKE_GHOST_LEFT.value;
const RETURNS_IN = core.SNAKE_RETURNS_IN.value;

export function checkListLength(call: string, count: number, advice: string): void {
  if (count > LIMITS.snake.list)
    throw new OuroError(`${call} gives at most ${LIMITS.snake.list} cells, not ${count}: ${advice}`);
}

/** An item for each of the `count` points that `write` has the core put at an address. */
export function readPoints<Item = Point>(
  count: number,
  write: (address: number) => void,
  toItem: (point: Point) => Item = (point) => point as Item,
): Item[] {
  return withBuffer(count * 4, (address) => {
    write(address);
    const view = words();
    // Sized at once and filled in one pass, since the longest list comes near the limit of JavaScript's heap.
    const items = new Array<Item>(count);
    for (let i = 0; i < count; i++) items[i] = toItem(unpackPoint(view[(address >>> 2) + i]));
    return items;
  });
}

export function readEvent(type: EventType, snake: number, x: number, y: number, value: number): SnakeEvent {
  switch (type) {
    case EventType.ate:
      return { type: "ate", snake, x, y, kind: FOOD_KINDS[value] };
    case EventType.died:
      return { type: "died", snake, x, y, cause: CAUSES[value] as Cause };
    case EventType.won:
      return { type: "won", snake, x, y };
    case EventType.expired:
      return { type: "expired", x, y, kind: FOOD_KINDS[value] };
    case EventType.built:
      return { type: "built", x, y };
    case EventType.warped:
      return { type: "warped", snake, x, y };
    case EventType.waited:
      return { type: "waited", snake, x, y };
    case EventType.returned:
      return { type: "returned", snake, x, y };
    case EventType.timeUp:
      return { type: "time-up", x, y };
    case EventType.flipped:
      return { type: "flipped", snake, x, y };
    case EventType.tunnelled:
      return { type: "tunnelled", snake, x, y };
    case EventType.unlocked:
      return { type: "unlocked", snake, x, y };
    case EventType.pushed:
      return { type: "pushed", snake, x, y };
    case EventType.delivered:
      return { type: "delivered", snake, x, y };
    case EventType.broke:
      return { type: "broke", x, y };
    case EventType.crumbled:
      return { type: "crumbled", x, y };
  }
}

export function foodCount(handle: number): number {
  return wordAt(handle + FOOD_COUNT);
}

export function readFood(handle: number, grid: Uint8Array, stride: number, isFlying: boolean): Food[] {
  const count = foodCount(handle);
  checkListLength("food()", count, "read the part you need from grid");
  const traits = readFoodTraits(handle, isFlying);
  for (let i = 0; i < wordAt(handle + SPECIALS); i++) {
    traits.set(core.snakeSpecialPoint(handle, i), { ticksLeft: core.snakeSpecialTicksLeft(handle, i) });
  }
  return readPoints(
    count,
    (address) => core.snakeListFood(handle, address),
    ({ x, y }) => {
      const kind = FOOD_KINDS[grid[y * stride + x] >> DETAIL_SHIFT];
      return traits.size > 0 ? { x, y, kind, ...traits.get(packPoint({ x, y })) } : { x, y, kind };
    },
  );
}

export function readPortals(handle: number): [Point, Point][] {
  const portal = (index: number): Point => unpackPoint(core.snakePortalPoint(handle, index));
  return Array.from({ length: wordAt(handle + PORTAL_PAIRS) }, (_, pair) => [portal(2 * pair), portal(2 * pair + 1)]);
}

export function readEffects(handle: number, snakeCount: number): SnakeEffect[] {
  const effects: SnakeEffect[] = [];
  const paceLeft = wordAt(handle + PACE_LEFT);
  if (paceLeft > 0) {
    const kind = FOOD_KINDS[wordAt(handle + PACE)] as "fast" | "slow";
    effects.push({ kind, ticksLeft: paceLeft, ticks: PACE_TICKS });
  }
  for (let snake = 0; snake < snakeCount; snake++) {
    const ticksLeft = ghostTicks(handle, snake);
    if (ticksLeft > 0) effects.push({ kind: "ghost", snake, ticksLeft, ticks: GHOST_TICKS });
  }
  return effects;
}

/** The address of a snake's fields. */
function snakeAddress(handle: number, index: number): number {
  return handle + SNAKES + index * BYTES;
}

function ghostTicks(handle: number, index: number): number {
  return wordAt(snakeAddress(handle, index) + GHOST_LEFT);
}

export function firstScore(handle: number): number {
  return wordAt(snakeAddress(handle, 0) + SCORE);
}

const FIGURES = [
  "alive",
  "length",
  "score",
  "direction",
  "head",
  "cause",
  "onBoard",
  "returnsIn",
  "light",
  "health",
] as const;

function figuresOf(snake: Snake): Omit<Snake, "body"> {
  const { alive, length, score, direction, head, cause, onBoard, returnsIn, light, health } = snake;
  return { alive, length, score, direction, head, cause, onBoard, returnsIn, light, health };
}

export function stateOf(snake: Snake): SnakeState {
  return withoutUndefined({ ...figuresOf(snake), body: snake.body() });
}

interface Owner {
  readonly handle: number;
  readonly settings: Settings;
}

export class CoreSnake implements Snake {
  // Holding the game also keeps it from being collected under a snake that is still in use.
  readonly #game: Owner;
  readonly #index: number;

  constructor(game: Owner, index: number) {
    this.#game = game;
    this.#index = index;
    addOwnGetters(this);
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

  get light(): number | undefined {
    return core.snakeLight(this.#game.handle, this.#index) || undefined;
  }

  get health(): number | undefined {
    const health = this.#read(HEALTH);
    return this.#game.settings.hasHealth ? health : undefined;
  }

  body(start = 0, end: number = this.length): Point[] {
    checkWhole("start", start, 0, Number.MAX_SAFE_INTEGER);
    checkWhole("end", end, 0, Number.MAX_SAFE_INTEGER);
    const count = Math.max(0, Math.min(end, this.length) - start);
    checkListLength("body()", count, "ask for a part with body(start, end)");
    return readPoints(count, (address) =>
      core.snakeListSegments(this.#game.handle, this.#index, start, count, address),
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
    return figuresOf(this);
  }
}

const addOwnGetters = ownGetters(CoreSnake, [...FIGURES, "contents"]);
