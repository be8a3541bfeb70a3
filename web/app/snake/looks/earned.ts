// What each look takes to earn, and how far the player has come.

import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { dayBefore, keyOf, parseDailyKey } from "../../daily/days.ts";
import { text } from "../../language/index.ts";
import type { Play } from "../../play.ts";
import { useRouter } from "../../router.ts";
import { count } from "../../storage/format.ts";
import { bestScore, bests } from "../../storage/games.ts";
import { Stored } from "../../storage/stored.ts";
import { LEVEL_ORDER, starsOf } from "../campaign/progress.ts";
import type { Outfit } from "./load.ts";

export type LookName = Outfit[keyof Outfit];

const schema = v.object({ stars: count, streak: count });
type Feats = v.InferOutput<typeof schema>;

/** The looks that are not here are there from the start. */
export const PRICES: Readonly<Partial<Record<LookName, readonly [feat: keyof Feats, least: number]>>> = {
  strawberry: ["stars", 5],
  lime: ["stars", 12],
  desert: ["stars", 25],
  grapes: ["stars", 45],
  lilac: ["stars", 60],
  slate: ["stars", 110],
  watermelon: ["streak", 2],
  ruby: ["streak", 3],
  reef: ["streak", 5],
  pineapple: ["streak", 7],
};

function higher(one: Feats, other: Feats): Feats {
  return { stars: Math.max(one.stars, other.stars), streak: Math.max(one.streak, other.streak) };
}

/** The most that the player has been told of. It never falls, so deleting a record takes no look away. */
export const feats = new Stored("feats", 1, schema, { stars: 0, streak: 0 }, higher);

/** The most days in a row with a score, in any one daily game. */
function longestStreak(): number {
  const streaks = new Map<string, number>();
  // Sorted keys put each game's days in order.
  for (const key of Object.keys(bests.value).sort()) {
    const daily = parseDailyKey(key);
    if (daily && bestScore(key) > 0) streaks.set(key, 1 + (streaks.get(keyOf(daily.game, dayBefore(daily.day))) ?? 0));
  }
  return [...streaks.values()].reduce((most, days) => Math.max(most, days), 0);
}

export function featsSoFar(): Feats {
  const stars = LEVEL_ORDER.reduce((sum, { id }) => sum + starsOf(id), 0);
  return higher(feats.value, { stars, streak: longestStreak() });
}

export function isEarned(name: LookName, reached: Feats): boolean {
  const price = PRICES[name];
  return !price || reached[price[0]] >= price[1];
}

/** Keeps the feats, and gives the looks that they have earned since they were last kept. */
export function claimLooks(): LookName[] {
  const [before, now] = [feats.value, featsSoFar()];
  if (now.stars > before.stars || now.streak > before.streak) feats.update((kept) => higher(kept, now));
  return (Object.keys(PRICES) as LookName[]).filter((name) => isEarned(name, now) && !isEarned(name, before));
}

export function newLooksNote(names: readonly LookName[]): string {
  return text.looks.earned(text.list(names.map((name) => text.looks.names[name])));
}

/** Tells of the looks that a game has earned, once it is over. */
export function useNewLooksNote(play: Pick<Play, "phase">): void {
  const router = useRouter();
  const reached = play.phase.value === "over" ? featsSoFar() : undefined;
  useEffect(() => {
    const names = reached ? claimLooks() : [];
    if (names.length > 0) router.remark.value = { words: newLooksNote(names) };
  }, [router, reached?.stars, reached?.streak]);
}
