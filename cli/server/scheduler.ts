// All rooms share one thread. This puts their ticks before everything else that it does.

import { Alarm } from "./alarm.ts";
import { Allowance } from "./allowance.ts";
import type { Settings } from "./limits.ts";

/** A tick is left to its own timer for this long, so that turns which have arrived are read first. */
const GRACE_MS = 2;
/** A job that seems to take longer was interrupted, as by a suspended process. */
const LONGEST_JOB_MS = 100;

export class Scheduler {
  /** The alarms of the rounds in which someone steers. */
  readonly ticks = new Set<Alarm>();
  readonly #settings: Settings;
  /** Costly jobs by the address that caused them. The addresses take turns, in this order. */
  readonly #jobs = new Map<string, (() => void)[]>();
  /** In milliseconds. */
  readonly #budget: Allowance;
  readonly #jobAlarm: Alarm;
  #isWorking = false;
  #heldSince: number | undefined;
  #catchUpAt = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#budget = new Allowance(settings.workBurstMs, settings.workMsASecond);
    this.#jobAlarm = new Alarm(() => this.#work(), settings.onFault);
  }

  /**
   * Plays the ticks that are overdue. Node reads all that has arrived before it runs a timer, so this is called before
   * each piece of input, and never from within a room.
   */
  catchUp(): void {
    const start = performance.now();
    if (start < this.#catchUpAt) return;
    for (const alarm of this.ticks) if (alarm.time <= start - GRACE_MS) alarm.ring();
    // A server that has more ticks than it can play must still read.
    const end = performance.now();
    this.#catchUpAt = end + Math.max(GRACE_MS, end - start);
  }

  /** Runs `job` between ticks and within the budget: at once, if that can be. The job handles its own exceptions. */
  enqueue(address: string, job: () => void): void {
    const waiting = this.#jobs.get(address);
    if (waiting) waiting.push(job);
    else this.#jobs.set(address, [job]);
    if (!this.#isWorking && !this.#jobAlarm.isSet) this.#work();
  }

  #work(): void {
    this.#isWorking = true;
    try {
      while (this.#jobs.size > 0) {
        const start = performance.now();
        const waitMs = this.#waitMs(start);
        if (waitMs > 0) {
          this.#jobAlarm.setFor(start + waitMs);
          return;
        }
        this.#takeJob()();
        this.#budget.spend(Math.min(performance.now() - start, LONGEST_JOB_MS));
      }
      this.#heldSince = undefined;
    } finally {
      this.#isWorking = false;
    }
  }

  #waitMs(now: number): number {
    const { workGapMs, workHeldMs } = this.#settings;
    const { waitMs } = this.#budget;
    if (waitMs > 0) {
      this.#heldSince = undefined;
      return waitMs;
    }
    let nextTick = Infinity;
    for (const { time } of this.ticks) nextTick = Math.min(nextTick, time);
    if (nextTick >= now + workGapMs) return 0;
    // A busy server has no gap, so a job does not wait long for one.
    this.#heldSince ??= now;
    return Math.min(Math.max(nextTick - now, 1), this.#heldSince + workHeldMs - now);
  }

  #takeJob(): () => void {
    const [[address, waiting]] = this.#jobs;
    this.#jobs.delete(address);
    if (waiting.length > 1) this.#jobs.set(address, waiting);
    return waiting.shift() as () => void;
  }
}
