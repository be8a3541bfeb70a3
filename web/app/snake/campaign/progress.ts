import * as v from "valibot";
import type { Level } from "../../../engine/index.ts";
import { byKey, Stored } from "../../storage/stored.ts";
import { CAMPAIGN } from "./levels.ts";

export const MOST_STARS = 3;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_STARS));
export const progress = new Stored("campaign", 1, v.record(v.string(), count), {}, byKey<number>(Math.max));

/** For a win in so many ticks: one star, and one more for each par that it meets. With no par, a win is all there is. */
export function starsFor({ par }: Level, ticks: number): number {
  return par ? 1 + par.filter((most) => ticks <= most).length : MOST_STARS;
}

/** The best so far, or 0 for a level that was never won. */
export function starsOf(id: string): number {
  return progress.value[id] ?? 0;
}

export function keepStars(id: string, stars: number): void {
  if (stars <= starsOf(id)) return;
  progress.update((kept) => ({ ...kept, [id]: Math.max(stars, kept[id] ?? 0) }));
}

/** `index` counts from 0. A win opens the next level, and a level that was won stays open wherever it is moved. */
export function isOpen(index: number): boolean {
  if (!CAMPAIGN[index]) return false;
  return index === 0 || starsOf(CAMPAIGN[index - 1].id) > 0 || starsOf(CAMPAIGN[index].id) > 0;
}
