/** After a long stall the schedules shift, and there is nothing to catch up with. */
const LONGEST_MS = 250;

/** Whether the whole process is behind with its ticks, in which case work that can be done without is dropped. */
export class Strain {
  readonly #fromLateMs: number;
  #until = -Infinity;

  constructor(fromLateMs: number) {
    this.#fromLateMs = fromLateMs;
  }

  /** Catching up takes a busy server a few times as long as it fell behind. */
  noteTick(lateMs: number, now: number): void {
    if (lateMs >= this.#fromLateMs) this.#until = Math.max(this.#until, now + Math.min(2 * lateMs, LONGEST_MS));
  }

  isFelt(now: number): boolean {
    return now < this.#until;
  }
}
