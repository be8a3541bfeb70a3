import * as v from "valibot";
import { Stored } from "./stored.ts";

const bests = new Stored("bests", 1, v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0))), {});

export function bestScore(recordKey: string | undefined): number {
  return recordKey === undefined ? 0 : (bests.value[recordKey] ?? 0);
}

export function keepScore(recordKey: string, score: number): void {
  if (score <= bestScore(recordKey)) return;
  bests.update((scores) => ({ ...scores, [recordKey]: Math.max(score, scores[recordKey] ?? 0) }));
}
