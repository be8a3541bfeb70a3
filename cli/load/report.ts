import { figure, percent } from "../../web/bench/format.ts";
import type { Machine } from "../../web/bench/report.ts";
import { exactly, median } from "../../web/bench/statistics.ts";
import { type Judgement, statusOf } from "../bench/judge.ts";
import { type Lateness, ON_TIME_MS, PLAYERS_A_ROOM, type Played, type Sample } from "./measurements.ts";

const LEAST_ON_TIME = 0.99;
const MOST_GROWTH = 0.05;
/** Before this, rooms are still playing their first rounds and filling up. */
const LEAST_SECONDS_FOR_MEMORY = 60;

type LoadVerdict = Omit<Judgement, "scenario" | "size" | "low" | "high">;

export interface Run extends Played {
  readonly rooms: number;
  readonly seconds: number;
  readonly sent: Lateness;
  readonly samples: readonly Sample[];
}

interface LoadReport extends Run {
  readonly version: string;
  readonly machine: Required<Machine>;
  readonly targets: readonly LoadVerdict[];
}

/** The last third of the run over the middle third. */
function growthOf(samples: readonly Sample[], key: "liveBytes" | "residentBytes"): number {
  const bytes = samples.flatMap((sample) => sample[key] ?? []);
  const third = Math.floor(bytes.length / 3);
  return median(bytes.slice(-third)) / median(bytes.slice(-2 * third, -third)) - 1;
}

function verdict(quantity: string, value: number | null, bound: "at least" | "at most", limit: number): LoadVerdict {
  return {
    quantity,
    bound,
    limit,
    value,
    status: value === null ? "not measured" : statusOf(exactly(value), { bound, limit }),
  };
}

export function judgeLoad({ rooms, seconds, sent, samples }: Omit<Run, keyof Played>): LoadVerdict[] {
  const isLong = seconds >= LEAST_SECONDS_FOR_MEMORY;
  const held = Math.min(...samples.slice(samples.length / 2).map(({ connections }) => connections));
  return [
    verdict("players held in the second half", held / (rooms * PLAYERS_A_ROOM), "at least", 1),
    verdict(`ticks sent less than ${ON_TIME_MS} ms late`, sent.ticks ? sent.onTime : null, "at least", LEAST_ON_TIME),
    verdict("growth of live memory", isLong ? growthOf(samples, "liveBytes") : null, "at most", MOST_GROWTH),
    verdict("growth of resident memory", isLong ? growthOf(samples, "residentBytes") : null, "at most", MOST_GROWTH),
  ];
}

const share = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 2 }).format;
const count = new Intl.NumberFormat("en").format;

function row(...cells: string[]): string {
  return cells.map((cell) => cell.padStart(11)).join("");
}

function latenessRow(name: string, { ticks, onTime, medianMs, p99Ms, p999Ms, worstMs }: Lateness): string {
  return row(name, count(ticks), share(onTime), ...[medianMs, p99Ms, p999Ms, worstMs].map((ms) => `${figure(ms)} ms`));
}

function sampleRow({ second, rooms, connections, liveBytes, residentBytes, processor }: Sample): string {
  const megabytes = [liveBytes, residentBytes].map((bytes) => (bytes === null ? "" : `${figure(bytes / 1e6)} MB`));
  return row(figure(second), count(rooms), count(connections), ...megabytes, percent(processor));
}

function verdictLine({ status, quantity, value, bound, limit }: LoadVerdict): string {
  return `  ${status.padEnd(14)}${quantity}${value === null ? "" : `: ${share(value)}`} (${bound} ${share(limit)})`;
}

export function describeLoad(report: LoadReport): string[] {
  const { version, machine, rooms, seconds, rounds, turns } = report;
  return [
    `Ouro ${version} on ${machine.runtime}, ${machine.system}`,
    `${machine.processor}, ${machine.cores} cores`,
    `${count(rooms)} rooms of ${PLAYERS_A_ROOM} players for ${seconds} s: ${count(rounds)} rounds, ${count(turns)} turns`,
    "",
    "How late ticks were, as the server sent them and as each player received them",
    row("", "ticks", `< ${ON_TIME_MS} ms`, "median", "99%", "99.9%", "worst"),
    latenessRow("sent", report.sent),
    latenessRow("received", report.received),
    "",
    "The server's process",
    row("second", "rooms", "sockets", "live", "resident", "of a core"),
    ...report.samples.map(sampleRow),
    "",
    `Targets. Growth is the last third over the middle one, in a run of at least ${LEAST_SECONDS_FOR_MEMORY} s.`,
    ...report.targets.map(verdictLine),
  ];
}
