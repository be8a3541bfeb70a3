// Turns checked options into the words from which the core lays out a board.

import { SetupWord, StartWord } from "../../../assembly/layout.ts";
import { checkWhole } from "../checks.ts";
import { mustBe } from "../error.ts";
import type { Level } from "../level/types.ts";
import { type Point, packPoint } from "../point.ts";
import { type OptionsReader, optionsReader } from "./in-force.ts";
import { MOST_LISTED_SPECIALS } from "./limits.ts";
import { type Direction, FOOD_KINDS, Move } from "./names.ts";
import { PRESETS } from "./presets.ts";
import { isApple, type Resolved, resolve, type Size } from "./resolve.ts";
import type { SnakeOptions, SnakeStart } from "./types.ts";

const USUAL_LENGTH = 0;
const BLANK_WORDS: readonly number[] = Array.from({ length: SetupWord.count }, () => 0);

/** What never changes in a game. */
export interface Board extends Size {
  readonly wrap: boolean;
  readonly snakeCount: number;
  readonly isSprint: boolean;
  readonly goal: number | undefined;
  readonly readOptions: OptionsReader;
}

function isWithin(coordinate: number, side: number): boolean {
  return Number.isInteger(coordinate) && coordinate >= 0 && coordinate < side;
}

/** The word for item `index` of the list `name`. */
function pointWord(name: string, index: number, { x, y }: Point, { width, height }: Size): number {
  if (!isWithin(x, width)) checkWhole(`${name}[${index}].x`, x, 0, width - 1);
  if (!isWithin(y, height)) checkWhole(`${name}[${index}].y`, y, 0, height - 1);
  return packPoint({ x, y });
}

function pushPoints(words: number[], name: string, points: readonly Point[], count: number, size: Size): void {
  for (let i = 0; i < count; i++) words.push(pointWord(name, i, points[i], size));
}

function pushLevel(words: number[], level: Level): void {
  words[SetupWord.isLevel] = 1;
  words[SetupWord.listedWalls] = level.walls.length;
  words[SetupWord.listedPortals] = level.portals.length;
  pushPoints(words, "level.walls", level.walls, level.walls.length, level);
  for (const [index, pair] of level.portals.entries()) pushPoints(words, `level.portals[${index}]`, pair, 2, level);
}

function pushFood(words: number[], { food, level }: SnakeOptions, size: Size): void {
  const [name, foods] = typeof food === "object" ? ["food", food] : ["level.food", level?.food ?? []];
  const specials: number[] = [];
  for (let i = 0; i < foods.length; i++) {
    const word = pointWord(name, i, foods[i], size);
    if (isApple(foods[i])) words.push(word);
    else specials.push(word, FOOD_KINDS.indexOf(foods[i].kind ?? "apple"));
  }
  const count = specials.length / 2;
  if (count > MOST_LISTED_SPECIALS)
    throw mustBe(`the special foods in ${name}`, `at most ${MOST_LISTED_SPECIALS}`, count);
  words[SetupWord.listedApples] = foods.length - count;
  words[SetupWord.listedSpecials] = count;
  words.push(...specials);
}

function beginStart(words: number[], direction: Direction, length: number, points: number): void {
  const at = words.length;
  words[at + StartWord.heading] = Move[direction];
  words[at + StartWord.length] = length;
  words[at + StartWord.points] = points;
  words[SetupWord.listedStarts]++;
}

function pushStart(words: number[], name: string, start: SnakeStart, size: Size): void {
  // The body is the caller's own list, so its length is read once.
  const listed = start.body.length;
  const { body, direction, length = listed } = start;
  if (length < listed) throw mustBe(`${name}.length`, `at least the body's ${listed}`, length);
  // A body as `body()` lists it repeats its last cell for each coiled segment.
  let cells = listed;
  while (cells > 1 && body[cells - 1].x === body[cells - 2].x && body[cells - 1].y === body[cells - 2].y) cells--;
  beginStart(words, direction, length, cells);
  pushPoints(words, `${name}.body`, body, cells, size);
}

export function presetStart({ preset = "standard" }: SnakeOptions, { width, height, border }: Resolved): SnakeStart {
  const inset = Number(border);
  return PRESETS[preset].start({ left: inset, top: inset, width: width - 2 * inset, height: height - 2 * inset });
}

function pushStarts(words: number[], options: SnakeOptions, rules: Resolved): void {
  const { snakes = 1, level } = options;
  if (typeof snakes === "object") {
    for (const [index, start] of snakes.entries()) pushStart(words, `snakes[${index}]`, start, rules);
  } else if (level) {
    for (const [index, start] of level.starts.slice(0, snakes).entries()) {
      beginStart(words, start.direction, USUAL_LENGTH, 1);
      words.push(pointWord("level.starts", index, start, rules));
    }
  } else if (snakes === 1) {
    pushStart(words, "snakes[0]", presetStart(options, rules), rules);
  }
}

function firstWords(rules: Resolved): number[] {
  const words = BLANK_WORDS.slice();
  words[SetupWord.width] = rules.width;
  words[SetupWord.height] = rules.height;
  words[SetupWord.wrap] = Number(rules.wrap);
  words[SetupWord.border] = Number(rules.border);
  words[SetupWord.tickMs] = rules.tickMs;
  words[SetupWord.fastestTickMs] = rules.fastestTickMs;
  words[SetupWord.foodCount] = rules.foodCount;
  words[SetupWord.specialKinds] = rules.specials.reduce((bits, kind) => bits | (1 << FOOD_KINDS.indexOf(kind)), 0);
  words[SetupWord.obstacles] = rules.obstacles;
  words[SetupWord.buildsWalls] = Number(rules.walls);
  words[SetupWord.scatteredPortals] = rules.portals;
  words[SetupWord.sprintMs] = rules.sprintMs;
  words[SetupWord.peaceful] = Number(rules.peaceful);
  words[SetupWord.goal] = rules.goal;
  return words;
}

export function toSetup(options: SnakeOptions): { board: Board; words: number[] } {
  const { snakes = 1, arena = false, level } = options;
  const rules = resolve(options);
  const snakeCount = typeof snakes === "number" ? snakes : snakes.length;
  const words = firstWords(rules);
  words[SetupWord.snakeCount] = snakeCount;
  words[SetupWord.arena] = Number(arena);
  if (level) pushLevel(words, level);
  pushFood(words, options, rules);
  pushStarts(words, options, rules);
  const { width, height, wrap, sprintMs, goal } = rules;
  const readOptions = optionsReader(options, rules);
  return {
    board: { width, height, wrap, snakeCount, isSprint: sprintMs > 0, goal: goal || undefined, readOptions },
    words,
  };
}
