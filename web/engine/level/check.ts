// What a level must be for its text to read back the same.

import * as v from "valibot";
import { fields, listOf, oneOf, parseOptions, whole } from "../checks.ts";
import { OuroError } from "../error.ts";
import { FOOD_KINDS } from "../snake/foods.ts";
import { LEAST_SIDE, MOST_LISTED_SPECIALS, MOST_PORTAL_PAIRS, MOST_SNAKES } from "../snake/limits.ts";
import { DIRECTIONS } from "../snake/names.ts";
import { LEVEL_RULE_SCHEMAS } from "../snake/rules.ts";
import { isLonger } from "../text.ts";
import { LARGEST_PAR, LONGEST_TEXT } from "./limits.ts";
import { LARGEST_LEVEL_SIDE, type Level } from "./types.ts";

const CELLS = LARGEST_LEVEL_SIDE ** 2;
const side = whole(LEAST_SIDE, LARGEST_LEVEL_SIDE);
const at = { x: whole(0, LARGEST_LEVEL_SIDE - 1), y: whole(0, LARGEST_LEVEL_SIDE - 1) };
const point = v.object(at, "an object with x, y");
const text = v.custom<string>(
  (value) => typeof value === "string" && !isLonger(value, LONGEST_TEXT),
  `a string of at most ${LONGEST_TEXT} characters`,
);

const level = fields({
  name: text,
  author: v.optional(text),
  hint: v.optional(text),
  width: side,
  height: side,
  walls: listOf(point, 0, CELLS),
  starts: listOf(v.object({ ...at, direction: oneOf(DIRECTIONS) }, "an object with x, y, direction"), 1, MOST_SNAKES),
  portals: listOf(listOf(point, 2, 2), 0, MOST_PORTAL_PAIRS),
  food: listOf(v.object({ ...at, kind: oneOf(FOOD_KINDS) }, "an object with x, y, kind"), 0, CELLS),
  rules: fields(LEVEL_RULE_SCHEMAS),
  par: v.optional(
    v.pipe(
      listOf(whole(0, LARGEST_PAR), 2, 2),
      v.check(([two, three]) => three <= two, "the ticks for two stars and then, no larger, for three"),
    ),
  ),
  warnings: v.optional(v.unknown()),
});

export function checkLevel(input: Level): Level {
  parseOptions(fields({ level }), { level: input });
  if (input.food.filter(({ kind }) => kind !== "apple").length > MOST_LISTED_SPECIALS) {
    throw new OuroError(`a level has at most ${MOST_LISTED_SPECIALS} special foods`);
  }
  return input;
}
