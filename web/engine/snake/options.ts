import * as v from "valibot";
import { fields, flag, LARGEST_SEED, listOf, oneOf, parseOptions, whole } from "../checks.ts";
import { LARGEST_LEVEL_SIDE } from "../level/types.ts";
import {
  HIGHEST_GOAL,
  LARGEST_SIDE,
  LEAST_SIDE,
  LONGEST_LIST,
  LONGEST_SPRINT_SECONDS,
  LONGEST_TICK_MS,
  MOST_BODY_POINTS,
  MOST_CELLS,
  MOST_OBSTACLES,
  MOST_PORTAL_PAIRS,
  MOST_SNAKES,
} from "./limits.ts";
import { MODE_NAMES } from "./modes.ts";
import { DIRECTIONS, FOOD_KINDS, PRESET_NAMES, SPECIAL_KINDS } from "./names.ts";
import type { SnakeOptions, SnakeStart } from "./types.ts";

const side = whole(LEAST_SIDE, LARGEST_SIDE);
// `setup.ts` holds them to the board.
const coordinates = { x: v.number("a whole number"), y: v.number("a whole number") };
const point = v.object(coordinates, "an object with x, y");
// `ticksLeft` passes unread, so that what `food()` returns can be handed back.
const food = fields({ ...coordinates, kind: v.optional(oneOf(FOOD_KINDS)), ticksLeft: v.optional(v.unknown()) });

function isBody(value: unknown): boolean {
  if (!Array.isArray(value) || value.length > LONGEST_LIST) return false;
  for (const item of value)
    if (typeof item !== "object" || !Number.isFinite(item?.x) || !Number.isFinite(item.y)) return false;
  return true;
}

const anyBody = listOf(point, 0, LONGEST_LIST);
const start = fields({
  // The schema copies each point, which for millions takes gigabytes, so it only sees a body that it will refuse.
  body: v.lazy((input) => (isBody(input) ? v.any() : anyBody)),
  direction: oneOf(DIRECTIONS),
  length: v.optional(whole(1, MOST_CELLS)),
});

function hasFewPoints(starts: unknown[]): boolean {
  let points = 0;
  for (let i = 0; i < Math.min(starts.length, MOST_SNAKES); i++) {
    const body = (starts[i] as Partial<SnakeStart> | undefined)?.body;
    // A body that is too long by itself has an error of its own.
    if (Array.isArray(body) && body.length <= LONGEST_LIST) points += body.length;
  }
  return points <= MOST_BODY_POINTS;
}

const starts = v.pipe(
  v.custom<unknown[]>(
    (list) => hasFewPoints(list as unknown[]),
    `starts with at most ${MOST_BODY_POINTS} points together`,
  ),
  listOf(start, 1, MOST_SNAKES) as v.GenericSchema<unknown[]>,
);

function listOr<Item, Other>(
  list: v.GenericSchema<Item[]>,
  other: v.GenericSchema<Other>,
): v.GenericSchema<Item[] | Other> {
  return v.lazy((input) => (Array.isArray(input) ? list : other));
}

function flagOrWhole(least: number, most: number): v.GenericSchema<boolean | number> {
  const count = whole(least, most, ", true or false");
  return v.lazy((input) => (typeof input === "boolean" ? flag : count));
}

const rules = {
  tickMs: v.optional(whole(1, LONGEST_TICK_MS)),
  wrap: v.optional(flag),
  specials: v.optional(
    listOr(listOf(oneOf(SPECIAL_KINDS), 0, SPECIAL_KINDS.length), v.boolean("true, false or a list of kinds")),
  ),
  obstacles: v.optional(flagOrWhole(0, MOST_OBSTACLES)),
  walls: v.optional(flag),
  portals: v.optional(flagOrWhole(0, MOST_PORTAL_PAIRS)),
  sprint: v.optional(flagOrWhole(1, LONGEST_SPRINT_SECONDS)),
  peaceful: v.optional(flag),
  goal: v.optional(whole(1, HIGHEST_GOAL)),
};

const levelSide = whole(LEAST_SIDE, LARGEST_LEVEL_SIDE);
const levelStart = fields({ ...coordinates, direction: oneOf(DIRECTIONS) });
/** These play no part. */
const unread = v.optional(v.unknown());
const level = fields(
  {
    width: levelSide,
    height: levelSide,
    walls: listOf(point, 0, LARGEST_LEVEL_SIDE ** 2),
    starts: listOf(levelStart, 1, MOST_SNAKES),
    portals: v.optional(listOf(listOf(point, 2, 2), 0, MOST_PORTAL_PAIRS), []),
    food: v.optional(listOf(food, 0, LARGEST_LEVEL_SIDE ** 2), []),
    rules: v.optional(fields({ ...rules, food: v.optional(whole(0, MOST_CELLS)) }), {}),
    ...{ name: unread, author: unread, hint: unread, par: unread, warnings: unread },
  },
  "what parseLevel returns",
);

const schema = fields({
  preset: v.optional(oneOf(PRESET_NAMES)),
  seed: v.optional(whole(0, LARGEST_SEED)),
  width: v.optional(side),
  height: v.optional(side),
  border: v.optional(flag),
  food: v.optional(listOr(listOf(food, 0, LONGEST_LIST), whole(0, MOST_CELLS, " or a list of points"))),
  snakes: v.optional(listOr(starts, whole(1, MOST_SNAKES, " or a list of starts"))),
  mode: v.optional(oneOf(MODE_NAMES)),
  level: v.optional(level),
  arena: v.optional(flag),
  ...rules,
  fastestTickMs: v.optional(whole(1, LONGEST_TICK_MS)),
  record: v.optional(flag),
});

export function parseSnakeOptions(options: unknown): SnakeOptions {
  return parseOptions(schema, options) as SnakeOptions;
}
