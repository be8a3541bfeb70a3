// What the two processes of a load run measure and report.

import { createHistogram } from "node:perf_hooks";

export const PLAYERS_A_ROOM = 4;
export const ON_TIME_MS = 20;

export interface Lateness {
  readonly ticks: number;
  /** The share that was less than `ON_TIME_MS` late. */
  readonly onTime: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly p999Ms: number;
  readonly worstMs: number;
}

/** Takes the same memory however long the run. */
export class LatenessCounter {
  readonly #microseconds = createHistogram();
  #onTime = 0;

  add(lateMs: number): void {
    this.#microseconds.record(Math.max(1, Math.round(lateMs * 1000)));
    if (lateMs < ON_TIME_MS) this.#onTime++;
  }

  get summary(): Lateness {
    const ticks = this.#microseconds.count;
    const [medianMs, p99Ms, p999Ms, worstMs] = [50, 99, 99.9, 100].map(
      (percent) => this.#microseconds.percentile(percent) / 1000,
    );
    return { ticks, onTime: ticks && this.#onTime / ticks, medianMs, p99Ms, p999Ms, worstMs };
  }
}

/** Where this process's `performance.now()` starts, on the clock that all of a machine's processes share. */
export function clockOrigin(): number {
  return Number(process.hrtime.bigint()) / 1e6 - performance.now();
}

export interface Played {
  readonly rounds: number;
  readonly turns: number;
  readonly received: Lateness;
}

export interface ServerInfo {
  readonly url: string;
  readonly clockOrigin: number;
}

export interface Sample {
  readonly second: number;
  readonly rooms: number;
  readonly connections: number;
  /** JavaScript's heap, buffers and the core's memory, after a full collection. Null where there was none. */
  readonly liveBytes: number | null;
  readonly residentBytes: number;
  /** The share of one core, since the sample before. */
  readonly processor: number;
}
