// The daily game of Snake: a board of its own, and a mix of switches for each day.

import type { SnakeOptions } from "../../engine/index.ts";
import type { Switch } from "../../engine/snake/rules.ts";

type Mix = readonly Switch[];

// Neither length shares a factor with seven, so no weekday always has the same mix.
const FIRST_MIXES: readonly Mix[] = [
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
const TWISTED_MIXES: readonly Mix[] = [
  ["wrap", "tunnels"],
  ["obstacles", "keys"],
  ["sprint", "flying"],
  ["wrap", "statues"],
  ["portals", "crates"],
  ["specials", "dark"],
  ["obstacles", "shields"],
  ["specials", "wrap", "obstacles"],
  ["wrap", "flipping"],
  ["obstacles", "portals", "trail"],
  ["keys", "dark"],
  ["wrap", "walls", "flying"],
  ["sprint", "crates"],
  ["specials", "tunnels"],
  ["portals", "shields"],
  ["specials", "portals", "sprint"],
  ["flipping", "statues"],
  ["wrap", "obstacles", "trail"],
];
const FIRST_TWISTED_DAY = Date.parse("2027-01-04") / 86_400_000;

export const DAILY_MIXES: readonly Mix[] = [...FIRST_MIXES, ...TWISTED_MIXES];

/** The day's mix, and then the one that a release without the twists plays on that day, if it is another. */
export function dailyMixes(day: number): Mix[] {
  const first = FIRST_MIXES.at(day % FIRST_MIXES.length) as Mix;
  return day < FIRST_TWISTED_DAY ? [first] : [TWISTED_MIXES[(day - FIRST_TWISTED_DAY) % TWISTED_MIXES.length], first];
}

export function dailyRules(mix: Mix): SnakeOptions {
  const rules = Object.fromEntries(mix.map((name) => [name, true]));
  const food = mix.includes("sprint") ? 5 : 2;
  return { width: 19, height: 17, tickMs: 130, food: mix.includes("trail") ? 0 : food, ...rules };
}
