// Bullets as a painter wants them: read in place, with no object for each. The package does not export this.

import { core } from "../core.ts";
import type { CoreShooterGame } from "./game.ts";
import { POOL } from "./read.ts";
import type { Storm } from "./storm.ts";
import type { ShooterGame } from "./types.ts";

export { FIXED_ONE } from "../../../assembly/shooter/layout.ts";
export { createStorm, type Storm } from "./storm.ts";

/** One side's bullets. Lengths are in fixed point, `FIXED_ONE` to a pixel, and a kind indexes `BULLET_KINDS`. */
export interface BulletView {
  readonly count: number;
  readonly x: Int32Array;
  readonly y: Int32Array;
  readonly dx: Int32Array;
  readonly dy: Int32Array;
  readonly kind: Uint8Array;
  readonly hostile: boolean;
}

/** The friendly bullets, then the hostile ones. Valid until the next tick. */
export function bulletViews(source: ShooterGame | Storm): BulletView[] {
  const { buffer } = core.memory;
  return (source as CoreShooterGame | Storm).pools.map((pool, side) => {
    const count = POOL.count(pool);
    return {
      count,
      x: new Int32Array(buffer, POOL.x(pool), count),
      y: new Int32Array(buffer, POOL.y(pool), count),
      dx: new Int32Array(buffer, POOL.dx(pool), count),
      dy: new Int32Array(buffer, POOL.dy(pool), count),
      kind: new Uint8Array(buffer, POOL.kind(pool), count),
      hostile: side === 1,
    };
  });
}
