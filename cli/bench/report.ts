import { arch, cpus, platform, totalmem } from "node:os";
import { compact, duration, figure, percent } from "../../web/bench/format.ts";
import type { Result } from "../../web/bench/measure.ts";
import type { Measurement } from "../../web/bench/runner.ts";
import { SCENARIOS } from "../../web/bench/scenarios/all.ts";
import type { Verdict } from "./targets.ts";

export interface Machine {
  readonly processor: string;
  readonly cores: number;
  readonly memoryBytes: number;
  readonly system: string;
  readonly runtime: string;
}

export interface Report {
  readonly version: string;
  readonly machine: Machine;
  readonly native: { readonly compiler: string } | { readonly skipped: string };
  readonly timeMs: number;
  readonly rounds: number;
  readonly measurements: readonly Measurement[];
  readonly targets: readonly Verdict[];
}

export function thisMachine(): Machine {
  const processors = cpus();
  return {
    processor: processors[0]?.model.trim() ?? "an unknown processor",
    cores: processors.length,
    memoryBytes: totalmem(),
    system: `${platform()} ${arch()}`,
    runtime: `Node ${process.versions.node}`,
  };
}

/** The columns in `textual` are set to the left, and the figures to the right. */
function table(rows: readonly string[][], textual: readonly number[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    textual.includes(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
}

function resultCells({ contender, ns, spread, perSecond, ratio, partial, bytesPerCell }: Result): string[] {
  const more = partial ? "> " : "";
  return [
    contender,
    more + duration(ns),
    percent(spread),
    (partial ? "< " : "") + compact(perSecond),
    more + figure(ratio),
    bytesPerCell?.toFixed(2) ?? "",
  ];
}

function crowdLines({ size, results }: Measurement): string[] {
  return results.flatMap(({ meanLength, bytesPerSegment = 0 }) =>
    meanLength === undefined
      ? []
      : [`  ${size} snakes: a mean length of ${figure(meanLength)}, and ${figure(bytesPerSegment)} bytes a segment`],
  );
}

function scenarioLines(measurements: readonly Measurement[]): string[] {
  const [{ scenario, unit }] = measurements;
  const rows = measurements.flatMap(({ size, results, outOfMemory }) =>
    results.length === 0
      ? [[String(size), outOfMemory ? "out of memory" : "too short to measure"]]
      : results.map((result, index) => [index === 0 ? String(size) : "", ...resultCells(result)]),
  );
  const heads = ["size", "contender", `a ${unit}`, "spread", "a second", "× core", "bytes a cell"];
  return [
    "",
    `${scenario}: ${SCENARIOS.find(({ name }) => name === scenario)?.summary ?? "your own rules"}`,
    ...table([heads, ...rows], [1]),
    ...measurements.flatMap(crowdLines),
  ];
}

function targetLines(targets: readonly Verdict[]): string[] {
  const rows = targets.flatMap(({ status, scenario, size, quantity, value, bound, limit }) =>
    value === null ? [] : [[status, scenario, String(size), quantity, figure(value), `${bound} ${limit}`]],
  );
  const count = (wanted: Verdict["status"]): string =>
    `${targets.filter(({ status }) => status === wanted).length} ${wanted}`;
  const title = `The core's targets: ${count("met")}, ${count("missed")}, ${count("not measured")}`;
  return ["", title, ...(rows.length > 0 ? table(rows, [0, 1, 3, 5]) : [])];
}

export function describeReport({ version, machine, native, rounds, measurements, targets }: Report): string[] {
  const { processor, cores, memoryBytes, system, runtime } = machine;
  const scenarios = [...new Set(measurements.map(({ scenario }) => scenario))];
  const anyPartial = measurements.some(({ results }) => results.some(({ partial }) => partial));
  return [
    `Ouro ${version} on ${runtime}, ${system}`,
    `${processor}, ${cores} cores, ${figure(memoryBytes / 2 ** 30)} GiB`,
    "compiler" in native ? `Native code: ${native.compiler}` : `Native code is skipped: ${native.skipped}`,
    ...scenarios.flatMap((name) => scenarioLines(measurements.filter(({ scenario }) => scenario === name))),
    "",
    `Medians of ${rounds} interleaved rounds; the spread is the width of their middle half.`,
    "× core is a contender's time over the core's. All ended on the core's board.",
    ...(anyPartial ? ["> marks one that played only the start of the game, where it is quickest."] : []),
    ...targetLines(targets),
  ];
}
