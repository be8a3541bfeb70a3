import * as v from "valibot";
import { count } from "./envelope.ts";
import { byKey } from "./merge.ts";
import { Stored } from "./stored.ts";

export const bests = new Stored("bests", 1, v.record(v.string(), count), {}, byKey<number>(Math.max));

export function bestScore(recordKey: string | undefined): number {
  return recordKey === undefined ? 0 : (bests.value[recordKey] ?? 0);
}

export function keepScore(recordKey: string, score: number): void {
  if (score <= bestScore(recordKey)) return;
  bests.update((scores) => ({ ...scores, [recordKey]: Math.max(score, scores[recordKey] ?? 0) }));
}
