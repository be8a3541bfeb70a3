// Games as text. A board is drawn as `toString()` draws it, one row a word. Where a body touches itself, the digits
// 1 to 9 stand for `o` and give the order of the segments behind the head.

import { expect } from "vitest";
import { createSnake, type Direction, type Point, type SnakeGame, type SnakeOptions } from "../../web/engine/index.ts";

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
    food: marked(rows, /\*/),
    snakes: [{ body: traceBody(rows, head), direction: HEADS[head.mark], length }],
    ...options,
  });
  expectPicture(game, text.replaceAll(/\d/g, "o"));
  return game;
}

/** `U`, `R`, `D` and `L`, or `-` for no command, as `Move` bytes. */
export function movesOf(letters: string): Uint8Array {
  return Uint8Array.from(letters, (letter) => {
    if (!LETTERS.includes(letter)) throw new Error(`${letter} is not one of ${LETTERS}.`);
    return LETTERS.indexOf(letter);
  });
}

/** Steps through the moves, and checks that `run` comes to the same. */
export function play(game: SnakeGame, letters: string): SnakeGame {
  const twin = game.clone();
  twin.run(movesOf(letters));
  for (const move of movesOf(letters)) game.step(DIRECTIONS[move]);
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
