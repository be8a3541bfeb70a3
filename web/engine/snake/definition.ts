// Snake's definition: how a game is made from options, and how those are read from a replay.

import { observeGame } from "../batch/observer.ts";
import { withoutUndefined } from "../comparing.ts";
import type { GameDefinition } from "../core-game.ts";
import type { Point } from "../point.ts";
import { type FieldTexts, NumberReader } from "../replay/format.ts";
import {
  BATTLESNAKE_RULES_VERSION,
  encodeBattlesnake,
  isBattlesnake,
  parseAnyPreset,
  parseBattlesnake,
  toBattlesnakeSetup,
} from "./battlesnake.ts";
import { createChecked } from "./create.ts";
import { encode } from "./encode.ts";
import { FOOD_KINDS } from "./foods.ts";
import { CoreSnakeGame } from "./game.ts";
import { PIECE_MARKS, pieceOf } from "./listed-pieces.ts";
import { DIRECTIONS } from "./names.ts";
import { parseSnakeOptions, type ResolvedSnakeOptions, type SnakeOptions } from "./options.ts";
import { MODE_NAMES } from "./presets.ts";
import { RULE_ROWS } from "./rules.ts";
import { toSetup } from "./setup.ts";
import type { SnakeGame } from "./types.ts";

/** A game of Snake at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createSnake(options: SnakeOptions = {}): SnakeGame {
  CoreSnakeGame.observer = observeGame;
  const checked = parseAnyPreset(options);
  if (!isBattlesnake(checked)) return createChecked(checked);
  return createChecked(checked, toBattlesnakeSetup(checked), encodeBattlesnake);
}

function readList<Item>(text: string | undefined, read: (numbers: NumberReader) => Item): Item[] {
  const items: Item[] = [];
  for (const numbers = new NumberReader(text ?? ""); !numbers.isDone; ) items.push(read(numbers));
  return items;
}

function readPoint(numbers: NumberReader): Point {
  return { x: numbers.next(), y: numbers.next() };
}

function readFood(numbers: NumberReader): object {
  return { ...readPoint(numbers), kind: FOOD_KINDS[numbers.next()] };
}

function readPiece(numbers: NumberReader): object {
  return pieceOf(PIECE_MARKS[numbers.next()], readPoint(numbers), numbers.next());
}

function readStart(numbers: NumberReader): object {
  const direction = DIRECTIONS[numbers.next()];
  const length = numbers.next() || undefined;
  const body: Point[] = [];
  for (let left = numbers.next(); left > 0; left--) body.push(readPoint(numbers));
  return { body, direction, length };
}

function readLevel(texts: FieldTexts): object {
  const starts = readList(texts.levelStarts, (numbers) => ({
    ...readPoint(numbers),
    direction: DIRECTIONS[numbers.next()],
  }));
  return {
    name: readList(texts.levelName, (numbers) => String.fromCharCode(numbers.next())).join(""),
    width: Number(texts.width),
    height: Number(texts.height),
    walls: readList(texts.levelWalls, readPoint),
    // A level must have a start, even where the options list their own and it goes unused.
    starts: texts.starts ? [{ x: 0, y: 0, direction: "right" }] : starts,
    portals: readList(texts.levelPortals, (numbers) => [readPoint(numbers), readPoint(numbers)]),
    food: readList(texts.levelFood, readFood),
    ...(texts.levelPieces && { pieces: readList(texts.levelPieces, readPiece) }),
    warnings: [],
  };
}

/** `starts` are those that the replay lists, if any. */
function readBattlesnake(texts: FieldTexts, starts: object[] | undefined): object {
  const healths = readList(texts.healths, (numbers) => numbers.next());
  return {
    minimumFood: Number(texts.minimumFood ?? 0),
    foodSpawnChance: Number(texts.foodSpawnChance ?? 0),
    hazards: readList(texts.hazards, readPoint),
    hazardDamage: Number(texts.hazardDamage ?? 0),
    solo: texts.solo !== undefined,
    ...(starts && { snakes: starts.map((start, index) => ({ ...start, health: healths[index] })) }),
  };
}

function decode(texts: FieldTexts, seed: number): ResolvedSnakeOptions {
  const hasOwnRules = isBattlesnake(texts);
  const starts = texts.starts ? readList(texts.starts, readStart) : undefined;
  const options = (hasOwnRules ? parseBattlesnake : parseSnakeOptions)(
    withoutUndefined({
      preset: texts.preset || undefined,
      mode: texts.mode || undefined,
      seed,
      ...Object.fromEntries(RULE_ROWS.map(([name, rule]) => [name, rule.fromText(texts[name])])),
      ...(texts.foods && { food: texts.foods === "none" ? [] : readList(texts.foods, readFood) }),
      ...(texts.pieces && { pieces: readList(texts.pieces, readPiece) }),
      snakes: starts ?? Number(texts.snakes ?? 0),
      level: texts.level ? readLevel(texts) : undefined,
      ...(hasOwnRules && readBattlesnake(texts, starts)),
    }),
  );
  // It throws for a point that is off the board.
  (hasOwnRules ? toBattlesnakeSetup : toSetup)(options);
  return options as ResolvedSnakeOptions;
}

export const SNAKE: GameDefinition<SnakeGame> = {
  rulesVersion: BATTLESNAKE_RULES_VERSION,
  modes: MODE_NAMES,
  create: createSnake,
  encode: (options) => (isBattlesnake(options) ? encodeBattlesnake : encode)(options),
  decode,
  play: (game, moves) => game.run(moves),
  losesScore: ({ arena }) => arena,
  isEndless: ({ arena, goal, sprint }) => arena && !goal && !sprint,
};
