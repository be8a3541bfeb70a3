import { BatchArray } from "../../assembly/layout.ts";
import { core } from "../core.ts";
import type { BatchResults } from "./types.ts";

export interface Views extends BatchResults {
  readonly actions: Uint8Array;
}

export function viewsOf(handle: number, count: number, cellsEach: number): Views {
  const { buffer } = core.memory;
  // Past 2 GiB an address reaches JavaScript negative.
  const at = (array: BatchArray): number => core.batchArray(handle, array) >>> 0;
  const bytes = (array: BatchArray, each: number): Uint8Array => new Uint8Array(buffer, at(array), count * each);
  const words = (array: BatchArray): Uint32Array => new Uint32Array(buffer, at(array), count);
  return {
    actions: bytes(BatchArray.actions, 1),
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
  };
}

/** Getters, so that results outlast a growth of the memory. They are its own, so that it can be spread. */
export function liveResults(views: () => Views): BatchResults {
  const results = {};
  for (const name of Object.keys(views()) as (keyof Views)[]) {
    if (name !== "actions") Object.defineProperty(results, name, { enumerable: true, get: () => views()[name] });
  }
  // Node would print each as [Getter].
  Object.defineProperty(results, Symbol.for("nodejs.util.inspect.custom"), { value: () => ({ ...results }) });
  return Object.freeze(results as BatchResults);
}
