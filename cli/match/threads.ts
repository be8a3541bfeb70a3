// Spreads a match's games over worker threads, so that the results do not depend on how many there are.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { COMMAND_LIMITS } from "../limits.ts";
import type { GameResult, Terms } from "./referee.ts";
import { type Format, fixtureOf } from "./schedule.ts";

/** What vite.config.ts builds from thread.ts. */
const THREAD = "./match-thread.js";
/** A thread in the middle of a long game between our bots hears nothing, and is ended after this long. */
const CLOSING_MS = 1000;
/**
 * A module may remember things, so games are dealt in turn to a fixed number of tables, each with its own copy of every
 * module. No round has more games than that, so no copy sees a seed twice and knows its food.
 */
const TABLES = COMMAND_LIMITS.match.players;

export interface Plan extends Format {
  readonly terms: Terms;
  readonly games: number;
  readonly threads: number;
}

async function close(worker: Worker): Promise<void> {
  worker.postMessage(null);
  await Promise.race([once(worker, "exit"), sleep(CLOSING_MS)]);
  await worker.terminate();
}

/** Hands `take` the results in order. After `signal`, unfinished games are dropped. Nothing is left running. */
export async function playGames(plan: Plan, signal: AbortSignal, take: (result: GameResult) => void): Promise<void> {
  const threads = Math.min(plan.threads, plan.games);
  const start = (): Worker => new Worker(new URL(THREAD, import.meta.url), { workerData: plan.terms });
  const workers = Array.from({ length: threads }, start);
  const early = new Map<number, GameResult>();
  let due = 1;
  let isOver = false;

  async function playShare(worker: Worker, thread: number): Promise<void> {
    for (let number = 1; number <= plan.games; number++) {
      const table = (number - 1) % TABLES;
      if (table % threads !== thread) continue;
      worker.postMessage({ table, fixture: fixtureOf(plan, number) });
      const [result] = await once(worker, "message");
      if (isOver) return;
      early.set(number, result);
      for (let ready = early.get(due); ready; ready = early.get(due)) {
        early.delete(due++);
        take(ready);
      }
    }
  }

  try {
    await Promise.race([Promise.all(workers.map(playShare)), once(signal, "abort")]);
    for (const result of [...early.values()].sort((a, b) => a.number - b.number)) take(result);
  } finally {
    isOver = true;
    await Promise.all(workers.map(close));
  }
}
