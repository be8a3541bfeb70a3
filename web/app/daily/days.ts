// The game of each day, and the player's results. Players compare by the date alone, so keys and seeds never change.

import { GAMES, type GameKind, isGameName } from "../games.ts";
import { text } from "../language/index.ts";
import { fnv1a } from "../sharing/pack.ts";
import { bestScore } from "../storage/games.ts";

const DAY_MS = 86_400_000;

/** The UTC date, as `2027-01-31`. */
export function today(now = Date.now()): string {
  return new Date(now).toISOString().slice(0, 10);
}

const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;
export const dayBefore = (day: string): string => today(Date.parse(day) - DAY_MS);

/** A day's result is a best score like any other, stored under this key. */
export function keyOf(game: GameKind, day: string): string {
  return `daily/${game}/${day}`;
}

export function parseDailyKey(key = ""): { game: GameKind; day: string } | undefined {
  const [, game = "", day = ""] = /^daily\/(\w+)\/(\d{4}-\d\d-\d\d)$/.exec(key) ?? [];
  return isGameName(game) && !Number.isNaN(Date.parse(day)) ? { game, day } : undefined;
}

export function dayOfKey(key?: string): string | undefined {
  return parseDailyKey(key)?.day;
}

export function seedOn(game: GameKind, day: string): number {
  return fnv1a(keyOf(game, day));
}

/** Those of every release, this one's first. */
export function allDailyOptions(game: GameKind, day: string): object[] {
  return GAMES[game].daily.options(dayNumber(day), seedOn(game, day));
}

export function dailyOptions(game: GameKind, day: string): object {
  return allDailyOptions(game, day)[0];
}

export function datedName(game: GameKind, day: string): string {
  return `${text.daily.kinds[game]} · ${text.daily.day(day)}`;
}

/** The day's rules, in a line. A game that an earlier release began may have been `played` with others. */
export function rulesOn(game: GameKind, day: string, played: object = dailyOptions(game, day)): string {
  return GAMES[game].daily.describe(played).join(" · ");
}

export function bestOn(game: GameKind, day: string): number {
  return bestScore(keyOf(game, day));
}

/** The days in a row with a score. If `day` has none yet, that does not break the streak. */
export function streakOn(game: GameKind, day: string): number {
  let days = bestOn(game, day) > 0 ? 1 : 0;
  for (let earlier = dayBefore(day); bestOn(game, earlier) > 0; earlier = dayBefore(earlier)) days++;
  return days;
}

/** The text that a player shares. */
export function resultOn(game: GameKind, day: string): string {
  const { summary, kinds, streak } = text.daily;
  return [summary(kinds[game], day, bestOn(game, day)), rulesOn(game, day), streak(streakOn(game, day))].join("\n");
}
