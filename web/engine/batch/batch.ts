// A batch: views of a wasm instance of its own. assembly/batch.ts says why each has one.

import { fromBase64 } from "@exodus/bytes/base64.js";
import { BatchArray, Move } from "../../../assembly/layout.ts";
import type * as exported from "../../../build/batch-exports";
import base64 from "../../../build/batch-wasm.ts";
import { checkWhole, isBytes } from "../checks.ts";
import { ownGetters } from "../comparing.ts";
import { isNoRoom, mustBe, OuroError } from "../error.ts";
import { LIMITS } from "../limits.ts";
import type { Moves } from "../snake/names.ts";
import { A_MOVE_BYTE, readMoves } from "../snake/spelling.ts";
import type { Batch, BatchResults } from "./types.ts";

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

/** What `dispose` lets go of. The collector frees the instance once no view of it is left either. */
interface Live {
  readonly core: BatchCore;
  readonly handle: number;
  readonly actions: Uint8Array;
  readonly results: BatchResults;
}

function openViews(core: BatchCore, handle: number, count: number, cellsEach: number): Live {
  const { buffer } = core.memory;
  // Past 2 GiB an address reaches JavaScript negative.
  const at = (array: BatchArray): number => core.arrayOf(handle, array) >>> 0;
  const bytes = (array: BatchArray, each: number): Uint8Array => new Uint8Array(buffer, at(array), count * each);
  const words = (array: BatchArray): Uint32Array => new Uint32Array(buffer, at(array), count);
  const results = Object.freeze({
    observations: bytes(BatchArray.observations, cellsEach),
    rewards: new Float32Array(buffer, at(BatchArray.rewards), count),
    terminated: bytes(BatchArray.terminated, 1),
    truncated: bytes(BatchArray.truncated, 1),
    safeMoves: bytes(BatchArray.safeMoves, 4),
    seeds: words(BatchArray.seeds),
    finalObservations: bytes(BatchArray.finalObservations, cellsEach),
    finalScores: words(BatchArray.finalScores),
    finalSteps: words(BatchArray.finalSteps),
    finalLengths: words(BatchArray.finalLengths),
    finalSeeds: words(BatchArray.finalSeeds),
  });
  return { core, handle, actions: bytes(BatchArray.actions, 1), results };
}

export class CoreBatch implements Batch {
  readonly count: number;
  readonly shape: Batch["shape"];
  #live: Live | undefined;
  #seed: number;

  constructor(core: BatchCore, handle: number, count: number, shape: Batch["shape"], seed: number) {
    this.count = count;
    this.shape = Object.freeze(shape);
    this.#live = openViews(core, handle, count, shape[0] * shape[1]);
    this.#seed = seed;
    this.reset(seed);
    addOwnGetters(this);
    Object.freeze(this);
  }

  #checkedLive(): Live {
    if (!this.#live) throw new OuroError("the batch was used after dispose()");
    return this.#live;
  }

  get seed(): number {
    return this.#seed;
  }

  get results(): BatchResults {
    return this.#checkedLive().results;
  }

  step(actions: Moves): BatchResults {
    const { core, handle, actions: staged, results } = this.#checkedLive();
    if (isBytes(actions) && actions.length === this.count) staged.set(actions);
    else readMoves("actions", actions, staged, "game");
    const bad = core.findAbove(staged.byteOffset, this.count, Move.none);
    if (bad >= 0) throw mustBe(`actions[${bad}]`, A_MOVE_BYTE, staged[bad]);
    core.step(handle);
    return results;
  }

  reset(seed?: number): BatchResults {
    const { core, handle, results } = this.#checkedLive();
    if (seed !== undefined) {
      this.#seed = checkWhole("seed", seed, 0, LIMITS.seed);
      core.reseed(handle, seed);
    }
    core.reset(handle);
    return results;
  }

  dispose(): void {
    this.#live = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

const addOwnGetters = /* @__PURE__ */ ownGetters(CoreBatch, ["seed", "results"]);
