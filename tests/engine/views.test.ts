import { inspect } from "node:util";
import { expect, test } from "vitest";
import { DETAIL_SHIFT } from "../../assembly/layout.ts";
import * as engine from "../../web/engine/index.ts";
import { cellsOf } from "../support/model/rules.ts";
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
    "openReplay",
    "parseLevel",
    "playReplay",
    "replayLink",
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
  const game = play(gameOf("oo> ... ...", { lengths: [6] }), "DLD");
  const headings = game.snakes[0].body(0, 5).map(({ x, y }) => game.grid[y * game.stride + x] >> DETAIL_SHIFT);
  expect(headings).toEqual([Move.down, Move.left, Move.down, Move.right, Move.right]);
});

test("a kept grid stays live when the memory grows", () => {
  const game = gameOf(">..# ....");
  const kept = game.grid;
  const before = kept.buffer.byteLength;
  game.step();
  const large = createSnake({ width: 3000, height: 3000 });
  expect(large.grid.buffer.byteLength).toBeGreaterThan(before);
  game.step();
  const row = [...kept.subarray(0, 4)].map((byte) => byte & Cell.mask);
  expect(row).toEqual([Cell.empty, Cell.empty, Cell.snake, Cell.wall]);
  game.reset();
  expect(kept[0] & Cell.mask).toBe(Cell.snake);
  large.dispose();
});

test("moves that lie in the game's own grid are recorded as they were played", () => {
  const snakes = [{ body: [{ x: 0, y: 1 }], direction: "up" as const }];
  const game = createSnake({ width: 9, height: 9, food: 0, wrap: true, snakes, record: true });
  // Empty cells read as "up", until the snake enters one.
  game.run(game.grid.subarray(0, 1));
  expect(engine.playReplay(game.replay()).snakes[0].direction).toBe("up");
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
  const [snake] = gameOf("oo> ...", { lengths: [5] }).snakes;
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
