// The round of a match, at one keyboard or online.

import type { Level } from "../level/types.ts";
import type { SnakeOptions, SnakeRules } from "./types.ts";

/** A round that nobody loses goes to the highest score after this long. */
const ROUND_SECONDS = 120;
const TICK_MS = 140;

function fieldFor(snakes: number): SnakeOptions {
  return {
    width: 17 + 2 * snakes,
    height: 15 + 2 * Math.floor(snakes / 2),
    food: Math.ceil(snakes / 2) + 1,
    tickMs: TICK_MS,
  };
}

export function roundOf(snakes: number, rules: SnakeRules, level?: Level): SnakeOptions {
  return { sprint: ROUND_SECONDS, ...(level ? { level } : fieldFor(snakes)), ...rules, snakes };
}
