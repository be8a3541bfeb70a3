import { setTimeout } from "node:timers/promises";
import { afterEach, describe, expect, test, vi } from "vitest";
import { core } from "../../web/engine/core.ts";
import { Cell, createSnake, type SnakeGame } from "../../web/engine/index.ts";
import { Match } from "../support/model/compare.ts";
import { expectRefusal } from "../support/refusals.ts";
import { alongLoop, inCorner, lap } from "../support/routes.ts";

const FED = { seed: 1, width: 200, height: 200, food: 40_000, snakes: inCorner() };
const ballast: number[] = [];
const games: SnakeGame[] = [];

function make(options): SnakeGame {
  games.push(createSnake(options));
  return games[games.length - 1];
}

/** Takes all the memory there is. The pages are never touched, so the machine hardly pays for them. */
function exhaust(): void {
  for (let size = 2 ** 31; size >= 1; size /= 2) {
    for (let block = core.allocate(BigInt(size)); block; block = core.allocate(BigInt(size))) ballast.push(block);
  }
}

function relieve(): void {
  for (const block of ballast.splice(0)) core.release(block);
}

const atStart = core.bytesInUse();
afterEach(() => {
  relieve();
  for (const game of games.splice(0)) game.dispose();
  expect(core.bytesInUse()).toBe(atStart);
});

test("the memory grows in few steps, however many games are made", () => {
  const sizes = new Set();
  for (let i = 0; i < 4000; i++) sizes.add(make({ width: 200, height: 200 }).grid.buffer.byteLength);
  expect(Math.max(...sizes)).toBeGreaterThan(160e6);
  expect(sizes.size).toBeLessThan(25);
});

test("only a lack of room for a snapshot is called out of memory", () => {
  const game = make({});
  const slice = vi.spyOn(Uint8Array.prototype, "slice");
  slice.mockImplementationOnce(() => new Uint8Array(2 ** 53));
  expectRefusal(() => game.snapshot(), "out of memory");
  slice.mockImplementationOnce(() => JSON.parse("{"));
  expect(() => game.snapshot()).toThrow(SyntaxError);
  slice.mockRestore();
});

