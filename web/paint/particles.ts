import { lerp, TURN } from "./motion.ts";
import type { Preferences } from "./painter.ts";
import { circle, disc, sparkle } from "./shapes.ts";
import type { Context } from "./surface.ts";

const MOST_PARTICLES = 600;
/** A thicker ring would flash whatever it sweeps over. */
const THICKEST_RING = 4;

/** Lengths are in the units that the caller paints in. */
export interface Burst {
  readonly shape: "dot" | "sparkle" | "ring";
  readonly colours: readonly string[];
  readonly count: number;
  /** How far the fastest particle flies. */
  readonly reach: number;
  readonly size: number;
  readonly lifeMs: number;
}

export function ring(colour: string, size: number, lifeMs: number): Burst {
  return { shape: "ring", colours: [colour], count: 1, reach: 0, size, lifeMs };
}

export function dots(colours: string[], count: number, reach: number, size: number, lifeMs: number): Burst {
  return { shape: "dot", colours, count, reach, size, lifeMs };
}

export function sparkles(...like: Parameters<typeof dots>): Burst {
  return { ...dots(...like), shape: "sparkle" };
}

export interface Particle<Shape = Burst["shape"]> {
  readonly shape: Shape;
  readonly colour: string;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly size: number;
  readonly lifeMs: number;
  ageMs: number;
}

/** Decoration only, so it uses `Math.random` and never a game's generator. */
export class Particles {
  readonly #preferences: Preferences;
  #live: Particle[] = [];

  constructor(preferences: Preferences) {
    this.#preferences = preferences;
  }

  burst({ shape, colours, count, reach, size, lifeMs }: Burst, x: number, y: number, delayMs = 0): void {
    if (this.#preferences.reducedMotion) return;
    const vary = (least: number): number => (shape === "ring" ? 1 : lerp(least, 1, Math.random()));
    for (let i = 0; i < count && this.#live.length < MOST_PARTICLES; i++) {
      const angle = ((i + Math.random()) / count) * TURN;
      const distance = reach * vary(0.4);
      const [dx, dy] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
      const colour = colours[i % colours.length];
      const varied = { size: size * vary(0.5), lifeMs: lifeMs * vary(0.6) };
      this.#live.push({ shape, colour, x, y, dx, dy, ...varied, ageMs: -delayMs });
    }
  }

  paint(context: Context, ms: number): void {
    for (const particle of this.#live) particle.ageMs += ms;
    this.#live = this.#live.filter(({ ageMs, lifeMs }) => ageMs < lifeMs);
    for (const { shape, colour, x, y, dx, dy, size, ageMs, lifeMs } of this.#live) {
      if (ageMs < 0) continue;
      const age = ageMs / lifeMs;
      const flown = 1 - (1 - age) ** 3;
      if (shape === "ring") {
        circle(context, colour, Math.min(size * 0.1, THICKEST_RING) * (1 - age) ** 2, x, y, size * flown);
      } else {
        (shape === "dot" ? disc : sparkle)(context, colour, x + dx * flown, y + dy * flown, size * (1 - age * age));
      }
    }
  }
}
