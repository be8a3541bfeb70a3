// A tick under each twist, whose cost must not follow the board's area. Scattered foods would lie so far apart on a large
// board that its ticks had no meals. So both boards start with the same foods round the snake, and each meal's successor
// is placed anywhere, as in any game.

import { createBots, type SnakeGame, type SnakeOptions } from "../../engine/index.ts";
import type { Point } from "../../engine/point.ts";
import { TWISTS, type Twist } from "../../engine/snake/presets.ts";
import type { Scenario } from "../contender.ts";
import type { Trial } from "../measure.ts";
import { type Extent, openRehearsed, type Steering } from "../workloads/rehearsal.ts";
import { SEED } from "../workloads/snake.ts";
import { SMALL_SIDE } from "./open-board.ts";

/** The games end before the first foods run out. Each has a seed of its own, so new foods fall on other cells. */
export const EXTENT: Extent = { episodes: 8, ticks: 150 };
const LARGE_SIDE = 4096;
const ROW = 6;
const SPACING = 5;
const SPOTS: readonly Point[] = Array.from({ length: ROW * ROW }, (_, i) => ({
  x: 18 + SPACING * (i % ROW),
  y: 18 + SPACING * Math.floor(i / ROW),
}));

/** Listed apples would be bare, so keys and crates are listed as pieces. */
function foodsOf(twist: Twist): SnakeOptions {
  if (twist !== "keys" && twist !== "crates") return { food: SPOTS };
  const pieces = SPOTS.flatMap(({ x, y }, i): NonNullable<SnakeOptions["pieces"]> => {
    const [first, second] = [
      { x, y },
      { x: x + 2, y },
    ];
    return twist === "keys"
      ? [
          { ...first, kind: "key", pair: i + 1 },
          { ...second, kind: "chest", pair: i + 1 },
        ]
      : [
          { ...first, kind: "crate" },
          { ...second, kind: "mark" },
        ];
  });
  return { food: SPOTS.length, pieces };
}

export function twistOptions(twist: Twist, side: number): SnakeOptions {
  const snakes = [{ body: [{ x: 30, y: 31 }], direction: "right", length: 3 }] as const;
  return { width: side, height: side, [twist]: true, snakes, ...foodsOf(twist) };
}

/** Under `trail` only `easy` goes for food. */
export function steerForMeals(game: SnakeGame): Steering {
  return createBots(game, game.options.trail ? "easy" : "medium", { seed: SEED });
}

function openTwist(twist: Twist, side: number): Trial {
  return openRehearsed(twistOptions(twist, side), steerForMeals, EXTENT);
}

export const twists: readonly Scenario<`twist-${Twist}`>[] = TWISTS.map((twist) => ({
  name: `twist-${twist}`,
  summary: `a tick with ${twist}`,
  unit: "tick",
  sizes: [LARGE_SIDE],
  largestSize: LARGE_SIDE,
  hasOwnSizes: true,
  cases: (side) => [
    { name: "core", open: () => openTwist(twist, side) },
    { name: "small", yardstick: true, open: () => openTwist(twist, SMALL_SIDE) },
  ],
}));
