import type { Food, SnakeGame } from "../../../engine/index.ts";
import { smooth, spring } from "../../motion.ts";
import type { Bulge } from "./body.ts";

/** The rules eat at the start of a tick; the picture's mouth arrives this far through it. */
export const BITE_AT = 0.5;
export const IMPACT_MS = 45;
const SWALLOW_CELLS_PER_TICK = 1.5;
const LONGEST_SWALLOW = 60;
const SICK_MS = 1300;
const POP_MS = 380;
const NEVER = Number.NEGATIVE_INFINITY;

/** What has happened to one snake, and how far it has got over each. */
export class Reactions {
  time = 0;
  #bite: { readonly food: Food; readonly at: number } | undefined;
  #diedAt = NEVER;
  #poisonedAt = NEVER;
  #poppedAt = NEVER;
  #mealTicks: number[] = [];

  ate(food: Food, { tick, tickMs }: SnakeGame): void {
    this.#bite = { food, at: this.time + tickMs * BITE_AT };
    this.#mealTicks = this.#mealTicks.filter((meal) => (tick - meal) * SWALLOW_CELLS_PER_TICK < LONGEST_SWALLOW);
    if (food.kind === "flip") this.popped();
    else if (food.kind === "poison") this.#poisonedAt = this.#bite.at;
    else if (food.kind !== "shrink") this.#mealTicks.push(tick);
  }

  died(): void {
    this.#diedAt = this.time;
  }

  /** The head has appeared somewhere new. */
  popped(): void {
    this.#poppedAt = this.time;
    this.#mealTicks = [];
  }

  /** The food that the rules have taken and the mouth has yet to reach. */
  get bitten(): Food | undefined {
    return this.sinceBiteMs <= 0 ? this.#bite?.food : undefined;
  }

  get sinceBiteMs(): number {
    return this.time - (this.#bite?.at ?? NEVER);
  }

  /** Negative while the head is still lunging, and endless if the death was never seen. */
  get sinceImpactMs(): number {
    return this.time - this.#diedAt - IMPACT_MS;
  }

  /** 0 to 1. */
  get sickness(): number {
    const ms = this.time - this.#poisonedAt;
    return smooth(ms / 90) * smooth((2 * (SICK_MS - ms)) / SICK_MS);
  }

  /** It starts large enough to be found at once, since the player steers from there in the next tick. */
  get headSize(): number {
    return 0.5 + 0.5 * spring((this.time - this.#poppedAt) / POP_MS);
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
