// The core's memory. It is a shared one, though no other thread uses it, because growing an ordinary memory empties
// every view of it, such as a `grid` that a caller has kept.

import { isNoRoom, OuroError } from "./error.ts";
import { LIMITS } from "./limits.ts";

// Every host has it, but the engine is compiled without any host's types.
declare const WebAssembly: {
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => { readonly buffer: ArrayBufferLike };
};

/** In pages of 64 KiB. */
const FIRST_PAGES = 16;
const MOST_PAGES = LIMITS.memoryBytes / 2 ** 16;

/** A shared memory reserves addresses for its largest size at once, and a phone may not have 4 GiB of them to give. */
function createMemory(): { readonly buffer: ArrayBufferLike } {
  for (let maximum = MOST_PAGES; maximum >= FIRST_PAGES; maximum /= 2) {
    try {
      return new WebAssembly.Memory({ initial: FIRST_PAGES, maximum, shared: true });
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
