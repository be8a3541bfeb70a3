// How a replay stores Snake's options. definition.ts reads them back.

import { cutText } from "../checks.ts";
import type { Level } from "../level/types.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { type Fields, pastLimit, writeFields, writeNumber } from "../replay/format.ts";
import type { Encoding } from "../replay/recorder.ts";
import { FOOD_KINDS, type FoodKind } from "./foods.ts";
import { indexOfPiece, type ListedPiece, pairOf } from "./listed-pieces.ts";
import { Move } from "./names.ts";
import { resolve, type SnakeOptions } from "./options.ts";
import type { SnakeStart } from "./presets.ts";
import { RULE_ROWS, type RuleValues } from "./rules.ts";
import { presetStart } from "./setup.ts";

const RULES_VERSION = 1;

export function writeList<Item>(items: readonly Item[], write: (item: Item) => string): string {
  return items.map(write).join("");
}

export function writePoint({ x, y }: Point): string {
  return writeNumber(x) + writeNumber(y);
}

function writeFood(food: Point & { readonly kind?: FoodKind }): string {
  return writePoint(food) + writeNumber(FOOD_KINDS.indexOf(food.kind ?? "apple"));
}

function writePiece(piece: ListedPiece): string {
  return writeList([indexOfPiece(piece), piece.x, piece.y, pairOf(piece)], writeNumber);
}

function writeStart({ body, direction, length = body.length }: SnakeStart): string {
  return writeList([Move[direction], length, body.length], writeNumber) + writeList(body, writePoint);
}

/** Only the starts, foods and pieces that the game uses, since only those have been checked. */
function writeLevel(level: Level, { snakes = 1, food, pieces }: SnakeOptions): Fields {
  const name = typeof level.name === "string" ? cutText(level.name, LIMITS.replay.levelNameLength) : "";
  const starts = level.starts.slice(0, typeof snakes === "number" ? snakes : 0);
  return {
    level: true,
    levelName: writeList(name.split(""), (unit) => writeNumber(unit.charCodeAt(0))),
    levelWalls: writeList(level.walls, writePoint),
    levelPortals: writeList(level.portals.flat(), writePoint),
    levelStarts: writeList(starts, (start) => writePoint(start) + Move[start.direction]),
    levelFood: typeof food !== "object" && writeList(level.food, writeFood),
    levelPieces: !pieces && writeList(level.pieces ?? [], writePiece),
  };
}

/** Every rule is written with its value, so that a replay does not depend on what a preset or a mode means. */
function writeOptions(options: SnakeOptions, rules: RuleValues, snakes: number | readonly SnakeStart[]): string {
  const { preset, mode, level, food, pieces = [] } = options;
  const ruleFields = RULE_ROWS.map(([name]) =>
    name === "food" && typeof food === "object" ? ["foods", writeList(food, writeFood) || "none"] : [name, rules[name]],
  );
  return writeFields({
    preset,
    mode,
    ...Object.fromEntries(ruleFields),
    pieces: writeList(pieces, writePiece),
    ...(typeof snakes === "object" ? { starts: writeList(snakes, writeStart) } : { snakes }),
    ...(level && writeLevel(level, options)),
  });
}

/** The options must have passed `toSetup`. A tick's command has a byte for each snake. */
export function encode(options: SnakeOptions): Encoding {
  const rules = resolve(options);
  const { snakes: given = 1, level } = options;
  const start = given === 1 && !level && presetStart(options, rules);
  const snakes = start ? [start] : given;
  const [count, starts] = typeof snakes === "object" ? [snakes.length, snakes] : [snakes, []];
  const segments = starts.reduce((sum, { body, length = body.length }) => sum + length, 0);
  const excess = pastLimit("snakes", count) ?? pastLimit("apples", rules.food) ?? pastLimit("startSegments", segments);
  const text = excess ? "" : writeOptions(options, rules, snakes);
  return {
    rulesVersion: RULES_VERSION,
    options: text,
    bytesPerTick: count,
    range: Move.none + 1,
    idle: Move.none,
    mostTicks: Math.floor(LIMITS.replay.moves / count),
    excess: excess ?? pastLimit("optionsLength", text.length),
  };
}
