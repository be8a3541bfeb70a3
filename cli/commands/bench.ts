import { constants } from "node:os";
import { extname } from "node:path";
import { type Command, Option } from "commander";
import { compare } from "../../web/bench/compare.ts";
import { toCsv } from "../../web/bench/csv.ts";
import { checkReportSize, type Report, readReport } from "../../web/bench/report.ts";
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from "../../web/bench/scenarios/all.ts";
import { LEAST_SIDE } from "../../web/bench/workloads/snake.ts";
import { alternatives } from "../../web/engine/checks.ts";
import { mustBe } from "../../web/engine/error.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { MODE_NAMES } from "../../web/engine/snake/presets.ts";
import { readText } from "../../web/engine/text.ts";
import { describeComparison } from "../bench/comparison.ts";
import { judge } from "../bench/judge.ts";
import { type Choice, planTasks } from "../bench/plan.ts";
import { describeReport } from "../bench/report.ts";
import { runTasks } from "../bench/run.ts";
import { namesOf } from "../bench/sentences.ts";
import { checkSavable, saveFile, withFile } from "../files.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { numberOrText, wholeOption } from "../options.ts";
import { printResult, warn } from "../output.ts";
import { type GameFlags, gameFlags } from "../snake/flags.ts";

interface BenchFlags extends Choice, GameFlags {
  readonly time?: number;
  readonly details?: boolean;
  readonly json?: boolean;
  readonly out?: string;
  readonly force?: boolean;
  readonly compare?: string[];
}

const DEFAULT_TIME_MS = 1000;

const NOTES = `
Scenarios, with their usual sizes. --sizes replaces those that are boards' sides:
${SCENARIOS.map(
  ({ name, sizes, summary, onRequest }) =>
    `  ${name.padEnd(16)}${sizes.join(", ").padEnd(21)}${summary}${onRequest ? "; only if named" : ""}`,
).join("\n")}

Native code is compiled with cc, gcc or clang, or with the compiler that CC
names. Without one it is skipped. Ctrl-C keeps what has been measured.

Examples:
  ouro bench --out before.json
  ouro bench --compare before.json
  ouro bench --level cave.txt --specials gold,ghost
  ouro bench --scenarios rows,columns --time 3000 --details
  ouro bench --scenarios batch --threads 2
  ouro bench --scenarios rows,memory --sizes 16384 --json`;

function parseSizes(text: string): number[] {
  const items = text.split(",").map((item) => item.trim());
  if (items.length > COMMAND_LIMITS.bench.sizes)
    throw mustBe("the number of --sizes", `at most ${COMMAND_LIMITS.bench.sizes}`, items.length);
  return items.map((item) => {
    const size = numberOrText(item);
    if (typeof size === "number" && size % 2 === 0 && size >= LEAST_SIDE && size <= LIMITS.snake.side) return size;
    throw mustBe("each of --sizes", `an even number from ${LEAST_SIDE} to ${LIMITS.snake.side}`, size);
  });
}

function parseScenarios(text: string): ScenarioName[] {
  return text.split(",").map((item) => {
    const name = SCENARIO_NAMES.find((known) => known === item.trim());
    if (!name) throw mustBe("each of --scenarios", alternatives(SCENARIO_NAMES), item);
    return name;
  });
}

function endsIn(file: string, ending: string): boolean {
  return extname(file).toLowerCase() === ending;
}

function parseOut(file: string): string {
  if (endsIn(file, ".json") || endsIn(file, ".csv")) return file;
  throw mustBe("--out", "the name of a .json or .csv file", file);
}

function readSaved(file: string): Promise<Report> {
  return withFile(file, checkReportSize, (bytes, name) => readReport(readText(bytes, name, checkReportSize)));
}

