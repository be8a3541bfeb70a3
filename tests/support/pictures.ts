// Games as text. A board is drawn as `toString()` draws it, one row a word. Where a body touches itself, the digits
// 1 to 9 stand for `o` and give the order of the segments behind the head.

import { expect } from "vitest";
import { createSnake, type Direction, type Point, type SnakeGame, type SnakeOptions } from "../../web/engine/index.ts";
import { FOOD_MARKS } from "./model/compare.ts";

const HEADS: Record<string, Direction> = { "^": "up", ">": "right", v: "down", "<": "left" };
const LETTERS = "URDL-";
const DIRECTIONS = ["up", "right", "down", "left", undefined] as const;

function rowsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

function marked(rows: string[], pattern: RegExp): (Point & { mark: string })[] {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (pattern.test(mark) ? [{ x, y, mark }] : [])));
}

function traceBody(rows: string[], head: Point): Point[] {
  const body = [head, ...marked(rows, /\d/).sort((a, b) => Number(a.mark) - Number(b.mark))];
  let rest = marked(rows, /o/);
  while (rest.length > 0) {
    const end = body[body.length - 1];
    const beside = rest.filter(({ x, y }) => Math.abs(x - end.x) + Math.abs(y - end.y) === 1);
    if (beside.length !== 1) throw new Error(`The body is unclear after (${end.x}, ${end.y}): number its segments.`);
    body.push(beside[0]);
    rest = rest.filter((cell) => cell !== beside[0]);
  }
  return body;
}

/** The game that `text` shows. A `length` beyond the drawn body is coiled. */
export function gameOf(text: string, { length, ...options }: SnakeOptions & { length?: number } = {}): SnakeGame {
  const rows = rowsOf(text);
  const [head] = marked(rows, /[\^>v<]/);
  const game = createSnake({
    seed: 1,
    width: rows[0].length,
    height: rows.length,
    border: text.includes("#"),
    food: marked(rows, /\*/).map(({ x, y }) => ({ x, y })),
    snakes: [{ body: traceBody(rows, head), direction: HEADS[head.mark], length }],
    ...options,
  });
  expectPicture(game, text.replaceAll(/\d/g, "o"));
  return game;
}

/**
 * The game that `text` shows, as a level: with any walls, foods and snakes, and portals paired in reading order.
 * Several snakes are numbered by their heads in reading order. `lengths` beyond the drawn bodies are coiled.
 */
export function sceneOf(
  text: string,
  { lengths = [], ...options }: SnakeOptions & { lengths?: number[] } = {},
): SnakeGame {
  const rows = rowsOf(text);
  const heads = marked(rows, /[\^>v<]/);
  const ownRows = (index) => rows.map((row) => row.replaceAll(/\d/g, (digit) => (Number(digit) === index ? "o" : ".")));
  const snakes = heads.map((head, index) => ({
    body: traceBody(heads.length > 1 ? ownRows(index) : rows, head),
    direction: HEADS[head.mark],
    length: lengths[index],
  }));
  const ends = marked(rows, /@/);
  const level = {
    width: rows[0].length,
    height: rows.length,
    walls: marked(rows, /#/),
    starts: heads.map(({ x, y, mark }) => ({ x, y, direction: HEADS[mark] })),
    portals: ends.flatMap((end, index) => (index % 2 ? [[ends[index - 1], end]] : [])),
  };
  const kindOf = (mark) => Object.keys(FOOD_MARKS).find((kind) => FOOD_MARKS[kind] === mark);
  const food = marked(rows, /[-*$+%~?!]/).map(({ x, y, mark }) => ({ x, y, kind: kindOf(mark) }));
  const game = createSnake({ seed: 1, level, snakes, food, ...options });
  if (heads.length > 1) expectPicture(game, text);
  return game;
}

/** `U`, `R`, `D` and `L`, or `-` for no command, as `Move` bytes. */
export function movesOf(letters: string): Uint8Array {
  return Uint8Array.from(letters, (letter) => {
    if (!LETTERS.includes(letter)) throw new Error(`${letter} is not one of ${LETTERS}.`);
    return LETTERS.indexOf(letter);
  });
}

/** Steps through the moves, a letter for each snake in each tick, and checks that `run` comes to the same. */
export function play(game: SnakeGame, letters: string): SnakeGame {
  const twin = game.clone();
  const moves = movesOf(letters.replaceAll(" ", ""));
  twin.run(moves);
  const directions = Array.from(moves, (move) => DIRECTIONS[move]);
  while (directions.length > 0) game.step(directions.splice(0, game.snakes.length));
  expect([twin.toString(), twin.hash(), twin.events()]).toEqual([game.toString(), game.hash(), game.events()]);
  twin.dispose();
  return game;
}

export function expectPicture(game: SnakeGame, text: string): void {
  expect(game.toString()).toBe(rowsOf(text).join("\n"));
}

/** For a board on which food has fallen at random. */
export function expectPictureWithoutFood(game: SnakeGame, text: string): void {
  expect(game.toString().replaceAll("*", ".")).toBe(rowsOf(text).join("\n"));
}
