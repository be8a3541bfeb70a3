// Writes a level in our own format, after checking that the text will read back the same.

import * as v from "valibot";
import { fields, listOf, oneOf, parseOptions, whole } from "../checks.ts";
import { escaped, OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { FOODS, MEAL_KINDS } from "../snake/foods.ts";
import { markOf, PIECES_SCHEMA } from "../snake/listed-pieces.ts";
import { DIRECTIONS, HEAD_MARKS } from "../snake/names.ts";
import { findConflict, LEVEL_RULE_SCHEMAS, SIMPLE_SWITCHES, type SnakeRules } from "../snake/rules.ts";
import { isLonger } from "../text.ts";
import { checkPieces, writePairs } from "./pieces.ts";
import { FLOOR, PORTAL_LETTERS, WALL } from "./source.ts";
import { FORMAT_VERSION } from "./typed.ts";
import type { Level } from "./types.ts";

const CELLS = LIMITS.level.side ** 2;
const side = whole(LIMITS.snake.leastSide, LIMITS.level.side);
const at = { x: whole(0, LIMITS.level.side - 1), y: whole(0, LIMITS.level.side - 1) };
const point = v.object(at, "an object with x, y");
const start = v.object({ ...at, direction: oneOf(DIRECTIONS) }, "an object with x, y, direction");
const text = v.custom<string>(
  (value) => typeof value === "string" && !isLonger(value, LIMITS.level.textLength),
  `a string of at most ${LIMITS.level.textLength} characters`,
);

const level = fields({
  name: text,
  author: v.optional(text),
  hint: v.optional(text),
  width: side,
  height: side,
  walls: listOf(point, 0, CELLS),
  starts: listOf(start, 1, LIMITS.snake.snakes),
  portals: listOf(listOf(point, 2, 2), 0, LIMITS.snake.portalPairs),
  food: listOf(v.object({ ...at, kind: oneOf(MEAL_KINDS) }, "an object with x, y, kind"), 0, CELLS),
  pieces: v.optional(PIECES_SCHEMA as v.GenericSchema),
  rules: fields(LEVEL_RULE_SCHEMAS),
  par: v.optional(
    v.pipe(
      listOf(whole(0, LIMITS.level.par), 2, 2),
      v.check(([two, three]) => three <= two, "the ticks for two stars and then, no larger, for three"),
    ),
  ),
  warnings: v.optional(v.unknown()),
});

function checkLevel(input: Level): Level {
  parseOptions(fields({ level }), { level: input });
  if (input.food.filter(({ kind }) => kind !== "apple").length > LIMITS.snake.listedSpecials) {
    throw new OuroError(`a level has at most ${LIMITS.snake.listedSpecials} special foods`);
  }
  const conflict = findConflict(input.rules);
  if (conflict) throw new OuroError(conflict);
  checkPieces(input.pieces ?? [], input.rules, (_, cause) => new OuroError(cause));
  return input;
}

/** What would break a line, steer a terminal, go unseen or not be read back. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0\ufffd]/gu;

/** JSON in which every character can be seen. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(UNPRINTABLE, (symbol) => symbol.split("").map(escaped).join(""));
}

function quoted(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const isPlain = text !== "" && text === text.trim() && !text.startsWith('"') && text.search(UNPRINTABLE) < 0;
  return isPlain ? text : printableJson(text);
}

function switchesOf(rules: SnakeRules): string | undefined {
  const words = SIMPLE_SWITCHES.flatMap((name) => {
    const setting = rules[name];
    if (setting === undefined) return [];
    return setting === true ? name : `${name} ${setting === false ? "off" : setting}`;
  });
  return words.join(", ") || undefined;
}

function specialsOf({ specials }: SnakeRules): string | undefined {
  if (typeof specials === "boolean") return specials ? "all" : "off";
  return specials && (specials.join(", ") || "none");
}

function draw({ width, height, walls, starts, portals, food, pieces = [] }: Level): string[] {
  const cells = Array.from({ length: height }, () => new Array<string | undefined>(width).fill(undefined));
  const put = (what: string, { x, y }: Point, symbol: string): void => {
    if (x >= width || y >= height) throw new OuroError(`the ${what} at ${x},${y} is off the ${width}x${height} board`);
    const isSameWall = symbol === WALL && cells[y][x] === WALL;
    if (cells[y][x] && !isSameWall) throw new OuroError(`the ${what} at ${x},${y} is on a cell that is taken`);
    cells[y][x] = symbol;
  };
  for (const wall of walls) put("wall", wall, WALL);
  for (const start of starts) put("start", start, HEAD_MARKS[start.direction]);
  for (const item of food) put("food", item, FOODS[item.kind].mark);
  for (const piece of pieces) put(piece.kind, piece, markOf(piece));
  for (const [index, [first, second]] of portals.entries()) {
    const letter = PORTAL_LETTERS[index] ?? FLOOR;
    const isInReadingOrder = (first.y - second.y || first.x - second.x) < 0;
    put("portal", first, letter);
    put("portal", second, isInReadingOrder ? letter : letter.toLowerCase());
  }
  return cells.map((row) => row.map((cell) => cell ?? FLOOR).join(""));
}

/** A level in our own text format. `parseLevel` gives it back, with walls, starts, food and pieces in reading order. */
export function formatLevel(input: Level): string {
  const level = checkLevel(input);
  const { rules, pieces = [] } = level;
  const unlettered = level.portals.slice(PORTAL_LETTERS.length);
  const header: [string, string | number | undefined][] = [
    ["name", quoted(level.name || undefined)],
    ["author", quoted(level.author)],
    ["hint", quoted(level.hint)],
    ["goal", rules.goal],
    ["par", level.par?.join(" ")],
    ["switches", switchesOf(rules)],
    ["foods", rules.food],
    ["specials", specialsOf(rules)],
    ["tick", rules.tickMs],
    ["key-pairs", writePairs(pieces, "key")],
    ["chest-pairs", writePairs(pieces, "chest")],
    ...unlettered.map((pair): [string, string] => ["portal", pair.map(({ x, y }) => `${x},${y}`).join(" ")]),
  ];
  const lines = header.flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`));
  return [`ouro level ${pieces.length > 0 ? FORMAT_VERSION : 1}`, ...lines, "", "map:", ...draw(level), ""].join("\n");
}
