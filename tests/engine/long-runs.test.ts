// The model's boards are too small for long straights and long lists. Here the measure is a look-ahead, in which every
// tick takes the full rules.

import fc from "fast-check";
import { expect, test } from "vitest";
import { createSnake, Move } from "../../web/engine/index.ts";

const anyOptions = fc.record(
  {
    seed: fc.nat(),
    width: fc.integer({ min: 18, max: 70 }),
    height: fc.integer({ min: 18, max: 70 }),
    wrap: fc.constantFrom(true, true, false),
    border: fc.constant(false),
    food: fc.constantFrom(0, 1, 40),
    snakes: fc.integer({ min: 1, max: 70 }).map((length) => [{ body: [{ x: 9, y: 9 }], direction: "right", length }]),
    preset: fc.constantFrom("standard", "classic", "wide", "box", "neon"),
    sprint: fc.integer({ min: 1, max: 60 }),
    arena: fc.boolean(),
    specials: fc.boolean(),
    walls: fc.boolean(),
    portals: fc.nat(2),
  },
  { requiredKeys: ["seed", "width", "height", "wrap", "border", "food", "snakes"] },
);

const anyMoves = fc
  .array(fc.tuple(fc.nat(Move.none), fc.oneof(fc.constant(1), fc.nat(80))), { maxLength: 40, size: "max" })
  .map((runs) => Uint8Array.from(runs.flatMap(([move, count]) => new Array(count).fill(move))));

const outcome = (game) => ({ hash: game.hash(), msLeft: game.msLeft, work: game.work, events: game.events() });

test("run and step play long straights as the full rules do, and record the same replay", () => {
  fc.assert(
    fc.property(anyOptions, anyMoves, (options, moves) => {
      using ran = createSnake({ ...options, record: true });
      using stepped = ran.clone();
      const expected = ran.lookAhead(() => {
        ran.run(moves);
        return outcome(ran);
      });
      ran.run(moves);
      for (const move of moves) stepped.step(move);
      expect(outcome(ran)).toEqual(expected);
      expect(outcome(stepped)).toEqual(expected);
      expect(ran.replay()).toBe(stepped.replay());
    }),
    { numRuns: 400 },
  );
});

test("a long run of several snakes is recorded as its steps are", () => {
  const options = { seed: 1, width: 40, height: 40, snakes: 3, arena: true, record: true };
  using ran = createSnake(options);
  using stepped = createSnake(options);
  const moves = Uint8Array.from({ length: 3 * 500 }, (_, i) => Math.floor(i / (61 + 70 * (i % 3))) % 5);
  ran.run(moves);
  for (let at = 0; at < moves.length; at += 3) stepped.step(moves.subarray(at, at + 3));
  expect(ran.replay()).toBe(stepped.replay());
});

test.each([
  [1, "f8457aa7f00d7279"],
  [100, "23cd6e21780f9c81"],
])("%i snakes among thousands of special foods keep their hash through look-aheads and copies", (snakes, hash) => {
  using game = createSnake({ seed: 1, width: 800, height: 800, wrap: true, specials: true, arena: true, snakes });
  const moves = new Uint8Array(1000 * snakes).fill(Move.none);
  for (let round = 0; round < 8; round++) {
    moves.fill(round % 2, 0, snakes);
    const before = game.snapshot();
    using copy = game.clone();
    game.lookAhead(() => game.run(moves));
    expect(Buffer.from(game.snapshot()).equals(before)).toBe(true);
    if (round % 3 === 2) game.restore(before);
    game.run(moves);
    copy.run(moves);
    expect(copy.hash()).toBe(game.hash());
  }
  expect(game.food().length).toBeGreaterThan(2000);
  expect(game.hash()).toBe(hash);
});
