/** A token bucket: `burst` at once, and `perSecond` from then on. */
export class Allowance {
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
    const now = performance.now();
    this.#left = Math.min(this.#burst, this.#left + (now - this.#countedAt) * this.#perMs);
    this.#countedAt = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }

  /** After a `take` that failed. */
  get waitMs(): number {
    return Math.ceil((1 - this.#left) / this.#perMs);
  }
}
