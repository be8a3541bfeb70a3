// Snake's options as a replay holds them: every rule with its value, so that nothing rests on a preset or a mode.

import type { Level } from "../level/types.ts";
import type { Point } from "../point.ts";
import { FOOD_KINDS, type FoodKind, Move } from "../snake/names.ts";
import { type Resolved, resolve } from "../snake/resolve.ts";
import { presetStart } from "../snake/setup.ts";
import type { SnakeOptions, SnakeStart } from "../snake/types.ts";
import { type Fields, writeFields } from "./format.ts";
import {
  LONGEST_LEVEL_NAME,
  LONGEST_OPTIONS,
  MOST_MOVES,
  MOST_REPLAY_FOOD,
  MOST_REPLAY_SNAKES,
  MOST_START_SEGMENTS,
  overLimit,
} from "./limits.ts";
import { writeNumber } from "./numbers.ts";
import type { Script } from "./script.ts";

function list<Item>(items: readonly Item[], write: (item: Item) => string): string {
  return items.map(write).join("");
}

function point({ x, y }: Point): string {
  return writeNumber(x) + writeNumber(y);
}

function food(item: Point & { readonly kind?: FoodKind }): string {
  return point(item) + FOOD_KINDS.indexOf(item.kind ?? "apple");
}

function start({ body, direction, length = body.length }: SnakeStart): string {
  return list([Move[direction], length, body.length], writeNumber) + list(body, point);
}

/** Only the starts and foods that the game uses, since only those have been checked. */
function levelFields(level: Level, { snakes = 1, food: foods }: SnakeOptions): Fields {
  // An emoji is one character, and two units.
  const characters = typeof level.name === "string" ? [...level.name.slice(0, 2 * LONGEST_LEVEL_NAME)] : [];
  const name = characters.slice(0, LONGEST_LEVEL_NAME).join("");
  const starts = level.starts.slice(0, typeof snakes === "number" ? snakes : 0);
  return {
    level: true,
    levelName: list(name.split(""), (unit) => writeNumber(unit.charCodeAt(0))),
    levelWalls: list(level.walls, point),
    levelPortals: list(level.portals.flat(), point),
    levelStarts: list(starts, (item) => point(item) + Move[item.direction]),
    levelFood: typeof foods !== "object" && list(level.food, food),
  };
}

function writeOptions(options: SnakeOptions, rules: Resolved, snakes: number | readonly SnakeStart[]): string {
  const { preset, mode, arena, level, food: foods } = options;
  const { width, height, border, wrap, tickMs, fastestTickMs, obstacles, walls, portals, peaceful, goal } = rules;
  return writeFields({
    ...{ preset, mode, width, height, border, wrap, tickMs, fastestTickMs },
    ...(typeof foods === "object" ? { foods: list(foods, food) || "none" } : { food: rules.foodCount }),
    specials: rules.specials.join(),
    ...{ obstacles, walls, portals, sprint: rules.sprintMs / 1000, peaceful, goal, arena },
    ...(typeof snakes === "object" ? { starts: list(snakes, start) } : { snakes }),
    ...(level && levelFields(level, options)),
  });
}

/** The options must have passed `toSetup`. There is a lane for each snake. */
export function snakeScript(options: SnakeOptions): Script {
  const rules = resolve(options);
  const { snakes: given = 1, level } = options;
  const snakes = given === 1 && !level ? [presetStart(options, rules)] : given;
  const [lanes, starts] = typeof snakes === "object" ? [snakes.length, snakes] : [snakes, []];
  const segments = starts.reduce((sum, { body, length = body.length }) => sum + length, 0);
  const excess =
    (lanes > MOST_REPLAY_SNAKES && overLimit("snakes", MOST_REPLAY_SNAKES)) ||
    (rules.foodCount > MOST_REPLAY_FOOD && overLimit("apples on the board", MOST_REPLAY_FOOD)) ||
    (segments > MOST_START_SEGMENTS && overLimit("segments at the start", MOST_START_SEGMENTS));
  const text = excess ? "" : writeOptions(options, rules, snakes);
  return {
    game: "snake",
    options: text,
    lanes,
    range: Move.none + 1,
    idle: Move.none,
    mostTicks: Math.floor(MOST_MOVES / lanes),
    excess: excess || (text.length > LONGEST_OPTIONS ? overLimit("characters of options", LONGEST_OPTIONS) : undefined),
  };
}
