// Many games by the autopilot, spread over worker threads.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { createSnake, type SnakeOptions } from "../../web/engine/index.ts";
import { checkAlone } from "./play.ts";
import { type Statistics, statisticsOf } from "./statistics.ts";
import type { Outcome, Share } from "./thread.ts";

export const MOST_GAMES = 1_000_000;
export const MOST_THREADS = 64;

/** What vite.config.ts builds from `thread.ts`. */
const THREAD = "./autopilot-thread.js";

interface Series {
  readonly options: SnakeOptions;
  readonly games: number;
  readonly threads: number | undefined;
  readonly lastTick: number | undefined;
}

/** On a terminal one line that counts up; in a log a line for each tenth. */
function showProgress(done: number, games: number): void {
  const { isTTY } = process.stderr;
  const parts = isTTY ? 1000 : 10;
  if (Math.floor((done * parts) / games) === Math.floor(((done - 1) * parts) / games)) return;
  const line = `${done} of ${games} games`;
  process.stderr.write(isTTY ? `\r${line}${done === games ? "\n" : ""}` : `${line}\n`);
}

/** The seeds count up from the options' own. Only the time depends on the number of threads. */
export async function playSeries({ options, games, threads: wanted, lastTick }: Series): Promise<Statistics> {
  // Bad options fail here, before any thread starts.
  const sample = createSnake(options);
  checkAlone(sample);
  const { seed, width, height } = sample;
  sample.dispose();

  const threads = Math.min(wanted ?? availableParallelism(), MOST_THREADS, games);
  const workers = Array.from({ length: threads }, () => new Worker(new URL(THREAD, import.meta.url)));
  await Promise.all(workers.map((worker) => once(worker, "message")));
  const before = process.cpuUsage();
  const outcomes: Outcome[] = [];
  await Promise.all(
    workers.map((worker, first) => {
      const seeds = Array.from(
        { length: Math.ceil((games - first) / threads) },
        (_, i) => (seed + first + i * threads) >>> 0,
      );
      worker.on("message", (outcome: Outcome) => showProgress(outcomes.push(outcome), games));
      worker.postMessage({ options, seeds, lastTick } satisfies Share);
      return once(worker, "exit");
    }),
  );
  const { user, system } = process.cpuUsage(before);
  return { width, height, seed, threads, ...statisticsOf(outcomes, user + system) };
}
