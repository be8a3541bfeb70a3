// A day's result is a best score like any other, so it is stored, shared between tabs and merged with them.

import { text } from "../language/index.ts";
import { bestScore } from "../storage/games.ts";
import { dayBefore, type Kind, keyOf, mixName } from "./days.ts";

export function bestOn(kind: Kind, day: string): number {
  return bestScore(keyOf(kind, day));
}

/** The days in a row with a score. A day that has none yet does not break it. */
export function streakOn(kind: Kind, day: string): number {
  let days = bestOn(kind, day) > 0 ? 1 : 0;
  for (let earlier = dayBefore(day); bestOn(kind, earlier) > 0; earlier = dayBefore(earlier)) days++;
  return days;
}

export function resultOn(kind: Kind, day: string): string {
  const { summary, kinds, streak } = text.daily;
  return [summary(kinds[kind], day, bestOn(kind, day)), mixName(kind, day), streak(streakOn(kind, day))].join("\n");
}