describe("when memory runs out", () => {
  test("the largest games are refused, and the others play on", () => {
    const small = make({ seed: 1 });
    const largest = { width: 16_384, height: 16_384, snakes: inCorner(2 ** 28) };
    ballast.push(core.allocate(2n ** 31n));
    const first = make(largest);
    expectRefusal(() => createSnake(largest), "out of memory");
    expectRefusal(() => first.clone(), "out of memory");
    for (const game of [small, first]) game.step("down");
    expect([small.snakes[0].head, first.snakes[0].head]).toEqual([
      { x: 4, y: 8 },
      { x: 0, y: 1 },
    ]);
    expect([first.cell(0, 1), first.snakes[0].length]).toEqual(["snake", 2 ** 28]);
  });

  test.each([
    ["create", { seed: 1 }],
    ["clone", { seed: 1 }],
    ["create", { seed: 1, mode: "chaos", snakes: 2 }],
    ["clone", { seed: 1, mode: "chaos", snakes: 2 }],
  ])("%s of %o gives back what it took, whichever part did not fit", (call, options) => {
    const source = make(options);
    const attempt = () => (call === "clone" ? source.clone() : createSnake(options));
    const needed = core.bytesInUse() - atStart;
    const spare = core.allocate(BigInt(needed));
    exhaust();
    core.release(spare);
    for (let squeeze = 16; squeeze < needed; squeeze += 16) {
      const block = core.allocate(BigInt(squeeze));
      const before = core.bytesInUse();
      expectRefusal(attempt, "out of memory");
      expect(core.bytesInUse()).toBe(before);
      core.release(block);
    }
    games.push(attempt());
    expect(games[1].hash()).toBe(source.hash());
  });

  test("a large snapshot, restore or list is refused and changes nothing", () => {
    const game = make(FED);
    const snapshot = game.snapshot();
    game.step();
    const hash = game.hash();
    exhaust();
    for (const call of [() => game.snapshot(), () => game.restore(snapshot), () => game.food()]) {
      expectRefusal(call, "out of memory");
    }
    expect(game.hash()).toBe(hash);
  });

  test("a restore that needs a longer ring changes nothing", () => {
    const options = { ...FED, width: 10, height: 10 };
    const [long, short] = [make(options), make(options)];
    long.run(lap(10, 10).subarray(0, 80));
    const before = short.snapshot();
    exhaust();
    expectRefusal(() => short.restore(long.snapshot()), "out of memory");
    expect(short.snapshot()).toEqual(before);
  });

  test("no snake moves in a tick in which the last of them cannot grow", () => {
    const snakes = [1, 64].map((length, y) => ({ body: [{ x: 0, y }], direction: "right", length }));
    const game = make({
      seed: 1,
      snakes,
      food: [
        { x: 1, y: 0, kind: "gold" },
        { x: 1, y: 1 },
      ],
      sprint: true,
    });
    const before = game.snapshot();
    exhaust();
    expectRefusal(() => game.step(), "out of memory");
    expect(game.snapshot()).toEqual(before);
    relieve();
    game.step();
    expect(game.snakes.map(({ length }) => length)).toEqual([2, 65]);
  });

  test("a level that cannot be laid out again stays as it was", () => {
    const game = make({ level: { width: 9, height: 9, walls: [], starts: [{ x: 0, y: 0, direction: "down" }] } });
    game.step();
    const before = game.snapshot();
    exhaust();
    expectRefusal(() => game.reset(), "out of memory");
    expect(game.snapshot()).toEqual(before);
  });

  test("the tick that would grow the ring is not played, and can be played later", () => {
    const [game, unhindered, other] = [make(FED), make(FED), make({})];
    const moves = lap(200, 200);
    unhindered.run(moves.subarray(0, 63));
    exhaust();
    expectRefusal(() => game.run(moves), "out of memory");
    expectRefusal(() => game.step(), "out of memory");
    expect([game.tick, game.hash(), game.events()]).toEqual([63, unhindered.hash(), unhindered.events()]);
    other.step();
    other.reset(2);
    expect([other.seed, other.tick]).toEqual([2, 0]);
    relieve();
    game.run(moves.subarray(game.tick));
    expect(game.status).toBe("won");
  });
});

describe("a ring that grows", () => {
  const SIDE = 1024;
  const CELLS = SIDE ** 2;
  const options = (length: number, food = CELLS) => ({
    seed: 1,
    width: SIDE,
    height: SIDE,
    food,
    snakes: inCorner(length),
  });

  /** Puts a block on top of the heap, and returns where the heap ended. */
  function fence(): number {
    const top = core.allocate(2n ** 26n);
    core.release(top);
    do ballast.push(core.allocate(4096n));
    while (ballast.at(-1) < top);
    return top;
  }

  test.each([1, CELLS / 2])(
    "from %i to the whole board under other blocks spans at most 5.25 bytes a cell",
    (length) => {
      const bottom = fence();
      const game = make(options(length));
      const moves = lap(SIDE, SIDE);
      for (let at = 0; at < CELLS; at += CELLS / 8) {
        fence();
        game.run(moves.subarray(at, at + CELLS / 8));
      }
      expect(game.status).toBe("won");
      expect((fence() - bottom) / CELLS).toBeLessThan(5.25);
    },
  );

  test("takes only what it needs if there is no food, or no room for more", () => {
    make(options(CELLS / 2, 0));
    expect((core.bytesInUse() - atStart) / CELLS).toBeCloseTo(3, 1);
    const spare = core.allocate(BigInt(4 * CELLS));
    exhaust();
    core.release(spare);
    expect(make(options(CELLS / 2)).snakes[0].length).toBe(CELLS / 2);
  });
});

