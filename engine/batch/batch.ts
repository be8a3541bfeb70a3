import { Move } from "../../assembly/layout.ts";
import { checkWhole, isBytes, LARGEST_SEED } from "../checks.ts";
import { core } from "../core.ts";
import { mustBe, OuroError } from "../error.ts";
import { outOfMemory } from "../faults.ts";
import { cancelFreeing, freeWhenForgotten } from "../forgotten.ts";
import type { Batch, BatchResults } from "./types.ts";
import { liveResults, type Views, viewsOf } from "./views.ts";

/** Made out here, so that it holds nothing but the handle. */
function destroyer(handle: number): () => void {
  return () => core.batchDestroy(handle);
}

export class CoreBatch implements Batch {
  readonly count: number;
  readonly shape: Batch["shape"];
  readonly results: BatchResults;
  #handle: number;
  #seed: number;
  #views: Views | undefined;

  constructor(handle: number, count: number, shape: Batch["shape"], seed: number) {
    this.#handle = handle;
    this.#seed = seed;
    this.count = count;
    this.shape = Object.freeze(shape);
    this.results = liveResults(() => this.#liveViews());
    Object.freeze(this);
    freeWhenForgotten(this, destroyer(handle));
  }

  #liveHandle(): number {
    if (this.#handle === 0) throw new OuroError("the batch was used after dispose()");
    return this.#handle;
  }

  #liveViews(): Views {
    const handle = this.#liveHandle();
    // Growing the memory detaches every view, and a detached view is empty.
    if (!this.#views?.actions.length) this.#views = viewsOf(handle, this.count, this.shape[0] * this.shape[1]);
    return this.#views;
  }

  get seed(): number {
    return this.#seed;
  }

  step(actions: Uint8Array): BatchResults {
    const staged = this.#liveViews().actions;
    if (!isBytes(actions)) throw mustBe("actions", "a Uint8Array of Move bytes", actions);
    if (actions.length !== this.count) {
      throw mustBe("the number of actions", `${this.count}, one for each game`, actions.length);
    }
    staged.set(actions);
    const bad = core.findAbove(staged.byteOffset, this.count, Move.none);
    if (bad >= 0) throw mustBe(`actions[${bad}]`, `a Move from ${Move.up} to ${Move.none}`, staged[bad]);
    if (!core.batchStep(this.#handle)) throw outOfMemory();
    return this.results;
  }

  reset(seed: number = this.#seed): BatchResults {
    if (!core.batchReset(this.#liveHandle(), checkWhole("seed", seed, 0, LARGEST_SEED))) throw outOfMemory();
    this.#seed = seed;
    return this.results;
  }

  dispose(): void {
    if (this.#handle === 0) return;
    cancelFreeing(this);
    core.batchDestroy(this.#handle);
    this.#handle = 0;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
