// Checks the shape of a request, and fills in what it leaves out. Fields that no rule could read are dropped.

import * as v from "valibot";
import { FULL_HEALTH } from "../../../assembly/layout.ts";
import { alternatives, flag, listOf, whole } from "../checks.ts";
import { typeName } from "../error.ts";
import { LIMITS } from "../limits.ts";

const MOST = LIMITS.battlesnake;
/** These leave the hazards as they are, and let food fall in the usual way. `empty` lets none fall. */
const MAPS = ["standard", "empty", "hz_inner_wall", "hz_rings", "hz_columns"];

const isRecord = v.custom<Record<string, unknown>>((value) => typeName(value) === "Object", "an object");

function object<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(isRecord, v.object(entries) as v.GenericSchema<Record<string, unknown>>) as never;
}

/** Go writes `null` for what it lacks. */
function orElse<Value>(schema: v.GenericSchema<unknown, Value>, missing: unknown): v.GenericSchema<unknown, Value> {
  return v.nullish(schema, missing) as never;
}

const isText = (value: unknown): boolean => typeof value === "string" && value.length <= MOST.textLength;
const anyText = v.custom<string>(isText, `text of at most ${MOST.textLength} characters`);
const text = (missing = ""): v.GenericSchema<unknown, string> => orElse(anyText, missing);

/** Empty text stands for the standard one. */
function played(names: readonly string[]): v.GenericSchema<string> {
  return v.picklist(["", ...names], `one that Ouro plays: ${alternatives(names)}`);
}

const counted = whole(0, MOST.turn);
const off = orElse(flag, false);

/** As in the official engine, a setting that is left out is 0. */
const SETTINGS = {
  foodSpawnChance: orElse(whole(0, 100), 0),
  minimumFood: orElse(whole(0, MOST.points), 0),
  hazardDamagePerTurn: orElse(whole(-MOST.hazardDamage, MOST.hazardDamage), 0),
  hazardMap: orElse(played(MAPS), ""),
  hazardMapAuthor: text(),
  // Every request has these two, but only their own rulesets read them.
  royale: orElse(object({ shrinkEveryNTurns: orElse(counted, 0) }), {}),
  squad: orElse(object({ allowBodyCollisions: off, sharedElimination: off, sharedHealth: off, sharedLength: off }), {}),
};
const unknownSetting = v.custom<unknown>((value) => !value, "off or left out, since Ouro does not play it");
const withRest: v.GenericSchema = v.objectWithRest(SETTINGS, unknownSetting);
const settings = v.pipe(isRecord as v.GenericSchema, withRest, object(SETTINGS));

const ruleset = object({
  name: orElse(played(["standard", "solo", "wrapped"]), "standard"),
  version: text("ouro"),
  settings: orElse(settings, {}),
});

export const GAME = object({
  id: text("ouro"),
  ruleset: orElse(ruleset, {}),
  map: orElse(played(MAPS), "standard"),
  timeout: orElse(counted, 500),
  source: text("custom"),
});

const LABELS = {
  id: v.optional(anyText),
  name: v.optional(anyText),
  latency: text("0"),
  shout: text(),
  squad: text(),
  customizations: orElse(object({ color: text("#888888"), head: text("default"), tail: text("default") }), {}),
};
export const SNAKE_LABELS = object(LABELS);

const side = whole(LIMITS.snake.leastSide, MOST.side);
/** `read.ts` checks that it lies on the board. */
const point = v.object({ x: v.number("a whole number"), y: v.number("a whole number") }, "an object with x, y");
const points = orElse(listOf(point, 0, MOST.points), []);
const snake = object({ ...LABELS, health: whole(1, FULL_HEALTH), body: listOf(point, 1, MOST.points) });

export const REQUEST = object({
  game: orElse(GAME, {}),
  turn: orElse(counted, 0),
  board: object({
    width: side,
    height: side,
    food: points,
    hazards: points,
    snakes: listOf(snake as v.GenericSchema<v.InferOutput<typeof snake>>, 1, MOST.snakes),
  }),
});
