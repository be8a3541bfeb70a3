// A whole run, as the command and the page both make it.

import { outOfMemory } from "../engine/error.ts";
import type { Contender, Scenario, Unit } from "./contender.ts";
import { Disagreement, measure, type Result } from "./measure.ts";
import { SCENARIOS, type ScenarioName } from "./scenarios/all.ts";

export interface Job {
  /** Only the command plays `own`, the user's own rules. */
  readonly scenario: ScenarioName | "own";
  readonly size: number;
}

/** What a run measures unless it is told otherwise: what matters most, with the core's losses as well as its wins. */
export const SHORT_SET: readonly Job[] = [
  { scenario: "rows", size: 512 },
  { scenario: "columns", size: 4096 },
  { scenario: "step", size: 512 },
  { scenario: "snapshot", size: 512 },
  { scenario: "reachable", size: 4096 },
  { scenario: "distances-maze", size: 512 },
  { scenario: "batch", size: 1024 },
  { scenario: "storm", size: 100_000 },
];

export interface Measurement extends Job {
  readonly unit: Unit;
  /** Names the user's own rules, if it played by them. Only measurements of the same rules are compared. */
  readonly rules?: string;
  /** There was no room for the boards, so there are no results. */
  readonly outOfMemory: boolean;
  /** The clock is too coarse for the work, so there are no results. */
  readonly tooShort: boolean;
  readonly results: readonly Result[];
}

/** What to measure, in order. Left out, the scenarios are the whole set and the sizes are each scenario's own. */
export function planJobs(names?: readonly ScenarioName[], sizes?: readonly number[]): Job[] {
  const wanted = SCENARIOS.filter(({ name, onRequest, hasOwnSizes }) =>
    names ? names.includes(name) : !onRequest && !(sizes && hasOwnSizes),
  );
  return wanted.flatMap((scenario) =>
    [...new Set(sizes && !scenario.hasOwnSizes ? sizes : scenario.sizes)]
      .filter((size) => size <= scenario.largestSize)
      .sort((a, b) => a - b)
      .map((size) => ({ scenario: scenario.name, size })),
  );
}

/** A typed array that cannot be allocated throws a `RangeError`, of which only the name crosses threads. */
function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && (error.name === "RangeError" || error.message === outOfMemory().message);
}

/** The first contender is the core. Throws if another does not end on the core's board. `leastMs` is as for `measure`. */
export async function runScenario(
  { name, unit, cases }: Scenario<Job["scenario"]>,
  size: number,
  timeMs: number,
  contenders: readonly Contender[],
  leastMs?: number,
): Promise<Measurement> {
  const job = { scenario: name, size, unit };
  try {
    const results = await measure(cases(size, contenders), timeMs, leastMs);
    return { ...job, outOfMemory: false, tooShort: results.length === 0, results };
  } catch (error) {
    if (isOutOfMemory(error)) return { ...job, outOfMemory: true, tooShort: false, results: [] };
    if (error instanceof Disagreement) throw new Disagreement(`${name} at ${size}: ${error.message}`);
    throw error;
  }
}

/** As `runScenario`, for one of `SCENARIOS`. */
export function runJob(
  job: Job,
  timeMs: number,
  contenders: readonly Contender[],
  leastMs?: number,
): Promise<Measurement> {
  const [scenario] = SCENARIOS.filter(({ name }) => name === job.scenario);
  return runScenario(scenario, job.size, timeMs, contenders, leastMs);
}
