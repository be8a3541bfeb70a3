import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBatch, Move, parseLevel, Seen } from "../../../web/engine/index.ts";
import { findConflict } from "../../../web/engine/snake/rules.ts";
import { shadow } from "./shadow.ts";

const rewards = { food: 2, death: -8, win: 32, step: -0.25 };
const { key, chest, crate, mark, stone, cracked, dark, twistedApple } = Seen;

/** Each twist, and some of the bytes that its games must come to show. */
const TWISTS: [string, number[]][] = [
  ["flipping", [Seen.apple]],
  ["tunnels", [twistedApple + 16, twistedApple + 32]],
  ["flying", [twistedApple + 0b0011, twistedApple + 0b1100]],
  ["shields", [twistedApple + 0b0001]],
  ["keys", [key, key + 1, chest, chest + 1]],
  ["crates", [crate, mark]],
  ["statues", [stone, cracked]],
  ["dark", [dark]],
  ["trail", [Seen.body]],
];

describe.each([undefined, 3, 9])("with vision %s, a batch equals single games", (vision) => {
  test.each(TWISTS)("under %s", (twist, bytes) => {
    const options = {
      [twist]: true,
      width: 11,
      height: 10,
      food: 2,
      vision,
      wrap: vision === 9,
      maxSteps: 60,
      rewards,
    };
    const tally = shadow({ ...options, count: 4, seed: 11 }, 150);
    expect([...tally.seen]).toEqual(expect.arrayContaining(bytes));
    expect(tally.over + tally.won + tally.truncated).toBeGreaterThan(0);
  });
});

test("so it does with any mix of twists and other rules", () => {
  const names = [...TWISTS.map(([name]) => name), "wrap", "specials", "portals", "walls", "peaceful", "arena"];
  const options = fc.record({
    on: fc.subarray(names, { maxLength: 6 }).map((on) => Object.fromEntries(on.map((name) => [name, true]))),
    seed: fc.nat(),
    width: fc.integer({ min: 3, max: 18 }),
    height: fc.integer({ min: 3, max: 9 }),
    food: fc.constantFrom(1, 2, 9),
    vision: fc.option(fc.integer({ min: 1, max: 8 }), { nil: undefined }),
  });
  fc.assert(
    fc.property(options, ({ on, ...mix }) => {
      fc.pre(!findConflict(on));
      shadow({ ...on, ...mix, count: 2, rewards }, 60);
    }),
    { numRuns: 100 },
  );
});

test("the bytes of the twists keep their values", () => {
  const level = parseLevel("ouro level 2\nfoods: 0\nmap:\n>&_|:\n()()#");
  using batch = createBatch({ level, count: 1 });
  expect([...batch.results.observations]).toEqual([6, 30, 31, 32, 33, 16, 23, 17, 24, 1]);
  expect([dark, twistedApple]).toEqual([34, 128]);
});

test("under trail, each move is rewarded", () => {
  using batch = createBatch({ trail: true, food: 0, count: 1, rewards: { food: 3 } });
  expect([Move.up, Move.right].map((move) => batch.step([move]).rewards[0])).toEqual([3, 3]);
});