async function compareSaved({ compare: files = [], json = false, ...others }: BenchFlags): Promise<void> {
  if (files.length > 2) throw mustBe("the number of files for --compare", "1 or 2", files.length);
  const [stray] = Object.keys(others);
  if (stray) throw new Error(`--compare with two files measures nothing, so it takes no --${stray}`);
  const [before, after] = [await readSaved(files[0]), await readSaved(files[1])];
  const comparison = compare(before, after);
  printResult({ comparison }, json, () => describeComparison(before, after, comparison));
}

/** Its reason is the exit code that a shell expects. The handlers stay, since npm passes Ctrl-C on a second time. */
function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const)
    process.on(name, () => controller.abort(128 + constants.signals[name]));
  return controller.signal;
}

async function measureNow(flags: BenchFlags): Promise<void> {
  const { all, scenarios, sizes, threads, time = DEFAULT_TIME_MS, ...rest } = flags;
  const { details = false, json = false, out, force = false, compare: files, ...rules } = rest;
  if (out !== undefined) await checkSavable("--out", out, force);
  else if (force) throw new Error("--force goes with --out");
  const saved = files && (await readSaved(files[0]));
  const tasks = await planTasks({ all, scenarios, sizes, threads }, rules, saved);

  const signal = stopSignal();
  const { report, failure } = await runTasks(tasks, { timeMs: time, threads, signal });
  if (report.measurements.length > 0) {
    const targets = judge(report.measurements, threads);
    const comparison = saved && compare(saved, report);
    const result = { ...report, targets, comparison };
    printResult(result, json, () => [
      ...describeReport(report, targets, details),
      ...(saved && comparison ? ["", ...describeComparison(saved, report, comparison)] : []),
    ]);
    // The results must reach the reader before an error ends the process.
    await new Promise((flushed) => process.stdout.write("", flushed));
    if (out) await saveFile(out, endsIn(out, ".csv") ? toCsv(report) : `${JSON.stringify(result)}\n`, force);
  } else if (signal.aborted) warn(`stopped before anything was measured${out ? ", so nothing is saved" : ""}`);

  if (signal.aborted && report.partial) process.exit(signal.reason);
  if (failure) throw failure;
  const lacking = report.measurements.filter(({ outOfMemory }) => outOfMemory);
  if (lacking.length > 0) throw new Error(`out of memory for ${namesOf(lacking)}`);
}

export function addBench(program: Command): void {
  const { leastTimeMs, timeMs, threads } = COMMAND_LIMITS.bench;
  const sizesHelp = `the boards' sides, with commas: even, ${LEAST_SIDE} to ${LIMITS.snake.side}`;
  const timeHelp = `milliseconds for each measurement, by default ${DEFAULT_TIME_MS}`;
  const command = program
    .command("bench")
    .description("measure the core beside JavaScript and native code")
    .addOption(new Option("--all", "run the whole set instead of the short one").conflicts("scenarios"))
    .option("--scenarios <names>", "which to run, with commas between", parseScenarios)
    .option("--sizes <sides>", sizesHelp, parseSizes)
    .addOption(wholeOption("--time", leastTimeMs, timeMs, timeHelp))
    .addOption(wholeOption("--threads", 1, threads, "also run batch in this many threads at once"))
    .option("--details", "print tables instead of bars, and the core's targets")
    .option("--json", "print the report as one line of JSON")
    .option("--out <file>", "save the report to a new .json or .csv file", parseOut)
    .option("--force", "let --out replace a file")
    .option("--compare <files...>", "set this run, or a second saved one, beside a saved one")
    .addHelpText("after", NOTES)
    .action((flags: BenchFlags) => (flags.compare?.[1] === undefined ? measureNow(flags) : compareSaved(flags)));
  const mode = new Option("--mode <name>", MODE_NAMES.join(", "));
  const seed = wholeOption("--seed", 0, LIMITS.seed, "the seed, the same in every run when left out");
  for (const flag of [mode, seed, ...gameFlags()]) command.addOption(flag.helpGroup("Your own rules, as for run:"));
}
