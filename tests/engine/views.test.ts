import { inspect } from "node:util";
import { expect, test } from "vitest";
import { DETAIL_SHIFT } from "../../assembly/layout.ts";
import * as engine from "../../engine/index.ts";
import { cellsOf } from "../support/model.ts";
import { gameOf, play } from "../support/pictures.ts";

const { Cell, createSnake, Move } = engine;

test("the package exports these values and no others", () => {
  expect(Object.keys(engine).sort()).toEqual([
    "Button",
    "Cell",
    "Move",
    "OuroError",
    "Seen",
    "createAutopilot",
    "createBatch",
    "createBots",
    "createShooter",
    "createSnake",
    "formatLevel",
    "parseLevel",
    "playReplay",
  ]);
  expect(Move).toEqual({ up: 0, right: 1, down: 2, left: 3, none: 4 });
});

test("grid and cell() show the same board", () => {
  const game = gameOf("##### #o>*# #...# #####");
  const kinds = cellsOf(5, 4).map(({ x, y }) => game.cell(x, y));
  expect(kinds.slice(5, 12)).toEqual(["wall", "snake", "snake", "food", "wall", "wall", "empty"]);
  const bytes = cellsOf(5, 4).map(({ x, y }) => game.grid[y * game.stride + x] & Cell.mask);
  expect(bytes).toEqual(kinds.map((kind) => Cell[kind]));
});

test("a body's byte holds the heading with which it was entered", () => {
  const game = play(gameOf("oo> ... ...", { length: 6 }), "DLD");
  const headings = game.snakes[0].body(0, 5).map(({ x, y }) => game.grid[y * game.stride + x] >> DETAIL_SHIFT);
  expect(headings).toEqual([Move.down, Move.left, Move.down, Move.right, Move.right]);
});

test("grid is live, and valid again after memory has grown", () => {
  const game = gameOf(">.. ...");
  const kept = game.grid;
  game.step();
  expect(kept[1] & Cell.mask).toBe(Cell.snake);
  const large = createSnake({ width: 3000, height: 3000 });
  expect(kept).toHaveLength(0);
  game.step();
  expect([game.grid[1], game.grid[2] & Cell.mask, game.tick]).toEqual([Cell.empty, Cell.snake, 2]);
  large.dispose();
});

test("a kept snake follows its game through steps and resets", () => {
  const game = gameOf("o>. ...");
  const [snake] = game.snakes;
  game.step("down");
  expect([snake.head, snake.direction]).toEqual([{ x: 1, y: 1 }, "down"]);
  game.reset();
  expect(JSON.parse(JSON.stringify(snake))).toMatchObject({ head: { x: 1, y: 0 }, alive: true, length: 2 });
  expect(inspect(snake)).toContain("direction: 'right'");
});

test("body(start, end) is a slice of body()", () => {
  const [snake] = gameOf("oo> ...", { length: 5 }).snakes;
  for (const { x: start, y: end } of cellsOf(7, 7)) {
    expect(snake.body(start, end)).toEqual(snake.body().slice(start, end));
  }
  expect(snake.body(2 ** 32)).toEqual([]);
});

test("what body() and food() return starts the same board again", () => {
  const game = createSnake({ preset: "wide", food: 5, seed: 1 });
  game.step();
  const [snake] = game.snakes;
  const snakes = [{ body: snake.body(), direction: snake.direction }];
  const again = createSnake({ preset: "wide", food: game.food(), snakes });
  expect([`${again}`, again.snakes[0].body()]).toEqual([`${game}`, snake.body()]);
});
