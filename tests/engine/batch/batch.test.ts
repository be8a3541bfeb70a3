import { describe, expect, test } from "vitest";
import { type Batch, createBatch, Move, Seen } from "../../../web/engine/index.ts";
import { expectRefusal } from "../../support/refusals.ts";

const copyOf = ({ results }: Batch) => Object.entries(results).map(([name, view]) => [name, [...view]]);
const all = (batch: Batch, move: number) => new Uint8Array(batch.count).fill(move);
const rows = (bytes: Uint8Array, columns: number) => bytes.join("").match(new RegExp(`.{${columns}}`, "g"));

describe("an observation", () => {
  const body = [0, 1].map((y) => ({ x: 0, y }));
  const corner = {
    count: 1,
    width: 4,
    height: 3,
    food: [{ x: 3, y: 0 }],
    snakes: [{ body, direction: "up" as const }],
  };

  test.each([
    ["the whole board", {}, ["5003", "2000", "0000"]],
    ["wall beyond an edge", { vision: 1 }, ["111", "150", "120"]],
    ["the other side of a wrapping board", { vision: 2, wrap: true }, ["00200", "00000", "03500", "00200", "00000"]],
  ])("shows %s", (_, options, picture) => {
    const batch = createBatch({ ...corner, ...options });
    expect(batch.shape).toEqual([picture.length, picture[0].length]);
    expect(rows(batch.results.observations, batch.shape[1])).toEqual(picture);
  });

  test("of a death is kept, while the next episode is shown", () => {
    const batch = createBatch({ ...corner, seed: 9 });
    const [seed] = batch.results.seeds;
    const results = batch.step(Uint8Array.of(Move.left));
    expect(rows(results.finalObservations, 4)).toEqual(["8003", "2000", "0000"]);
    expect(rows(results.observations, 4)).toEqual(["5003", "2000", "0000"]);
    expect([...results.safeMoves]).toEqual([0, 1, 0, 0]);
    expect([results.rewards[0], results.terminated[0], results.finalSeeds[0]]).toEqual([-1, 1, seed]);
    expect(results.seeds[0]).not.toBe(seed);
  });

  test("has the documented bytes", () => {
    const names =
      "empty wall body apple portal headUp headRight headDown headLeft gold fast slow shrink flip ghost poison";
    expect(names.split(" ").map((name) => Seen[name])).toEqual([...Array(16).keys()]);
  });
});

describe.each([
  {},
  { preset: "classic" },
  { mode: "chaos" },
  { snakes: 3, rivals: "easy", observe: "planes" },
] as const)("episodes of %o", (rules) => {
  const make = (seed: number, count = 20) => createBatch({ ...rules, count, vision: 3, maxSteps: 9, seed });

  test("after reset(seed) equal a new batch's", () => {
    const [used, fresh] = [make(1), make(77)];
    for (let step = 0; step < 13; step++) used.step(all(used, Move.down));
    expect(used).not.toEqual(fresh);
    expect(used.reset(77)).toBe(used.results);
    for (let step = 0; step < 12; step++) {
      expect(used).toEqual(fresh);
      for (const batch of [used, fresh]) batch.step(all(batch, step % 2));
    }
    expect(used.seed).toBe(77);
  });

  test("are not shared by batches with neighbouring seeds, nor repeated after a bare reset()", () => {
    const seeds = [0, 1, 2, 1025, 2 ** 32 - 1].flatMap((seed) => {
      const batch = make(seed, 1024);
      const first = [...batch.results.seeds];
      for (let step = 0; step < 9; step++) batch.step(all(batch, Move.none));
      return [...first, ...batch.results.seeds, ...batch.reset().seeds];
    });
    expect(new Set(seeds).size).toBe(5 * 3 * 1024);
  });

  test("of one game do not depend on how the others play", () => {
    const [steady, hasty] = [make(5, 2), make(5, 2)];
    for (let step = 0; step < 60; step++) {
      steady.step(Uint8Array.of(Move.up, step % 4));
      hasty.step(Uint8Array.of(Move.up, Move.down));
      expect(hasty.results.seeds[0]).toBe(steady.results.seeds[0]);
    }
  });
});

