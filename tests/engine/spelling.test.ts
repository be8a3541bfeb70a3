import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { createBatch, createBots, createSnake, Move } from "../../web/engine/index.ts";
import { expectRefusal } from "../support/refusals.ts";

const WORDS = ["up", "right", "down", "left", undefined];
const BYTES = [Move.up, Move.left, Move.left, Move.none];
const INTEGERS = [Int8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array, Buffer];
const SPELLINGS = [
  BYTES,
  ["up", "left", "left", undefined],
  ["U", Move.left, "l", "none"],
  "u l2 .",
  "Up, left,LEFT none",
  ...INTEGERS.map((type) => type.from(BYTES)),
  BigInt64Array.from(BYTES, BigInt),
  runInNewContext(`Int32Array.of(${BYTES})`),
].map((moves) => ({ moves }));

function replayAfter(snakes, play) {
  const game = createSnake({ seed: 1, snakes, record: true, wrap: true, peaceful: true });
  play(game);
  return game.replay();
}

test.each(SPELLINGS)("$moves plays as its bytes do", ({ moves }) => {
  const byBytes = (game) => game.run(Uint8Array.from(BYTES));
  for (const snakes of [1, 2, 4])
    expect(replayAfter(snakes, (game) => game.run(moves))).toBe(replayAfter(snakes, byBytes));
  expect(replayAfter(4, (game) => game.step(moves))).toBe(replayAfter(4, byBytes));
  const [batch, twin] = [1, 2].map(() => createBatch({ count: 4, seed: 1 }));
  expect(batch.step(moves)).toEqual(twin.step(Uint8Array.from(BYTES)));
});

test.each(["down", "D", "d1", Move.down, ["down"], [Move.down], Int16Array.of(Move.down)].map((move) => ({ move })))(
  "$move is one snake's move",
  ({ move }) => {
    for (const call of ["step", "run"]) {
      for (const record of [false, true]) {
        const game = createSnake({ record });
        game[call](move);
        expect([game.tick, game.snakes[0].direction]).toEqual([1, "down"]);
      }
    }
  },
);

test("run takes a list of what step takes", () => {
  const byTick = replayAfter(2, (game) => game.run([["up", "left"], "l ."]));
  expect(byTick).toBe(replayAfter(2, (game) => game.run(BYTES)));
});

test("long text is played in parts, and stops with the game", () => {
  const bytes = new Uint8Array(70_002).fill(Move.right).fill(Move.down, 40_001);
  expect(replayAfter(3, (game) => game.run("r40001 d30001"))).toBe(replayAfter(3, (game) => game.run(bytes)));
  expect(createSnake().run("r1000000000")).toBe(13);
  expect(createSnake().run("")).toBe(0);
});

describe.each([1, 2])("with %i snakes or games", (count) => {
  const endingIn = (move) => [...Array(count - 1).fill("up"), move];
  test.each([
    ...[256, -1, 5, 1.5, Number.NaN, null, true].flatMap((move) => [
      [`not ${move}`, move],
      [`not ${move}`, endingIn(move)],
    ]),
    ['"north"', "north"],
    ['not "1"', endingIn("1")],
    ['not ""', endingIn("")],
    ['not "r3"', endingIn("r3")],
    ["not 256", new Uint16Array(count).fill(256)],
    ["not -1", new Int8Array(count).fill(-1)],
    ["not 4294967296n", new BigInt64Array(count).fill(2n ** 32n)],
    ["not 117", Buffer.from("u".repeat(count))],
    ["not a Float64Array", new Float64Array(count)],
    ["not a DataView", new DataView(new ArrayBuffer(count))],
    ["not an object", { length: count }],
    ["at most 1000000000 moves", `r${"9".repeat(400)}`],
    ["the number of", new Array(2 ** 32 - 1)],
  ])("%# is refused and changes nothing: %s", (words, moves) => {
    const game = createSnake({ snakes: count });
    const batch = createBatch({ count });
    const before = [game.hash(), batch.results.observations.slice()];
    for (const call of [() => game.step(moves), () => game.run(moves), () => batch.step(moves)])
      expectRefusal(call, words);
    expect([game.hash(), batch.results.observations]).toEqual(before);
  });
});

test("step takes one tick's moves, and run needs some", () => {
  for (const moves of ["", "r3", [], ["up", "up"]])
    expectRefusal(() => createSnake().step(moves), "the number of moves must be 1");
  expectRefusal(() => createSnake().run(), "not undefined");
});

describe("bots.move", () => {
  test("gives the words for what moves() gives, however often it is asked", () => {
    const game = createSnake({ snakes: 3, seed: 1, arena: true });
    const [bots, twins] = [1, 2].map(() => createBots(game, [undefined, "easy", "hard"], { seed: 1 }));
    while (game.tick < 200) {
      const words = Array.from(twins.moves(), (move) => WORDS[move]);
      for (const snake of [2, 0, 1, 1]) expect(bots.move(snake)).toBe(words[snake]);
      game.step(words);
    }
    expectRefusal(() => bots.move(3), "snake must be a whole number from 0 to 2, not 3");
  });

  test("thinks again when the same tick comes back in another position", () => {
    const game = createSnake({ position: "....\n.#>.\n....", seed: 1 });
    const bots = createBots(game, "hard");
    const other = game.clone();
    const answerTo = (move) =>
      game.lookAhead(() => {
        game.step(move);
        return bots.move();
      });
    expect(["left", "right"]).toContain(answerTo("up"));
    expect(["up", "down"]).toContain(answerTo("right"));
    game.step("up");
    other.step("right");
    expect(["left", "right"]).toContain(bots.move());
    game.restore(other.snapshot());
    expect(["up", "down"]).toContain(bots.move());
  });
});
