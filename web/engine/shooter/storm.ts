// The benchmark's bullet storm. The package does not export it.

import { checkWhole } from "../checks.ts";
import { hexOf } from "../comparing.ts";
import { CoreObject } from "../core-object.ts";
import { LIMITS } from "../limits.ts";
import { shooter } from "./module.ts";
import { whole } from "./read.ts";

const LEAST_STORM = 2;
/** A grid numbers its members in 16 bits, and holds half the storm. */
export const LARGEST_STORM = 130_000;
const PIXELS_PER_BULLET = 1000;
const MOST_TICKS = 2 ** 31 - 1;
const readShots = whole(shooter.STORM_SHOTS);
const readHostile = whole(shooter.STORM_HOSTILE);

/** In pixels. */
interface Field {
  readonly width: number;
  readonly height: number;
}

/** Shaped like the game's. */
export function stormField(bullets: number): Field {
  const area = bullets * PIXELS_PER_BULLET;
  const width = Math.round(Math.sqrt((area * 4) / 3));
  return { width, height: Math.round(area / width) };
}

/** Half of its bullets fly up and half down. They cancel as in `original`, and each that goes is replaced at random. */
export class Storm extends CoreObject {
  readonly width: number;
  readonly height: number;

  /** Left out, the field grows with the bullets. */
  constructor(bullets: number, seed: number, field?: Field) {
    checkWhole("bullets", bullets, LEAST_STORM, LARGEST_STORM);
    const { width, height } = field ?? stormField(bullets);
    const handle = shooter.stormCreate(bullets, width, height, checkWhole("seed", seed, 0, LIMITS.seed));
    super(handle, shooter.stormDestroy, "the storm was");
    this.width = width;
    this.height = height;
  }

  /** The addresses of the friendly bullets and of the hostile ones. */
  get pools(): readonly number[] {
    return [readShots(this.handle), readHostile(this.handle)];
  }

  run(ticks: number): void {
    shooter.stormRun(this.handle, checkWhole("ticks", ticks, 0, MOST_TICKS));
  }

  hash(): string {
    return hexOf(shooter.stormHash(this.handle));
  }
}
