// All rooms share one thread. The scheduler runs their ticks before any other work, and spreads costly jobs between them.

import type { Settings } from "./limits.ts";

/** A timer that can be reset. An exception from its action goes to `onFault`. */
export class Timer {
  /** When it is set for. */
  time = Infinity;
  /** Runs the action now, in place of the timer. */
  readonly fire: () => void;
  #timeout: NodeJS.Timeout | undefined;

  constructor(action: () => void, onFault: (error: unknown) => void) {
    this.fire = (): void => {
      this.clear();
      try {
        action();
      } catch (error) {
        onFault(error);
      }
    };
  }

  get isSet(): boolean {
    return this.#timeout !== undefined;
  }

  /** `time` is on the clock of `performance.now()`. Infinity is never. */
  setFor(time: number): void {
    this.clear();
    this.time = time;
    if (time < Infinity) this.#timeout = setTimeout(this.fire, Math.max(1, Math.ceil(time - performance.now())));
  }

  clear(): void {
    clearTimeout(this.#timeout);
    this.time = Infinity;
    this.#timeout = undefined;
  }
}

/** Allows `burst` at once, and `perSecond` from then on. */
export class TokenBucket {
  readonly #burst: number;
  readonly #perMs: number;
  #left: number;
  #countedAt = performance.now();

  constructor(burst: number, perSecond: number) {
    this.#burst = burst;
    this.#perMs = perSecond / 1000;
    this.#left = burst;
  }

  take(): boolean {
    if (this.waitMs > 0) return false;
    this.spend(1);
    return true;
  }

  /** For a cost that is known only afterwards. It may leave a debt. */
  spend(amount: number): void {
    this.#left -= amount;
  }

  /** The time until there is a token to take. */
  get waitMs(): number {
    const now = performance.now();
    this.#left = Math.min(this.#burst, this.#left + (now - this.#countedAt) * this.#perMs);
    this.#countedAt = now;
    return this.#left < 1 ? Math.ceil((1 - this.#left) / this.#perMs) : 0;
  }
}

/** After a long stall the schedules shift, and there is nothing to catch up with. */
const LONGEST_OVERLOAD_MS = 250;

/** Whether the whole process is behind with its ticks, in which case optional work is dropped. */
export class Overload {
  readonly #fromLateMs: number;
  #until = -Infinity;

  constructor(fromLateMs: number) {
    this.#fromLateMs = fromLateMs;
  }

  /** Catching up takes a busy server a few times as long as it fell behind. */
  noteTick(lateMs: number, now: number): void {
    if (lateMs >= this.#fromLateMs)
      this.#until = Math.max(this.#until, now + Math.min(2 * lateMs, LONGEST_OVERLOAD_MS));
  }

  isActive(now: number): boolean {
    return now < this.#until;
  }
}

/** A tick is left to its own timer for this long, so that turns which have arrived are read first. */
const GRACE_MS = 2;
/** A job that seems to take longer was interrupted, as by a suspended process. */
const LONGEST_JOB_MS = 100;

export class Scheduler {
  /** The timers of the rounds in which someone steers. */
  readonly ticks = new Set<Timer>();
  readonly #settings: Settings;
  /** Costly jobs by the address that caused them. The addresses take turns, in this order. */
  readonly #jobs = new Map<string, (() => void)[]>();
  /** In milliseconds. */
  readonly #budget: TokenBucket;
  readonly #jobTimer: Timer;
  #isWorking = false;
  #heldSince: number | undefined;
  #catchUpAt = 0;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#budget = new TokenBucket(settings.workBurstMs, settings.workMsASecond);
    this.#jobTimer = new Timer(() => this.#work(), settings.onFault);
  }

  /**
   * Plays the ticks that are overdue. Node reads all that has arrived before it runs a timer, so this is called before
   * each piece of input, and never from within a room.
   */
  catchUp(): void {
    const start = performance.now();
    if (start < this.#catchUpAt) return;
    for (const timer of this.ticks) if (timer.time <= start - GRACE_MS) timer.fire();
    // A server that has more ticks than it can play must still read.
    const end = performance.now();
    this.#catchUpAt = end + Math.max(GRACE_MS, end - start);
  }

  /** Runs `job` between ticks and within the budget: at once, if that can be. The job handles its own exceptions. */
  enqueue(address: string, job: () => void): void {
    const waiting = this.#jobs.get(address);
    if (waiting) waiting.push(job);
    else this.#jobs.set(address, [job]);
    if (!this.#isWorking && !this.#jobTimer.isSet) this.#work();
  }

  #work(): void {
    this.#isWorking = true;
    try {
      while (this.#jobs.size > 0) {
        const start = performance.now();
        const waitMs = this.#waitMs(start);
        if (waitMs > 0) {
          this.#jobTimer.setFor(start + waitMs);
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
