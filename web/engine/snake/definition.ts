// Snake's definition: how a game is made from options, and how a replay stores those options.

import { cutText, randomSeed } from "../checks.ts";
import { withoutUndefined } from "../comparing.ts";
import { core, withBuffer, words } from "../core.ts";
import type { GameDefinition } from "../core-game.ts";
import type { Level } from "../level/types.ts";
import { LIMITS } from "../limits.ts";
import type { Point } from "../point.ts";
import { type Fields, type FieldTexts, NumberReader, pastLimit, writeFields, writeNumber } from "../replay/format.ts";
import { type Encoding, Recorder } from "../replay/recorder.ts";
import { FOOD_KINDS, type FoodKind } from "./foods.ts";
import { CoreSnakeGame } from "./game.ts";
import { DIRECTIONS, Move } from "./names.ts";
import { parseSnakeOptions, type ResolvedSnakeOptions, resolve, type SnakeOptions } from "./options.ts";
import { withoutPosition } from "./position.ts";
import { MODE_NAMES, type SnakeStart } from "./presets.ts";
import { RULE_ROWS, type RuleValues } from "./rules.ts";
import { presetStart, toSetup } from "./setup.ts";
import type { SnakeGame } from "./types.ts";

const RULES_VERSION = 1;

/** A game of Snake at tick 0. Throws an `OuroError` for a bad option, or when memory has run out. */
export function createSnake(options: SnakeOptions = {}): SnakeGame {
  const checked = withoutPosition(parseSnakeOptions(options));
  const setup = toSetup(checked);
  const handle = withBuffer(setup.words.length * 4, (address) => {
    words().set(setup.words, address >>> 2);
    return core.snakeCreate(address, setup.words.length, checked.seed ?? randomSeed());
  });
  const game = new CoreSnakeGame(handle, setup.settings);
  if (checked.record) game.recorder = new Recorder(encode(checked));
  return game;
}

function writeList<Item>(items: readonly Item[], write: (item: Item) => string): string {
  return items.map(write).join("");
}

function readList<Item>(text: string | undefined, read: (numbers: NumberReader) => Item): Item[] {
  const items: Item[] = [];
  for (const numbers = new NumberReader(text ?? ""); !numbers.isDone; ) items.push(read(numbers));
  return items;
}

function writePoint({ x, y }: Point): string {
  return writeNumber(x) + writeNumber(y);
}

function readPoint(numbers: NumberReader): Point {
  return { x: numbers.next(), y: numbers.next() };
}

function writeFood(food: Point & { readonly kind?: FoodKind }): string {
  return writePoint(food) + writeNumber(FOOD_KINDS.indexOf(food.kind ?? "apple"));
}

function readFood(numbers: NumberReader): object {
  return { ...readPoint(numbers), kind: FOOD_KINDS[numbers.next()] };
}

function writeStart({ body, direction, length = body.length }: SnakeStart): string {
  return writeList([Move[direction], length, body.length], writeNumber) + writeList(body, writePoint);
}

function readStart(numbers: NumberReader): object {
  const direction = DIRECTIONS[numbers.next()];
  const length = numbers.next() || undefined;
  const body: Point[] = [];
  for (let left = numbers.next(); left > 0; left--) body.push(readPoint(numbers));
  return { body, direction, length };
}

/** Only the starts and foods that the game uses, since only those have been checked. */
function writeLevel(level: Level, { snakes = 1, food }: SnakeOptions): Fields {
  const name = typeof level.name === "string" ? cutText(level.name, LIMITS.replay.levelNameLength) : "";
  const starts = level.starts.slice(0, typeof snakes === "number" ? snakes : 0);
  return {
    level: true,
    levelName: writeList(name.split(""), (unit) => writeNumber(unit.charCodeAt(0))),
    levelWalls: writeList(level.walls, writePoint),
    levelPortals: writeList(level.portals.flat(), writePoint),
    levelStarts: writeList(starts, (start) => writePoint(start) + Move[start.direction]),
    levelFood: typeof food !== "object" && writeList(level.food, writeFood),
  };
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
    warnings: [],
  };
}

/** Every rule is written with its value, so that a replay does not depend on what a preset or a mode means. */
function writeOptions(options: SnakeOptions, rules: RuleValues, snakes: number | readonly SnakeStart[]): string {
  const { preset, mode, level, food } = options;
  const ruleFields = RULE_ROWS.map(([name]) =>
    name === "food" && typeof food === "object" ? ["foods", writeList(food, writeFood) || "none"] : [name, rules[name]],
  );
  return writeFields({
    preset,
    mode,
    ...Object.fromEntries(ruleFields),
    ...(typeof snakes === "object" ? { starts: writeList(snakes, writeStart) } : { snakes }),
    ...(level && writeLevel(level, options)),
  });
}

/** The options must have passed `toSetup`. A tick's command has a byte for each snake. */
function encode(options: SnakeOptions): Encoding {
  const rules = resolve(options);
  const { snakes: given = 1, level } = options;
  const snakes = given === 1 && !level ? [presetStart(options, rules)] : given;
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

function decode(texts: FieldTexts, seed: number): ResolvedSnakeOptions {
  const options = parseSnakeOptions(
    withoutUndefined({
      preset: texts.preset || undefined,
      mode: texts.mode || undefined,
      seed,
      ...Object.fromEntries(RULE_ROWS.map(([name, rule]) => [name, rule.fromText(texts[name])])),
      ...(texts.foods && { food: texts.foods === "none" ? [] : readList(texts.foods, readFood) }),
      snakes: texts.starts ? readList(texts.starts, readStart) : Number(texts.snakes ?? 0),
      level: texts.level ? readLevel(texts) : undefined,
    }),
  );
  // It throws for a point that is off the board.
  toSetup(options);
  return options as ResolvedSnakeOptions;
}

export const SNAKE: GameDefinition<SnakeGame> = {
  rulesVersion: RULES_VERSION,
  modes: MODE_NAMES,
  create: createSnake,
  encode,
  decode,
  play: (game, moves) => game.run(moves),
  losesScore: ({ arena }) => arena,
  isEndless: ({ arena, goal, sprint }) => arena && !goal && !sprint,
};
