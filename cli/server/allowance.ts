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
    if (this.waitMs > 0) return false;
    this.spend(1);
    return true;
  }

  /** For a cost that is known only afterwards. It may leave a debt. */
  spend(amount: number): void {
    this.#left -= amount;
  }

  /** Until there is one to take. */
  get waitMs(): number {
    const now = performance.now();
    this.#left = Math.min(this.#burst, this.#left + (now - this.#countedAt) * this.#perMs);
    this.#countedAt = now;
    return this.#left < 1 ? Math.ceil((1 - this.#left) / this.#perMs) : 0;
  }
}
