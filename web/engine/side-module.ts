// Starts a wasm module that shares the core's memory and heap. Its bytes are part of a script, so the site fetches them
// with the code that uses them. It is compiled synchronously, because WebKit fails when two imports of a script with a
// top-level await are under way at once.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { core } from "./core.ts";

// Every host has it, but the engine is compiled without any host's types.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: unknown };
};

/** What the files named `services.ts` in assembly/ declare. */
const services = {
  allocate: core.allocate,
  allocateZeroed: core.allocateZeroed,
  enlarge: core.enlarge,
  retain: core.retain,
  release: core.release,
  recordFault: core.recordFault,
  keep: core.keep,
  snakeTick: core.snakeTick,
  snakeStep: core.snakeStep,
  snakeMark: core.snakeMark,
  snakeRewind: core.snakeRewind,
};

export function startSideModule<Exports>(base64: string): Exports {
  const module = new WebAssembly.Module(fromBase64(base64));
  return new WebAssembly.Instance(module, { env: { memory: core.memory }, services }).exports as Exports;
}
