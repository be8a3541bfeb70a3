import * as v from "valibot";
import { fields, flag, LARGEST_SEED, listOf, oneOf, parseOptions, whole } from "../checks.ts";
import { LARGEST_SIDE, LEAST_SIDE, LONGEST_LIST, LONGEST_TICK_MS, MOST_CELLS, MOST_SNAKES } from "./limits.ts";
import { DIRECTIONS, PRESET_NAMES } from "./names.ts";
import type { SnakeOptions } from "./types.ts";

const side = whole(LEAST_SIDE, LARGEST_SIDE);
// Points may carry more, so that what `food()` returns can be handed back. `setup.ts` holds them to the board.
const point = v.object({ x: v.number("a whole number"), y: v.number("a whole number") }, "an object with x, y");
const start = fields({
  body: listOf(point, 1, LONGEST_LIST),
  direction: oneOf(DIRECTIONS),
  length: v.optional(whole(1, MOST_CELLS)),
});

function countOrList<Item>(
  count: v.GenericSchema<number>,
  list: v.GenericSchema<Item[]>,
): v.GenericSchema<number | Item[]> {
  return v.lazy((input) => (Array.isArray(input) ? list : count));
}

const schema = fields({
  preset: v.optional(oneOf(PRESET_NAMES)),
  seed: v.optional(whole(0, LARGEST_SEED)),
  width: v.optional(side),
  height: v.optional(side),
  tickMs: v.optional(whole(1, LONGEST_TICK_MS)),
  wrap: v.optional(flag),
  border: v.optional(flag),
  food: v.optional(countOrList(whole(0, MOST_CELLS, " or a list of points"), listOf(point, 0, LONGEST_LIST))),
  snakes: v.optional(countOrList(whole(1, MOST_SNAKES, " or a list of starts"), listOf(start, 1, MOST_SNAKES))),
});

export function parseSnakeOptions(options: unknown): SnakeOptions {
  return parseOptions(schema, options);
}
