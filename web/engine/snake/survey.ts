// What a painter asks of a board that is too large to read cell by cell. Not part of the public surface.

import { core, wordAt } from "../core.ts";
import { type Point, unpackPoint } from "../point.ts";
import type { CoreSnakeGame } from "./game.ts";
import type { SnakeGame } from "./types.ts";

const SPECIALS = core.SNAKE_GAME_SPECIALS.value;

/** `right` and `bottom` are one past the last. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function nearestFood(game: SnakeGame, { x, y }: Point): Point | undefined {
  const point = core.snakeNearestFood((game as CoreSnakeGame).handle, x, y);
  return point < 0 ? undefined : unpackPoint(point);
}

/** The ticks in which each special food in an area can still be eaten. Unlike `food()`, it never visits an apple. */
export function specialsIn(game: SnakeGame, { left, top, right, bottom }: Area): (Point & { ticksLeft: number })[] {
  const { handle } = game as CoreSnakeGame;
  const found = [];
  for (let i = wordAt(handle + SPECIALS) - 1; i >= 0; i--) {
    const { x, y } = unpackPoint(core.snakeSpecialPoint(handle, i));
    if (x >= left && x < right && y >= top && y < bottom)
      found.push({ x, y, ticksLeft: core.snakeSpecialTicksLeft(handle, i) });
  }
  return found;
}
