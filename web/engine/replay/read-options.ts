// From a replay's fields to options that have passed the same checks as a caller's.

import type { Point } from "../point.ts";
import { parseShooterOptions } from "../shooter/options.ts";
import type { ShooterOptions } from "../shooter/types.ts";
import { DIRECTIONS, FOOD_KINDS } from "../snake/names.ts";
import { parseSnakeOptions } from "../snake/options.ts";
import { toSetup } from "../snake/setup.ts";
import type { SnakeOptions } from "../snake/types.ts";
import { NumberReader } from "./number-reader.ts";
import type { Script } from "./script.ts";
import { shooterScript } from "./shooter-script.ts";
import { snakeScript } from "./snake-script.ts";

type Texts = Readonly<Partial<Record<string, string>>>;

export interface Opened<Options> {
  readonly options: Options & { readonly seed: number };
  readonly script: Script;
}

const MOST_FIELDS = 64;

function splitFields(text: string): Texts {
  return Object.fromEntries(text.split(";", MOST_FIELDS).map((field) => field.split("=", 2)));
}

function list<Item>(text: string | undefined, read: (numbers: NumberReader) => Item): Item[] {
  const items: Item[] = [];
  for (const numbers = new NumberReader(text ?? ""); !numbers.isDone; ) items.push(read(numbers));
  return items;
}

function point(numbers: NumberReader): Point {
  return { x: numbers.next(), y: numbers.next() };
}

function food(numbers: NumberReader): object {
  return { ...point(numbers), kind: FOOD_KINDS[numbers.next()] };
}

function start(numbers: NumberReader): object {
  const direction = DIRECTIONS[numbers.next()];
  const length = numbers.next() || undefined;
  const body: Point[] = [];
  for (let left = numbers.next(); left > 0; left--) body.push(point(numbers));
  return { body, direction, length };
}

function level(texts: Texts): object {
  const starts = list(texts.levelStarts, (numbers) => ({ ...point(numbers), direction: DIRECTIONS[numbers.next()] }));
  return {
    name: list(texts.levelName, (numbers) => String.fromCharCode(numbers.next())).join(""),
    width: Number(texts.width),
    height: Number(texts.height),
    walls: list(texts.levelWalls, point),
    // A level must have a start, even where the options list their own and it goes unused.
    starts: texts.starts ? [{ x: 0, y: 0, direction: "right" }] : starts,
    portals: list(texts.levelPortals, (numbers) => [point(numbers), point(numbers)]),
    food: list(texts.levelFood, food),
    warnings: [],
  };
}

function listedFoods(text: string): object[] {
  return text === "none" ? [] : list(text, food);
}

export function readSnakeOptions(text: string, seed: number): Opened<SnakeOptions> {
  const texts = splitFields(text);
  const number = (name: string): number => Number(texts[name] ?? 0);
  const options = parseSnakeOptions({
    ...Object.fromEntries([
      ...["preset", "mode"].filter((name) => texts[name]).map((name) => [name, texts[name]]),
      ...["border", "wrap", "walls", "peaceful", "arena"].map((name) => [name, name in texts]),
      ...["width", "height", "tickMs", "fastestTickMs", "obstacles", "portals"].map((name) => [name, number(name)]),
    ]),
    seed,
    food: texts.foods ? listedFoods(texts.foods) : number("food"),
    specials: texts.specials?.split(",", MOST_FIELDS) ?? [],
    sprint: number("sprint") || false,
    snakes: texts.starts ? list(texts.starts, start) : number("snakes"),
    ...(texts.goal && { goal: number("goal") }),
    ...(texts.level && { level: level(texts) }),
  });
  toSetup(options);
  return { options: { ...options, seed }, script: snakeScript(options) };
}

export function readShooterOptions(text: string, seed: number): Opened<ShooterOptions> {
  const { mode, difficulty, stage, practice } = splitFields(text);
  const { record: _, ...options } = parseShooterOptions({
    mode,
    difficulty,
    stage: Number(stage),
    practice: practice !== undefined,
    seed,
  });
  return { options, script: shooterScript(options) };
}
