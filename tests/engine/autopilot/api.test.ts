import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { core } from "../../../web/engine/core.ts";
import { createAutopilot, createShooter, createSnake } from "../../../web/engine/index.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { play, range } from "./play.ts";

const SMALL = { preset: "classic", width: 10, height: 10, seed: 1 } as const;
const HUGE = { preset: "classic", width: 160, height: 160, seed: 1 } as const;

function start(options) {
  const game = createSnake(options);
  return { game, pilot: createAutopilot(game) };
}

test("a forgotten autopilot is freed, and holds its game until then", async () => {
  const before = core.bytesInUse();
  let pilot = createAutopilot(createSnake(SMALL));
  const collect = async () => {
    await setTimeout(5);
    globalThis.gc();
    await setTimeout(5);
  };
  await collect();
  expect(pilot.run(50)).toBe(50);
  pilot = undefined;
  for (let tries = 0; tries < 100 && core.bytesInUse() > before; tries++) await collect();
  expect(core.bytesInUse()).toBe(before);
});

test.each([
  SMALL,
  { ...SMALL, mode: "chaos" },
  HUGE,
  { ...HUGE, width: 161, height: 161, food: 3_000 },
  { ...HUGE, snakes: [{ body: [{ x: 0, y: 0 }], direction: "right", length: 15_000 }] },
  { ...HUGE, mode: "chaos" },
  { ...HUGE, width: 513, height: 512, mode: "chaos" },
])("run() plays as next() does, however often that is asked: %o", (options) => {
  const ticks = options.mode ? 2_000 : 100_000;
  const { game, pilot } = start(options);
  while (game.status === "running" && game.tick < ticks) {
    const move = pilot.next();
    pilot.path();
    if (pilot.next() !== move) expect.fail(`two answers at tick ${game.tick}`);
    game.step(move);
  }
  expect(play(options, ticks).hash).toBe(game.hash());
});

test("path() is the way that the head then takes to the food", () => {
  const { game, pilot } = start({ preset: "standard", seed: 3 });
  for (let meal = 1; meal <= 60; meal++) {
    const path = pilot.path();
    expect(game.food()).toMatchObject([path.at(-1)]);
    for (const [index, cell] of path.entries()) {
      expect(pilot.path()).toEqual(path.slice(index));
      game.step(pilot.next());
      expect(game.snakes[0].head).toEqual(cell);
    }
    expect(game.score).toBe(meal);
  }
});

test("a finished game has no move, no path and no ticks", () => {
  const { game, pilot } = start(SMALL);
  expect(pilot.run(0)).toBe(0);
  expect(pilot.run(10_000)).toBe(game.tick);
  expect([game.status, pilot.next(), pilot.path(), pilot.run(5)]).toEqual(["won", undefined, [], 0]);
});

test("the same board gets the same plan, wherever the next food is to fall", () => {
  const source = start({ ...SMALL, width: 14, height: 14 });
  for (let round = 0; round < 8; round++) {
    source.pilot.run(200);
    const [snake] = source.game.snakes;
    const food = source.game.food().map(({ x, y }) => ({ x, y }));
    const position = {
      ...SMALL,
      width: 14,
      height: 14,
      food,
      snakes: [{ body: snake.body(), direction: snake.direction }],
    };
    const twins = range(1, 6).map((seed) => start({ ...position, seed }));
    const path = twins[0].pilot.path();
    for (const { pilot } of twins) {
      expect(pilot.path()).toEqual(path);
      pilot.run(path.length);
    }
    expect(new Set(twins.map(({ game }) => JSON.stringify(game.food()))).size).toBeGreaterThan(1);
  }
});

describe("when the game changes under it", () => {
  test.each([SMALL, HUGE])("after a reset it plays as a new one would: %o", (options) => {
    const { game, pilot } = start(options);
    for (const [seed, ticks] of [
      [2, 300],
      [3, 0],
      [4, 1],
    ]) {
      pilot.run(ticks);
      pilot.next();
      game.reset(seed);
      pilot.run(500);
      expect(game.hash()).toBe(play({ ...options, seed }, 500).hash);
      game.reset();
    }
  });

  test("it wins from restored positions of other games", () => {
    const { game, pilot } = start(SMALL);
    for (const seed of range(2, 40)) {
      const other = start({ ...SMALL, seed });
      other.pilot.run(seed * 15);
      game.reset();
      pilot.run(seed * 15);
      pilot.next();
      game.restore(other.game.snapshot());
      pilot.run(10_000);
      expect(game.status).toBe("won");
    }
  });

  test("it wins after a player has made some of the early moves", () => {
    for (const seed of range(1, 40)) {
      const { game, pilot } = start({ ...SMALL, seed });
      for (let tick = 0; tick < 40; tick++) {
        const planned = pilot.next();
        game.step(tick % 5 ? planned : game.safeMoves().at(seed % 2 ? 0 : -1));
      }
      pilot.run(10_000);
      expect(game.status).toBe("won");
    }
  });

  test("it takes over a long body that lies across its streets", () => {
    // Folds three cells wide, which no one-way grid holds.
    const rows = range(0, 7).flatMap((y) => (y % 2 ? [4, 3, 2] : [2, 3, 4]).map((x) => ({ x, y })));
    for (const seed of range(1, 10)) {
      const snakes = [{ body: rows.toReversed(), direction: "left" }];
      expect(play({ ...SMALL, seed, snakes }).status).toBe("won");
    }
  });
});

describe("it refuses", () => {
  test.each([[undefined], [{}], ["game"], [createShooter({ seed: 1 })]])("what is not a game of Snake: %#", (game) => {
    expectRefusal(() => createAutopilot(game), "game must be what createSnake returned");
  });

  test.each([
    [{ snake: 2 }, "snake must be a whole number from 0 to 1, not 2"],
    [{ snake: -1 }, "snake must be"],
    [{ snake: "0" }, "snake must be"],
    [{ speed: 1 }, 'unknown option "speed"'],
    [null, "the options must be"],
  ])("the options %o", (options, words) => {
    expectRefusal(() => createAutopilot(createSnake({ snakes: 2 }), options), words);
  });

  test.each([[undefined], [-1], [1.5], [Number.NaN], ["3"], [1_000_000_001]])("run(%o)", (ticks) => {
    const { game, pilot } = start(SMALL);
    expectRefusal(() => pilot.run(ticks), "ticks must be a whole number from 0 to 1000000000");
    expect(game.tick).toBe(0);
  });

  test("a game with hazards", () => {
    const game = createSnake({ preset: "battlesnake", hazards: [{ x: 0, y: 0 }] });
    expectRefusal(() => createAutopilot(game), "the autopilot does not play among hazards");
  });

  test("to run a game of several snakes", () => {
    expectRefusal(() => start({ snakes: 2 }).pilot.run(1), "run() plays a game of one snake, not of 2");
  });

  test.each(["game", "autopilot"])("to go on once the %s is disposed of", (which) => {
    const { game, pilot } = start(SMALL);
    (which === "game" ? game : pilot).dispose();
    for (const call of [() => pilot.next(), () => pilot.path(), () => pilot.run(1)]) {
      expectRefusal(call, `the ${which} was used after dispose()`);
    }
    pilot.dispose();
    game.dispose();
    expectRefusal(() => createAutopilot(game), "the game was used after dispose()");
  });
});

test("its memory does not grow with a huge board", () => {
  const game = createSnake({ width: 4_096, height: 4_096 });
  const before = core.bytesInUse();
  const pilot = createAutopilot(game);
  expect(core.bytesInUse() - before).toBeLessThan(1_024);
  pilot.dispose();
  game.dispose();
});
