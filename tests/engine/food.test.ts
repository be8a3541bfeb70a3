import { describe, expect, test } from "vitest";
import { createSnake, type SnakeOptions } from "../../web/engine/index.ts";
import { cellsOf, has, neighbour, ringOfWalls } from "../support/model/rules.ts";
import { expectPicture } from "../support/pictures.ts";
import { alongLoop, inCorner, lap } from "../support/routes.ts";
import { chiSquareScore } from "../support/statistics.ts";

/** The cells of all food over many seeds, as indices in reading order. */
function fallen(options: SnakeOptions, seeds: number, play = (_game) => {}): number[] {
  const game = createSnake(options);
  return Array.from({ length: seeds }, (_, seed) => {
    game.reset(seed);
    play(game);
    return game.food().map(({ x, y }) => y * game.width + x);
  }).flat();
}

function freeCells(width: number, height: number, taken): number[] {
  return cellsOf(width, height).flatMap((cell, index) => (has(taken, cell) ? [] : [index]));
}

function expectEven(draws: number[], free: number[]): void {
  expect([...new Set(draws)].sort((a, b) => a - b)).toEqual(free);
  expect(chiSquareScore(draws, free.length)).toBeLessThan(4);
}

describe("food falls evenly on the free cells and nowhere else", () => {
  test("on an open board, where a guess finds one", () => {
    const options = { preset: "box", width: 13, height: 9 } as const;
    const taken = [...ringOfWalls(13, 9), ...createSnake(options).snakes[0].body()];
    expectEven(fallen(options, 20_000), freeCells(13, 9, taken));
  });

  test("after a meal", () => {
    const options = { width: 7, height: 5, snakes: inCorner(), food: [{ x: 1, y: 0 }] };
    const draws = fallen(options, 10_000, (game) => game.step());
    expectEven(draws, freeCells(7, 5, cellsOf(2, 1)));
  });

  test("on a crowded board, where the free cells are counted", () => {
    // The 19 free cells of 800 run up column 0, so they lie in many strides of the scan.
    const board = { width: 40, height: 20, wrap: false, walls: [] };
    const body = [{ x: 0, y: 0 }];
    while (body.length < 781) body.unshift(neighbour(board, body[0], alongLoop(body[0], 40, 20)));
    const draws = fallen({ width: 40, height: 20, snakes: [{ body, direction: "left" }] }, 8000);
    expectEven(draws, freeCells(40, 20, body));
  });

  test.each([3, 8, 9, 10, 12])("when the last %i lie by the tail, all or not quite all in its nearest rows", (free) => {
    const [width, height] = [10, 400];
    const cells = width * height;
    // The free cells run down column 0 from the tail on (0, 0), up to the one food.
    const options = { width, height, snakes: inCorner(cells - free - 1), food: [{ x: 0, y: free + 1 }] };
    const moves = lap(width, height).subarray(0, cells - free - 1);
    const draws = fallen(options, 1000, (game) => game.run(moves));
    const column = Array.from({ length: free }, (_, i) => (i + 1) * width);
    expectEven(draws, column);
  });

  test("when a few lie far apart on a large board, in every part of a long scan", () => {
    // One cell is left free in each of these rows, and food covers the rest.
    const [width, height, rows] = [1024, 1100, [30, 340, 670, 1000, 1099]];
    const food = cellsOf(width, height).filter(({ x, y }) => x + y > 0 && !(x === 500 && rows.includes(y)));
    const game = createSnake({ width, height, food, snakes: inCorner() });
    const draws = Array.from({ length: 50 }, (_, seed) => {
      game.reset(seed);
      game.step();
      return rows.find((y) => game.grid[y * game.stride + 500] !== 0);
    });
    expectEven(draws, rows);
  });

  test("when many are sown in one pass", () => {
    const draws = fallen({ width: 31, height: 30, food: 64, snakes: inCorner() }, 2000);
    expect(draws).toHaveLength(64 * 2000);
    expectEven(draws, freeCells(31, 30, cellsOf(1, 1)));
  });

  test("by a measure that notices a slight bias", () => {
    const folded = Array.from({ length: 20_000 }, (_, i) => (i % 256) % 74);
    expect(chiSquareScore(folded, 74)).toBeGreaterThan(4);
  });
});

test("listed food lies where it is told, and food() reads in order", () => {
  const game = createSnake({ width: 3, height: 2, snakes: inCorner(), food: cellsOf(3, 2).slice(2, 5).reverse() });
  expectPicture(game, ">.* **.");
  expect(game.food()).toEqual(
    cellsOf(3, 2)
      .slice(2, 5)
      .map((cell) => ({ ...cell, kind: "apple" })),
  );
});

test.each([[0], [[]]])("food: %j gives none", (food) => {
  expect(createSnake({ food }).food()).toEqual([]);
});

test.each([
  [3, 2],
  [200, 100],
])("more food than cells fills %i×%i", (width, height) => {
  const game = createSnake({ width, height, food: 16_384 ** 2, snakes: inCorner() });
  expect(game.food().map(({ x, y }) => y * width + x)).toEqual(freeCells(width, height, cellsOf(1, 1)));
  expect([game.run(lap(width, height)), game.status]).toEqual([width * height - 1, "won"]);
});

test.each([4, 130, 4096])("the last free cell of a board %i square is found, and wins", (side) => {
  const cells = side * side;
  const game = createSnake({ width: side, height: side, snakes: inCorner(cells - 2), food: [{ x: 0, y: 2 }] });
  expect(game.run(lap(side, side).subarray(0, cells - 2))).toBe(cells - 2);
  expect(game.food()).toEqual([{ x: 0, y: 1, kind: "apple" }]);
  game.step();
  expect([game.status, game.snakes[0].length, game.food()]).toEqual(["won", cells, []]);
  game.dispose();
});
