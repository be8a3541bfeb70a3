// Two runs side by side. A machine's speed drifts between runs, so the core is held to what ran beside it in each.

import { leadOver } from "./answer.ts";
import type { ContenderName } from "./measure.ts";
import type { Machine, Report } from "./report.ts";
import type { Job, Measurement } from "./runner.ts";
import { type Estimate, medianOf, quotient, type Verdict, verdictOf, widened } from "./statistics.ts";

/** Each process lays out its code and memory anew, which moves a ratio by about this factor in all its rounds alike. */
const RATIO_DRIFT = 1.1;
/** A shared or throttled machine changes its speed by up to this factor. */
const TIME_DRIFT = 2;

const BASELINES: readonly ContenderName[] = ["native", "javascript"];
const MACHINE_PARTS = ["processor", "cores", "system", "runtime"] as const;

/** How many times as fast the core is in the second run as in the first. */
export interface Change extends Job, Estimate {
  readonly beforeNs: number;
  readonly afterNs: number;
  /** The contender by which the machine's drift was taken out. Without one, the times themselves are compared. */
  readonly beside?: ContenderName;
  /** The core's lead over that contender in each run. The change is the second over the first. */
  readonly leads?: readonly [number, number];
  readonly verdict: Verdict;
}

export interface Difference {
  readonly part: keyof Machine | "compiler";
  readonly before: string;
  readonly after: string;
}

export interface Comparison {
  readonly changes: readonly Change[];
  /** Measured in one run alone, or by other rules. */
  readonly onlyBefore: readonly Job[];
  readonly onlyAfter: readonly Job[];
  /** Where the machines differ. If they do, a change need not be the core's. */
  readonly differences: readonly Difference[];
}

type SpeedChange = Estimate & Pick<Change, "beside" | "leads">;

/** The change of the core's lead over each contender that did the whole work in both runs. */
function leadChanges(before: Measurement, after: Measurement): Required<SpeedChange>[] {
  return after.results.slice(1).flatMap((now) => {
    const then = before.results.find(({ contender }) => contender === now.contender);
    if (!then || then.partial || now.partial) return [];
    const change = widened(quotient(leadOver(now), leadOver(then)), RATIO_DRIFT);
    return { beside: now.contender, leads: [then.ratio, now.ratio], ...change };
  });
}

function speedChange(before: Measurement, after: Measurement): SpeedChange {
  const all = leadChanges(before, after);
  const baselines = all.filter(({ beside }) => BASELINES.includes(beside));
  if (baselines.length === 0) {
    const [then, now] = [before, after].map(({ results }) => medianOf(results[0].rounds));
    return all[0] ?? widened(quotient(then, now), TIME_DRIFT);
  }
  // A change of the core shows beside every baseline. One that shows beside one alone is that baseline's.
  const low = Math.min(...baselines.map(({ low }) => low));
  const high = Math.max(...baselines.map(({ high }) => high));
  return { ...baselines[0], low, high };
}

function changeOf(before: Measurement, after: Measurement): Change {
  const change = speedChange(before, after);
  const [beforeNs, afterNs] = [before, after].map(({ results }) => results[0].ns);
  return { ...jobOf(after), beforeNs, afterNs, ...change, verdict: verdictOf(change) };
}

function jobOf({ scenario, size }: Job): Job {
  return { scenario, size };
}

function partnerIn(others: readonly Measurement[], { scenario, size, rules }: Measurement): Measurement | undefined {
  return others.find((other) => other.scenario === scenario && other.size === size && other.rules === rules);
}

function compilerOf({ native }: Report): string | undefined {
  return native && "compiler" in native ? native.compiler : undefined;
}

/** A part that one report does not know is no difference. */
function differencesOf(first: Report, second: Report): Difference[] {
  const parts = [
    ...MACHINE_PARTS.map((part) => [part, first.machine[part], second.machine[part]] as const),
    ["compiler", compilerOf(first), compilerOf(second)] as const,
  ];
  return parts.flatMap(([part, before, after]) =>
    before && after && before !== after ? { part, before: String(before), after: String(after) } : [],
  );
}

export function compare(first: Report, second: Report): Comparison {
  const [before, after] = [first, second].map(({ measurements }) =>
    measurements.filter(({ results }) => results.length > 0),
  );
  return {
    changes: after.flatMap((now) => {
      const then = partnerIn(before, now);
      return then ? changeOf(then, now) : [];
    }),
    onlyBefore: before.filter((then) => !partnerIn(after, then)).map(jobOf),
    onlyAfter: after.filter((now) => !partnerIn(before, now)).map(jobOf),
    differences: differencesOf(first, second),
  };
}
