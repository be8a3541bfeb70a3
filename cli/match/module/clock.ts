// Times a module's moves from inside its process. It counts the time that the module computes or waits, and not the time
// for which the machine was busy with something else.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Answer } from "../player.ts";
import { cpuMs, reply, SEIZED, Shared, tooSlow } from "./protocol.ts";

/** What vite.config.ts builds from watchdog.ts. */
const WATCHDOG = "./match-watchdog.js";
const HEARTBEAT_MS = 100;
/** Between moves, a timer of the module's may hold the process up for this long. */
const BETWEEN_MOVES_MS = 1000;

/** It runs while the process computes, or waits with nothing to do. */
function ownMs(): number {
  return cpuMs() + performance.nodeTiming.idleTime;
}

export class MoveClock {
  readonly #shared: Int32Array;
  #turn = 0;
  #move: { readonly ms: number; readonly wall: number; readonly own: number } | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(shared: Int32Array) {
    this.#shared = shared;
    setInterval(() => this.#move ?? this.#allow(BETWEEN_MOVES_MS), HEARTBEAT_MS).unref();
  }

  /** Gives the watchdog a new deadline. False if it has stepped in already, and will have the last word. */
  #allow(ms: number): boolean {
    Atomics.store(this.#shared, Shared.ms, ms);
    const turn = this.#turn;
    this.#turn = (turn + 1) % 2 ** 30;
    return Atomics.compareExchange(this.#shared, Shared.turn, turn, this.#turn) !== SEIZED;
  }

  /** Processor time counts every thread, so it may be more than has passed. */
  get #msLeft(): number {
    const move = this.#move;
    return move ? move.ms - Math.min(performance.now() - move.wall, ownMs() - move.own) : 0;
  }

  start(ms: number): void {
    this.#allow(ms);
    this.#move = { ms, wall: performance.now(), own: ownMs() };
  }

  /** For a move that is awaited. */
  onTimeout(finish: (answer: Answer) => void): void {
    const left = this.#msLeft;
    if (left > 0) this.#timer = setTimeout(() => this.onTimeout(finish), left + 1);
    else if (this.#move) finish(tooSlow(this.#move.ms));
  }

  /** Sends the answer, or a fault if it is a move that comes too late. */
  stop(answer: Answer): void {
    const isLate = typeof answer === "number" && this.#msLeft < 0;
    const given = isLate && this.#move ? tooSlow(this.#move.ms) : answer;
    clearTimeout(this.#timer);
    this.#move = undefined;
    if (this.#allow(BETWEEN_MOVES_MS)) reply(given);
  }
}

/** It waits for the watchdog, whose start would otherwise be charged to the module. */
export async function startClock(): Promise<MoveClock> {
  const shared = new Int32Array(new SharedArrayBuffer(8));
  const watchdog = new Worker(new URL(WATCHDOG, import.meta.url), { workerData: shared });
  await once(watchdog, "message");
  return new MoveClock(shared);
}
