// Snake's options: their types, their checks, and how they resolve to the rules in force.

import * as v from "valibot";
import { fields, flag, listOf, listOr, oneOf, parseOptions, whole } from "../checks.ts";
import { mustBe, OuroError } from "../error.ts";
import type { Level } from "../level/types.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { type FoodKind, isApple, MEAL_KINDS } from "./foods.ts";
import { type ListedPiece, PIECES_SCHEMA, RULE_OF_PIECE } from "./listed-pieces.ts";
import { DIRECTIONS } from "./names.ts";
import {
  type BATTLESNAKE,
  MODE_NAMES,
  MODES,
  type ModeName,
  PRESET_NAMES,
  type PresetName,
  presetOf,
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

/** The options that only the preset `battlesnake` takes. */
export interface BattlesnakeOptions {
  /** After each turn, food falls until there is this much. Default 1. */
  readonly minimumFood?: number;
  /** The chance of one more food in any other turn, from 0 to 100. Default 15. */
  readonly foodSpawnChance?: number;
  /** The cells that drain a head's health. One that is listed twice drains twice as much. */
  readonly hazards?: readonly Point[];
  /** What a hazard drains in a turn. Below 0, it heals. Default 14. */
  readonly hazardDamage?: number;
  /** The game goes on until no snake lives, as it always does with one snake. */
  readonly solo?: boolean;
}

export interface SnakeOptions extends Omit<RuleOptions, "food">, BattlesnakeOptions {
  /** The other options override it. Default `"standard"`. */
  readonly preset?: PresetName | typeof BATTLESNAKE;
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
  /** The first keys, chests, crates, marks and stones, in place of a level's. Each turns its rule on. */
  readonly pieces?: readonly ListedPiece[];
  /** A count from 1 to 50,000, or each snake's start. */
  readonly snakes?: number | readonly SnakeStart[];
  /** Keep the commands for `replay()`. */
  readonly record?: boolean;
}

/** What `game.options` holds: every rule with its value. The optional ones are there if the game has them. */
export interface ResolvedSnakeOptions
  extends Omit<RuleValues, "food" | "goal">,
    Required<Pick<SnakeOptions, "seed" | "food" | "snakes">>,
    Pick<SnakeOptions, "preset" | "mode" | "level" | "pieces" | "goal" | keyof BattlesnakeOptions> {}

// `setup.ts` checks that they lie on the board.
const coordinates = { x: v.number("a whole number"), y: v.number("a whole number") };
const point = v.object(coordinates, "an object with x, y");
const notKey = v.check((kind: unknown) => kind !== "key", "a meal, since a key is listed in pieces");
const mealKind = v.pipe(v.unknown(), notKey, oneOf(MEAL_KINDS) as v.GenericSchema);
// `ticksLeft` passes unread, so that what `food()` returns can be handed back.
const food = fields({ ...coordinates, kind: v.optional(mealKind), ticksLeft: v.optional(v.unknown()) });
const pieces = v.optional(PIECES_SCHEMA as v.GenericSchema);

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
    pieces,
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
  pieces,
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

/** Under these, each apple takes a search to place. */
const CAREFUL_TWISTS = ["tunnels", "flying", "shields", "keys", "crates", "statues", "trail"] as const;

function checkTogether(rules: RuleValues, listedApples: number): RuleValues {
  const { width, height, border, tickMs, fastestTickMs } = rules;
  if (border && Math.min(width, height) < LEAST_SIDE_WITH_BORDER) {
    const allowed = `at least ${LEAST_SIDE_WITH_BORDER} on a board with a ring of walls`;
    throw mustBe(width <= height ? "width" : "height", allowed, Math.min(width, height));
  }
  if (fastestTickMs > tickMs) throw mustBe("fastestTickMs", `at most tickMs, which is ${tickMs}`, fastestTickMs);
  const conflict = findConflict(rules);
  if (conflict) throw new OuroError(conflict);
  const twist = CAREFUL_TWISTS.find((name) => rules[name]);
  const apples = Math.max(rules.food, listedApples);
  const most = LIMITS.snake.twistedApples;
  if (twist && apples > most) throw mustBe("food", `at most ${most} apples with ${twist}`, apples);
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
  const { level, mode, food, pieces = level?.pieces ?? [] } = options;
  const preset = presetOf(options.preset);
  const { width = preset.width, height = preset.height } = level ? sizeOfLevel(options, level) : options;
  const rules: Record<string, unknown> = {
    ...RULES_OFF,
    width,
    height,
    border: preset.border && !level,
    tickMs: preset.tickMs,
    food: undefined,
  };
  for (const { kind } of pieces) rules[RULE_OF_PIECE[kind]] = true;
  if (level) override(rules, level.rules, width * height);
  if (mode) override(rules, MODES[mode], width * height);
  override(rules, options, width * height);
  const unruled = pieces.find(({ kind }) => !rules[RULE_OF_PIECE[kind]]);
  if (unruled) throw mustBe(RULE_OF_PIECE[unruled.kind], `on for a board with a ${unruled.kind}`, false);
  const isListed = typeof food === "object";
  const apples = countApples(isListed ? food : (level?.food ?? []));
  // A pair of twins, a key and a crate each stand for one apple.
  const stock =
    Math.ceil(apples / (rules.tunnels ? 2 : 1)) +
    pieces.filter(({ kind }) => kind === "key" || kind === "crate").length;
  rules.food = isListed ? stock : (rules.food ?? Math.max(1, stock));
  const tickMs = rules.tickMs as number;
  rules.fastestTickMs ||= Math.min(tickMs, preset.fastestTickMs ?? tickMs);
  return checkTogether(rules as RuleValues, apples);
}
