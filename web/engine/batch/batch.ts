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
import { sizeOf } from "./observation.ts";
import type { Batch, BatchResults, Observations } from "./types.ts";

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
  readonly results: BatchResults<Observations>;
}

/** How a batch's arrays are divided. */
export interface Dimensions extends Pick<Batch, "count" | "agents" | "planes"> {
  readonly snakes: number;
  readonly shape: readonly number[];
}

function openViews(core: BatchCore, handle: number, { count, snakes, agents, planes, shape }: Dimensions): Live {
  const { buffer } = core.memory;
  const all = count * agents;
  // Past 2 GiB an address reaches JavaScript negative.
  const at = (array: BatchArray): number => core.arrayOf(handle, array) >>> 0;
  const bytes = (array: BatchArray, length: number): Uint8Array => new Uint8Array(buffer, at(array), length);
  const words = (array: BatchArray, length: number): Uint32Array => new Uint32Array(buffer, at(array), length);
  const floats = (array: BatchArray, length: number): Float32Array => new Float32Array(buffer, at(array), length);
  const seen = (array: BatchArray): Observations => (planes.length > 0 ? floats : bytes)(array, all * sizeOf(shape));
  const results = Object.freeze({
    observations: seen(BatchArray.observations),
    rewards: floats(BatchArray.rewards, all),
    terminated: bytes(BatchArray.terminated, all),
    truncated: bytes(BatchArray.truncated, all),
    safeMoves: bytes(BatchArray.safeMoves, 4 * all),
    alive: bytes(BatchArray.alive, all),
    finalObservations: seen(BatchArray.finalObservations),
    finalScores: words(BatchArray.finalScores, all),
    finalSteps: words(BatchArray.finalSteps, all),
    finalLengths: words(BatchArray.finalLengths, all),
    finalWins: bytes(BatchArray.finalWins, all),
    ended: bytes(BatchArray.ended, count),
    seeds: words(BatchArray.seeds, count),
    msLeft: words(BatchArray.msLeft, count),
    health: bytes(BatchArray.health, count * snakes),
    finalSeeds: words(BatchArray.finalSeeds, count),
    finalMsLeft: words(BatchArray.finalMsLeft, count),
    finalHealth: bytes(BatchArray.finalHealth, count * snakes),
  });
  return { core, handle, actions: bytes(BatchArray.actions, all), results };
}

export class CoreBatch implements Batch<Observations> {
  readonly count: number;
  readonly agents: number;
  readonly shape: Batch<Observations>["shape"];
  readonly planes: Batch["planes"];
  #live: Live | undefined;
  #seed: number;

  constructor(core: BatchCore, handle: number, dimensions: Dimensions, seed: number) {
    this.count = dimensions.count;
    this.agents = dimensions.agents;
    this.shape = Object.freeze(dimensions.shape) as this["shape"];
    this.planes = Object.freeze(dimensions.planes);
    this.#live = openViews(core, handle, dimensions);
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

  get results(): BatchResults<Observations> {
    return this.#checkedLive().results;
  }

  step(actions: Moves): BatchResults<Observations> {
    const { core, handle, actions: staged, results } = this.#checkedLive();
    if (isBytes(actions) && actions.length === staged.length) staged.set(actions);
    else readMoves("actions", actions, staged, this.agents > 1 ? "snake of each game" : "game");
    const bad = core.findAbove(staged.byteOffset, staged.length, Move.none);
    if (bad >= 0) throw mustBe(`actions[${bad}]`, A_MOVE_BYTE, staged[bad]);
    core.step(handle);
    return results;
  }

  reset(seed?: number): BatchResults<Observations> {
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
