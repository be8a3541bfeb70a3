import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mazeWalls, openJavascriptFlood } from "../../web/bench/baselines/flood.ts";
import { core } from "../../web/engine/core.ts";
import { createSnake, OuroError } from "../../web/engine/index.ts";
import { anySnakeOptions, roam } from "../support/arbitraries.ts";

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const isFree = (game, { x, y }) => ["empty", "food"].includes(game.cell(x, y));

/** Where a move lands, or undefined off the board. */
function landing(game, from, direction) {
  const [dx, dy] = STEPS[direction];
  const next = ({ x, y }) => {
    const to = { x: (x + dx + game.width) % game.width, y: (y + dy + game.height) % game.height };
    return game.wrap || (to.x === x + dx && to.y === y + dy) ? to : undefined;
  };
  const isPortal = (at) => at && game.cell(at.x, at.y) === "portal";
  const entry = next(from);
  if (!isPortal(entry)) return entry;
  const ends = game.portals().flat();
  const exit = ends[ends.findIndex(({ x, y }) => x === entry.x && y === entry.y) ^ 1];
  let to = next(exit);
  while (isPortal(to) && (to.x !== exit.x || to.y !== exit.y)) to = next(to);
  return to;
}

function expectLikePlainSearch(game, from) {
  const steps = new Int32Array(game.width * game.height).fill(-1);
  const indexOf = ({ x, y }) => y * game.width + x;
  const queue = [from];
  steps[indexOf(from)] = 0;
  for (const cell of queue) {
    for (const direction of Object.keys(STEPS)) {
      const to = landing(game, cell, direction);
      if (!to || !isFree(game, to) || steps[indexOf(to)] >= 0) continue;
      steps[indexOf(to)] = steps[indexOf(cell)] + 1;
      queue.push(to);
    }
  }
  expect(game.distances(from).join()).toBe(steps.join());
  expect(game.reachable(from)).toBe(queue.filter((cell) => isFree(game, cell)).length);
}

/** Holds the plain search's moves to the game's own. */
function expectMovesLand(game) {
  const [snake] = game.snakes;
  if (game.effects().some(({ kind }) => kind === "ghost")) return;
  for (const direction of game.safeMoves()) {
    const to = landing(game, snake.head, direction);
    // The searches know nothing of tunnels.
    if (game.options.tunnels && game.cell(to.x, to.y) === "food") continue;
    game.lookAhead(() => {
      game.step(game.snakes.map((_, i) => (i === 0 ? direction : undefined)));
      const event = game.events().find((each) => each.snake === 0 && /ate|died|waited|warped/.test(each.type));
      expect(event ?? snake.head).toMatchObject(to);
    });
  }
}

function levelOf(side, walls, portals = []) {
  const starts = [{ x: 0, y: 0, direction: "right" }];
  return { name: "test", width: side, height: side, walls, starts, portals, food: [], rules: {}, warnings: [] };
}

function tryToCreate(options) {
  try {
    return createSnake(options);
  } catch (error) {
    fc.pre(!(error instanceof OuroError));
    throw error;
  }
}

const pointIn = (game, number) => ({ x: number % game.width, y: (number >> 8) % game.height });
const choices = fc.array(fc.noBias(fc.nat(2 ** 20)), { minLength: 4, maxLength: 4 });

describe("they equal a plain search", () => {
  test("in any game, from a head or any cell, and while looking ahead", () => {
    const property = fc.property(anySnakeOptions(40), fc.nat(60), choices, (options, ticks, list) => {
      using game = tryToCreate(options);
      roam(game, ticks, list);
      const hash = game.hash();
      expectMovesLand(game);
      for (const from of [game.snakes[0].head, pointIn(game, list[0])]) expectLikePlainSearch(game, from);
      game.lookAhead(() => {
        roam(game, 5, list);
        expectLikePlainSearch(game, pointIn(game, list[1]));
      });
      expect(game.hash()).toBe(hash);
    });
    fc.assert(property, { numRuns: 150 });
  });

  test("among walls and portals that lie anywhere", () => {
    const property = fc.property(fc.integer({ min: 4, max: 34 }), fc.boolean(), choices, (side, wrap, list) => {
      const shuffled = fc.sample(fc.noBias(fc.integer({ min: 2, max: side * side - 1 })), {
        seed: list[0],
        numRuns: (side * side) >> 1,
      });
      const cells = [...new Set(shuffled)].map((i) => ({ x: i % side, y: Math.floor(i / side) }));
      const portals = Array.from({ length: cells.length >> 3 }, () => cells.splice(0, 2));
      using game = tryToCreate({ level: levelOf(side, cells, portals), wrap, seed: 1 });
      expectMovesLand(game);
      for (const number of list) expectLikePlainSearch(game, pointIn(game, number));
    });
    fc.assert(property, { numRuns: 100 });
  });

  test.each([
    ["a maze", { level: levelOf(101, mazeWalls(101, 1)) }],
    ["an open board", { width: 150, height: 131 }],
  ])("on %s, and so does the benchmark's JavaScript", (_, options) => {
    using game = createSnake({ ...options, seed: 1 });
    const baseline = openJavascriptFlood(game);
    for (const from of [game.snakes[0].head, { x: 50, y: 50 }]) {
      expectLikePlainSearch(game, from);
      expect(baseline.reachable(from)).toBe(game.reachable(from));
      expect(baseline.distances(from).join()).toBe(game.distances(from).join());
    }
  });
});

test("a head is 0 steps away and is not counted, and a body blocks the way", () => {
  using game = createSnake({ position: ".^.*\n.o.." });
  expect([...game.distances({ x: 1, y: 0 })]).toEqual([1, 0, 1, 2, 2, -1, 2, 3]);
  expect(game.reachable({ x: 1, y: 0 })).toBe(6);
  expect(game.reachable({ x: 0, y: 0 })).toBe(2);
});

test("the result is the caller's own, and the core keeps no memory", () => {
  using game = createSnake({ width: 300, height: 300, seed: 1 });
  const before = core.bytesInUse();
  const first = game.distances({ x: 0, y: 0 });
  game.distances({ x: 299, y: 299 });
  expect(first[0]).toBe(0);
  expect(first.buffer).toBeInstanceOf(ArrayBuffer);
  expect(first.buffer.byteLength).toBe(4 * 300 * 300);
  expect(core.bytesInUse()).toBe(before);
});

test.each(["reachable", "distances"])("%s refuses a bad point, and a game that is disposed of", (method) => {
  const game = createSnake({ width: 11, height: 7 });
  expect(() => game[method]()).toThrow("the point must be an object with x and y, not undefined");
  expect(() => game[method](3, 4)).toThrow("the point must be an object with x and y, not 3");
  expect(() => game[method]({ x: 11, y: 0 })).toThrow("x must be a whole number from 0 to 10, not 11");
  expect(() => game[method]({ x: 0, y: 0.5 })).toThrow("y must be a whole number from 0 to 6, not 0.5");
  game.dispose();
  expect(() => game[method]({ x: 0, y: 0 })).toThrow("the game was used after dispose()");
});

test("a board too large for distances can still be counted", () => {
  using game = createSnake({ width: 4097, height: 4096, seed: 1 });
  const [snake] = game.snakes;
  const covered = new Set(snake.body().map(({ x, y }) => `${x},${y}`)).size;
  expect(() => game.distances(snake.head)).toThrow("distances() gives at most 16777216 cells, not 16781312");
  expect(game.reachable(snake.head)).toBe(4097 * 4096 - covered);
});
