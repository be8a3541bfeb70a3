// The setup: the words from which the core lays out a board. `SetupWord` describes them. The core keeps them for
// `reset`, so `game.options` reads the long lists back from there, and a game holds no second copy.

import { SetupWord, StartWord } from "../../../assembly/layout.ts";
import { checkWhole } from "../checks.ts";
import { withoutUndefined } from "../comparing.ts";
import { mustBe } from "../error.ts";
import type { Level } from "../level/types.ts";
import { LIMITS } from "../limits.ts";
import { type Point, packPoint, unpackPoint } from "../point.ts";
import { FOOD_KINDS, type FoodKind, isApple } from "./foods.ts";
import { checkPairs, traitsOf } from "./listed-pieces.ts";
import { DIRECTIONS, type Direction, Move } from "./names.ts";
import { type ResolvedSnakeOptions, resolve, type SnakeOptions } from "./options.ts";
import { presetOf, type SnakeStart } from "./presets.ts";
import { RULE_ROWS, type RuleValues } from "./rules.ts";

const USUAL_LENGTH = 0;
const BLANK_WORDS: readonly number[] = Array.from({ length: SetupWord.count }, () => 0);

type Size = Pick<RuleValues, "width" | "height">;

/** What never changes in a game. Its clones share it. */
export interface Settings {
  readonly rules: RuleValues;
  readonly snakeCount: number;
  readonly hasHealth?: boolean;
  readOptions(setup: Uint32Array): Omit<ResolvedSnakeOptions, "seed">;
}

export interface Setup {
  readonly settings: Settings;
  readonly words: number[];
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

export function pushPoints(words: number[], name: string, points: readonly Point[], count: number, size: Size): void {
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
  if (count > LIMITS.snake.listedSpecials)
    throw mustBe(`the special foods in ${name}`, `at most ${LIMITS.snake.listedSpecials}`, count);
  words[SetupWord.listedApples] = foods.length - count;
  words[SetupWord.listedSpecials] = count;
  words.push(...specials);
}

function pushPieces(words: number[], { pieces, level }: SnakeOptions, size: Size): void {
  const [name, listed] = pieces ? ["pieces", pieces] : ["level.pieces", level?.pieces ?? []];
  checkPairs(listed);
  for (const [index, piece] of listed.entries()) words.push(pointWord(name, index, piece, size), traitsOf(piece));
  words[SetupWord.listedPieces] = listed.length;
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

export function presetStart({ preset }: SnakeOptions, { width, height, border }: RuleValues): SnakeStart | undefined {
  const inset = Number(border);
  return presetOf(preset).start?.({ left: inset, top: inset, width: width - 2 * inset, height: height - 2 * inset });
}

function pushStarts(words: number[], options: SnakeOptions, rules: RuleValues): void {
  const { snakes = 1, level } = options;
  if (typeof snakes === "object") {
    for (const [index, start] of snakes.entries()) pushStart(words, `snakes[${index}]`, start, rules);
  } else if (level) {
    for (const [index, start] of level.starts.slice(0, snakes).entries()) {
      beginStart(words, start.direction, USUAL_LENGTH, 1);
      words.push(pointWord("level.starts", index, start, rules));
    }
  } else if (snakes === 1) {
    const start = presetStart(options, rules);
    if (start) pushStart(words, "snakes[0]", start, rules);
  }
}

export function toSetup(options: SnakeOptions): Setup {
  const { snakes = 1, level } = options;
  const rules = resolve(options);
  const snakeCount = typeof snakes === "number" ? snakes : snakes.length;
  const words = BLANK_WORDS.slice();
  for (const [name, rule] of RULE_ROWS) words[rule.word] = rule.toWord(rules[name]);
  words[SetupWord.snakeCount] = snakeCount;
  if (level) pushLevel(words, level);
  pushFood(words, options, rules);
  pushPieces(words, options, rules);
  pushStarts(words, options, rules);
  return { settings: { rules, snakeCount, readOptions: optionsReader(options, rules) }, words };
}

function readLists(setup: Uint32Array): Pick<Level, "walls" | "portals" | "food"> & { starts: SnakeStart[] } {
  let at: number = SetupWord.count;
  const point = (): Point => unpackPoint(setup[at++]);
  const list = <Item>(length: number, read: () => Item): Item[] => Array.from({ length }, read);
  const start = (): SnakeStart => {
    const first = at;
    at += StartWord.count;
    const body = list(setup[first + StartWord.points], point);
    const length = setup[first + StartWord.length];
    return { body, direction: DIRECTIONS[setup[first + StartWord.heading]], ...(length > 0 && { length }) };
  };
  const walls = list(setup[SetupWord.listedWalls], point);
  const portals = list(setup[SetupWord.listedPortals], (): [Point, Point] => [point(), point()]);
  const apples = list(setup[SetupWord.listedApples], () => ({ ...point(), kind: "apple" as FoodKind }));
  const specials = list(setup[SetupWord.listedSpecials], () => ({ ...point(), kind: FOOD_KINDS[setup[at++]] }));
  at += 2 * setup[SetupWord.listedPieces];
  return { walls, portals, food: apples.concat(specials), starts: list(setup[SetupWord.listedStarts], start) };
}

/** All but the walls and portals. What a game does not use has not been checked, so it is made plain here. */
function restOfLevel(level: Level): Omit<Level, "walls" | "portals"> {
  const { name, author, hint, par, width, height, starts, food, pieces, rules } = level;
  const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
  const isPar = Array.isArray(par) && par.length === 2 && Number.isInteger(par[0]) && Number.isInteger(par[1]);
  return withoutUndefined({
    ...{ name: text(name) ?? "", author: text(author), hint: text(hint), width, height },
    starts: starts.map(({ x, y, direction }) => ({ x: x | 0, y: y | 0, direction })),
    food: food.map(({ x, y, kind = "apple" }) => ({ x: x | 0, y: y | 0, kind })),
    pieces,
    rules: withoutUndefined(rules),
    par: isPar ? ([par[0], par[1]] as const) : undefined,
    warnings: [],
  });
}

/** The function that it returns holds on to none of the long lists. */
function optionsReader(options: SnakeOptions, rules: RuleValues): Settings["readOptions"] {
  const { preset, mode, pieces } = options;
  const level = options.level && restOfLevel(options.level);
  const listsFood = typeof options.food === "object";
  const listsStarts = typeof options.snakes === "object";
  return (setup) => {
    const { walls, portals, food, starts } = readLists(setup);
    return withoutUndefined({
      preset,
      mode,
      ...rules,
      food: listsFood ? food : rules.food,
      pieces,
      snakes: listsStarts ? starts : setup[SetupWord.snakeCount],
      level: level && { ...level, walls, portals },
    });
  };
}