test("several snakes take three bytes a cell, and beyond that only what their lengths need", () => {
  const cells = 1024 ** 2;
  const snakes = Array.from({ length: 100 }, (_, y) => ({ body: [{ x: 0, y }], direction: "right", length: 30_000 }));
  make({ width: 1024, height: 1024, snakes });
  expect((core.bytesInUse() - atStart - 3 * cells) / (100 * 30_000)).toBeCloseTo(4.4, 1);
});

describe("high in memory", () => {
  /** Leaves the next free byte at about `address`. */
  function fillUpTo(address: number): void {
    const next = core.allocate(0n);
    core.release(next);
    ballast.push(core.allocate(BigInt(address - next)));
  }
  const PLACES = [-1200, -800, -400, -64, 0].map((offset) => 2 ** 31 + offset).concat(2 ** 32 - 2 ** 21);

  test.each(PLACES)("games from address %i keep to the model", (address) => {
    fillUpTo(address);
    const match = new Match({ seed: 1, width: 6, height: 6, food: 9, wrap: true, snakes: inCorner(2) });
    match.play(999, ({ snakes }) => alongLoop(snakes[0].body[0], 6, 6));
    expect(match.ran.status).toBe("won");
    match.dispose();
  });

  test("large snapshots, clones and lists equal those made low down", () => {
    const low = make(FED);
    low.run(lap(200, 200).subarray(0, 20_000));
    const [snapshot, body, food] = [low.snapshot(), low.snakes[0].body(), low.food()];
    fillUpTo(3 * 2 ** 30);
    const high = make(FED);
    high.restore(snapshot);
    games.push(high.clone());
    expect(high.grid.byteOffset).toBeGreaterThan(2 ** 31);
    expect(Buffer.compare(games[2].snapshot(), snapshot)).toBe(0);
    expect(JSON.stringify([high.snakes[0].body(), high.food()])).toBe(JSON.stringify([body, food]));
  });
});

describe("collection", () => {
  const collectUntil = (bytes: number) =>
    vi.waitFor(
      async () => {
        globalThis.gc();
        await setTimeout();
        expect(core.bytesInUse()).toBe(bytes);
      },
      { timeout: 30_000 },
    );

  test("frees forgotten games, but not disposed ones again, nor one whose snake is still held", async () => {
    const held = [createSnake().snakes[0]];
    const withHeld = core.bytesInUse();
    (() => {
      for (let i = 0; i < 50; i++) createSnake().clone().dispose();
    })();
    expect(core.bytesInUse()).toBeGreaterThan(withHeld);
    await collectUntil(withHeld);
    expect(held[0].head).toEqual({ x: 4, y: 7 });
    held.pop();
    await collectUntil(atStart);
  });

  test.each([
    ["its grid", (grid: Uint8Array) => grid],
    ["a part of its grid", (grid: Uint8Array) => grid.subarray(0, 20).subarray(0, 14)],
  ])("frees no game while %s is held", async (_, take) => {
    const held = [take(createSnake({ preset: "box" }).grid)];
    const withHeld = core.bytesInUse();
    createSnake();
    await collectUntil(withHeld);
    createSnake({ width: 14, height: 14 }).dispose();
    expect([...held[0].subarray(0, 14)]).toEqual(Array(14).fill(Cell.wall));
    held.pop();
    await collectUntil(atStart);
  });

  test("frees each of thousands once, whether it is disposed of at once, later or never", async () => {
    const batch = Array.from({ length: 3000 }, () => createSnake());
    const disposeOfThird = (rest: number) => {
      for (let i = rest; i < batch.length; i += 3) batch[i].dispose();
    };
    disposeOfThird(0);
    await setTimeout();
    disposeOfThird(1);
    batch.length = 0;
    await collectUntil(atStart);
  });
});
