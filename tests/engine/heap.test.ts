import fc from "fast-check";
import { expect, test } from "vitest";
import { bytes, core } from "../../web/engine/core.ts";

const allocate = (size: number) => core.allocate(BigInt(size)) >>> 0;
const size = fc.oneof(fc.nat(100), fc.nat(5000), fc.nat(300_000));
const action = fc.oneof(fc.record({ size }), fc.record({ release: fc.nat() }));

test("blocks are aligned, keep their contents, and all merge again", () => {
  const inUse = core.bytesInUse();
  const lowest = allocate(1);
  core.release(lowest);
  const property = fc.property(fc.array(action, { maxLength: 80, size: "max" }), (actions) => {
    const live: { address: number; size: number; mark: number }[] = [];
    const release = (index: number) => {
      const [{ address, size, mark }] = live.splice(index % live.length, 1);
      expect(Buffer.alloc(size, mark).equals(bytes().subarray(address, address + size))).toBe(true);
      core.release(address);
    };
    for (const [index, action] of actions.entries()) {
      if ("size" in action) {
        const address = allocate(action.size);
        expect([address >= lowest, address % 16]).toEqual([true, 0]);
        bytes().fill(index + 1, address, address + action.size);
        live.push({ address, size: action.size, mark: index + 1 });
      } else if (live.length > 0) release(action.release);
    }
    while (live.length > 0) release(actions.length);
    expect(core.bytesInUse()).toBe(inUse);
    // Larger than all the blocks together, so it starts at the bottom only if none is left behind.
    const whole = allocate(2 ** 25);
    core.release(whole);
    expect(whole).toBe(lowest);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test.each(["012", "021", "102", "120", "201", "210"])("neighbours freed in the order %s become one block", (order) => {
  const blocks = [1000, 1000, 1000, 1].map(allocate);
  for (const index of order) core.release(blocks[Number(index)]);
  const merged = allocate(3000);
  expect(merged).toBe(blocks[0]);
  core.release(merged);
  core.release(blocks[3]);
});

test("a large free block is split for small ones", () => {
  const [large, fence] = [10_000, 1].map(allocate);
  core.release(large);
  const small = [4000, 4000].map(allocate);
  expect(small.map((address) => address < fence)).toEqual([true, true]);
  for (const address of [...small, fence]) core.release(address);
});

test.each([2 ** 32 - 2 ** 16, 2 ** 32, 2 ** 32 + 16, 2 ** 40])("%i bytes are refused", (size) => {
  const before = [core.bytesInUse(), bytes().length];
  expect(allocate(size)).toBe(0);
  expect([core.bytesInUse(), bytes().length]).toEqual(before);
});
