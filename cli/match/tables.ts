// Spreads a match's games over worker threads, so that the results do not depend on how many there are.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { COMMAND_LIMITS } from "../limits.ts";
import type { GameResult, Terms } from "./referee.ts";
import { type Format, fixtureOf } from "./schedule.ts";

/** What vite.config.ts builds from table.ts. */
const TABLE = "./match-table.js";
/** A table in the middle of a long game between our bots hears nothing, and is ended after this long. */
const CLOSING_MS = 1000;

export interface Plan extends Format {
  readonly terms: Terms;
  readonly games: number;
  readonly threads: number;
}

class Table {
  /** The number of the game that it plays next. */
  next: number;
  isBusy = false;
  readonly #terms: Terms;
  #worker: Worker | undefined;

  constructor(terms: Terms, first: number) {
    this.#terms = terms;
    this.next = first;
  }

  async play(format: Format): Promise<GameResult> {
    this.#worker ??= new Worker(new URL(TABLE, import.meta.url), { workerData: this.#terms });
    this.#worker.postMessage(fixtureOf(format, this.next));
    const [result] = await once(this.#worker, "message");
    return result;
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    if (!worker || worker.threadId < 0) return;
    worker.postMessage(null);
    await Promise.race([once(worker, "exit"), sleep(CLOSING_MS, undefined, { ref: false })]);
    await worker.terminate();
  }
}

/**
 * A module may remember things, so with modules there are always as many tables, each with its own copy of them and its
 * own games. The threads only say how many play at once. No round is larger than that, so no copy sees a seed twice.
 */
function countTables({ terms, threads }: Plan): number {
  return terms.entrants.some(({ kind }) => kind === "module") ? COMMAND_LIMITS.match.players : threads;
}

/** Hands `take` the results in order. After `signal`, unfinished games are dropped. Nothing is left running. */
export async function playGames(plan: Plan, signal: AbortSignal, take: (result: GameResult) => void): Promise<void> {
  const tables = Array.from({ length: countTables(plan) }, (_, index) => new Table(plan.terms, index + 1));
  const early = new Map<number, GameResult>();
  let due = 1;
  let isOver = false;

  const freeTable = (): Table | undefined =>
    tables.filter(({ isBusy, next }) => !isBusy && next <= plan.games).sort((a, b) => a.next - b.next)[0];

  async function keepPlaying(): Promise<void> {
    for (let table = freeTable(); table; table = freeTable()) {
      table.isBusy = true;
      const result = await table.play(plan);
      if (isOver) return;
      table.next += tables.length;
      table.isBusy = false;
      early.set(result.number, result);
      for (let ready = early.get(due); ready; ready = early.get(due)) {
        early.delete(due++);
        take(ready);
      }
    }
  }

  try {
    if (signal.aborted) return;
    await Promise.race([Promise.all(Array.from({ length: plan.threads }, keepPlaying)), once(signal, "abort")]);
    for (const result of [...early.values()].sort((a, b) => a.number - b.number)) take(result);
  } finally {
    isOver = true;
    await Promise.all(tables.map((table) => table.close()));
  }
}
