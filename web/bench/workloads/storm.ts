// What the bullet storm asks of a contender. Nothing here may load the core.

import type { Awaitable } from "../measure.ts";

export interface StormSetup {
  readonly bullets: number;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly seed: number;
}

export interface StormPlayer {
  /** Returns the milliseconds that it took. */
  run(ticks: number): Awaitable<number>;
  /** Where every bullet is, in a few words. */
  describe(): Awaitable<string>;
  close(): Awaitable<void>;
}

/** One side's bullets, in fixed point. */
export interface Side {
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly dx: Int32Array;
  readonly dy: Int32Array;
}

export function describeSides(sides: readonly Side[]): string {
  const words = sides.map(({ x, y, dx, dy }) => {
    let digest = 0;
    for (const values of [x, y, dx, dy]) {
      for (const value of values) digest = Math.imul(digest ^ value ^ (digest >>> 15), 0x2c1b3c6d) + 1;
    }
    return `${x.length} bullets (${(digest >>> 0).toString(16)})`;
  });
  return words.join(" against ");
}
