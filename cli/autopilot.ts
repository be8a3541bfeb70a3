// Games played by the autopilot: one, or a series spread over worker threads, with its statistics.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { createAutopilot, type GameStatus, OuroError, type SnakeGame, type SnakeOptions } from "../web/engine/index.ts";
import { COMMAND_LIMITS } from "./limits.ts";
import { DEFAULT_TICKS } from "./play.ts";

function checkAlone({ snakes }: SnakeGame): void {
  if (snakes.length > 1)
    throw new OuroError(`--autopilot plays one snake, not ${snakes.length}; --bots steers several`);
}

/** A lap of the whole board for each cell, which is more than any win needs. */
export function usualLastTick({ width, height }: SnakeGame): number {
  return Math.min(Math.max((width * height) ** 2, DEFAULT_TICKS), COMMAND_LIMITS.run.ticks);
}

export function playByAutopilot(game: SnakeGame, lastTick: number = usualLastTick(game)): void {
  checkAlone(game);
  const pilot = createAutopilot(game);
  pilot.run(lastTick);
  pilot.dispose();
}

/** The games that one thread plays. */
export interface Share {
  readonly options: SnakeOptions;
  readonly seeds: readonly number[];
  readonly lastTick: number | undefined;
}

export interface Outcome {
  readonly status: GameStatus;
  readonly steps: number;
  readonly score: number;
}

interface Figures {
  readonly games: number;
  readonly won: number;
  readonly lost: number;
  /** Still running at the last tick. */
  readonly unfinished: number;
  /** Of the games that were won. */
  readonly meanSteps: number | null;
  /** Of that mean; it takes two wins. */
  readonly standardError: number | null;
  readonly meanScore: number;
  /** Processor time, summed over the threads. */
  readonly microsecondsPerStep: number | null;
}

/** What `--json` prints. Every key is always there. */
interface Statistics extends Figures {
  readonly width: number;
  readonly height: number;
  /** The first game's. */
  readonly seed: number;
  readonly threads: number;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function statisticsOf(outcomes: readonly Outcome[], microseconds: number): Figures {
  // Sorted, so that rounding does not depend on which thread finished first.
  const wins = outcomes.flatMap(({ status, steps }) => (status === "won" ? [steps] : [])).sort((a, b) => a - b);
  const won = wins.length;
  const lost = outcomes.filter(({ status }) => status === "over").length;
  const mean = sum(wins) / won;
  const allSteps = sum(outcomes.map(({ steps }) => steps));
  return {
    games: outcomes.length,
    won,
    lost,
    unfinished: outcomes.length - won - lost,
    meanSteps: won > 0 ? mean : null,
    standardError: won > 1 ? Math.sqrt(sum(wins.map((steps) => (steps - mean) ** 2)) / (won - 1) / won) : null,
    meanScore: sum(outcomes.map(({ score }) => score)) / outcomes.length,
    microsecondsPerStep: allSteps > 0 ? microseconds / allSteps : null,
  };
}

export function describeStatistics(statistics: Statistics): string[] {
  const { games, width, height, seed, won, lost, unfinished, meanSteps, standardError, threads } = statistics;
  const error = standardError === null ? "" : ` ± ${standardError.toFixed(1)} (standard error)`;
  const time = statistics.microsecondsPerStep;
  return [
    `games   ${games} on ${width}x${height}, from seed ${seed}`,
    `won     ${won} (lost ${lost}, unfinished ${unfinished})`,
    ...(meanSteps === null ? [] : [`steps   ${meanSteps.toFixed(1)}${error} for a win`]),
    `score   ${statistics.meanScore.toFixed(1)} on average`,
    ...(time === null ? [] : [`time    ${time.toFixed(2)} µs a step, on ${threads} thread${threads > 1 ? "s" : ""}`]),
  ];
}

/** What vite.config.ts builds from autopilot-thread.ts. */
const THREAD = "./autopilot-thread.js";

interface Series extends Omit<Share, "seeds"> {
  readonly games: number;
  readonly threads: number | undefined;
}

/** On a terminal one line that counts up; in a log a line for each tenth. */
function showProgress(done: number, games: number): void {
  const { isTTY } = process.stderr;
  const parts = isTTY ? 1000 : 10;
  if (Math.floor((done * parts) / games) === Math.floor(((done - 1) * parts) / games)) return;
  const line = `${done} of ${games} games`;
  process.stderr.write(isTTY ? `\r${line}${done === games ? "\n" : ""}` : `${line}\n`);
}

/** The seeds count up from that of `sample`, a game of the same options. Only the time depends on the threads. */
export async function playSeries(sample: SnakeGame, series: Series): Promise<Statistics> {
  checkAlone(sample);
  const { seed, width, height } = sample;
  sample.dispose();

  const { options, games, threads: wanted, lastTick } = series;
  const threads = Math.min(wanted ?? availableParallelism(), COMMAND_LIMITS.run.threads, games);
  const workers = Array.from({ length: threads }, () => new Worker(new URL(THREAD, import.meta.url)));
  await Promise.all(workers.map((worker) => once(worker, "message")));
  const before = process.cpuUsage();
  const outcomes: Outcome[] = [];
  await Promise.all(
    workers.map((worker, first) => {
      const length = Math.ceil((games - first) / threads);
      const seeds = Array.from({ length }, (_, i) => (seed + first + i * threads) >>> 0);
      worker.on("message", (outcome: Outcome) => showProgress(outcomes.push(outcome), games));
      worker.postMessage({ options, seeds, lastTick } satisfies Share);
      return once(worker, "exit");
    }),
  );
  const { user, system } = process.cpuUsage(before);
  return { width, height, seed, threads, ...statisticsOf(outcomes, user + system) };
}
