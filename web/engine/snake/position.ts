// Reads the option `position`, a picture as `toString()` prints it, into the options that it stands for.

import { describe, mustBe, OuroError } from "../error.ts";
import type { Level } from "../level/types.ts";
import { LIMITS } from "../limits.ts";
import { type Point, packPoint } from "../point.ts";
import { at, findBodies, HEADS, type Mark } from "./bodies.ts";
import { FOODS, MEAL_KINDS } from "./foods.ts";
import { PIECE_MARKS, pairInOrder } from "./listed-pieces.ts";
import { DIRECTIONS } from "./names.ts";
import { parseSnakeOptions, resolve, type SnakeOptions } from "./options.ts";
import { VECTORS } from "./vectors.ts";

const FOOD_MARKS = MEAL_KINDS.map((kind) => FOODS[kind].mark).join("");
const SNAKE = /[\^>v<ourdl\d]/;
/** As in a level, but `X` is a dead head, and the others could be taken for a snake's marks. */
const PORTAL = /(?![DLORUVX])[@A-Z]/;
const MOST_MARKS = LIMITS.level.side ** 2;

function refuse(problem: string): never {
  throw new OuroError(`position ${problem}`);
}

/** Every line that is not blank, without its indent. */
function readRows(text: string): string[] {
  const { leastSide, side, list } = LIMITS.snake;
  const rows: string[] = [];
  for (const [line] of text.matchAll(/\S.*/g)) if (rows.push(line.trimEnd()) > side) break;
  const sides = [rows[0]?.length ?? 0, rows.length];
  if (Math.min(...sides) < leastSide || Math.max(...sides) > side || sides[0] * sides[1] > list) {
    refuse(`must have ${leastSide} to ${side} columns and lines, and at most ${list} cells, not ${sides.join("×")}`);
  }
  return rows;
}

/** All but the floor, in reading order. */
function readMarks(rows: readonly string[]): Mark[] {
  const marks: Mark[] = [];
  for (const [y, row] of rows.entries()) {
    for (const { 0: mark, index: x } of row.matchAll(/[^.]/gu)) {
      if (mark === "X") refuse(`has a dead snake at ${at({ x, y })}: draw its head as one of ${HEADS}`);
      if (!(SNAKE.test(mark) || PORTAL.test(mark) || `#${FOOD_MARKS}${PIECE_MARKS}`.includes(mark))) {
        const known = `. floor, # wall, @ portal, ${HEADS} head, o body, ${FOOD_MARKS} food and ${PIECE_MARKS} pieces`;
        refuse(`has ${describe(mark)} at ${at({ x, y })}; there are ${known}`);
      }
      if (marks.push({ x, y, mark }) > MOST_MARKS) refuse(`must have at most ${MOST_MARKS} cells that are not floor`);
    }
    if (row.length !== rows[0].length) refuse(`has ${row.length} cells in row ${y}, but ${rows[0].length} in row 0`);
  }
  return marks;
}

/** Two of one mark are a pair, and so are two that the level pairs. */
function pairPortals(ends: readonly Mark[], level?: Level): [Point, Point][] {
  const inLevel = new Map(level?.portals.flatMap((pair, index) => pair.map((end) => [packPoint(end), index] as const)));
  const pairs = new Map<unknown, Mark[]>();
  for (const end of ends) {
    const key = (end.mark === "@" ? inLevel.get(packPoint(end)) : undefined) ?? end.mark;
    const pair = pairs.get(key) ?? [];
    pair.push(end);
    pairs.set(key, pair);
  }
  return Array.from(pairs.values(), (pair) => {
    if (pair.length === 2) return pair as [Mark, Mark];
    return refuse(`cannot pair the portal at ${at(pair[0])}: draw two A for one pair, two B for the next, and so on`);
  });
}

/** The cell on which a move lands, as in assembly/snake/movement.ts. It may be off the board. */
function mover(
  width: number,
  height: number,
  wrap: boolean,
  portals: Level["portals"],
): (from: Point, way: number) => Point {
  const partners = new Map(portals.flatMap(([a, b]) => [[packPoint(a), b] as const, [packPoint(b), a] as const]));
  const beside = (from: Point, way: number): Point => {
    const step = VECTORS[DIRECTIONS[way]];
    const [x, y] = [from.x + step.x, from.y + step.y];
    return wrap ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
  };
  return (from, way) => {
    let cell = beside(from, way);
    const exit = partners.get(packPoint(cell));
    if (!exit) return cell;
    cell = beside(exit, way);
    while (partners.has(packPoint(cell)) && packPoint(cell) !== packPoint(exit)) cell = beside(cell, way);
    return cell;
  };
}

