// A run as it is saved, by the command and the page alike, and how it is read again.

import * as v from "valibot";
import { version } from "../../package.json";
import { flag, listOf, oneOf, parseOptions, whole } from "../engine/checks.ts";
import { messageOf, OuroError } from "../engine/error.ts";
import type { Unit } from "./contender.ts";
import { CONTENDER_NAMES, figuresOf, ROUNDS } from "./measure.ts";
import type { Measurement } from "./runner.ts";
import { SCENARIO_NAMES, SCENARIOS } from "./scenarios/all.ts";
import { LEAST_ROUNDS } from "./statistics.ts";

/** A report without a `format` is from release 0.1. It lacks only `date`, `planned`, `partial` and the intervals. */
const FORMAT = 1;

export const REPORT_LIMITS = { bytes: 4 * 2 ** 20, measurements: 2000, rounds: 1000, textLength: 1000 };

/** A page knows only `cores` and `runtime`. */
export interface Machine {
  readonly processor?: string;
  readonly cores?: number;
  readonly memoryBytes?: number;
  readonly system?: string;
  readonly runtime: string;
}

export interface Report {
  readonly format: typeof FORMAT;
  /** Of Ouro. */
  readonly version: string;
  /** When the run was made, in ISO 8601. */
  readonly date?: string;
  readonly machine: Machine;
  /** A page has no native contender. */
  readonly native?: { readonly compiler: string } | { readonly skipped: string };
  readonly timeMs: number;
  readonly rounds: number;
  /** How many measurements the run was to make. */
  readonly planned: number;
  /** It ended before it had made them all. */
  readonly partial: boolean;
  readonly measurements: readonly Measurement[];
}

export function createReport(run: Pick<Report, "machine" | "native" | "timeMs" | "planned" | "measurements">): Report {
  const partial = run.measurements.length < run.planned;
  return { format: FORMAT, version, date: new Date().toISOString(), rounds: ROUNDS, partial, ...run };
}

function numberFrom(least: number, most: number): v.GenericSchema<number> {
  const fits = (value: unknown): boolean => typeof value === "number" && value >= least && value <= most;
  return v.custom<number>(fits, `a number from ${least} to ${most}`);
}

const A_LINE = `one line of at most ${REPORT_LIMITS.textLength} characters`;
const AN_OBJECT = "an object";
const A_DATE = "a date and time in ISO 8601";
const MOST = 2 ** 53;

/** Reports are passed round, and their text is printed on terminals. */
const line = v.pipe(
  v.string(A_LINE),
  v.maxLength(REPORT_LIMITS.textLength, A_LINE),
  v.regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u, A_LINE),
);
const count = v.optional(whole(0, MOST));
const amount = v.optional(numberFrom(-MOST, MOST));

const savedResult = v.object(
  {
    contender: oneOf(CONTENDER_NAMES),
    partial: flag,
    units: numberFrom(0, MOST),
    bytesPerCell: amount,
    meanLength: amount,
    bytesPerSegment: amount,
    lostBytes: amount,
    rounds: listOf(numberFrom(1e-6, MOST), LEAST_ROUNDS, REPORT_LIMITS.rounds),
  },
  AN_OBJECT,
);

const savedResults = v.pipe(
  listOf(savedResult, 0, CONTENDER_NAMES.length),
  v.check(
    (all) => all.every(({ contender }, index) => (contender === "core") === (index === 0)),
    "the core's result and then the others'",
  ),
  v.check((all) => all.every(({ rounds }) => rounds.length === all[0].rounds.length), "of equally many rounds"),
);

const savedMeasurement = v.object(
  {
    scenario: oneOf([...SCENARIO_NAMES, "own"]),
    size: whole(1, 2 ** 32),
    unit: oneOf<Unit>([...new Set(SCENARIOS.map(({ unit }) => unit))]),
    rules: v.optional(line),
    outOfMemory: flag,
    tooShort: flag,
    results: savedResults,
  },
  AN_OBJECT,
);

/** The figures are worked out again, so that in every report they agree with each other and mean the same. */
function withFigures({ results, ...job }: v.InferOutput<typeof savedMeasurement>): Measurement {
  return { ...job, results: results.map((result) => ({ ...result, ...figuresOf(result.rounds, results[0].rounds) })) };
}

const savedMachine = v.object(
  { processor: v.optional(line), cores: count, memoryBytes: count, system: v.optional(line), runtime: line },
  AN_OBJECT,
);

/** Other keys, such as the command's `targets` and the page's `frames`, are passed over. */
export const reportSchema: v.GenericSchema<Report> = v.pipe(
  v.object({
    format: v.optional(v.literal(FORMAT, String(FORMAT)), FORMAT),
    version: line,
    date: v.optional(
      v.pipe(
        v.string(A_DATE),
        v.check((date) => !Number.isNaN(Date.parse(date)), A_DATE),
        line,
      ),
    ),
    machine: savedMachine,
    native: v.optional(v.union([v.object({ compiler: line }), v.object({ skipped: line })], "a compiler or a reason")),
    timeMs: whole(1, MOST),
    rounds: whole(LEAST_ROUNDS, REPORT_LIMITS.rounds),
    planned: v.optional(whole(0, REPORT_LIMITS.measurements)),
    partial: v.optional(flag, false),
    measurements: listOf(savedMeasurement, 0, REPORT_LIMITS.measurements),
  }),
  v.transform(
    ({ measurements, planned = measurements.length, ...rest }): Report => ({
      ...rest,
      planned,
      measurements: measurements.map(withFigures),
    }),
  ),
) as never;

export type ReportFault = "tooLarge" | "csv" | "notJson" | "foreign" | "newer" | "empty" | "damaged";

export class ReportError extends OuroError {
  readonly fault: ReportFault;

  constructor(fault: ReportFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

export function checkReportSize(bytes: number): void {
  if (bytes > REPORT_LIMITS.bytes)
    throw new ReportError("tooLarge", `a benchmark report has at most ${REPORT_LIMITS.bytes / 2 ** 20} MiB`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (/^"?scenario\b/.test(text))
      throw new ReportError("csv", "a CSV report lacks the rounds and cannot be opened; save the run as JSON");
    throw new ReportError("notJson", "this is not a benchmark report: it is not valid JSON, or is cut short");
  }
}

/** Throws a `ReportError`. */
export function readReport(text: string): Report {
  const saved = parseJson(text);
  if (!v.is(v.object({ format: v.optional(v.unknown()), measurements: v.array(v.unknown()) }), saved))
    throw new ReportError("foreign", "this is not a benchmark report: it has no list of measurements");
  if (typeof saved.format === "number" && saved.format > FORMAT)
    throw new ReportError("newer", `the report has format ${saved.format}, and this Ouro reads up to ${FORMAT}`);
  if (saved.measurements.length === 0) throw new ReportError("empty", "the report has no measurements");
  try {
    return parseOptions(reportSchema, saved);
  } catch (error) {
    throw new ReportError("damaged", `the report cannot be read: ${messageOf(error)}`);
  }
}
