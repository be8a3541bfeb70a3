// Makes a run on this machine. What was measured is kept, however the run ends.

import { arch, cpus, platform, totalmem } from "node:os";
import { setImmediate } from "node:timers/promises";
import { tutorialContender } from "../../web/bench/baselines/tutorial.ts";
import { coreContender } from "../../web/bench/core.ts";
import type { BenchCase } from "../../web/bench/measure.ts";
import { createReport, type Machine, type Report } from "../../web/bench/report.ts";
import { type Measurement, runScenario } from "../../web/bench/runner.ts";
import { startNative } from "./native.ts";
import type { Task } from "./plan.ts";
import { startJavascript, threadsContender } from "./threads.ts";

export function thisMachine(): Required<Machine> {
  const processors = cpus();
  return {
    processor: processors[0]?.model.trim() ?? "an unknown processor",
    cores: processors.length,
    memoryBytes: totalmem(),
    system: `${platform()} ${arch()}`,
    runtime: `Node ${process.versions.node}`,
  };
}

/** On a terminal each line takes the place of the last, and an empty one clears it. */
function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
  else if (line) process.stderr.write(`${line}\n`);
}

/** The core's rounds never wait, so without a turn of the event loop between them Ctrl-C would not be heard. */
function stoppable(benchCase: BenchCase, signal: AbortSignal): BenchCase {
  return {
    ...benchCase,
    async open() {
      const trial = await benchCase.open();
      return { ...trial, perform: (amount) => setImmediate(amount, { signal }).then(trial.perform) };
    },
  };
}

interface Settings {
  readonly timeMs: number;
  readonly threads?: number;
  readonly signal: AbortSignal;
}

/** `failure` is what ended the run early, if `signal` did not. */
export async function runTasks(
  tasks: readonly Task[],
  { timeMs, threads, signal }: Settings,
): Promise<{ report: Report; failure?: unknown }> {
  const started = await startNative().catch((error: Error) => error.message);
  const skipped = typeof started === "string";
  const javascript = startJavascript();
  const contenders = [coreContender, ...(skipped ? [] : [started.contender]), javascript.contender, tutorialContender];
  if (threads) contenders.push(threadsContender(threads));
  const measurements: Measurement[] = [];
  let failure: unknown;
  try {
    for (const [index, { scenario, size, rules }] of tasks.entries()) {
      showProgress(`[${index + 1}/${tasks.length}] ${scenario.name} at ${size}`);
      const cases: typeof scenario.cases = (...given) =>
        scenario.cases(...given).map((each) => stoppable(each, signal));
      measurements.push({ ...(await runScenario({ ...scenario, cases }, size, timeMs, contenders)), rules });
    }
  } catch (error) {
    // Ctrl-C reaches the native process too, so the error may be about that.
    if (!signal.aborted) failure = error;
  }
  showProgress("");
  await Promise.all([javascript.stop(), skipped || started.stop()]);
  const native = skipped ? { skipped: started } : { compiler: started.compiler };
  return {
    report: createReport({ machine: thisMachine(), native, timeMs, planned: tasks.length, measurements }),
    failure,
  };
}
