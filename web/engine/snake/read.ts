// The core's lists as plain objects.

import { DETAIL_SHIFT, SnakeEvent as EventType, GHOST_TICKS, PACE_TICKS } from "../../../assembly/layout.ts";
import { core, wordAt } from "../core.ts";
import { type Point, packPoint, unpackPoint } from "../point.ts";
import { CAUSES, type Cause, FOOD_KINDS } from "./names.ts";
import { checkListLength, readPoints } from "./points.ts";
import { ghostTicks } from "./snake.ts";
import type { Food, SnakeEffect, SnakeEvent } from "./types.ts";

const FOODS = core.SNAKE_GAME_FOODS.value;
const SPECIALS = core.SNAKE_GAME_SPECIALS.value;
const PORTAL_PAIRS = core.SNAKE_GAME_PORTAL_PAIRS.value;
const PACE = core.SNAKE_GAME_PACE.value;
const PACE_LEFT = core.SNAKE_GAME_PACE_LEFT.value;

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
  }
}

export function foodCount(handle: number): number {
  return wordAt(handle + FOODS);
}

export function readFood(handle: number, grid: Uint8Array, stride: number): Food[] {
  const count = foodCount(handle);
  checkListLength("food()", count, "read the part you need from grid");
  const ticksLeft = new Map<number, number>();
  for (let i = 0; i < wordAt(handle + SPECIALS); i++) {
    ticksLeft.set(core.snakeSpecialPoint(handle, i), core.snakeSpecialTicksLeft(handle, i));
  }
  return readPoints(
    count,
    (address) => core.snakeListFood(handle, address),
    ({ x, y }) => {
      const kind = FOOD_KINDS[grid[y * stride + x] >> DETAIL_SHIFT];
      return kind === "apple" ? { x, y, kind } : { x, y, kind, ticksLeft: ticksLeft.get(packPoint({ x, y })) };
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
