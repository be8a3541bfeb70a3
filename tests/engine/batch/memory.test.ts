import { setTimeout } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { core } from "../../../engine/core.ts";
import { type Batch, createBatch, parseLevel } from "../../../engine/index.ts";
import { expectRefusal } from "../../support/refusals.ts";
import { lap } from "../../support/routes.ts";
import { shadow } from "./shadow.ts";

const ballast: number[] = [];
const atStart = core.bytesInUse();

/** Takes all the memory there is, without touching it. */
function exhaust(): void {
  for (let size = 2 ** 31; size >= 1; size /= 2) {
    for (let block = core.allocate(BigInt(size)); block; block = core.allocate(BigInt(size))) ballast.push(block);
  }
}

function relieve(): void {
  for (const block of ballast.splice(0)) core.release(block);
}

afterEach(() => {
  relieve();
  expect(core.bytesInUse()).toBe(atStart);
});

test("a forgotten batch is freed", async () => {
  createBatch({ count: 50 });
  expect(core.bytesInUse()).toBeGreaterThan(atStart);
  await vi.waitFor(
    async () => {
      await setTimeout(0);
      globalThis.gc();
      expect(core.bytesInUse()).toBe(atStart);
    },
    { timeout: 30_000 },
  );
});

test.each([{}, { wrap: true }])("a batch of %o gives back what it took, whichever part did not fit", (rules) => {
  const spare = core.allocate(30_000n);
  exhaust();
  core.release(spare);
  const outcomes = new Set();
  for (let squeeze = 16; squeeze < 29_900; squeeze += 48) {
    const block = core.allocate(BigInt(squeeze));
    const before = core.bytesInUse();
    try {
      createBatch({ ...rules, count: 3 }).dispose();
      outcomes.add("made");
    } catch (error) {
      outcomes.add(`${error}`.slice(0, 24));
    }
    expect(core.bytesInUse()).toBe(before);
    core.release(block);
  }
  expect([...outcomes]).toEqual(["made", "OuroError: out of memory"]);
});

test.each([{}, { sprint: 1000 }])("snakes of %o fill their boards with no memory left", (rules) => {
  const snakes = [{ body: [{ x: 0, y: 0 }], direction: "right" as const }];
  const batch = createBatch({ ...rules, count: 2, width: 12, height: 12, food: 144, snakes });
  exhaust();
  for (const move of lap(12, 12).subarray(0, 143)) batch.step(Uint8Array.of(move, move));
  expect([...batch.results.finalLengths]).toEqual([144, 144]);
  batch.dispose();
});

test("a level with no room to be laid out again refuses before any game moves", () => {
  const level = parseLevel("#####\n#>..#\n#...#\n#####");
  const [batch, twin] = [0, 1].map(() => createBatch({ count: 2, level, seed: 1 }));
  const step = (each: Batch) => [...each.step(Uint8Array.of(1, 0)).observations];
  exhaust();
  expectRefusal(() => step(batch), "out of memory");
  expectRefusal(() => batch.reset(5), "out of memory");
  relieve();
  expect([batch.seed, step(batch)]).toEqual([1, step(twin)]);
  for (const each of [batch, twin]) each.dispose();
});

test.each([2 ** 31 - 9000, 2 ** 32 - 2 ** 21])("batches from address %i equal single games", (address) => {
  const next = core.allocate(0n);
  core.release(next);
  ballast.push(core.allocate(BigInt(address - next)));
  for (const wrap of [false, true]) {
    for (const vision of [undefined, 3]) {
      expect(shadow({ count: 20, seed: 1, width: 6, height: 6, wrap, vision }, 60).over).toBeGreaterThan(0);
    }
  }
});
