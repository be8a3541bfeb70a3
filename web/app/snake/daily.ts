// The daily game of Snake: a board of its own, and a mix of switches for each day.

import type { SnakeOptions } from "../../engine/index.ts";
import type { Switch } from "../../engine/snake/rules.ts";

/** The length shares no factor with seven, so no weekday always has the same mix. */
export const DAILY_MIXES: readonly (readonly Switch[])[] = [
  ["specials", "portals"],
  ["wrap", "walls"],
  ["specials", "obstacles", "sprint"],
  ["wrap", "portals"],
  ["specials", "walls"],
  ["wrap", "obstacles"],
  ["specials", "portals", "sprint"],
  ["obstacles", "walls"],
  ["specials", "wrap", "obstacles"],
  ["walls", "portals"],
  ["specials", "wrap", "sprint"],
];

export function dailyMix(day: number): readonly Switch[] {
  return DAILY_MIXES.at(day % DAILY_MIXES.length) as Switch[];
}

export function dailyRules(mix: readonly Switch[]): SnakeOptions {
  const rules = Object.fromEntries(mix.map((name) => [name, true]));
  return { width: 19, height: 17, tickMs: 130, food: mix.includes("sprint") ? 5 : 2, ...rules };
}
