// The core's wasm instance, and access to the memory that all games share.

import * as core from "../../build/core.wasm";
import { faultError, type OuroError, outOfMemory } from "./error.ts";

export * as core from "../../build/core.wasm";

const PAGES = core.HEAP_PAGES.value >>> 2;

let pages = 0;
let byteView = new Uint8Array(core.memory.buffer);
let wordView = new Uint32Array(core.memory.buffer);

/** A view keeps its length when the memory grows. Asking `memory.buffer` is slow, so the core notes its size. */
function followGrowth(): void {
  pages = wordView[PAGES];
  byteView = new Uint8Array(core.memory.buffer);
  wordView = new Uint32Array(core.memory.buffer);
}

export function bytes(): Uint8Array {
  if (wordView[PAGES] !== pages) followGrowth();
  return byteView;
}

export function words(): Uint32Array {
  if (wordView[PAGES] !== pages) followGrowth();
  return wordView;
}

export function wordAt(address: number): number {
  return words()[address >>> 2];
}

/** Holds `owner`, as do the parts that `subarray` makes of it, so that the bytes are not freed while they are in view. */
function holding(owner: object, view: Uint8Array): Uint8Array {
  const subarray = (begin?: number, end?: number): Uint8Array =>
    holding(owner, Uint8Array.prototype.subarray.call(view, begin, end));
  return Object.defineProperty(view, "subarray", { value: subarray });
}

/** A view for a caller to keep. */
export function viewOwnedBy(owner: object, address: number, length: number): Uint8Array {
  return holding(owner, bytes().subarray(address, address + length));
}

const WORD_BYTES = 8;
export const SCRATCH_BYTES = 1 << 15;
/** A buffer for the length of one call, small enough to stay in the processor's nearest cache. */
const scratch: number = core.allocate(BigInt(SCRATCH_BYTES + WORD_BYTES));

/**
 * Copies up to `SCRATCH_BYTES` into the scratch buffer, and returns where they lie. They keep their alignment, since V8
 * would otherwise copy into a shared memory a byte at a time.
 */
export function stage(source: Uint8Array, start: number, count: number): number {
  const part = count === source.length ? source : source.subarray(start, start + count);
  const address = scratch + (part.byteOffset % WORD_BYTES);
  bytes().set(part, address);
  return address;
}

/** Memory that the caller gives back with `core.release`. */
export function allocate(size: number): number {
  // Past 2 GiB an address reaches JavaScript negative.
  const address = core.allocate(BigInt(size)) >>> 0;
  if (!address) throw outOfMemory();
  return address;
}

/** Lends `size` bytes of the core's memory. Take views inside `use`, since lending may grow the memory. */
export function withBuffer<Result>(size: number, use: (address: number) => Result): Result {
  if (size <= SCRATCH_BYTES) return use(scratch);
  const address = allocate(size);
  try {
    return use(address);
  } finally {
    core.release(address);
  }
}

/** Lends a copy of `source` in the core's memory. */
export function withCopy<Result>(source: Uint8Array, use: (address: number) => Result): Result {
  return withBuffer(source.length, (address) => {
    bytes().set(source, address);
    return use(address);
  });
}

/** The reason for the core's latest refusal. */
export function refusal(): OuroError {
  return faultError(core.lastFault(), core.lastFaultDetail());
}
