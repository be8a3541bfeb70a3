// Snake's options: their types, their checks, and how they resolve to the rules in force.

import * as v from "valibot";
import { fields, flag, listOf, listOr, oneOf, parseOptions, whole } from "../checks.ts";
import { mustBe, OuroError } from "../error.ts";
import type { Level } from "../level/types.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { FOOD_KINDS, type FoodKind, isApple } from "./foods.ts";
import { DIRECTIONS } from "./names.ts";
import {
  MODE_NAMES,
  MODES,
  type ModeName,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  type SnakeStart,
} from "./presets.ts";
import {
  findConflict,
  LEVEL_RULE_SCHEMAS,
  OPTION_SCHEMAS,
  RULE_ROWS,
  type Rule,
  type RuleOptions,
  type RuleValues,
} from "./rules.ts";

export interface SnakeOptions extends Omit<RuleOptions, "food"> {
  /** The other options override it. Default `"standard"`. */
  readonly preset?: PresetName;
  /** 0 to 2³²−1; random when left out. */
  readonly seed?: number;
  /** A named combination of rules, which the other options override. */
  readonly mode?: ModeName;
  /** The board, its starts and its rules. The other options override its rules, but not its size. */
  readonly level?: Level;
  /**
   * The board, its snakes and its food, drawn as `String(game)` prints them. Where that allows two bodies, `u`, `r`, `d`
   * or `l` in place of an `o` says which way leads to the head.
   */
  readonly position?: string;
  /** How many apples lie on the board at once; or a list of the first foods, whose apples give that count. */
  readonly food?: number | readonly (Point & { readonly kind?: FoodKind })[];
  /** A count from 1 to 50,000, or each snake's start. */
  readonly snakes?: number | readonly SnakeStart[];
  /** Keep the commands for `replay()`. */
  readonly record?: boolean;
}

/** What `game.options` holds: every rule with its value. The optional ones are there if the game has them. */
export interface ResolvedSnakeOptions
  extends Omit<RuleValues, "food" | "goal">,
    Required<Pick<SnakeOptions, "seed" | "food" | "snakes">>,
    Pick<SnakeOptions, "preset" | "mode" | "level" | "goal"> {}

// `setup.ts` checks that they lie on the board.
const coordinates = { x: v.number("a whole number"), y: v.number("a whole number") };
const point = v.object(coordinates, "an object with x, y");
// `ticksLeft` passes unread, so that what `food()` returns can be handed back.
const food = fields({ ...coordinates, kind: v.optional(oneOf(FOOD_KINDS)), ticksLeft: v.optional(v.unknown()) });

function isBody(value: unknown): boolean {
  if (!Array.isArray(value) || value.length > LIMITS.snake.list) return false;
  for (const item of value)
    if (typeof item !== "object" || !Number.isFinite(item?.x) || !Number.isFinite(item.y)) return false;
  return true;
}

const anyBody = listOf(point, 0, LIMITS.snake.list);
const start = fields({
  // The schema copies each point, which for millions takes gigabytes, so it only sees a body that it will refuse.
  body: v.lazy((input) => (isBody(input) ? v.any() : anyBody)),
  direction: oneOf(DIRECTIONS),
  length: v.optional(whole(1, LIMITS.snake.cells)),
});

function hasFewPoints(starts: unknown[]): boolean {
  let points = 0;
  for (let i = 0; i < Math.min(starts.length, LIMITS.snake.snakes); i++) {
    const body = (starts[i] as Partial<SnakeStart> | undefined)?.body;
    // A body that is too long by itself has an error of its own.
    if (Array.isArray(body) && body.length <= LIMITS.snake.list) points += body.length;
  }
  return points <= LIMITS.snake.bodyPoints;
}

const starts = v.pipe(
  v.custom<unknown[]>(
    (list) => hasFewPoints(list as unknown[]),
    `starts with at most ${LIMITS.snake.bodyPoints} points together`,
  ),
  listOf(start, 1, LIMITS.snake.snakes) as v.GenericSchema<unknown[]>,
);

