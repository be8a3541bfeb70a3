// Input that reads differently the second time must not get past a check.

import { expect, test } from "vitest";
import { createBots, createSnake, Move, OuroError } from "../../web/engine/index.ts";
import { expectRefusal } from "../support/refusals.ts";

test.each([1, 2, 3, 4, 5])("a body's point that leaves the board at read %i", (from) => {
  let reads = 0;
  const point = Object.defineProperty({ y: 1 }, "x", { get: () => (++reads >= from ? 9 : 1) });
  const create = () => createSnake({ width: 5, height: 5, snakes: [{ body: [point], direction: "right" }] });
  if (from <= 2) expect(create).toThrow(OuroError);
  else expect(create().snakes[0].head).toEqual({ x: 1, y: 1 });
});

test("moves whose parts are not their bytes", () => {
  class Sly extends Uint8Array {
    subarray = (start, end) => new Uint8Array(end - start).fill(200);
  }
  expect(createSnake({ wrap: true, food: 0 }).run(new Sly(40_000).fill(Move.none))).toBe(40_000);
});

test("strengths that yield fewer than they hold", () => {
  const strengths = Object.assign(new Array(50).fill("easy"), { [Symbol.iterator]: () => ["easy"].values() });
  expect(createBots(createSnake({ width: 40, height: 40, snakes: 50 }), strengths).moves()).toHaveLength(50);
});

test("a move that disposes of its game when it is read", () => {
  const game = createSnake();
  const moves = Object.defineProperty(["up"], 0, { get: () => game.dispose() });
  expectRefusal(() => game.step(moves), "used after dispose()");
});
