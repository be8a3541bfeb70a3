// Who won, as data that the command and the page each put in their own words.

import type { ContenderName, Result } from "./measure.ts";
import type { Measurement } from "./runner.ts";
import { type Estimate, median, type Verdict, verdictOf } from "./statistics.ts";

const IN_JAVASCRIPT: readonly ContenderName[] = ["javascript", "tutorial", "pairs"];

/** How many times as fast as another contender the core is. Below 1, it is the slower. */
export interface Lead extends Estimate {
  readonly over: ContenderName;
  readonly verdict: Verdict;
}

/** What one measurement shows. */
export interface Finding extends Pick<Measurement, "scenario" | "size" | "unit"> {
  /** The core's time for one unit. */
  readonly ns: number;
  /** Over the quickest of the contenders that are written in JavaScript. */
  readonly javascript?: Lead;
  readonly native?: Lead;
  /** Over each of the rest, which are the core at other work. */
  readonly others: readonly Lead[];
}

/** The leads over one rival, across a run. */
export interface Overall {
  readonly median: number;
  readonly least: number;
  readonly most: number;
  readonly count: number;
  /** The findings, by their verdict against this rival. The widest gap comes first. */
  readonly faster: readonly Finding[];
  readonly slower: readonly Finding[];
  readonly inconclusive: readonly Finding[];
}

/** A rival that ran in no measurement is left out. */
export interface Answer {
  readonly javascript?: Overall;
  readonly native?: Overall;
}

export function leadOver({ contender, ratio, low, high }: Result): Lead {
  const estimate = { value: ratio, low, high };
  return { over: contender, ...estimate, verdict: verdictOf(estimate) };
}

/** There is none without results. A contender that did only the cheap part of the work is no rival. */
export function findingOf({ scenario, size, unit, results }: Measurement): Finding | undefined {
  if (results.length === 0) return undefined;
  const [core, ...rivals] = results;
  const leads = rivals.filter(({ partial }) => !partial).map(leadOver);
  const [javascript] = leads.filter(({ over }) => IN_JAVASCRIPT.includes(over)).sort((a, b) => a.value - b.value);
  const native = leads.find(({ over }) => over === "native");
  const others = leads.filter(({ over }) => over !== "native" && !IN_JAVASCRIPT.includes(over));
  return { scenario, size, unit, ns: core.ns, javascript, native, others };
}

function overall(findings: readonly Finding[], rival: keyof Answer): Overall | undefined {
  const races = findings.flatMap((finding) => (finding[rival] ? { finding, ...finding[rival] } : []));
  if (races.length === 0) return undefined;
  races.sort((a, b) => Math.abs(Math.log(b.value)) - Math.abs(Math.log(a.value)));
  const values = races.map(({ value }) => value);
  const judged = (wanted: Verdict): Finding[] =>
    races.filter(({ verdict }) => verdict === wanted).map(({ finding }) => finding);
  return {
    median: median(values),
    least: Math.min(...values),
    most: Math.max(...values),
    count: races.length,
    faster: judged("faster"),
    slower: judged("slower"),
    inconclusive: judged("inconclusive"),
  };
}

export function answerOf(measurements: readonly Measurement[]): Answer {
  const findings = measurements.flatMap((measurement) => findingOf(measurement) ?? []);
  return { javascript: overall(findings, "javascript"), native: overall(findings, "native") };
}
