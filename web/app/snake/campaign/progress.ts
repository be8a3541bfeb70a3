// The order of the campaign's levels, and the stars won in them.

import * as v from "valibot";
import type { Level } from "../../../engine/index.ts";
import type { text } from "../../language/index.ts";
import { byKey, Stored } from "../../storage/stored.ts";

export interface LevelEntry {
  /** Stars and records are stored by it, so it never changes. An id that the catalogue lacks does not compile. */
  readonly id: keyof typeof text.campaign.levels;
  /** Fixed, so that everyone gets the same foods and the par holds for them. */
  readonly seed: number;
}

export const LEVEL_ORDER: readonly LevelEntry[] = [
  { id: "first-bite", seed: 4 },
  { id: "four-stones", seed: 6 },
  { id: "courtyard", seed: 3 },
  { id: "round-the-back", seed: 9 },
  { id: "gold-rush", seed: 10 },
  { id: "orchard", seed: 8 },
  { id: "racetrack", seed: 8 },
  { id: "hairpins", seed: 9 },
  { id: "tight-fit", seed: 7 },
  { id: "about-turn", seed: 2 },
  { id: "ghost-walk", seed: 1 },
  { id: "bad-apples", seed: 2 },
  { id: "rabbit-hole", seed: 1 },
  { id: "four-rooms", seed: 6 },
  { id: "bricklayer", seed: 1 },
  { id: "rockfall", seed: 5 },
  { id: "beat-the-clock", seed: 12 },
  { id: "still-water", seed: 11 },
  { id: "pinwheel", seed: 11 },
  { id: "haunted-house", seed: 8 },
  { id: "switchyard", seed: 6 },
  { id: "the-keep", seed: 2 },
  { id: "labyrinth", seed: 8 },
  { id: "ouroboros", seed: 6 },
  { id: "lock-and-key", seed: 3 },
  { id: "strongroom", seed: 2 },
  { id: "side-door", seed: 4 },
  { id: "phalanx", seed: 1 },
  { id: "special-delivery", seed: 2 },
  { id: "warehouse", seed: 2 },
  { id: "there-and-back", seed: 2 },
  { id: "blind-alleys", seed: 2 },
  { id: "wormhole", seed: 4 },
  { id: "terraces", seed: 1 },
  { id: "butterflies", seed: 2 },
  { id: "aviary", seed: 3 },
  { id: "sculpture-park", seed: 1 },
  { id: "quarry", seed: 2 },
  { id: "dusk", seed: 1 },
  { id: "night-watch", seed: 1 },
  { id: "lawnmower", seed: 1 },
  { id: "one-stroke", seed: 1 },
];

export const MOST_STARS = 3;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_STARS));
export const progress = new Stored("campaign", 1, v.record(v.string(), count), {}, byKey<number>(Math.max));

/** For a win in so many ticks: one star, and one more for each par that it meets. With no par, a win earns them all. */
export function starsFor({ par }: Level, ticks: number): number {
  return par ? 1 + par.filter((most) => ticks <= most).length : MOST_STARS;
}

/** The best so far, or 0 for a level that was never won. */
export function starsOf(id: string): number {
  return progress.value[id] ?? 0;
}

export function saveStars(id: string, stars: number): void {
  if (stars === 0) return;
  progress.update((kept) => ({ ...kept, [id]: Math.max(stars, kept[id] ?? 0) }));
}
