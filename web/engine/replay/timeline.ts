interface Stretch {
  readonly tick: number;
  readonly startMs: number;
  readonly tickMs: number;
}

/** When each tick begins in real time, kept as stretches of one pace. */
export class Timeline {
  readonly #stretches: Stretch[] = [];

  /** Ticks are noted in order. */
  note(tick: number, tickMs: number): void {
    if (this.#stretches.at(-1)?.tickMs !== tickMs) this.#stretches.push({ tick, startMs: this.timeAt(tick), tickMs });
  }

  timeAt(tick: number): number {
    const stretches = this.#stretches;
    if (stretches.length === 0) return 0;
    let low = 0;
    for (let high = stretches.length - 1; low < high; ) {
      const middle = (low + high + 1) >> 1;
      if (stretches[middle].tick <= tick) low = middle;
      else high = middle - 1;
    }
    const stretch = stretches[low];
    return stretch.startMs + (tick - stretch.tick) * stretch.tickMs;
  }
}
