import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type BatchOptions, type Level, Move, parseLevel } from "../../../web/engine/index.ts";
import { MODE_NAMES, PRESET_NAMES } from "../../../web/engine/snake/presets.ts";
import { choose, shadow } from "./shadow.ts";

const rewards = { food: 2, death: -8, win: 32, step: -0.25 };
const rooms = parseLevel("#########\n#>....#.#\n#..#..#.#\n......###\n#########");
const linked: Level = {
  ...rooms,
  portals: [
    [
      { x: 4, y: 2 },
      { x: 1, y: 3 },
    ],
  ],
};
const corner = [{ x: 0, y: 0 }];

const CASES: [string, Omit<BatchOptions, "count">][] = [
  ...PRESET_NAMES.map((preset): [string, object] => [preset, { preset }]),
  ...MODE_NAMES.map((mode): [string, object] => [mode, { mode, width: 12, height: 11 }]),
  ["a level with a sealed room", { level: rooms }],
  ["that level with three apples", { level: rooms, food: 3 }],
  ["a level with portals", { level: linked }],
  ["a level with ghosts", { level: rooms, specials: ["ghost"] }],
  ["obstacles", { width: 12, height: 12, obstacles: 6 }],
  ["listed food", { width: 6, height: 5, food: [{ x: 5, y: 4 }] }],
  ["sown food", { width: 12, height: 12, food: 100 }],
  ["a board three vectors wide", { width: 35, height: 4 }],
  ["a long coil", { width: 5, height: 4, snakes: [{ body: corner, direction: "down", length: 9 }] }],
  ["a wrapping board narrower than the window", { width: 4, height: 3, wrap: true }],
  ["an arena", { width: 6, height: 6, arena: true }],
  ["a sprint", { sprint: 2 }],
];

describe.each([undefined, 2, 5, 9])("with vision %s, a batch equals single games", (vision) => {
  test.each(CASES)("%s", (_, options) => {
    const tally = shadow({ ...options, count: 3, seed: 11, vision, maxSteps: 90, rewards }, 200);
    expect(tally.points).not.toBe(0);
    expect(tally.over + tally.won + tally.truncated).toBeGreaterThan(0);
  });
});

test.each([1, 3, 4, 6, 7, 8, 16, 17, 40])("so it does with vision %i", (vision) => {
  expect(shadow({ count: 2, seed: 1, width: 7, height: 6, vision }, 120).over).toBeGreaterThan(0);
});

describe.each([false, true])("with wrap %s, the window of full games is right", (wrap) => {
  // One that just fits a wrapping board, the widest that fits a vector, and one that is a cell too wide for a wrap.
  test.each([
    [3, 3, 1],
    [5, 4, 1],
    [15, 16, 7],
    [5, 4, 2],
  ])("on %i×%i with vision %i", (width, height, vision) => {
    for (const rules of [{ peaceful: true }, { sprint: 9 }, { specials: true }, { portals: 1 }, { walls: true }]) {
      const options = { ...rules, wrap, width, height, vision, count: 2, seed: 7, maxSteps: 70, rewards };
      expect(shadow(options, 150).points).not.toBe(0);
    }
  });
});

test.each([
  { width: 32_768, height: 3 },
  { width: 3, height: 32_768 },
])("so it does on a board of %o", (size) => {
  const snakes = [{ body: [{ x: size.width - 2, y: size.height - 2 }], direction: "right" as const }];
  for (const wrap of [false, true]) {
    const tally = shadow({ ...size, wrap, snakes, count: 1, seed: 4, vision: 1, maxSteps: 4 }, 5, () => Move.down);
    expect(wrap ? tally.truncated : tally.over).toBeGreaterThan(0);
  }
});

test.each([{}, { wrap: true }, { arena: true }])("so it does with many games of %o", (rules) => {
  const tally = shadow({ ...rules, count: 131, seed: 2 ** 32 - 200, width: 6, height: 5, vision: 2, maxSteps: 25 }, 80);
  expect(tally.truncated).toBeGreaterThan(20);
  if (!("arena" in rules)) expect(tally.over).toBeGreaterThan(20);
});

test.each<[string, Omit<BatchOptions, "count">]>([
  ["filling the board", { width: 3, height: 2 }],
  ["filling it from a random start", { preset: "classic", width: 2, height: 2 }],
  ["a goal", { width: 6, height: 6, goal: 3 }],
  ["uncoiling", { width: 2, height: 2, food: 0, snakes: [{ body: corner, direction: "down", length: 4 }] }],
  ["a start that fills the board", { width: 3, height: 3, border: true }],
])("so it does up to a win by %s", (_, options) => {
  expect(shadow({ ...options, count: 8, seed: 5, vision: 1, maxSteps: 60, rewards }, 150).won).toBeGreaterThan(0);
});

describe.each([{}, { sprint: 1000 }])("without maxSteps, in %o", (rules) => {
  const options = { ...rules, count: 3, seed: 3, width: 8, height: 8, vision: 1 };

  test("an episode is truncated 1,000 steps after its last meal", () => {
    const eatThenCircle = (game, random) =>
      game.score < 1 ? choose(game, random) : (Move[game.snakes[0].direction] + 1) % 4;
    expect(shadow(options, 2300, eatThenCircle).truncated).toBeGreaterThan(2);
  });
});

test("so it does with any mix of options", () => {
  const rarely = <Value>(value: fc.Arbitrary<Value>) =>
    fc.oneof({ weight: 5, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });
  const options = fc.record({
    count: fc.integer({ min: 1, max: 4 }),
    seed: fc.nat(),
    preset: fc.constantFrom(...PRESET_NAMES),
    width: fc.integer({ min: 3, max: 19 }),
    height: fc.integer({ min: 3, max: 9 }),
    vision: fc.option(fc.integer({ min: 1, max: 8 }), { nil: undefined }),
    maxSteps: rarely(fc.integer({ min: 1, max: 30 })),
    food: rarely(fc.nat(80)),
    wrap: rarely(fc.boolean()),
    goal: rarely(fc.integer({ min: 1, max: 4 })),
    obstacles: rarely(fc.nat(9)),
    mode: rarely(fc.constantFrom(...MODE_NAMES)),
  });
  fc.assert(
    fc.property(options, (mix) => void shadow({ ...mix, rewards }, 80)),
    { numRuns: 200 },
  );
});
