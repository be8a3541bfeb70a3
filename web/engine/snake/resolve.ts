// Settles what the preset, the level, the mode and the options each say. Of those, a later one overrides an earlier.

import { mustBe } from "../error.ts";
import type { Level } from "../level/types.ts";
import { MOST_OBSTACLES, MOST_PORTAL_PAIRS } from "./limits.ts";
import { MODES } from "./modes.ts";
import { SPECIAL_KINDS, type SpecialKind } from "./names.ts";
import { PRESETS } from "./presets.ts";
import type { Food, SnakeOptions, SnakeRules } from "./types.ts";

const LEAST_SIDE_WITH_BORDER = 3;
const CELLS_PER_OBSTACLE = 24;
const CELLS_PER_PORTAL_PAIR = 120;
const USUAL_SPRINT_SECONDS = 60;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Every rule with a value; 0 where one is off. */
export interface Resolved extends Size {
  readonly border: boolean;
  readonly wrap: boolean;
  readonly tickMs: number;
  readonly fastestTickMs: number;
  readonly foodCount: number;
  readonly specials: readonly SpecialKind[];
  readonly obstacles: number;
  readonly walls: boolean;
  readonly portals: number;
  readonly sprintMs: number;
  readonly peaceful: boolean;
  readonly goal: number;
}

export function isApple({ kind = "apple" }: Partial<Food>): boolean {
  return kind === "apple";
}

function countApples(foods: readonly Partial<Food>[]): number {
  return foods.reduce((count, food) => count + Number(isApple(food)), 0);
}

function sizeOfLevel(options: SnakeOptions, level: Level): Size {
  for (const side of ["width", "height"] as const) {
    const given = options[side] ?? level[side];
    if (given !== level[side]) throw mustBe(side, `the level's ${level[side]}, or left out`, given);
  }
  return level;
}

function amount(setting: boolean | number | undefined, usual: number): number {
  return setting === true ? usual : setting || 0;
}

function share(area: number, cellsEach: number, most: number): number {
  return Math.min(Math.max(1, Math.floor(area / cellsEach)), most);
}

export function resolve(options: SnakeOptions): Resolved {
  const { level, mode, food } = options;
  const preset = PRESETS[options.preset ?? "standard"];
  const { width = preset.width, height = preset.height } = level ? sizeOfLevel(options, level) : options;
  const border = options.border ?? (preset.border && !level);
  if (border && Math.min(width, height) < LEAST_SIDE_WITH_BORDER) {
    const allowed = `at least ${LEAST_SIDE_WITH_BORDER} on a board with a ring of walls`;
    throw mustBe(width <= height ? "width" : "height", allowed, Math.min(width, height));
  }
  const inherited: SnakeRules = mode ? { ...level?.rules, ...MODES[mode] } : (level?.rules ?? {});
  const { tickMs = inherited.tickMs ?? preset.tickMs, specials = inherited.specials } = options;
  if ((options.fastestTickMs ?? 0) > tickMs) {
    throw mustBe("fastestTickMs", `at most tickMs, which is ${tickMs}`, options.fastestTickMs);
  }
  const usualFoodCount = inherited.food ?? Math.max(1, countApples(level?.food ?? []));
  const area = width * height;
  return {
    width,
    height,
    border,
    wrap: options.wrap ?? inherited.wrap ?? false,
    tickMs,
    fastestTickMs: Math.min(tickMs, options.fastestTickMs ?? preset.fastestTickMs ?? tickMs),
    foodCount: typeof food === "object" ? countApples(food) : (food ?? usualFoodCount),
    specials: specials === true ? SPECIAL_KINDS : specials || [],
    obstacles: amount(options.obstacles ?? inherited.obstacles, share(area, CELLS_PER_OBSTACLE, MOST_OBSTACLES)),
    walls: options.walls ?? inherited.walls ?? false,
    portals: amount(options.portals ?? inherited.portals, share(area, CELLS_PER_PORTAL_PAIR, MOST_PORTAL_PAIRS)),
    sprintMs: 1000 * amount(options.sprint ?? inherited.sprint, USUAL_SPRINT_SECONDS),
    peaceful: options.peaceful ?? inherited.peaceful ?? false,
    goal: options.goal ?? inherited.goal ?? 0,
  };
}
