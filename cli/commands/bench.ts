import type { Command } from "commander";
import { version } from "../../package.json";
import { tutorialContender } from "../../web/bench/baselines/tutorial.ts";
import type { Contender } from "../../web/bench/contender.ts";
import { coreContender } from "../../web/bench/core.ts";
import { ROUNDS } from "../../web/bench/measure.ts";
import { type Job, type Measurement, planJobs, runJob } from "../../web/bench/runner.ts";
import { SCENARIO_NAMES, SCENARIOS, type ScenarioName } from "../../web/bench/scenarios/all.ts";
import { LEAST_SIDE } from "../../web/bench/workloads/snake.ts";
import { alternatives } from "../../web/engine/checks.ts";
import { mustBe } from "../../web/engine/error.ts";
import { LIMITS } from "../../web/engine/limits.ts";
import { startNative } from "../bench/native.ts";
import { describeReport, type Report, thisMachine } from "../bench/report.ts";
import { judge } from "../bench/targets.ts";
import { startJavascript, threadsContender } from "../bench/threads.ts";
import { COMMAND_LIMITS } from "../limits.ts";
import { numberOrText, wholeOption } from "../options.ts";
import { printResult } from "../output.ts";

interface BenchOptions {
  readonly sizes?: number[];
  readonly scenarios?: ScenarioName[];
  readonly time: number;
  readonly threads?: number;
  readonly json?: boolean;
}

const DEFAULT_TIME_MS = 1000;

const NOTES = `
Scenarios, with their usual sizes. --sizes replaces those that are boards' sides:
${SCENARIOS.map(
  ({ name, sizes, summary, onRequest }) =>
    `  ${name.padEnd(10)}${sizes.join(", ").padEnd(21)}${summary}${onRequest ? "; only if named" : ""}`,
).join("\n")}

Native code is compiled with cc, gcc or clang, or with the compiler that CC
names. Without one it is skipped.

Examples:
  ouro bench --scenarios rows,columns --time 3000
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

/** A scenario that was named must have something to measure. */
function checkedJobs({ scenarios, sizes, threads }: BenchOptions): Job[] {
  const jobs = planJobs(scenarios, sizes);
  const named = SCENARIOS.filter(({ name }) => scenarios?.includes(name));
  const boards = named.filter(({ hasOwnSizes }) => !hasOwnSizes);
  if (sizes && scenarios && boards.length === 0) throw new Error(`--sizes are boards, which ${scenarios[0]} has not`);
  const idle = named.find(({ name }) => !jobs.some(({ scenario }) => scenario === name));
  if (idle) throw new Error(`the scenario ${idle.name} takes sizes up to ${idle.largestSize}, and --sizes has none`);
  const unused = scenarios && sizes?.find((size) => boards.every(({ largestSize }) => size > largestSize));
  if (unused) throw new Error(`--sizes has ${unused}, which is too large for each of --scenarios`);
  if (threads && !jobs.some(({ scenario }) => scenario === "batch"))
    throw new Error("--threads is for the scenario batch: name it in --scenarios");
  return jobs;
}

/** On a terminal each line takes the place of the last, and an empty one clears it. */
function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
  else if (line) process.stderr.write(`${line}\n`);
}

async function runJobs(jobs: readonly Job[], timeMs: number, contenders: readonly Contender[]): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  try {
    for (const [index, job] of jobs.entries()) {
      showProgress(`[${index + 1}/${jobs.length}] ${job.scenario} at ${job.size}`);
      measurements.push(await runJob(job, timeMs, contenders));
    }
    return measurements;
  } finally {
    showProgress("");
  }
}

async function bench(options: BenchOptions): Promise<void> {
  const jobs = checkedJobs(options);
  const native = await startNative().catch((error: Error) => error.message);
  const skipped = typeof native === "string";
  const javascript = startJavascript();
  const contenders = [coreContender, ...(skipped ? [] : [native.contender]), javascript.contender, tutorialContender];
  if (options.threads) contenders.push(threadsContender(options.threads));
  const measurements = await runJobs(jobs, options.time, contenders).finally(() =>
    Promise.all([javascript.stop(), skipped || native.stop()]),
  );
  const report: Report = {
    version,
    machine: thisMachine(),
    native: skipped ? { skipped: native } : { compiler: native.compiler },
    timeMs: options.time,
    rounds: ROUNDS,
    measurements,
    targets: judge(measurements, options.threads),
  };
  printResult(report, options.json ?? false, describeReport);

  const lacking = measurements.filter(({ outOfMemory }) => outOfMemory);
  if (lacking.length === 0) return;
  // The results that there are must reach the reader before the error ends the process.
  await new Promise((flushed) => process.stdout.write("", flushed));
  throw new Error(`out of memory for ${lacking.map(({ scenario, size }) => `${scenario} at ${size}`).join(", ")}`);
}

export function addBench(program: Command): void {
  const { leastTimeMs, timeMs, threads } = COMMAND_LIMITS.bench;
  const sizesHelp = `the boards' sides, with commas: even, ${LEAST_SIDE} to ${LIMITS.snake.side}`;
  const time = wholeOption("--time", leastTimeMs, timeMs, "milliseconds for each scenario at each size");
  program
    .command("bench")
    .description("measure the core beside JavaScript and native code")
    .option("--scenarios <names>", "which to run, with commas between", parseScenarios)
    .option("--sizes <sides>", sizesHelp, parseSizes)
    .addOption(time.default(DEFAULT_TIME_MS))
    .addOption(wholeOption("--threads", 1, threads, "also run batch in this many threads at once"))
    .option("--json", "print the report as one line of JSON")
    .addHelpText("after", NOTES)
    .action(bench);
}
