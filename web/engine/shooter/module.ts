// The shooter's wasm module, which shares the core's memory and heap. Its bytes are part of this script, so the site
// fetches them with the rest of the shooter. It is compiled synchronously, because WebKit fails when two imports of a
// script with a top-level await are under way at once.

import { fromBase64 } from "@exodus/bytes/base64.js";
import type * as exported from "../../../build/shooter-exports";
import base64 from "../../../build/shooter-wasm.ts";
import { core } from "../core.ts";

// Every host has it, but the engine is compiled without any host's types.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: typeof exported };
};

export const shooter: typeof exported = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(base64)), {
  env: { memory: core.memory },
  services: {
    allocate: core.allocate,
    allocateZeroed: core.allocateZeroed,
    enlarge: core.enlarge,
    retain: core.retain,
    release: core.release,
    recordFault: core.recordFault,
  },
}).exports;