describe.each([{}, { wrap: true }])("a snake of %o that goes round in a circle", (rules) => {
  function firstTruncation(options: object) {
    const batch = createBatch({ ...rules, count: 1, food: [{ x: 0, y: 0 }], ...options });
    for (let step = 0; step < 20_000; step++) {
      const { truncated, finalSteps } = batch.step(
        Uint8Array.of([Move.up, Move.left, Move.down, Move.right][step % 4]),
      );
      if (truncated[0]) return finalSteps[0];
    }
  }

  test("is truncated after four steps a cell, and at least 1,000", () => {
    expect([firstTruncation({ width: 30, height: 20 }), firstTruncation({ width: 9, height: 9 })]).toEqual([
      2400, 1000,
    ]);
  });

  test("has all of maxSteps, if that is given", () => {
    expect([firstTruncation({ maxSteps: 5000 }), firstTruncation({ maxSteps: 2 ** 32 - 1 })]).toEqual([
      5000,
      undefined,
    ]);
  });
});

test.each([
  [undefined, "the options must be an object with a count, not undefined"],
  [{}, "count must be a whole number from 1 to 1048576, not undefined"],
  [{ count: 0 }, "count must be"],
  [{ count: 2 ** 20 + 1 }, "count must be"],
  [{ count: 2, width: 16_384, height: 8193 }, "count must be at most 1 with a board of 134234112 cells, not 2"],
  [{ count: 1, width: 32_768, height: 8193 }, "width × height must be at most 268435456 in a batch, not 268468224"],
  [{ count: 2000, vision: 255 }, "count must be at most 1028 with a window of 261121 cells"],
  [{ count: 1, vision: 0 }, "vision must be a whole number from 1 to 255, or left out for the whole board, not 0"],
  [{ count: 1, maxSteps: 1.5 }, "maxSteps must be"],
  [{ count: 1, rewards: { food: Number.NaN } }, "rewards.food must be a number from -1000000 to 1000000, not NaN"],
  [{ count: 1, rewards: { eat: 1 } }, 'unknown option "rewards.eat"; there are food, death, win, step'],
  [{ count: 1, visoin: 1 }, "count, vision, maxSteps, rewards"],
  [{ count: 1, rivals: "hard" }, "snakes must be at least 2 with rivals, who are all but the first, not 1"],
  [{ count: 1, snakes: 2, rivals: "best" }, 'rivals must be "easy", "medium"'],
  [{ count: 1, observe: "pixels" }, 'observe must be "bytes" or "planes", not "pixels"'],
  [{ count: 2 ** 20, snakes: 2, width: 4, height: 4 }, "count must be at most 524288 with 2 snakes"],
  [{ count: 65, snakes: 4, width: 1024, height: 1024 }, "at most 64 with 4 snakes on a board of 1048576 cells"],
  [{ count: 1, snakes: 300, width: 1024, height: 1024 }, "no room for even one game with 300 snakes on a board"],
  [{ count: 43, vision: 255, observe: "planes" }, "count must be at most 42 with 6 planes of 261121 cells"],
  [{ count: 515, vision: 255, snakes: 2 }, "at most 514 with a window of 261121 cells for each of 2 snakes"],
  [{ count: 1, record: true }, "record must be left out"],
  [{ count: 1, width: 1 }, "width must be"],
  [{ count: 1, food: [{ x: 4, y: 7 }] }, "lies on a snake"],
])("createBatch(%o) is refused", (options, words) => expectRefusal(() => createBatch(options as never), words));

test("a bad call harms no game", () => {
  const [batch, twin] = [0, 1].map(() => createBatch({ count: 40, seed: 1 }));
  const lastIsBad = all(batch, Move.up).fill(5, 39);
  expectRefusal(() => batch.step(lastIsBad), "actions[39] must be a Move from 0 to 4, not 5");
  expectRefusal(() => batch.step(all(batch, 255)), "actions[0] must be a Move from 0 to 4, not 255");
  expectRefusal(() => batch.step(new Uint8Array(39)), "the number of actions must be 40, one for each game, not 39");
  expectRefusal(() => batch.step(new Float32Array(40) as never), "not a Float32Array");
  expectRefusal(() => batch.reset(-1), "seed must be");
  for (const each of [batch, twin]) each.step(all(each, Move.down));
  expect([batch.seed, copyOf(batch)]).toEqual([1, copyOf(twin)]);
});

test("a disposed batch refuses every use but another dispose", () => {
  const batch = createBatch({ count: 1 });
  batch[Symbol.dispose]();
  batch.dispose();
  for (const use of [() => batch.step(all(batch, 0)), () => batch.reset(), () => batch.results.rewards]) {
    expectRefusal(use, "the batch was used after dispose()");
  }
});
