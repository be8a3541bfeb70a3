import { describe, expect, test } from "vitest";
import { createBatch, createSnake } from "../../../web/engine/index.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { shadow } from "./shadow.ts";

const FIRST = ["walls", "foods", "head", "body", "otherHeads", "otherBodies"];
const SIDES = ["up", "right", "down", "left"];
const SPECIALS = ["gold", "fast", "slow", "shrink", "flip", "ghost", "poison", "ghostLeft", "pace"];

test("a plain game has six planes, and a body fades to its tail", () => {
  using batch = createBatch({ count: 1, observe: "planes", position: "ooo>.\n#...*" });
  expect([batch.shape, batch.planes]).toEqual([[6, 2, 5], FIRST]);
  expect(batch.results.observations).toEqual(
    Float32Array.from([
      ...[0, 0, 0, 0, 0, 1, 0, 0, 0, 0],
      ...[0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
      ...[0, 0, 0, 1, 0, 0, 0, 0, 0, 0],
      ...[0.25, 0.5, 0.75, 1, 0, 0, 0, 0, 0, 0],
      ...Array(20).fill(0),
    ]),
  );
});

describe.each([{}, { vision: 4, wrap: true, snakes: 2 }])("in %o, the planes equal single games", (view) => {
  test.each([
    [{ trail: true }, []],
    [{ sprint: 3 }, ["timeLeft"]],
    [{ portals: 2 }, ["portals"]],
    [{ tunnels: true }, ["twins"]],
    [{ flying: true }, SIDES],
    [{ shields: true }, SIDES],
    [{ keys: true }, ["keys", "chests"]],
    [{ crates: true }, ["crates", "marks"]],
    [{ statues: true }, ["stones"]],
    [{ dark: true }, ["dark"]],
    [
      {
        food: SPECIALS.slice(0, 7)
          .map((kind, x) => ({ kind, x, y: 0 }))
          .reverse(),
      },
      SPECIALS,
    ],
  ])("under rules %#", (rules, added) => {
    const options = { width: 11, height: 8, food: 2, ...view, ...rules, count: 2, seed: 3, observe: "planes" } as const;
    expect(createBatch(options).planes).toEqual([...FIRST, ...added]);
    expect([...shadow(options, 80).lit]).toEqual(expect.arrayContaining(added));
  });
});

describe("game.observe", () => {
  test.each(["bytes", "planes"] as const)("gives new %s, which follow a look-ahead and change nothing", (observe) => {
    using game = createSnake({ snakes: 2, specials: true, seed: 1 });
    const look = () => game.observe({ snake: 1, observe });
    const [before, hash] = [look(), game.hash()];
    const ahead = game.lookAhead(() => game.run("u u u u") && look());
    expect([look(), game.hash()]).toEqual([before, hash]);
    game.run("u u u u");
    expect(ahead).toEqual(look());
    expect(ahead).not.toEqual(before);
    expect(ahead.buffer).toBeInstanceOf(ArrayBuffer);
  });

  test("shows a window of a board that is too large to be shown whole", () => {
    using game = createSnake({ width: 4000, height: 4000 });
    expect(game.observe({ vision: 255, observe: "planes" })).toHaveLength(6 * 511 ** 2);
    expectRefusal(
      () => game.observe({ observe: "planes" }),
      "at most 268435456 bytes, not 384000000; give it a vision",
    );
  });

  test.each([
    [{ snake: 2 }, "snake must be a whole number from 0 to 1, not 2"],
    [{ vision: 256 }, "vision must be a whole number from 1 to 255"],
    [{ planes: true }, 'unknown option "planes"; there are vision, observe, snake'],
    [5, "the options must be an object"],
  ])("refuses %o", (options, words) =>
    expectRefusal(() => createSnake({ snakes: 2 }).observe(options as never), words),
  );

  test("refuses a game that has been disposed of", () => {
    const game = createSnake();
    game.dispose();
    expectRefusal(() => game.observe(), "after dispose()");
  });
});
