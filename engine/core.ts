// The one wasm instance, and the way into its memory.

import * as core from "../build/core.wasm";
import { outOfMemory } from "./faults.ts";

export * as core from "../build/core.wasm";

let byteView = new Uint8Array(core.memory.buffer);
let wordView = new Uint32Array(core.memory.buffer);

// Growing the memory detaches every view, and a detached view is empty.
export function bytes(): Uint8Array {
  if (byteView.length === 0) byteView = new Uint8Array(core.memory.buffer);
  return byteView;
}

export function words(): Uint32Array {
  if (wordView.length === 0) wordView = new Uint32Array(core.memory.buffer);
  return wordView;
}

export function wordAt(address: number): number {
  return words()[address >>> 2];
}

export const SCRATCH_BYTES = 1 << 15;
/** A buffer for the length of one call, small enough to stay in the processor's nearest cache. */
export const scratch: number = core.allocate(BigInt(SCRATCH_BYTES));

/** Lends `size` bytes of the core's memory. Take views inside `use`, since lending may grow the memory. */
export function withBuffer<Result>(size: number, use: (address: number) => Result): Result {
  if (size <= SCRATCH_BYTES) return use(scratch);
  // Past 2 GiB an address reaches JavaScript negative.
  const address = core.allocate(BigInt(size)) >>> 0;
  if (!address) throw outOfMemory();
  try {
    return use(address);
  } finally {
    core.release(address);
  }
}
