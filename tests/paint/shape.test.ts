import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createSnake } from "../../web/engine/index.ts";
import { shapeOf } from "../../web/paint/snake/garden/spine.ts";
import { GridCache } from "../../web/paint/snake/grid.ts";
import { MoveTracker } from "../../web/paint/snake/moves.ts";

const row = (...columns) => columns.map((x) => ({ x, y: 1 }));
const wholeOf = ({ width, height }) => ({ left: 0, top: 0, right: width, bottom: height });

function moveAfter(options, head = 6) {
  const body = row(...[0, 1, 2, 3, 4, 5].map((behind) => head - behind));
  const game = createSnake({ width: 9, height: 3, food: 0, snakes: [{ body, direction: "right" }], ...options });
  const moves = new MoveTracker(game);
  moves.beforeTick([0]);
  game.step();
  moves.afterTick();
  return moves.of(0);
}

describe("a tracked move", () => {
  it.for([
    ["apple", { advanced: true, trail: [], gained: 1 }],
    ["gold", { advanced: true, trail: [], gained: 5 }],
    ["shrink", { advanced: true, trail: row(4, 3, 2, 1) }],
    ["poison", { advanced: true, trail: row(4, 3, 2, 1) }],
    ["flip", { advanced: false, flipped: true, trail: [] }],
  ])("onto %s", ([kind, expected]) => {
    expect(moveAfter({ food: [{ x: 7, y: 1, kind }] })).toMatchObject(expected);
  });

  it("leaves one cell on empty floor, and none when the snake waits or dies", () => {
    expect(moveAfter({})).toMatchObject({ advanced: true, trail: row(1) });
    expect(moveAfter({ peaceful: true }, 8)).toMatchObject({ advanced: false, trail: [] });
    expect(moveAfter({}, 8)).toMatchObject({ advanced: false, trail: [] });
  });
});

it("draws every cell of every body, and nothing farther than a cell from one, under any rules", () => {
  const switches = fc.record({ wrap: fc.boolean(), peaceful: fc.boolean(), arena: fc.boolean(), seed: fc.nat() });
  const food = ["ghost", "flip", "shrink", "ghost", "poison", "flip"].map((kind, i) => ({ x: 1 + i * 2, y: 0, kind }));
  let leaps = 0;
  const property = fc.property(switches, fc.infiniteStream(fc.nat(11)), (options, draws) => {
    const rules = { width: 13, height: 9, snakes: 3, portals: 4, obstacles: 8, specials: true, food };
    const game = createSnake({ ...rules, ...options });
    const moves = new MoveTracker(game);
    while (game.tick < 120 && game.status === "running") {
      const turns = game.snakes.map((_, i) => game.safeMoves(i).at(draws.next().value % game.safeMoves(i).length));
      moves.beforeTick(game.snakes.keys());
      game.step(turns);
      moves.afterTick();
      for (const [index, snake] of game.snakes.entries()) {
        if (!snake.onBoard) continue;
        const { front } = shapeOf({ game, view: wholeOf(game), progress: 1, moves }, index, 0);
        const [drawn, body] = [front.cells(), snake.body()];
        const apart = (cell, others) => Math.min(...others.map(({ x, y }) => Math.hypot(cell.x - x, cell.y - y)));
        expect(Math.max(...body.map((cell) => apart(cell, drawn)))).toBe(0);
        // A strand runs on over an edge by up to two cells, where it is clipped.
        const onBoard = drawn.filter(({ x, y }) => x >= 0 && y >= 0 && x < game.width && y < game.height);
        expect(Math.max(...onBoard.map((cell) => apart(cell, body)))).toBeLessThanOrEqual(1);
        leaps += Number(front.leaps);
      }
    }
    game.dispose();
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(leaps).toBeGreaterThan(100);
});

describe("the grid cache", () => {
  it("lists the first snake and those with a cell in view, and no others", () => {
    const game = createSnake({ width: 128, height: 128, snakes: 200, seed: 1 });
    const inside = ({ x, y }) => x >= 40 && x < 70 && y >= 40 && y < 60;
    const expected = [...game.snakes.keys()].filter((i) => i === 0 || game.snakes[i].body().some(inside));
    expect(expected.length).toBeGreaterThan(3);
    expect(new GridCache(game).snakesIn({ left: 40, top: 40, right: 70, bottom: 60 })).toEqual(expected.reverse());
  });

  it("runs a special food's dial down evenly, to nothing as it goes", () => {
    const game = createSnake({ wrap: true, food: [{ x: 0, y: 0, kind: "gold" }] });
    const cache = new GridCache(game);
    const [{ ticksLeft }] = game.food();
    for (; game.cell(0, 0) === "food"; game.step()) {
      expect(cache.lifeAt(wholeOf(game), 0, 0, 1)).toBeCloseTo(1 - game.tick / ticksLeft);
    }
    expect(game.tick).toBe(ticksLeft);
  });
});
