// A whole run, as the command and the page both make it.

import { outOfMemory } from "../engine/error.ts";
import type { Contender, Unit } from "./contender.ts";
import { Disagreement, measure, type Result } from "./measure.ts";
import { arena, batch, storm } from "./scenarios/crowds.ts";
import { ahead, turn } from "./scenarios/look-ahead.ts";
import { leak, memory } from "./scenarios/memory.ts";
import { columns, count, food, game, rows, snapshot, step } from "./scenarios/one-snake.ts";

export const SCENARIOS = [
  rows,
  columns,
  game,
  food,
  count,
  step,
  snapshot,
  ahead,
  turn,
  memory,
  leak,
  batch,
  arena,
  storm,
];

export type ScenarioName = (typeof SCENARIOS)[number]["name"];

export const SCENARIO_NAMES: readonly ScenarioName[] = SCENARIOS.map(({ name }) => name);

export interface Job {
  readonly scenario: ScenarioName;
  readonly size: number;
}

export interface Measurement extends Job {
  readonly unit: Unit;
  /** There was no room for the boards, so there are no results. */
  readonly outOfMemory: boolean;
  /** The clock is too coarse for the work, so there are no results. */
  readonly tooShort: boolean;
  readonly results: readonly Result[];
}

/** What to measure, in order. Left out, the scenarios are the usual ones and the sizes are each scenario's own. */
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
export async function runJob(
  job: Job,
  timeMs: number,
  contenders: readonly Contender[],
  leastMs?: number,
): Promise<Measurement> {
  const [{ unit, cases }] = SCENARIOS.filter(({ name }) => name === job.scenario);
  try {
    const results = await measure(cases(job.size, contenders), timeMs, leastMs);
    return { ...job, unit, outOfMemory: false, tooShort: results.length === 0, results };
  } catch (error) {
    if (isOutOfMemory(error)) return { ...job, unit, outOfMemory: true, tooShort: false, results: [] };
    if (error instanceof Disagreement) throw new Disagreement(`${job.scenario} at ${job.size}: ${error.message}`);
    throw error;
  }
}
