// Two runs side by side, as the command prints them.

import type { Change, Comparison } from "../../web/bench/compare.ts";
import { duration, figure } from "../../web/bench/format.ts";
import type { Report } from "../../web/bench/report.ts";
import type { Verdict } from "../../web/bench/statistics.ts";
import { paragraph, table } from "./layout.ts";
import { advice, interval, namesOf } from "./sentences.ts";

function runLine(label: string, { version, date, partial, measurements, planned }: Report): string {
  const extent = partial ? `, partial (${measurements.length} of ${planned} measurements)` : "";
  return `${label} Ouro ${version}${date ? `, ${date}` : ""}${extent}`;
}

function changeCells(change: Change): string[] {
  const { scenario, size, beforeNs, afterNs, beside, leads, value, verdict } = change;
  const compared = leads
    ? [`speed over ${beside}`, ...leads.map((lead) => `${figure(lead)}×`)]
    : ["time", duration(beforeNs), duration(afterNs)];
  return [scenario, String(size), ...compared, `${figure(value)}×`, interval(change), verdict];
}

function conclusion(changes: readonly Change[], timeMs: number): string[] {
  const called = (wanted: Verdict): string[] => {
    const found = changes.filter(({ verdict }) => verdict === wanted);
    return found.length > 0 ? [`The core is ${wanted} in ${namesOf(found)}.`] : [];
  };
  const calls = [...called("faster"), ...called("slower")];
  if (changes.every(({ verdict }) => verdict !== "inconclusive")) return calls;
  const rest = calls.length > 0 ? "No other change" : "No change";
  return [...calls, `${rest} is beyond the noise. A smaller one may show in calmer runs. ${advice(timeMs)}`];
}

function changeLines(changes: readonly Change[]): string[] {
  const heads = ["scenario", "size", "the core's", "before", "after", "speed-up", "interval", "verdict"];
  return [
    ...table([heads, ...changes.map(changeCells)], [0, 2, 7]),
    "",
    ...paragraph(
      "A machine's speed drifts between runs, so the core is held to a contender that ran beside it. Where it ran " +
        "alone its times are compared, and the interval allows for the drift.",
    ),
    "",
  ];
}

export function describeComparison(before: Report, after: Report, comparison: Comparison): string[] {
  const { changes, onlyBefore, onlyAfter, differences } = comparison;
  const parts = differences.map((each) => `${each.part}: ${each.before}, then ${each.after}`);
  const notes = [
    onlyBefore.length > 0 ? `Only in the first run, or by other rules: ${namesOf(onlyBefore)}.` : "",
    onlyAfter.length > 0 ? `Only in the second run, or by other rules: ${namesOf(onlyAfter)}.` : "",
    parts.length > 0 ? `The machines differ (${parts.join("; ")}), so a change need not be the core's.` : "",
    ...(changes.length > 0
      ? conclusion(changes, Math.min(before.timeMs, after.timeMs))
      : ["The runs have no measurement in common."]),
  ];
  return [
    runLine("Before:", before),
    runLine("After: ", after),
    "",
    ...(changes.length > 0 ? changeLines(changes) : []),
    ...notes.flatMap(paragraph),
  ];
}
