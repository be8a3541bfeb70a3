// Where on the server's clock a page stands. The two clocks are never compared, only how long messages take.

const KEPT_SAMPLES = 16;
/** With this many samples the slowest is left out, so that one stall does not count. */
const ENOUGH_SAMPLES = 8;
const MARGIN_MS = 30;
/** Jitter beyond this is not made up for, since the further a page runs ahead the worse it guesses. */
const LARGEST_SPREAD_MS = 200;
const LONGEST_FRAME_MS = 100;
/** The share by which the game may run fast or slow to reach its place, and the distance at which it leaps there. */
const SLEW = 0.15;
const LEAP_MS = 1000;

/** A little more than all but the odd one of these. */
function safelyAbove(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const high = sorted[sorted.length - (sorted.length < ENOUGH_SAMPLES ? 1 : 2)];
  return sorted[0] + Math.min(LARGEST_SPREAD_MS, (high - sorted[0]) * 1.5) + MARGIN_MS;
}

export class Timing {
  /** The server's time at which a message arrived, less ours at which it left; and the same for the way back. */
  #out: number[] = [];
  #back: number[] = [];
  #offset: number | undefined;
  #last = 0;
  #frameMs = 0;

  get isKnown(): boolean {
    return this.#out.length > 0;
  }

  /** The typical round trip. */
  get pingMs(): number | undefined {
    return this.#out.map((out, index) => out + this.#back[index]).sort((a, b) => a - b)[this.#out.length >> 1];
  }

  /** A ping left at our `sent`, reached the server at its `received`, and was answered at our `now`. */
  add(sent: number, received: number, now: number): void {
    this.#out = [...this.#out, received - sent].slice(-KEPT_SAMPLES);
    this.#back = [...this.#back, now - received].slice(-KEPT_SAMPLES);
  }

  /**
   * The server's time to show in the frame at `now`. Someone who steers sees the time at which a turn made now would
   * arrive, so it is never late. Someone who watches sees the time whose ticks have arrived, so nothing is guessed.
   */
  frame(now: number, steering: boolean): number {
    const ms = now - this.#last;
    this.#last = now;
    // A key is pressed on the sight of a frame that is as old as this.
    this.#frameMs = Math.min(LONGEST_FRAME_MS, Math.max(ms, this.#frameMs * 0.98));
    const aim = steering ? safelyAbove(this.#out) + this.#frameMs : -safelyAbove(this.#back);
    const gap = aim - (this.#offset ?? Number.POSITIVE_INFINITY);
    this.#offset = Math.abs(gap) > LEAP_MS ? aim : aim - Math.sign(gap) * Math.max(0, Math.abs(gap) - ms * SLEW);
    return now + this.#offset;
  }

  /** The next frame goes straight to its place, as suits a board that does not move yet. */
  leap(): void {
    this.#offset = undefined;
  }
}