const levelSide = whole(LIMITS.snake.leastSide, LIMITS.level.side);
const levelStart = fields({ ...coordinates, direction: oneOf(DIRECTIONS) });
/** For what has no effect on the game. */
const unread = v.optional(v.unknown());
const level = fields(
  {
    width: levelSide,
    height: levelSide,
    walls: listOf(point, 0, LIMITS.level.side ** 2),
    starts: listOf(levelStart, 1, LIMITS.snake.snakes),
    portals: v.optional(listOf(listOf(point, 2, 2), 0, LIMITS.snake.portalPairs), []),
    food: v.optional(listOf(food, 0, LIMITS.level.side ** 2), []),
    rules: v.optional(fields(LEVEL_RULE_SCHEMAS), {}),
    ...{ name: unread, author: unread, hint: unread, par: unread, warnings: unread },
  },
  "what parseLevel returns",
);

const schema = fields({
  preset: v.optional(oneOf(PRESET_NAMES)),
  seed: v.optional(whole(0, LIMITS.seed)),
  ...OPTION_SCHEMAS,
  food: v.optional(listOr(listOf(food, 0, LIMITS.snake.list), whole(0, LIMITS.snake.cells, " or a list of points"))),
  snakes: v.optional(listOr(starts, whole(1, LIMITS.snake.snakes, " or a list of starts"))),
  mode: v.optional(oneOf(MODE_NAMES)),
  level: v.optional(level),
  position: v.optional(v.string("a picture, as String(game) prints it")),
  record: v.optional(flag),
});

export function parseSnakeOptions(options: unknown): SnakeOptions {
  return parseOptions(schema, options) as SnakeOptions;
}

const LEAST_SIDE_WITH_BORDER = 3;

function countApples(foods: readonly { readonly kind?: FoodKind }[]): number {
  return foods.reduce((count, food) => count + Number(isApple(food)), 0);
}

function sizeOfLevel(options: SnakeOptions, level: Level): Level {
  for (const side of ["width", "height"] as const) {
    const given = options[side] ?? level[side];
    if (given !== level[side]) throw mustBe(side, `the level's ${level[side]}, or left out`, given);
  }
  return level;
}

function checkTogether(rules: RuleValues): RuleValues {
  const { width, height, border, tickMs, fastestTickMs } = rules;
  if (border && Math.min(width, height) < LEAST_SIDE_WITH_BORDER) {
    const allowed = `at least ${LEAST_SIDE_WITH_BORDER} on a board with a ring of walls`;
    throw mustBe(width <= height ? "width" : "height", allowed, Math.min(width, height));
  }
  if (fastestTickMs > tickMs) throw mustBe("fastestTickMs", `at most tickMs, which is ${tickMs}`, fastestTickMs);
  const conflict = findConflict(rules);
  if (conflict) throw new OuroError(`${conflict[0]} cannot go with ${conflict[1]}`);
  return rules;
}

const ROWS_BY_NAME = new Map<string, Rule>(RULE_ROWS);
const RULES_OFF = Object.fromEntries(RULE_ROWS.map(([name, rule]) => [name, rule.resolve(undefined, 0)]));

/** It visits only what is given, so that a rule that is left out costs next to nothing. */
function override(rules: Record<string, unknown>, given: object, cells: number): void {
  for (const [name, value] of Object.entries(given)) {
    const rule = ROWS_BY_NAME.get(name);
    if (rule && value !== undefined) rules[name] = rule.resolve(value, cells);
  }
}

/** The rules in force. An option overrides the mode, the mode overrides the level, and the level the preset. */
export function resolve(options: SnakeOptions): RuleValues {
  const { level, mode, food } = options;
  const preset = PRESETS[options.preset ?? "standard"];
  const { width = preset.width, height = preset.height } = level ? sizeOfLevel(options, level) : options;
  const rules: Record<string, unknown> = {
    ...RULES_OFF,
    width,
    height,
    border: preset.border && !level,
    tickMs: preset.tickMs,
  };
  rules.food = Math.max(1, countApples(level?.food ?? []));
  if (level) override(rules, level.rules, width * height);
  if (mode) override(rules, MODES[mode], width * height);
  override(rules, typeof food === "object" ? { ...options, food: countApples(food) } : options, width * height);
  const tickMs = rules.tickMs as number;
  rules.fastestTickMs ||= Math.min(tickMs, preset.fastestTickMs ?? tickMs);
  return checkTogether(rules as RuleValues);
}
