// Games as text. A board is a `position`, with any white space between its rows, so that a small one fits a table's line.

import { expect } from "vitest";
import { createSnake, type SnakeGame, type SnakeOptions } from "../../web/engine/index.ts";

const LETTERS = "URDL-";
const DIRECTIONS = ["up", "right", "down", "left", undefined] as const;

function rowsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** The game that `text` shows. `lengths` beyond the drawn bodies are coiled. */
export function gameOf(text: string, { lengths, ...options }: SnakeOptions & { lengths?: number[] } = {}): SnakeGame {
  const game = createSnake({ seed: 1, position: rowsOf(text).join("\n"), ...options });
  if (!lengths) return game;
  const snakes = game.options.snakes.map((start, index) => ({ ...start, length: lengths[index] }));
  return createSnake({ ...game.options, snakes });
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
