// The core's memory. It is a shared one, though no other thread uses it, because growing an ordinary memory empties
// every view of it, such as a `grid` that a caller has kept.

import { isNoRoom, OuroError } from "./error.ts";
import { LIMITS } from "./limits.ts";

// Every host has it, but the engine is compiled without any host's types.
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => { readonly buffer: ArrayBufferLike };
};

const PAGE_BYTES = 2 ** 16;
const FIRST_PAGES = 16;
/** In GiB, where a browser tells it. */
const { deviceMemory = Infinity } = (globalThis as { navigator?: { deviceMemory?: number } }).navigator ?? {};

/** The most that the memory may grow to. A tab that fills over half of its device's is closed without a word. */
export let mostBytes: number = Math.min(LIMITS.memoryBytes, (deviceMemory * 2 ** 30) / 2);

/** A shared memory reserves addresses for its largest size at once, and a phone may not have 4 GiB of them to give. */
function createMemory(): { readonly buffer: ArrayBufferLike } {
  for (; mostBytes >= FIRST_PAGES * PAGE_BYTES; mostBytes /= 2) {
    try {
      return new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: mostBytes / PAGE_BYTES, shared: true });
    } catch (error) {
      if (!isNoRoom(error)) throw error;
    }
  }
  throw new OuroError(
    "out of memory: WebAssembly needs 10 GiB of address space, though not of RAM. " +
      "Raise ulimit -v, or start Node with --disable-wasm-trap-handler",
  );
}

export const memory: { readonly buffer: ArrayBufferLike } = createMemory();
