import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { MessageChannel } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { createBatch, createSnake, Move, parseLevel } from "../../../web/engine/index.ts";
import { MODE_NAMES } from "../../../web/engine/snake/presets.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { lap } from "../../support/routes.ts";
import { choose, shadow } from "./shadow.ts";

/** Hands each new batch's instance to `prepare`, before the batch is made in it. */
function onInstance(prepare: (core) => void): void {
  const { Instance } = WebAssembly;
  const spy = vi.spyOn(WebAssembly, "Instance").mockImplementation(function prepared(module, imports) {
    const instance = new Instance(module, imports);
    // Only the side modules import anything.
    if (!imports) prepare(instance.exports);
    return instance;
  });
  onTestFinished(() => spy.mockRestore());
}

/** Leaves the next free byte at about `address`, without touching the memory below it. */
function fillUpTo(core, address: number) {
  // Too large for the holes that rings leave when they grow, so it lies at the top.
  const probe = 1024;
  core.allocate(BigInt(address - probe - (core.allocate(BigInt(probe)) >>> 0)));
}

test("kept results stay true, whatever else takes memory", () => {
  const [batch, twin] = [0, 1].map(() => createBatch({ count: 4, vision: 2, seed: 1 }));
  const kept = { ...batch.results };
  createSnake({ width: 8000, height: 8000 }).dispose();
  createBatch({ count: 5000 }).dispose();
  for (const each of [batch, twin]) each.step(Uint8Array.of(0, 1, 2, 4));
  expect(kept.observations).toHaveLength(100);
  expect(kept).toEqual(twin.results);
});

const level = parseLevel(`>${".".repeat(511)}\n${`#${".".repeat(511)}\n`.repeat(511)}`);

test.each([{ level }, { level, wrap: true }, ...MODE_NAMES.map((mode) => ({ mode })), { arena: true }])(
  "a batch takes no more memory once it is made: case %#",
  (rules) => {
    const cores = [];
    onInstance((core) => cores.push(core));
    const batch = createBatch({ ...rules, count: 2, vision: 2, maxSteps: 150, seed: 1 });
    const [core] = cores;
    // With the memory full to its last page, any new block would make it grow.
    const { buffer } = core.memory;
    const borrowed = "level" in rules ? 4 * 512 ** 2 : 0;
    fillUpTo(core, buffer.byteLength - borrowed - 128);
    for (let step = 0; step < 160; step++) batch.step(Uint8Array.of((step >> 2) % 4, (step >> 1) % 4));
    batch.reset();
    expect(core.memory.buffer).toBe(buffer);
    expect(batch.results.seeds).toHaveLength(2);
  },
);

test.each([
  { statues: true },
  { trail: true, keys: true },
  { crates: true, tunnels: true, dark: true },
  { preset: "battlesnake", snakes: 4, minimumFood: 30 },
  { snakes: 3, statues: true, observe: "planes" },
  { snakes: 3, rivals: "hard", arena: true, maxSteps: 40 },
] as const)("nor does one of %o, however its games go", (rules) => {
  const cores = [];
  onInstance((core) => cores.push(core));
  let buffer: ArrayBuffer | undefined;
  const policy = (game, random, snake) => {
    if (!buffer) {
      buffer = cores[0].memory.buffer as ArrayBuffer;
      fillUpTo(cores[0], buffer.byteLength - 128);
    }
    return choose(game, random, snake);
  };
  expect(shadow({ ...rules, count: 8, width: 9, height: 9, vision: 1, seed: 1 }, 150, policy).points).toBeGreaterThan(
    0,
  );
  expect(cores[0].memory.buffer).toBe(buffer);
});

test.each([{}, { sprint: 1000 }])("snakes of %o have room to fill their boards", (rules) => {
  const snakes = [{ body: [{ x: 0, y: 0 }], direction: "right" as const }];
  const batch = createBatch({ ...rules, count: 2, width: 12, height: 12, food: 144, snakes });
  const { finalLengths } = batch.results;
  for (const move of lap(12, 12).subarray(0, 143)) batch.step(Uint8Array.of(move, move));
  expect([...finalLengths]).toEqual([144, 144]);
});

test("results that are posted arrive as a copy", async () => {
  const batch = createBatch({ count: 3, vision: 1, seed: 1 });
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const results = batch.step(Uint8Array.of(Move.up, Move.down, Move.none));
  const sent = [...results.observations];
  port1.postMessage(results);
  batch.step(Uint8Array.of(Move.left, Move.left, Move.up));
  const [arrived] = await once(port2, "message");
  expect([...arrived.observations]).toEqual(sent);
  expect([...results.observations]).not.toEqual(sent);
});

test("a batch's memory is freed once it is disposed of or forgotten, and no view is kept", async () => {
  const disposed = createBatch({ count: 50 });
  const buffers = [disposed, createBatch({ count: 50 })].map(({ results }) => new WeakRef(results.seeds.buffer));
  disposed.dispose();
  await vi.waitFor(
    async () => {
      await setTimeout(0);
      globalThis.gc();
      expect(buffers.map((buffer) => buffer.deref())).toEqual([undefined, undefined]);
    },
    { timeout: 30_000 },
  );
  expect(disposed.count).toBe(50);
});

test.each([{}, { wrap: true }, { snakes: 2, rivals: "easy", observe: "planes", vision: 1 }] as const)(
  "a batch of %o is made or refused, whichever part does not fit",
  (rules) => {
    let room = 0;
    onInstance((core) => fillUpTo(core, 0xffff_0000 - room));
    const outcomes = new Set();
    for (room = 128; room < 60_000; room = Math.ceil(room * 1.15)) {
      try {
        createBatch({ ...rules, count: 3 }).step(Uint8Array.of(0, 1, 2));
        outcomes.add("made");
      } catch (error) {
        outcomes.add(`${error}`.slice(0, 24));
      }
    }
    expect([...outcomes]).toEqual(["OuroError: out of memory", "made"]);
  },
);

test("a host that has no room for another instance is named as the cause, and no other error is", () => {
  let thrown: Error = new RangeError("Out of memory");
  onInstance(() => {
    throw thrown;
  });
  expectRefusal(() => createBatch({ count: 1 }), "address space");
  thrown = new TypeError("another cause");
  expect(() => createBatch({ count: 1 })).toThrow(thrown);
});

test.each([2 ** 31 - 9000, 2 ** 32 - 2 ** 21])("batches from address %i equal single games", (address) => {
  onInstance((core) => fillUpTo(core, address));
  for (const wrap of [false, true]) {
    const duels = { snakes: 2, rivals: "easy", observe: "planes", vision: 2 } as const;
    expect(shadow({ ...duels, count: 8, seed: 1, width: 6, height: 6, wrap }, 30).over).toBeGreaterThan(0);
    for (const vision of [undefined, 3]) {
      expect(shadow({ count: 20, seed: 1, width: 6, height: 6, wrap, vision }, 60).over).toBeGreaterThan(0);
    }
  }
});
