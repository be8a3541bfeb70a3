// Holds a run to the core's targets. One is met or missed only if its whole interval is.

import { leadOver } from "../../web/bench/answer.ts";
import type { Result } from "../../web/bench/measure.ts";
import type { Measurement } from "../../web/bench/runner.ts";
import { type Estimate, exactly, inverse, medianOf, quotient } from "../../web/bench/statistics.ts";
import { type Quantity, type Target, targetsFor } from "./targets.ts";

export const STATUSES = ["met", "missed", "inconclusive", "not measured"] as const;

export interface Judgement extends Pick<Target, "scenario" | "bound" | "limit"> {
  readonly size: number;
  readonly quantity: string;
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly status: (typeof STATUSES)[number];
}

export function statusOf(estimate: Estimate, { bound, limit }: Pick<Target, "bound" | "limit">): Judgement["status"] {
  const meets = (value: number): boolean =>
    ({ "at most": value <= limit, "at least": value >= limit, under: value < limit })[bound];
  if (meets(estimate.low) !== meets(estimate.high)) return "inconclusive";
  return meets(estimate.low) ? "met" : "missed";
}

function read(quantity: Quantity, size: number, resultsAt: (size: number) => readonly Result[]): Estimate | undefined {
  const [core, ...others] = resultsAt(size);
  if (!core) return undefined;
  switch (quantity.kind) {
    case "speed":
    case "time": {
      const other = others.find(({ contender }) => contender === quantity.over);
      if (!other || quantity.kind === "speed") return other && leadOver(other);
      return quotient(inverse(leadOver(other)), exactly(quantity.per ? size : 1));
    }
    case "ms":
      return medianOf(core.rounds.map((ns) => ns / 1e6));
    case "growth": {
      const [smaller] = resultsAt(size / quantity.shrink);
      return smaller && quotient(medianOf(core.rounds), medianOf(smaller.rounds));
    }
    case "memory": {
      const value = core[quantity.field];
      return value === undefined ? undefined : exactly(value);
    }
  }
}

export function judge(measurements: readonly Measurement[], threads?: number): Judgement[] {
  return targetsFor(threads).flatMap((target) => {
    const { scenario, sizes, quantity, bound, limit } = target;
    const resultsAt = (size: number): readonly Result[] =>
      measurements.find((each) => each.scenario === scenario && each.size === size)?.results ?? [];
    return sizes.map((size) => {
      const estimate = read(quantity, size, resultsAt);
      const { value = null, low = null, high = null } = estimate ?? {};
      const status = estimate ? statusOf(estimate, target) : "not measured";
      return { scenario, size, quantity: quantity.name, bound, limit, value, low, high, status };
    });
  });
}
