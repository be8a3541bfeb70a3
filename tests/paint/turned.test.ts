import { expect, it } from "vitest";
import { Cell, createAutopilot, createSnake } from "../../web/engine/index.ts";
import { VECTORS } from "../../web/engine/snake/vectors.ts";
import { foodAt, headingAt } from "../../web/paint/snake/grid.ts";
import { fitsBetterTurned, turn } from "../../web/paint/snake/turned.ts";

it("turns a board only where its cells become clearly larger", () => {
  const phone = { width: 390, height: 780 };
  expect(fitsBetterTurned({ width: 26, height: 15 }, phone)).toBe(true);
  expect(fitsBetterTurned({ width: 19, height: 17 }, phone)).toBe(true);
  expect(fitsBetterTurned({ width: 21, height: 20 }, phone)).toBe(false);
  expect(fitsBetterTurned({ width: 13, height: 25 }, phone)).toBe(false);
  expect(fitsBetterTurned({ width: 26, height: 15 }, { width: 400, height: 410 })).toBe(false);
  expect(fitsBetterTurned({ width: 13, height: 25 }, { width: 740, height: 390 })).toBe(true);
});

it("shows a game whose grid, snake, food and moves agree with each other", () => {
  const game = createSnake({ seed: 3, width: 20, height: 11, specials: true, obstacles: true, food: 3 });
  const [turned, pilot] = [turn(game), createAutopilot(game)];
  expect([turned.width, turned.height, turned.snakes[0].direction]).toEqual([11, 20, "down"]);
  expect(turned.place({ x: 0, y: 0 })).toEqual({ x: 10, y: 0 });
  const kindAt = ({ x, y }) => turned.grid[y * turned.stride + x] & Cell.mask;
  while (game.tick < 150 && game.status === "running") {
    game.step(pilot.next());
    turned.refresh();
    const { head, direction } = turned.snakes[0];
    expect(turned.tick).toBe(game.tick);
    expect(turned.snakes[0].body()[0]).toEqual(head);
    for (const cell of turned.snakes[0].body())
      expect([kindAt(cell), turned.cell(cell.x, cell.y)]).toEqual([Cell.snake, "snake"]);
    expect(headingAt(turned, head.x, head.y)).toEqual(VECTORS[direction]);
    for (const { x, y, kind } of turned.food()) expect(foodAt(turned, x, y)).toBe(kind);
    for (const special of turned.specials()) expect(kindAt(special)).toBe(Cell.food);
    for (const move of turned.safeMoves())
      expect(kindAt({ x: head.x + VECTORS[move].x, y: head.y + VECTORS[move].y })).not.toBe(Cell.wall);
  }
  expect(game.score).toBeGreaterThan(3);
});
