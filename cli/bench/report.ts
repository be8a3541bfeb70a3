// A run as the command prints it: bars and a sentence for each measurement, or tables, and the answer last.

import { findingOf } from "../../web/bench/answer.ts";
import { compact, duration, figure, percent } from "../../web/bench/format.ts";
import type { Result } from "../../web/bench/measure.ts";
import type { Report } from "../../web/bench/report.ts";
import type { Measurement } from "../../web/bench/runner.ts";
import { SCENARIOS } from "../../web/bench/scenarios/all.ts";
import { CONFIDENCE } from "../../web/bench/statistics.ts";
import { type Judgement, STATUSES } from "./judge.ts";
import { bar, paragraph, table } from "./layout.ts";
import { advice, answerSentences, findingSentences, interval, nameOf } from "./sentences.ts";

function machineLines({ version, machine, native }: Report): string[] {
  const { processor, cores, memoryBytes = 0, system, runtime } = machine;
  const lines = [
    `Ouro ${version} on ${runtime}, ${system}`,
    `${processor}, ${cores} cores, ${figure(memoryBytes / 2 ** 30)} GiB`,
  ];
  if (!native) return lines;
  return [
    ...lines,
    "compiler" in native ? `Native code: ${native.compiler}` : `Native code is skipped: ${native.skipped}`,
  ];
}

function timeOf({ ns, partial }: Result): string {
  return (partial ? "> " : "") + duration(ns);
}

/** The quickest comes first. */
function barLines({ results, unit }: Measurement): string[] {
  const ranked = [...results].sort((a, b) => a.ns - b.ns);
  const rows = ranked.map((each) => [
    each.contender.padEnd(10),
    bar(ranked[0].ns / each.ns),
    `${timeOf(each)} a ${unit}`,
  ]);
  return ranked.length > 1 ? table(rows, [0, 1]) : [];
}

function resultCells(result: Result, index: number): string[] {
  const { contender, spread, perSecond, ratio, partial, bytesPerCell } = result;
  return [
    contender,
    timeOf(result),
    percent(spread),
    (partial ? "< " : "") + compact(perSecond),
    (partial ? "> " : "") + figure(ratio),
    index === 0 || partial ? "" : interval(result),
    bytesPerCell?.toFixed(2) ?? "",
  ];
}

function tableLines({ results, unit }: Measurement): string[] {
  const heads = ["contender", `a ${unit}`, "spread", "a second", "× core", "interval", "bytes a cell"];
  return table([heads, ...results.map(resultCells)], [0]);
}

function memorySentences({ meanLength, bytesPerSegment = 0, bytesPerCell = 0, lostBytes }: Result): string[] {
  if (meanLength !== undefined)
    return [`The mean length is ${figure(meanLength)}, at ${figure(bytesPerSegment)} bytes a segment.`];
  return lostBytes === undefined ? [] : [`It takes ${figure(bytesPerCell)} bytes a cell, and ${lostBytes} are lost.`];
}

function measurementLines(measurement: Measurement, details: boolean): string[] {
  const { scenario, rules, results, outOfMemory } = measurement;
  const title = `${nameOf(measurement)}: ${rules ?? SCENARIOS.find(({ name }) => name === scenario)?.summary}`;
  const finding = findingOf(measurement);
  if (!finding) return ["", title, outOfMemory ? "  out of memory" : "  too short to measure"];
  const sentences = [...findingSentences(finding), ...memorySentences(results[0])];
  return ["", title, ...(details ? tableLines : barLines)(measurement), ...sentences.map((each) => `  ${each}`)];
}

function targetLines(targets: readonly Judgement[], timeMs: number): string[] {
  const rows = targets.flatMap(({ status, scenario, size, quantity, value, low, high, bound, limit }) => {
    if (value === null || low === null || high === null) return [];
    const within = low === high ? "" : interval({ low, high });
    return [[status, scenario, String(size), quantity, figure(value), within, `${bound} ${limit}`]];
  });
  const counts = STATUSES.map((wanted) => `${targets.filter(({ status }) => status === wanted).length} ${wanted}`);
  const isOpen = targets.some(({ status }) => status === "inconclusive");
  return [
    `The core's targets: ${counts.join(", ")}`,
    ...(rows.length > 0 ? table(rows, [0, 1, 3, 6]) : []),
    ...(isOpen ? paragraph(`An inconclusive target's interval holds its limit. ${advice(timeMs)}`) : []),
  ];
}

function legend({ rounds, measurements }: Report, details: boolean): string[] {
  const anyPartial = measurements.some(({ results }) => results.some(({ partial }) => partial));
  const sentences = [
    `Times are medians of ${rounds} interleaved rounds, and ratios have ${percent(CONFIDENCE)} intervals.`,
    details
      ? "The spread is the width of the rounds' middle half, and × core is a contender's time over the core's."
      : "A longer bar is faster. --details prints tables and the targets, and --all runs the whole set.",
    anyPartial ? "> marks one that played only the start of the game, where it is quickest." : "",
  ];
  return paragraph(sentences.join(" ").trim());
}

export function describeReport(report: Report, targets: readonly Judgement[], details: boolean): string[] {
  return [
    ...machineLines(report),
    ...report.measurements.flatMap((measurement) => measurementLines(measurement, details)),
    "",
    ...legend(report, details),
    "",
    ...(details ? [...targetLines(targets, report.timeMs), ""] : []),
    ...answerSentences(report).flatMap(paragraph),
  ];
}
