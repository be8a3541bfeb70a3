import type { Point, SnakeEvent, SnakeGame } from "../../../engine/index.ts";
import { clamp, smooth } from "../../../shell/paint/motion.ts";
import { type Burst, Particles } from "../../../shell/paint/particles.ts";
import type { Bulge } from "./body.ts";
import { GARDEN } from "./palette.ts";

const { apple, cream, hedge } = GARDEN;
const GOLD = "#ffc83d";
const BITE: Burst[] = [
  { shape: "ring", colours: [cream], count: 1, reach: 0, size: 1.4, lifeMs: 360 },
  {
    shape: "dot",
    colours: [apple.skin, apple.shine, apple.skin, apple.leaf],
    count: 12,
    reach: 1.9,
    size: 0.13,
    lifeMs: 520,
  },
  { shape: "sparkle", colours: [GOLD, cream], count: 5, reach: 1.7, size: 0.26, lifeMs: 620 },
];
const CRASH: Burst[] = [
  { shape: "ring", colours: [cream], count: 1, reach: 0, size: 2.2, lifeMs: 480 },
  { shape: "dot", colours: [GOLD, hedge[3], cream], count: 22, reach: 2.4, size: 0.16, lifeMs: 800 },
];
const FIREWORK: Burst = {
  shape: "sparkle",
  colours: [GOLD, cream, apple.skin],
  count: 16,
  reach: 2.6,
  size: 0.3,
  lifeMs: 1000,
};
const FIREWORKS = 14;

/** The rules eat at the start of a tick; the picture's mouth arrives this far through it. */
const BITE_AT = 0.5;
const SWALLOW_CELLS_PER_TICK = 1.5;
const LONGEST_SWALLOW = 60;
const IMPACT_MS = 45;

/** What the game's events set off, and how far each has got. */
export class Effects {
  readonly particles = new Particles();
  time = 0;
  /** The food that the rules have taken and the mouth has yet to reach. */
  bitten: Point | undefined;
  #biteAt = Number.NEGATIVE_INFINITY;
  #diedAt = Number.NEGATIVE_INFINITY;
  #mealTicks: number[] = [];

  react(events: readonly SnakeEvent[], game: SnakeGame): void {
    this.bitten = undefined;
    for (const event of events) {
      if (event.type === "ate") this.#bite(event, game);
      else if (event.type === "died") this.#crash(event, game.snakes[0].head);
      else this.#celebrate(game);
    }
  }

  #bite(food: Point, game: SnakeGame): void {
    const delayMs = game.tickMs * BITE_AT;
    this.bitten = food;
    this.#biteAt = this.time + delayMs;
    this.#mealTicks = this.#mealTicks.filter((tick) => (game.tick - tick) * SWALLOW_CELLS_PER_TICK < LONGEST_SWALLOW);
    this.#mealTicks.push(game.tick);
    for (const burst of BITE) this.particles.burst(burst, food.x + 0.5, food.y + 0.5, delayMs);
  }

  #crash(obstacle: Point, head: Point): void {
    const towards = (from: number, to: number): number => from + 0.5 + clamp(to - from, -1, 1) * 0.55;
    this.#diedAt = this.time;
    for (const burst of CRASH)
      this.particles.burst(burst, towards(head.x, obstacle.x), towards(head.y, obstacle.y), IMPACT_MS);
  }

  #celebrate({ width, height }: SnakeGame): void {
    for (let i = 0; i < FIREWORKS; i++)
      this.particles.burst(FIREWORK, Math.random() * width, Math.random() * height, i * 140);
  }

  get sinceBiteMs(): number {
    return this.time - this.#biteAt;
  }

  /** Negative while the head is still lunging, and endless if the death was never seen. */
  get sinceImpactMs(): number {
    return this.time - this.#diedAt - IMPACT_MS;
  }

  /** How far a dying head is from its cell's centre: it lunges into the obstacle and is thrown back. */
  get lunge(): number {
    const ms = this.sinceImpactMs;
    return ms < 0 ? 0.26 * (1 + ms / IMPACT_MS) : 0.26 - 0.42 * smooth(ms / 260);
  }

  get squash(): number {
    const ms = this.sinceImpactMs;
    return ms < 0 || ms > 700 ? 0 : Math.exp(-ms / 130) * Math.cos(ms / 45);
  }

  /** The meals on their way down at a tick, which may be a fraction, and the shock of a crash. */
  bulges(tick: number, length: number): Bulge[] {
    const reach = Math.min(length + 1, LONGEST_SWALLOW);
    const meals = this.#mealTicks.map((mealTick) => (tick - mealTick + 1 - BITE_AT) * SWALLOW_CELLS_PER_TICK);
    const bulges = meals.map((behind) => ({
      behind,
      size: smooth(behind + 0.5) * smooth(((reach - behind) * 2) / reach),
    }));
    const shock = this.sinceImpactMs / 28;
    if (shock > 0) bulges.push({ behind: shock, size: 1 - shock / 20 });
    return bulges.filter(({ size }) => size > 0);
  }
}