/** Checked options that make the same game without a `position`. */
export function withoutPosition(given: SnakeOptions): SnakeOptions {
  if (given.position === undefined) return given;
  const { position, ...options } = given;
  const rows = readRows(position);
  const [width, height] = [rows[0].length, rows.length];
  const marks = readMarks(rows);
  const drawn = (test: (mark: string) => boolean): Mark[] => marks.filter(({ mark }) => test(mark));
  const walls = drawn((mark) => mark === "#");
  const heads = drawn((mark) => HEADS.includes(mark));
  if (heads.length === 0) refuse(`needs a head: one of ${HEADS}`);
  const ring = 2 * (width + height - 2);
  const hasRing = walls.filter(({ x, y }) => x % (width - 1) === 0 || y % (height - 1) === 0).length === ring;
  const { level, border = hasRing && !level } = options;
  const agree = (name: string, value: unknown, shown: unknown): void => {
    if ((value ?? shown) !== shown) throw mustBe(name, `the position's ${shown}, or left out`, value);
  };
  agree("width", options.width, width);
  agree("height", options.height, height);
  agree("level.width", level?.width, width);
  agree("level.height", level?.height, height);
  agree("snakes", options.snakes, heads.length);
  if (border) agree("border", border, hasRing);
  if (typeof options.food === "object")
    throw mustBe("food", "a count, since the position shows where it lies", options.food);
  if (options.pieces) throw mustBe("pieces", "left out, since the position shows them", options.pieces);

  const portals = pairPortals(
    drawn((mark) => PORTAL.test(mark)),
    level,
  );
  const food = drawn((mark) => FOOD_MARKS.includes(mark)).map(({ x, y, mark }) => {
    return { x, y, kind: MEAL_KINDS[FOOD_MARKS.indexOf(mark)] };
  });
  const pieces = pairInOrder(drawn((mark) => PIECE_MARKS.includes(mark)));
  const shown = { ...options, width, height, border, food, ...((pieces.length > 0 || level?.pieces) && { pieces }) };
  const { wrap, food: apples } = resolve(shown);
  const landing = mover(width, height, wrap, portals);
  const byCell = new Map(marks.map((mark) => [packPoint(mark), mark]));
  const snakes = findBodies(
    drawn((mark) => SNAKE.test(mark)),
    (from, way) => byCell.get(packPoint(landing(from, way))),
    `${wrap ? "" : "; if it crosses an edge, add wrap: true"}; if it jumped as a ghost, erase the part behind the gap`,
  ).map((body) => ({ body, direction: DIRECTIONS[HEADS.indexOf(body[0].mark)] }));
  const board = { ...shown, snakes };
  const topsUp = (options.food ?? apples) !== apples;
  if (!level && !topsUp && portals.length === 0 && walls.length === (border ? ring : 0))
    return parseSnakeOptions(board);

  // Only a level can list walls and portals, or place some apples and keep another number.
  if (Math.max(width, height) > LIMITS.level.side) {
    refuse(`must be at most ${LIMITS.level.side} cells a side to have inner walls, portals or another count of food`);
  }
  // A level would leave out the food that no snake can reach.
  const field = new Map<number, Point>(
    snakes.flatMap(({ body }) => body.map((cell) => [packPoint(cell), cell] as const)),
  );
  for (const from of field.values()) {
    for (let way = 0; way < 4; way++) {
      const cell = landing(from, way);
      const mark = rows[cell.y]?.[cell.x] ?? "#";
      if (mark !== "#" && !PORTAL.test(mark)) field.set(packPoint(cell), cell);
    }
  }
  for (const item of food) if (!field.has(packPoint(item))) refuse(`has food at ${at(item)} that no snake can reach`);
  const starts = snakes.map(({ body: [{ x, y }], direction }) => ({ x, y, direction }));
  const asLevel = { ...level, width, height, walls, portals, starts, food };
  return parseSnakeOptions({ ...board, level: asLevel, food: topsUp ? options.food : food });
}
