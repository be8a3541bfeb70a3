// Each batch has a wasm instance of its own. assembly/batch.ts says why.

import { fromBase64 } from "@exodus/bytes/base64.js";
import type * as exported from "../../../build/batch-exports";
import base64 from "../../../build/batch-wasm.ts";
import { OuroError } from "../error.ts";
import { isNoRoom } from "../faults.ts";

export type BatchCore = typeof exported;

// Every host has it, but the engine is compiled without any host's types.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: BatchCore };
};

const NO_ROOM =
  "out of memory: each batch needs 10 GiB of address space, so use fewer and larger ones, or raise ulimit -v";

let compiled: object | undefined;

export function createBatchCore(): BatchCore {
  compiled ??= new WebAssembly.Module(fromBase64(base64));
  try {
    return new WebAssembly.Instance(compiled).exports;
  } catch (error) {
    throw isNoRoom(error) ? new OuroError(NO_ROOM) : error;
  }
}
